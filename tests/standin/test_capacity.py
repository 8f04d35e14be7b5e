import math
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chaos.standin.capacity import Utilisation, VirtualCores
from chaos.standin.defences.window import SlidingWindow
from chaos.standin.service_time import ServiceTime, cold_factor
from chaos.standin.stats import Stats
from tests.standin.virtual import at, virtually

TICK = 0.0011


def ends(count, jobs):
    async def scenario():
        cores = VirtualCores(count)
        done = await at([start for start, _ in jobs], lambda n: cores.spend(jobs[n][1]))
        return [t for _, t in done], cores.utilisation.busy_seconds(1000)

    return virtually(scenario)


@pytest.mark.parametrize(
    ("count", "jobs", "expected"),
    [
        pytest.param(2, [(0, 1), (0, 1)], [1, 1], id="a core each"),
        pytest.param(4, [(0, 1)], [1], id="one request uses one core"),
        pytest.param(2, [(0, 1)] * 10, [5] * 10, id="overload slows every request"),
        pytest.param(1, [(0, 3), (1, 1)], [4, 3], id="a short one overtakes"),
        pytest.param(0.5, [(0, 1)], [2], id="half a core"),
    ],
)
def test_requests_share_the_cores_equally(count, jobs, expected):
    assert ends(count, jobs)[0] == pytest.approx(expected, abs=TICK)


@given(st.lists(st.tuples(st.floats(0, 5), st.floats(0.001, 2)), min_size=1, max_size=20).map(sorted))
def test_one_core_neither_loses_nor_gains_work(jobs):
    times, busy = ends(1, jobs)
    free_at = 0
    for start, work in jobs:
        free_at = max(free_at, start) + work
    assert max(times) == pytest.approx(free_at, abs=TICK)
    assert busy == pytest.approx(sum(work for _, work in jobs))
    assert all(end >= start + work - 1e-6 for end, (start, work) in zip(times, jobs, strict=True))


def test_smoothed_utilisation_closes_in_on_the_true_one():
    usage = Utilisation(4, 0)
    usage.set(9, 0)
    assert usage.smoothed(0.25) == pytest.approx(1 - 1 / math.e)
    usage.set(2, 10)
    assert (usage.smoothed(20), usage.busy_seconds(20)) == pytest.approx((0.5, 15))


@given(st.lists(st.floats(0, 30), max_size=50).map(sorted))
def test_a_window_holds_its_last_seconds_to_within_a_bucket(times):
    window = SlidingWindow(10)
    for t in times:
        window.add(2, t)
    count, total = window.sums(30)
    assert sum(t > 20.21 for t in times) <= count <= sum(t > 19.99 for t in times)
    assert total == 2 * count


def test_a_cold_pod_gains_speed_in_a_straight_line():
    assert [1 / cold_factor(10, age, 4) for age in (0, 2, 4, 9)] == pytest.approx([0.1, 0.55, 1, 1])


COLD = {"fault": 0, "at_least": 0, "factor": 10, "warm_up": 4}


@pytest.mark.parametrize(
    ("updates", "seconds"),
    [
        pytest.param([[COLD]], 1, id="started under it"),
        pytest.param([[], [COLD]], 0.1, id="already running"),
        pytest.param([[COLD], []], 0.1, id="undone"),
    ],
)
def test_only_a_pod_that_starts_under_a_cold_start_is_cold(updates, seconds):
    async def scenario():
        time = ServiceTime(None, random.Random(1), Stats().unlabelled)
        for slowdowns in updates:
            time.set_slowdowns(slowdowns)
        return await at([60], lambda _: time.spend({"median": 0.1, "sigma": 0}))

    assert virtually(scenario)[0][1] == pytest.approx(60 + seconds)


def test_no_load_can_make_ever_more_counters_or_break_the_name_of_one():
    stats = Stats()
    assert stats.labels_of({"x-tenant": "a;b\n", "x-criticality": "vip"})[1:3] == ("other", "critical")
    assert len({stats.labels_of({"x-tenant": f"t{n}"}).tenant for n in range(500)}) == 100 + 1
