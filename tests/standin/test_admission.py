import random
from collections import Counter
from itertools import accumulate, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chaos.standin.defences.chains import DefenceChains
from chaos.standin.store import FairShares
from tests.standin.virtual import LocalStore, Pod, at, evenly, virtually

LEVELS = ["sheddable", "sheddable_plus", "critical", "critical_plus"]


def simulated(times, seconds, headers=lambda n: {}, **service):
    """The pod, and each request's start, status and end."""

    async def scenario():
        pod = Pod(seconds, **service)
        done = await at(times, lambda n: pod.ask(headers(n)))
        return [(start, *each) for start, each in zip(times, done, strict=True)]

    return virtually(scenario)


def statuses(done):
    return Counter(status for _, status, _ in done)


def test_with_no_defence_nothing_stands_before_the_work():
    work = object()
    assert DefenceChains(None).around_handler(work, {}) is work


def test_a_concurrency_limit_refuses_at_once_and_frees_its_places():
    done = simulated([0] * 5 + [1.5] * 3, 1, concurrency_limit=3)
    assert [each[1:] for each in done] == [(200, 1)] * 3 + [(503, 0)] * 2 + [(200, 2.5)] * 3


@given(st.lists(st.floats(0, 2), min_size=1, max_size=60).map(sorted))
def test_a_leaky_bucket_lets_no_burst_through_and_keeps_nobody_past_its_wait(times):
    done = simulated(times, 0, leaky_bucket={"rate": "10/s", "max_wait": "300ms"})
    passed = [end for _, status, end in done if status == 200]
    assert all(later - earlier > 0.1 - 1e-6 for earlier, later in pairwise(passed))
    assert all(end - start < 0.3 + 1e-5 for start, _, end in done)


def test_a_leaky_bucket_takes_from_a_burst_what_fits_in_its_wait():
    assert statuses(simulated([0] * 10, 0, leaky_bucket={"rate": "10/s", "max_wait": "300ms"})) == {
        200: 4,
        429: 6,
    }


@pytest.mark.parametrize(("level", "places"), [*zip(LEVELS, (2, 3, 4, 5), strict=True), ("unknown", 4)])
def test_each_level_may_fill_its_share_of_a_limit(level, places):
    done = simulated([0] * 9, 1, lambda n: {"x-criticality": level}, concurrency_limit=5, criticality=True)
    assert statuses(done)[200] == places


def test_adaptive_shedding_sheds_the_lower_level_first():
    times, draw = evenly(25, 2) + evenly(150, 12, 2), random.Random(1)
    levels = [draw.choices(["sheddable", "critical_plus"], [9, 1])[0] for _ in times]
    service = {"cores": 10, "adaptive_shedding": True, "criticality": True}
    done = simulated(times, 0.2, lambda n: {"x-criticality": levels[n]}, **service)
    late = [(level, status) for level, (start, status, _) in zip(levels, done, strict=True) if start > 5]
    assert ("critical_plus", 503) not in late
    assert sum(status == 200 for _, status in late) / 7 >= 0.9 * 50
    assert late.count(("sheddable", 503)) > 2 * late.count(("sheddable", 200))


def test_a_request_whose_time_ran_out_in_the_queue_takes_no_worker():
    done = simulated([0] * 6, 1, workers=1, deadline={"budget": "3500ms", "min_left": "1s"})
    assert [each[1:] for each in done] == [(200, 1), (200, 2), (200, 3), *[(504, 3)] * 3]


@pytest.mark.parametrize(
    ("header", "status"), [("0", 504), ("99", 504), ("101", 200), ("-1", 200), ("9" * 5000, 200)]
)
def test_the_callers_deadline_counts_and_a_garbled_one_does_not(header, status):
    done = simulated([0], 0, lambda n: {"x-meshdrill-deadline-ms": header}, deadline={"min_left": "100ms"})
    assert done[0][1] == status


def poisson(rate, until, since=0):
    draw = random.Random(1)
    times = accumulate((draw.expovariate(rate) for _ in range(2 * rate * until)), initial=since)
    return [t for t in times if t < until]


@pytest.mark.parametrize("capacity", [{"cores": 2}, {"workers": 2}])
@pytest.mark.parametrize("arrivals", [evenly, poisson])
def test_adaptive_shedding_holds_goodput_and_latency_through_a_long_overload(capacity, arrivals):
    done = simulated(evenly(25, 2) + arrivals(150, 40, 2), 0.04, adaptive_shedding=True, **capacity)
    took = [end - start for start, status, end in done if status == 200 and start >= 20]
    assert len(took) / 20 >= 0.8 * 50
    assert max(took) < 4 * 0.04


def test_adaptive_shedding_lets_a_burst_into_a_pod_that_is_not_busy():
    assert statuses(simulated(evenly(25, 2) + [2] * 50, 0.04, cores=2, adaptive_shedding=True)) == {200: 100}


@pytest.mark.parametrize(("burst_at", "is_shed"), [(6, True), (8, False)])
def test_adaptive_shedding_stays_on_for_its_cool_down(burst_at, is_shed):
    times = evenly(25, 2) + evenly(150, 5, 2) + [burst_at] * 30
    done = simulated(times, 0.04, cores=2, adaptive_shedding={"cool_down": "2s"})
    assert (503 in statuses(done[-30:])) == is_shed


def test_adaptive_shedding_learns_a_service_time_that_has_grown():
    async def scenario():
        pod = Pod(0.02, cores=8, adaptive_shedding=True)
        await at(evenly(200, 2) + evenly(600, 4, 2), lambda n: pod.ask())
        pod.seconds = 0.2
        return await at(evenly(120, 45, 5), lambda n: pod.ask())

    # It can now pass 40/s.
    assert sum(status == 200 and 25 <= end < 45 for status, end in virtually(scenario)) / 20 >= 0.7 * 40


def max_min(rate, demands):
    shares = {}
    for done, tenant in enumerate(sorted(demands, key=demands.get)):
        shares[tenant] = min(demands[tenant], (rate - sum(shares.values())) / (len(demands) - done))
    return shares


@settings(max_examples=30)
@given(st.dictionaries(st.sampled_from("abcde"), st.integers(1, 80), min_size=1))
def test_a_quota_is_divided_max_min_fairly(demands):
    shares, got, depth, seconds = FairShares(60, 3, 0), Counter(), 3, 30
    for t, tenant in sorted((t, tenant) for tenant, rate in demands.items() for t in evenly(rate, seconds)):
        got[tenant] += shares.take(tenant, 1, t)
    slack = depth * len(demands)
    assert got == {
        name: pytest.approx(rate * seconds, abs=slack) for name, rate in max_min(60, demands).items()
    }
    assert got.total() <= 60 * seconds + slack


def test_pods_share_one_quota_and_ask_for_it_a_batch_at_a_time():
    async def scenario():
        store = LocalStore()
        pods = [Pod(store=store, pods=3, fair_quota={"rate": "50/s", "batch": 10}) for _ in range(3)]
        done = await at(evenly(300, 20), lambda n: pods[n % 3].ask())
        return sum(status == 200 for status, _ in done), sum(pod.counted("leased") for pod in pods)

    passed, leases = virtually(scenario)
    # The bucket starts with 5 batches.
    assert 1000 <= passed <= 1050
    assert leases == pytest.approx(passed / 10, abs=3)


def test_a_quota_that_cannot_be_asked_refuses_nobody_and_says_so():
    async def scenario():
        pod = Pod(store=LocalStore(), fair_quota={"rate": "1/s", "batch": 5})
        pod.context.store.is_down = True
        return {await pod.ask() for _ in range(50)}, pod.counted("store_unreachable")

    assert virtually(scenario) == ({200}, 10)
