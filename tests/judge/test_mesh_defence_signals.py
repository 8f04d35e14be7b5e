"""The signals of sidecars' defences, the registry and actions, and the doses of the registry's faults."""

import pytest

from chaos.actions.restart import slowest_pod
from chaos.recording.manifest import PlannedFault
from chaos.report.timeline import _defences, _registry
from chaos.spec.errors import InputError, Refused
from chaos.spec.target import Target
from tests.actions.test_script import planned
from tests.recordings import HOP, TARGET, RecordingBuilder


def builder(registry=None, **api):
    written, made = TARGET.as_written(), RecordingBuilder()
    written["services"]["api"] |= api
    made.manifest["target"] = Target.model_validate(written | {"registry": registry or {}})
    return made


@pytest.mark.parametrize(
    "signal",
    [
        *("hedges", "success_rate_ejections", "gutter_tries", "gutter_returns"),
        *("registry_updates", "expirations", "snapshot_loads", "restarts", "rollbacks", "drains"),
    ],
)
def test_the_zero_of_a_defence_that_is_off_fails_a_floor_and_holds_no_ceiling(signal):
    assert [
        RecordingBuilder().check(signal, **bound).status for bound in ({"at_least": 1}, {"at_most": 5})
    ] == [
        "fail",
        "no_data",
    ]


def test_no_hedge_shows_nothing_until_a_request_could_have_been_hedged():
    hedging = builder(hedge="50ms")
    assert hedging.check("hedges", at_most=0).status == "no_data"
    hedging.count("responses", {5: 10}, **HOP, status=200, tries=1, defences=("hedge",))
    assert hedging.check("hedges", at_most=0).status == "pass"
    assert hedging.check("hedges", at_most=0, during={"from": "6s"}).status == "no_data"


def test_a_retry_after_a_per_try_timeout_is_no_hedge():
    both = (
        builder(hedge="50ms")
        .count("slow_retries", {5: 7}, **HOP, defences=("hedge",))
        .count("slow_retries", {5: 3}, **HOP)
    )
    assert both.check("hedges", at_least=1).value == 7


def test_a_snapshot_shows_nothing_until_a_caller_starts_in_an_outage():
    assert builder({"snapshot": True}).check("snapshot_loads", at_most=0).status == "no_data"


def test_listed_is_the_shortest_list_of_a_caller_that_is_running():
    # The caller is dead from 4 s to 5 s, and comes back with no list until 6 s.
    lists = RecordingBuilder().count("update_success", {0: 1, 2: 2, 4: 0, 5: 1, 6: 2}, **HOP)
    lists.count("membership_total", {0: 4, 2: 3, 4: 0, 6: 4}, **HOP)
    ends = ["1s", "4.6s", "10s"]
    assert [lists.check("listed", service="api", during={"to": to}, at_least=0).value for to in ends] == [
        4,
        3,
        0,
    ]
    assert (
        lists.check("listed", service="api", during={"from": "4.2s", "to": "4.6s"}, at_least=0).status
        == "no_data"
    )


def test_the_timeline_tells_of_the_first_backup_and_of_each_change_to_a_list():
    made = (
        RecordingBuilder()
        .count("update_success", {0: 1}, **HOP)
        .count("membership_total", {0: 4, 2: 1, 6: 4}, **HOP)
    )
    made.count("slow_retries", {1: 2}, **HOP).count("slow_retries", {3: 1, 4: 2}, **HOP, defences=("hedge",))
    recording = made.recording({})
    assert sorted(
        (each.t, each.label, each.text) for each in (*_defences(recording), *_registry(recording))
    ) == [
        (2, "List shrinks", "The caller with the shortest list knows 1 pod of api."),
        (3, "First backup", "Sent by web-1, on a call to api."),
        (6, "List grows", "The caller with the shortest list knows 4 pods of api."),
    ]


def test_actions_count_by_type_window_and_service():
    acted = (
        RecordingBuilder().event(2, "action", deed="restart", pod="api-1").event(3, "action", deed="drain")
    )
    acted.event(6, "action", deed="restart", pod="web-1")
    scopes = [{}, {"service": "api"}, {"during": {"from": "5s"}}, {"service": "idle"}]
    assert [acted.check("restarts", at_least=1, **each).value for each in scopes] == [2, 1, 1, 0]


def faulted(made, pods, **settings):
    made.manifest["faults"].append(
        PlannedFault(settings={"at": "2s", "duration": "4s", **settings}, pods=pods)
    )
    made.event(2, "fault_started", fault=0, sampled=2, took=0)
    return made.event(6, "fault_ending", fault=0, sampled=6).event(6, "fault_ended", fault=0, sampled=6)


@pytest.mark.parametrize(
    ("tries", "failures", "verdict"), [(100, 20, "pass"), (100, 0, "inconclusive"), (0, 20, "inconclusive")]
)
def test_a_registry_outage_counts_only_if_a_list_in_use_was_refused(tries, failures, verdict):
    outage = faulted(RecordingBuilder(), [], type="registry_outage").count("update_success", {0: 1}, **HOP)
    outage.count("upstream_rq_total", {4: tries}, **HOP).count("update_failure", {4: failures}, **HOP)
    assert outage.judged().verdict == verdict


@pytest.mark.parametrize(
    ("tries", "lost", "verdict"), [(100, 300, "pass"), (100, 100, "inconclusive"), (0, 300, "inconclusive")]
)
def test_flapping_counts_only_if_it_lost_its_share_of_a_called_services_heartbeats(tries, lost, verdict):
    flapping = faulted(
        builder({"heartbeat": "100ms"}), ["api-1"], type="flapping", service="api", down="300ms", up="100ms"
    )
    flapping.count("seen", {6: 400}, source="registry", fault=0).count(
        "lost", {6: lost}, source="registry", fault=0
    )
    assert flapping.count("upstream_rq_total", {4: tries}, **HOP).judged().verdict == verdict


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"type": "registry_outage", "service": "api"}, "service: a registry_outage picks no pods"),
        ({"type": "flapping", "service": "api", "down": "1s", "up": "1s"}, "no heartbeats to lose"),
    ],
)
def test_a_fault_that_the_registry_cannot_have_is_refused(tmp_path, fault, message):
    with pytest.raises(InputError, match=message):
        planned(tmp_path, faults=[fault | {"at": "1s"}])


def test_the_slowest_pod_is_not_the_busiest_but_the_one_whose_tries_wait_longest():
    waits = RecordingBuilder()
    with pytest.raises(Refused, match="no caller was seen waiting"):
        slowest_pod(waits.recording({}), "api", 2)
    # In the last 2 s: 8 in flight at 400/s is 20 ms, and 3 at 10/s is 300 ms. api-3 was slow long ago.
    for pod, active, total in (("api-1", {0: 8}, 800), ("api-2", {0: 3}, 20), ("api-3", {0: 90, 5: 0}, 20)):
        waits.count("rq_active", active, **HOP, pod=pod).count("rq_total", {9: total}, **HOP, pod=pod)
    assert slowest_pod(waits.recording({}), "api", 2) == "api-2"
