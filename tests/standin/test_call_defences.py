import asyncio
from collections import Counter
from itertools import islice, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chaos.standin.clock import now
from chaos.standin.defences.circuit_breaker import BreakerStateMachine, FailureRatio, FailureStreak
from chaos.standin.defences.rate_limits import chance_of_dropping
from chaos.standin.defences.retries import longest_waits
from chaos.standin.messages import CallOutcome, CallResult
from tests.standin.virtual import Callee, Pod, at, evenly, virtually

OK, DEGRADED, FAILED, REJECTED, TIMED_OUT, NOT_SENT = CallOutcome
POD = "x-meshdrill-pod"


def called(times, callee, headers=lambda n: {}, **call):
    """Each call's ending, and the time of it."""

    async def scenario():
        make = Pod().calling(callee, **call)
        return await at(times, lambda n: make(**headers(n)))

    return virtually(scenario)


def endings(done):
    return [ending for ending, _ in done]


@given(st.integers(0, 4), st.integers(0, 4))
def test_same_pod_and_next_pod_counts_multiply(retries, failover):
    callee = Callee(FAILED)
    called([0], callee, pods="abcde", retries=retries, failover=failover)
    assert list(Counter(headers[POD] for _, headers in callee.calls).values()) == [retries + 1] * (
        failover + 1
    )


@pytest.mark.parametrize(
    ("call", "good"),
    [({"failover": 0}, 20), ({"failover": 0, "retries": 3}, 20), ({"failover": 1}, 30)],
    ids=["fail fast", "same pod", "fail over"],
)
def test_only_failing_over_gets_round_a_bad_pod(call, good):
    callee = Callee(lambda call: FAILED if call.headers[POD] == "a" else OK)
    assert endings(called(evenly(30, 1), callee, pods="abc", **call)).count(OK) == good


def test_a_backoff_doubles_up_to_its_cap():
    assert list(islice(longest_waits(1, None), 6)) == [1, 2, 4, 8, 10, 10]
    assert list(islice(longest_waits(1, 3), 4)) == [1, 2, 3, 3]


def test_callers_that_failed_together_come_back_spread_over_the_whole_backoff():
    done = called([0] * 1000, Callee(FAILED), retries=1, backoff="1s")
    # 250 in each quarter, give or take 4 standard deviations of 14.
    assert Counter(int(4 * t) for _, t in done) == {n: pytest.approx(250, abs=55) for n in range(4)}


def test_an_answer_that_says_not_to_retry_is_not_retried():
    callee = Callee(CallResult(FAILED, forbids_retry=True))
    called([0], callee, retries=5)
    assert len(callee.calls) == 1


def test_each_try_is_told_what_is_left_and_none_outlasts_the_deadline():
    callee = Callee(seconds=9)

    async def scenario():
        make = Pod(deadline=True).calling(callee, timeout="400ms", retries=9)
        return await make(until=1), now(), await make(until=1)

    assert virtually(scenario) == (TIMED_OUT, 1, NOT_SENT)
    assert [headers["x-meshdrill-deadline-ms"] for _, headers in callee.calls] == ["400", "400", "200"]


def feed(breaker, outcomes, t=0):
    for is_good in outcomes:
        breaker.ended(breaker.permit(t), is_good, t)
    return breaker.state


def breaker(trigger, probes=1, changed=lambda state: None):
    return BreakerStateMachine(trigger, 1, 4, probes, changed)


def test_a_streak_is_broken_by_one_success_and_a_ratio_is_not():
    flaky = [False, False, True] * 2
    assert feed(breaker(FailureStreak(3)), flaky * 9) == "closed"
    assert feed(breaker(FailureStreak(3)), [*flaky, False, False, False]) == "open"
    assert feed(breaker(FailureRatio(0.5, 10, 6)), flaky[:5]) == "closed"
    assert feed(breaker(FailureRatio(0.5, 10, 6)), flaky) == "open"


def test_failures_leave_a_sliding_window():
    sliding = breaker(FailureRatio(0.5, 10, 6))
    feed(sliding, [False] * 5)
    assert feed(sliding, [True] * 4 + [False] * 3, t=11) == "closed"
    assert feed(sliding, [False], t=12) == "open"


def test_a_half_open_breaker_lets_only_its_probes_through_and_needs_them_all():
    tested = breaker(FailureStreak(1), probes=2)
    early = tested.permit(0)
    feed(tested, [False])
    first, second, third = (tested.permit(1) for _ in range(3))
    assert third is None
    for permit, is_good, state in (
        (early, True, "half_open"),
        (first, True, "half_open"),
        (second, None, "half_open"),
    ):
        tested.ended(permit, is_good, 1)
        assert tested.state == state
    assert feed(tested, [True], t=1) == "closed"


@given(
    st.lists(
        st.tuples(st.floats(0, 1.5), st.none() | st.tuples(st.integers(0, 9), st.booleans())), max_size=80
    )
)
def test_a_breaker_keeps_to_its_cycle_whatever_the_order_of_answers(steps):
    t, changes, pending = 0, [(0, "closed")], []
    tested = breaker(FailureStreak(2), changed=lambda state: changes.append((t, state)))
    for passed, answer in steps:
        t += passed
        if answer and pending:
            tested.ended(pending.pop(answer[0] % len(pending)), answer[1], t)
        elif (permit := tested.permit(t)) is not None:
            assert tested.state != "open"
            assert tested.state == "closed" or permit not in pending
            pending.append(permit)
    follows = {"closed": {"open"}, "open": {"half_open"}, "half_open": {"open", "closed"}}
    for (since, before), (until, after) in pairwise(changes):
        assert after in follows[before]
        assert before != "open" or until - since >= 1


def test_the_open_time_doubles_to_its_cap_and_starts_again_after_a_recovery():
    callee = Callee(lambda call: OK if 14.5 < now() < 15.5 else FAILED)
    called(evenly(4, 17), callee, circuit_breaker={"failures": 1, "open_for": "1s", "max_open_for": "4s"})
    assert [t for t, _ in callee.calls] == [0, 1, 3, 7, 11, 15, 15.25, 15.5, 16.5]


def test_an_open_breaker_ends_the_retries_and_a_full_bulkhead_does_not_open_it():
    callee = Callee(FAILED)
    assert endings(called([0], callee, retries=9, circuit_breaker={"failures": 3})) == [NOT_SENT]
    assert len(callee.calls) == 3
    done = called([0] * 9 + [2], Callee(seconds=1), bulkhead=1, circuit_breaker={"failures": 1})
    assert endings(done) == [OK, *[NOT_SENT] * 8, OK]


@given(st.integers(0, 10**6), st.floats(0, 1), st.floats(1, 10))
def test_nothing_is_dropped_until_requests_are_k_times_the_accepts_and_never_everything(
    requests, accepted, k
):
    chance = chance_of_dropping(requests, accepts := int(requests * accepted), k)
    assert 0 <= chance < 1
    assert (chance > 0) == (requests > k * accepts)


@pytest.mark.parametrize("k", [1.5, 2, 4])
def test_a_throttled_callee_sees_k_times_what_it_accepts(k):
    async def scenario():
        server = Pod(leaky_bucket="20/s")
        sent = []

        async def callee(call):
            sent.append(now())
            return CallResult(OK if await server.ask() == 200 else REJECTED)

        await at(evenly(150, 40), Pod().calling(callee, throttle={"k": k, "window": "5s"}))
        return sum(t >= 10 for t in sent) / 30

    assert virtually(scenario) == pytest.approx(20 * k, rel=0.1)


@pytest.mark.parametrize("callee", [Callee(seconds=3), Callee(FAILED)], ids=["slow", "accepts and fails"])
def test_a_callee_that_turns_nothing_away_is_not_throttled(callee):
    assert NOT_SENT not in endings(called(evenly(50, 5), callee, throttle=True))


def test_a_semaphore_refuses_at_once_and_a_pool_queues_first():
    assert called([0] * 3, Callee(seconds=1), bulkhead=2) == [(OK, 1), (OK, 1), (NOT_SENT, 0)]
    queued = called([0] * 3, Callee(seconds=1), bulkhead={"limit": 1, "queue": 1})
    assert queued == [(OK, 1), (OK, 2), (NOT_SENT, 0)]


def test_a_call_that_times_out_in_a_bulkheads_queue_gives_its_place_back():
    done = called([0, 0, 0, 5, 5, 5], Callee(seconds=9), bulkhead={"limit": 1, "queue": 1}, timeout="1s")
    assert endings(done) == [TIMED_OUT, TIMED_OUT, NOT_SENT] * 2


def test_calls_to_one_service_share_a_bulkhead_and_others_do_not():
    async def scenario():
        pod, callee = Pod(), Callee(seconds=1)
        calls = [{"path": "/a"}, {"path": "/b"}, {"service": "db"}]
        return await asyncio.gather(*(pod.calling(callee, bulkhead=1, **call)() for call in calls))

    assert virtually(scenario) == [OK, NOT_SENT, OK]


def test_a_fixed_fallback_always_answers_and_a_last_good_one_only_with_a_fresh_answer_for_the_key():
    callee = Callee(lambda call: OK if now() == 1 else FAILED)
    times, keys = [0, 1, 2, 3, 7], lambda n: {"item": "aaaba"[n]}
    assert endings(called(times, callee, keys, fallback=True)) == [DEGRADED, OK, *[DEGRADED] * 3]
    last_good = {"answer": "last_good", "max_age": "5s", "key": "Item"}
    assert endings(called(times, callee, keys, fallback=last_good)) == [
        FAILED,
        OK,
        DEGRADED,
        FAILED,
        FAILED,
    ]


def test_a_fallback_that_is_switched_on_makes_no_call():
    async def scenario():
        pod, callee = Pod(), Callee(FAILED)
        make = pod.calling(callee, fallback={"automatic": False})
        before = await make()
        pod.context.switched = {"api"}
        return before, await make(), len(callee.calls)

    assert virtually(scenario) == (FAILED, DEGRADED, 1)


@pytest.mark.parametrize(
    ("cache", "sent_at"),
    [
        ({}, [0, 2.5]),
        ({"join": False}, [0, 0.25, 2.75, 3]),
        ({"prewarm": True}, [2]),
        ({"key": "item", "prewarm": ["cold"]}, [0, 2.5]),
    ],
)
def test_a_cache_calls_once_for_each_expiry_unless_it_joins_no_calls(cache, sent_at):
    callee = Callee(seconds=0.4)
    done = called(evenly(4, 4), callee, lambda n: {"item": "hot"}, cache={"ttl": "2s"} | cache)
    assert (set(endings(done)), [t for t, _ in callee.calls]) == ({OK}, sent_at)


@pytest.mark.parametrize("ending", [FAILED, DEGRADED])
def test_joined_calls_share_a_bad_answer_and_it_is_not_kept(ending):
    callee = Callee(ending, seconds=1)
    assert endings(called([0, 0.5, 2], callee, cache="1h")) == [ending] * 3
    assert len(callee.calls) == 2


def test_a_full_cache_drops_the_entry_that_was_used_least_lately():
    callee = Callee()
    called(range(6), callee, lambda n: {"item": "abacab"[n]}, cache={"ttl": "1h", "key": "item", "size": 2})
    assert [headers["item"] for _, headers in callee.calls] == list("abcb")
