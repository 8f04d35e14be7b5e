"""The registry's heartbeats, floor, batches and snapshots, on a clock of the test's own."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from chaos.envoy.xds import pods_in
from chaos.faults.injector import HeartbeatLoss
from chaos.runtime.registry.endpoints import EndpointDirectory, without_expired
from chaos.runtime.registry.heartbeats import HeartbeatDropper, HeartbeatTracker

PODS = [f"api-{n}" for n in range(1, 11)]
KEY, OTHER = ("web-1", "api"), ("web-1", "db")


def listing(*zones):
    groups = [{"lb_endpoints": [{"endpoint": {"hostname": pod}} for pod in zone]} for zone in zones]
    return {"cluster_name": "api", "endpoints": groups}


def listed(changed):
    return {key: pods_in(each) for key, each in changed.items()}


def told(tracker, **beats):
    """After each round, a second apart. A pod's beats are written as x, and its misses as a dot."""
    for now, marks in enumerate(zip(*beats.values(), strict=True)):
        tracker.hear({pod: mark == "x" for pod, mark in zip(beats, marks, strict=True)}, now)
        yield "".join(tracker.silent)


def test_a_pod_goes_at_its_third_miss_in_a_row_and_is_back_at_its_first_beat():
    assert list(told(HeartbeatTracker(3, 0), a="x..x...x")) == ["", "", "", "", "", "", "a", ""]


def test_a_pod_that_was_never_heard_is_not_taken_for_gone():
    assert not any(told(HeartbeatTracker(1, 0), a="....x"))


def test_changes_wait_for_the_batch_and_go_together_with_the_longest_silent_first():
    assert list(told(HeartbeatTracker(1, 2), a="xx...", b="x....")) == ["", "", "", "ba", "ba"]


def test_a_pod_that_is_back_within_the_batch_causes_no_update():
    assert not any(told(HeartbeatTracker(1, 2), a="x..x..x"))


def test_a_pod_expires_once_however_long_it_stays_silent():
    tracker = HeartbeatTracker(2, 0)
    assert [tracker.hear({"a": now == 0}, now) for now in range(5)] == [[], [], ["a"], [], []]


@given(st.lists(st.tuples(*[st.booleans()] * 3), max_size=60), st.integers(1, 4), st.integers(0, 5))
def test_updates_are_a_batch_apart_and_end_at_the_truth(rounds, misses, batch):
    tracker, updates = HeartbeatTracker(misses, batch), []
    settled = [(True, False, True)] * (misses + batch + 1)
    for now, beats in enumerate([(True, True, True), *rounds, *settled]):
        before = tracker.silent
        tracker.hear(dict(zip("abc", beats, strict=True)), now)
        updates += [now] * (tracker.silent != before)
    assert all(later - earlier > batch for earlier, later in pairwise(updates))
    assert tracker.silent == ["b"]


@given(st.integers(1, 10), st.lists(st.sampled_from(PODS), unique=True), st.integers(0, 100))
def test_as_many_silent_pods_go_as_the_floor_allows_and_no_other(size, silent, percent):
    pods = PODS[:size]
    kept = pods_in(without_expired(listing(pods[::2], pods[1::2]), silent, percent / 100))
    gone, candidates = set(pods) - set(kept), [pod for pod in silent if pod in pods]
    assert Fraction(len(kept), size) >= Fraction(percent, 100)
    assert gone == set(candidates[: len(gone)])
    assert len(gone) == len(candidates) or Fraction(len(kept) - 1, size) < Fraction(percent, 100)


def directory(*, keeps_snapshots=False):
    made = EndpointDirectory(0, keeps_snapshots=keeps_snapshots)
    made.publish({KEY: listing(["a", "b"]), OTHER: listing(["c"])})
    made.delivered(KEY)
    made.delivered(OTHER)
    return made


def test_only_the_lists_that_changed_are_sent():
    up = directory()
    assert listed(up.set_expired(["a"])) == {KEY: ["b"]}
    assert up.set_expired(["a", "unlisted"]) == {}
    assert listed(up.publish({KEY: listing(["a", "b", "d"]), OTHER: listing(["c"])})) == {KEY: ["b", "d"]}


def test_what_changes_in_an_outage_arrives_after_it():
    down = directory()
    assert down.set_down(True) == down.publish({KEY: listing(["b"])}) == {}
    assert listed(down.set_down(False)) == {KEY: ["b"]}


def test_a_caller_that_starts_in_an_outage_has_empty_lists_until_it_is_over():
    down = directory()
    assert down.started("web-1") == {}
    down.set_down(True)
    assert listed(down.started("web-1")) == {KEY: [], OTHER: []}
    assert listed(down.set_down(False)) == {KEY: ["a", "b"], OTHER: ["c"]}


def test_a_snapshot_is_what_the_caller_last_had_and_not_what_it_missed():
    down = directory(keeps_snapshots=True)
    down.publish({KEY: listing(["b"]), ("web-2", "api"): listing(["b"])})
    down.set_down(True)
    assert listed(down.started("web-1")) == {KEY: ["a", "b"]}
    assert listed(down.started("web-2")) == {("web-2", "api"): []}
    assert [down.has_snapshot(each) for each in ("web-1", "web-2")] == [True, False]


@given(st.integers(1, 8), st.integers(0, 8), st.integers(1, 10))
def test_flapping_loses_its_share_of_each_pods_heartbeats_in_a_cycle_and_no_other_pods(down, up, count):
    stats = Counter()
    dropper = HeartbeatDropper(0.1, stats)
    dropper.set([HeartbeatLoss(0, tuple(PODS[:count]), down / 10, up / 10)])
    rounds = [dropper.heard(dict.fromkeys([*PODS[:count], "other"], True)) for _ in range(down + up)]
    assert Counter(pod for heard in rounds for pod in heard if not heard[pod]) == dict.fromkeys(
        PODS[:count], down
    )
    assert stats == {"fault_0.seen": count * (down + up), "fault_0.lost": count * down}
    dropper.set([])
    assert dropper.heard({"api-1": True}) == {"api-1": True}
