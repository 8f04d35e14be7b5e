import pytest

from chaos.spec import yaml12
from tests.drilling import destination_rule, drill, measuring, virtual_service

pytestmark = pytest.mark.slow

RUNTIMES = ["local", pytest.param("docker", marks=pytest.mark.needs("docker"))]
EJECTING = {"consecutive5xxErrors": 3, "baseEjectionTime": "60s", "maxEjectionPercent": 50}


def during(start, end, signal, **keys):
    return {"signal": signal, "during": {"from": f"{start}s", "to": f"{end}s"}, **keys}


def test_draining_a_failing_zone_when_users_fail_ends_the_failures_until_it_is_restored(tmp_path):
    ran = drill(
        tmp_path,
        services={"api": {"replicas": 2}},
        target={"zones": ["a", "b"]},
        policies=[destination_rule("api", loadBalancer={"simple": "ROUND_ROBIN"})],
        duration="3s",
        faults=[{"type": "errors", "at": "0s", "zone": "b"}],
        actions=[
            {"type": "drain", "zone": "b", "when": {"signal": "failures", "over": "300ms", "at_least": 3}},
            {"type": "restore", "at": "1.6s", "pod": "api-2"},
            {"type": "note", "at": "1.6s", "text": "back in"},
        ],
        expect=measuring(during(1, 1.5, "failures"), during(2, 3, "failures")),
    )
    # Every other one of a second's 50.
    assert ran.values == [0, 25]
    assert [(each.source, each.detail) for each in ran.recording.happened("action", "note")] == [
        ("script", "drained zone b"),
        ("script", "restored api-2"),
        ("script", "back in"),
    ]


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_a_policy_with_new_subsets_acts_live_loses_no_request_and_is_rolled_back(tmp_path, runtime):
    rule, routes = (
        destination_rule("api", connectionPool={"tcp": {"maxConnections": 99}}),
        virtual_service("api"),
    )
    rule["spec"]["subsets"] = [{"name": "new", "labels": {"version": "v2"}}]
    routes["spec"]["http"][0]["route"][0]["destination"]["subset"] = "new"
    (tmp_path / "release.yaml").write_text("---\n".join(map(yaml12.dump, (rule, routes))))
    ran = drill(
        tmp_path,
        f"--runtime={runtime}",
        services={"web": {"calls": ["api"]}, "api": {"versions": {"v1": 1, "v2": 1}}},
        policies=[destination_rule("api", loadBalancer={"simple": "ROUND_ROBIN"})],
        duration="7s",
        load={"rate": "100/s"},
        actions=[
            {"type": "apply", "at": "0.5s", "file": "release.yaml"},
            # It comes back with the policy that is in force, not the one that it first had.
            {"type": "restart", "at": "1s", "pod": "api-1"},
            {"type": "rollback", "at": "5s"},
        ],
        expect=measuring(
            "failures",
            *(during(*span, "traffic_share", service="api", version="v2") for span in ((1, 4.8), (6, 7))),
        ),
    )
    assert ran.values == [0, 1, pytest.approx(0.5, abs=0.02)]


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_a_restart_saves_the_evidence_ends_a_slowdown_and_loses_no_request(tmp_path, runtime):
    slow = {"signal": "latency_max", "over": "500ms", "at_least": "400ms"}
    ran = drill(
        tmp_path,
        f"--runtime={runtime}",
        services={"api": {"replicas": 2}},
        policies=[destination_rule("api", loadBalancer={"simple": "ROUND_ROBIN"})],
        duration="6s",
        faults=[{"type": "slow_pod", "at": "0s", "service": "api", "pods": 1, "latency": "400ms"}],
        actions=[{"type": "restart", "pod": "api-1", "when": slow}],
        expect=measuring(
            "failures", during(5, 6, "traffic_share", service="api"), during(5, 6, "latency_max")
        ),
    )
    failures, share, slowest = ran.values
    assert (failures, share, slowest < 0.4) == (0, pytest.approx(0.5, abs=0.04), True)
    [saved] = (ran.folder / "evidence").iterdir()
    assert "slowed" in (saved / "application.stats").read_text()
    assert {each.name for each in saved.iterdir()} >= {"sidecar.log", "sidecar.stats", "application.log"}


def test_scaling_up_and_down_moves_traffic_and_a_dead_zone_stays_dead(tmp_path):
    ran = drill(
        tmp_path,
        services={"api": {"replicas": 2}},
        target={"zones": ["a", "b", "c"]},
        policies=[
            destination_rule("api", loadBalancer={"simple": "ROUND_ROBIN"}),
            virtual_service("api", retries={"attempts": 0}),
        ],
        duration="5s",
        faults=[{"type": "outage", "at": "0s", "zone": "b"}],
        actions=[
            {"type": "restart", "at": "0.2s", "pod": "api-2"},
            {"type": "scale", "at": "0.5s", "service": "api", "replicas": 5},
            {"type": "scale", "at": "3.2s", "service": "api", "replicas": 1},
        ],
        expect=measuring(
            during(2, 3, "failures"),
            during(2, 3, "traffic_share", service="api", zone="a"),
            during(4, 5, "failures"),
        ),
    )
    # Five pods are dealt out as a, b, c, a, b.
    assert ran.values == [50 * 2 / 5, pytest.approx(2 / 5, abs=0.04), 0]
    assert ran.recording.happened("action")[0].detail == "restarted api-2, which did not come back"


def test_a_changed_cluster_forgets_its_ejections_and_the_recording_says_so(tmp_path):
    lenient = yaml12.dump(destination_rule("api", loadBalancer={"simple": "ROUND_ROBIN"}))
    ran = drill(
        tmp_path,
        services={"api": {"replicas": 2}},
        policies=[destination_rule("api", outlierDetection=EJECTING)],
        duration="3s",
        faults=[{"type": "errors", "at": "0s", "service": "api", "pods": 1}],
        actions=[{"type": "apply", "at": "1.5s", "manifests": lenient}],
        expect=measuring(during(1, 1.4, "ejected"), during(2, 3, "ejected"), during(2, 3, "failures")),
    )
    assert ran.values == [1, 0, 25]


def test_an_action_that_fails_makes_the_run_inconclusive(tmp_path):
    actions = [
        {"type": "scale", "at": "0.2s", "service": "api", "replicas": 1},
        {"type": "restart", "at": "0.5s", "pod": "api-2"},
    ]
    ran = drill(tmp_path, services={"api": {"replicas": 2}}, actions=actions).exited(3)
    assert "an action failed: restart: api-2 is not running" in ran.result["reasons"][0]


def test_a_rollback_whose_when_holds_from_the_start_waits_for_its_apply(tmp_path):
    actions = [
        {"type": "apply", "at": "1s", "manifests": yaml12.dump(virtual_service("api", timeout="1s"))},
        {"type": "rollback", "when": {"signal": "requests", "at_least": 1}},
    ]
    recording = drill(tmp_path, actions=actions).recording
    assert [each.deed for each in recording.happened("action", "action_failed")] == ["apply", "rollback"]


def test_a_request_that_is_retried_after_its_route_has_changed_still_finds_its_subset(tmp_path):
    def to(subset):
        route = [{"destination": {"host": "api", "subset": subset}}]
        retries = {"attempts": 1, "perTryTimeout": "600ms", "retryOn": "5xx"}
        return virtual_service("api", route=route, retries=retries)

    rule = destination_rule("api", loadBalancer={"simple": "RANDOM"})
    rule["spec"]["subsets"] = [{"name": each, "labels": {"version": each}} for each in ("v1", "v2")]
    ran = drill(
        tmp_path,
        services={"api": {"versions": {"v1": {"latency": "1s"}, "v2": 1}}},
        policies=[to("v1"), rule],
        actions=[{"type": "apply", "at": "1s", "manifests": yaml12.dump(to("v2"))}],
        expect=measuring(*({"signal": "responses", "service": "api", "flag": each} for each in ("UH", "UT"))),
    )
    no_pod, timed_out = ran.values
    # Both tries of the 50 requests of the first second time out.
    assert (no_pod, timed_out >= 50) == (0, True)
