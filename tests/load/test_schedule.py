import subprocess
import sys
import tracemalloc
from collections import Counter
from itertools import islice, pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chaos.load.schedule import arrivals, batches, count
from chaos.spec.load import Load

repeatably = settings(max_examples=60)

rates = st.one_of(st.just(0), st.integers(0, 9000)).map(lambda tenths: f"{tenths / 10}/s")
stages = st.builds(
    lambda milliseconds, shape: {"duration": f"{milliseconds}ms", **shape},
    st.integers(1, 3000),
    st.dictionaries(st.sampled_from(["rate", "to"]), rates, min_size=1),
)
loads = st.builds(
    lambda stages, arrivals: Load.model_validate(
        {"stages": stages, "arrivals": arrivals, "requests": [{"weight": 3}, {"path": "/b"}]}
    ),
    st.lists(stages, min_size=1, max_size=4).filter(
        lambda stages: any(stage.get(key, "0.0/s") != "0.0/s" for stage in stages for key in ("rate", "to"))
    ),
    st.sampled_from(["even", "poisson"]),
)
durations = st.integers(1, 8000).map(lambda milliseconds: milliseconds / 1000)
seeds = st.integers()


def load(**keys):
    return Load.model_validate(keys)


def times(load, duration, seed=1):
    return [due for due, _ in arrivals(load, duration, seed)]


def integral(load, until):
    area = rate = 0
    for stage in load.stages:
        first = rate if stage.rate is None else stage.rate
        rate = first if stage.to is None else stage.to
        spent = min(until, stage.duration)
        area += first * spent + (rate - first) * spent**2 / (2 * stage.duration)
        until -= spent
    return area + rate * until


def test_100_a_second_for_8_seconds_is_800_and_none_on_a_round_second():
    assert count(load(rate="100/s"), 8, 1) == 800
    assert times(load(rate="100/s"), 8) == pytest.approx([0.005 + k / 100 for k in range(800)])


@pytest.mark.parametrize(
    ("rate", "duration", "expected"), [("1/s", 0.5, 0), ("1/s", 0.501, 1), ("50/s", 0.07, 3)]
)
def test_a_request_due_exactly_at_the_end_is_not_sent(rate, duration, expected):
    assert count(load(rate=rate), duration, 1) == len(times(load(rate=rate), duration)) == expected


def test_a_ramp_from_zero_follows_a_square_root_and_its_last_rate_holds():
    ramp = [((k + 0.5) / 25) ** 0.5 for k in range(100)]
    hold = [2.005 + k / 100 for k in range(100)]
    assert times(load(stages=[{"duration": "2s", "to": "100/s"}]), 3) == pytest.approx(ramp + hold)


def test_nothing_is_due_in_a_stage_at_zero():
    pause = load(stages=[{"duration": "1s", "rate": rate} for rate in ("2/s", "0/s", "2/s", "0/s")])
    assert times(pause, 10) == [0.25, 0.75, 2.25, 2.75]


@repeatably
@given(loads, durations, seeds)
def test_count_is_the_number_of_arrivals_which_are_in_order_and_inside_the_run(load, duration, seed):
    due = times(load, duration, seed)
    assert count(load, duration, seed) == len(due)
    assert due == sorted(due)
    assert all(0 <= time < duration for time in due)


@repeatably
@given(loads, durations)
def test_even_request_k_is_due_when_the_integral_of_the_rate_is_k_and_a_half(load, duration):
    load = load.model_copy(update={"arrivals": "even"})
    areas = np.array([integral(load, time) for time in times(load, duration)])
    assert np.allclose(areas, np.arange(len(areas)) + 0.5, rtol=0, atol=1e-6)
    assert abs(len(areas) - integral(load, duration)) <= 0.5 + 1e-6


@repeatably
@given(loads, durations, seeds)
def test_a_longer_run_with_the_same_seed_starts_with_the_same_requests(load, duration, seed):
    short = list(arrivals(load, duration, seed))
    long = list(islice(arrivals(load, duration + 1, seed), len(short)))
    assert np.allclose(short, long, rtol=0, atol=1e-9)


@repeatably
@given(loads, durations, seeds, st.integers(1, 7))
def test_workers_take_requests_in_turn_without_gaps_or_doubles(load, duration, seed, workers):
    whole = list(arrivals(load, duration, seed))
    for worker in range(workers):
        assert list(arrivals(load, duration, seed, worker, workers)) == whole[worker::workers]


@repeatably
@given(loads, durations, seeds, st.lists(st.integers(0, 700), min_size=1, max_size=5))
def test_workers_that_hear_of_a_change_at_different_moments_leave_no_gap_or_double(
    load, duration, seed, sent
):
    whole, workers = list(arrivals(load, duration, seed)), len(sent)
    for worker, so_far in enumerate(sent):
        rest = list(arrivals(load, duration, seed, worker, workers, skip=so_far * workers))
        assert rest == whole[worker::workers][so_far:]


def test_another_seed_gives_other_times_and_other_choices():
    mixed = load(rate="100/s", arrivals="poisson", requests=[{}, {}])
    one, other = (zip(*islice(arrivals(mixed, 5, seed), 100), strict=True) for seed in (1, -1))
    assert all(a != b for a, b in zip(one, other, strict=True))


def test_poisson_gaps_are_exponential():
    gaps = np.array([b - a for a, b in pairwise(times(load(rate="1000/s", arrivals="poisson"), 100))])
    for means in (0.1, 1, 3):
        assert np.mean(gaps > means / 1000) == pytest.approx(np.exp(-means), abs=0.006)


def test_poisson_counts_vary_as_much_as_their_mean():
    counts = [count(load(rate="1000/s", arrivals="poisson"), 5, seed) for seed in range(500)]
    assert np.mean(counts) == pytest.approx(5000, abs=13)
    assert np.var(counts) == pytest.approx(5000, rel=0.25)


def test_fifty_million_poisson_arrivals_are_counted():
    assert count(load(rate="50000/s", arrivals="poisson"), 1000, 1) == pytest.approx(50e6, abs=4 * 50e6**0.5)


def test_requests_are_chosen_in_proportion_to_their_weight():
    mixed = load(rate="1000/s", requests=[{"weight": 4}, {"weight": 0.5}, {"weight": 0.5}])
    chosen = Counter(request for _, request in arrivals(mixed, 50, 1))
    assert [chosen[request] / 50_000 for request in range(3)] == pytest.approx([0.8, 0.1, 0.1], abs=0.008)


@pytest.mark.parametrize("kind", ["even", "poisson"])
def test_a_year_of_load_is_not_held_in_memory(kind):
    year = arrivals(load(rate="1000/s", arrivals=kind), 365 * 86400, 1)
    tracemalloc.start()
    for _ in islice(year, 50_000):
        pass
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 500_000


@pytest.mark.slow
def test_the_runner_can_import_the_schedule_and_the_job_without_being_patched():
    code = "import sys, chaos.load.job, chaos.load.schedule; assert not {'locust', 'gevent'} & {*sys.modules}"
    subprocess.run([sys.executable, "-c", code], check=True)


@repeatably
@given(st.lists(st.integers(0, 100)), st.integers(0, 20), st.integers(1, 6))
def test_batches_keep_every_request_in_order_and_are_as_full_as_their_limits_allow(times, within, most):
    schedule = [(time, index) for index, time in enumerate(sorted(times))]
    found = list(batches(schedule, within, most))
    assert [arrival for batch in found for arrival in batch] == schedule
    assert all(len(batch) <= most and batch[-1][0] - batch[0][0] <= within for batch in found)
    assert all(len(batch) == most or later[0][0] - batch[0][0] > within for batch, later in pairwise(found))
