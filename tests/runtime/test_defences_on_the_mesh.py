"""What the bundled drills leave out: other forms of the mesh's defences, and how they go together."""

import pytest

from chaos.spec import yaml12
from tests.analysis.lint.manifests import rules, subsets, to
from tests.drilling import destination_rule, drill, measuring, virtual_service

pytestmark = pytest.mark.slow


def of_api(signal, **keys):
    return {"signal": signal, "service": "api", **keys}


def test_a_token_bucket_lets_in_its_burst_at_once_and_then_its_rate(tmp_path):
    ran = drill(
        tmp_path,
        services={"api": {"token_bucket": {"rate": "20/s", "burst": 40}}},
        load={"rate": "100/s"},
        expect=measuring(
            "failures",
            {"signal": "failures", "during": {"to": "300ms"}},
            of_api("rejections"),
            of_api("responses", side="server", flag="RL", status=429),
        ),
    )
    failures, at_first, rejections, limited = ran.values
    # Of 200 requests, 40 + 2 s x 20/s get in. A request that is 250 ms late would find 5 tokens more or less.
    assert (at_first, failures) == (0, pytest.approx(120, abs=6))
    assert rejections == limited == failures


def test_only_reads_are_hedged_and_still_are_after_a_policy_is_applied(tmp_path):
    retrying = virtual_service("api", retries={"attempts": 1, "perTryTimeout": "150ms", "retryOn": "reset"})
    ran = drill(
        tmp_path,
        services={"api": {"replicas": 2, "hedge": "100ms"}},
        duration="3s",
        load={"rate": "20/s", "requests": [{"name": "read"}, {"name": "write", "method": "POST"}]},
        faults=[{"type": "latency", "at": "0s", "service": "api", "delay": "800ms"}],
        actions=[{"type": "apply", "at": "0s", "manifests": yaml12.dump(retrying)}],
        expect=measuring(
            *({"signal": "requests", "request": name} for name in ("read", "write")),
            *(
                {"signal": "availability", "request": name, "during": {"from": "1s"}}
                for name in ("read", "write")
            ),
            of_api("hedges"),
            of_api("retries"),
        ),
    )
    reads, writes, reads_good, writes_good, hedges, retries = ran.values
    # A write is cut off twice. A read has one backup and is waited for; a few may come before the policy, and have two.
    assert (reads_good, writes_good) == (1, 0)
    assert reads <= hedges <= reads + 8
    assert writes - 8 <= retries - hedges <= writes


def test_a_gutter_hides_a_dead_subset_of_a_canary_that_is_applied_in_mid_run(tmp_path):
    detecting = {"outlierDetection": {"consecutive5xxErrors": 1000}}
    split = {
        "route": [to("api", 50, subset="v1"), to("api", 50, subset="v2")],
        "retries": {"attempts": 2, "retryRemoteLocalities": True},
    }
    canary = [subsets("api", detecting, v1=None, v2=None), rules("api", split)]
    ran = drill(
        tmp_path,
        services={"web": {"calls": ["api"]}, "api": {"versions": {"v1": 1, "v2": 1}, "gutter": 1}},
        target={"zones": ["a", "b"]},
        duration="4s",
        faults=[{"type": "crash", "at": "0s", "service": "api", "version": "v2"}],
        actions=[{"type": "apply", "at": "500ms", "manifests": "---\n".join(map(yaml12.dump, canary))}],
        expect=measuring(
            # Not at the change itself, which takes their cluster from the retries that are waiting.
            *({"signal": "failures", "during": each} for each in ({"to": "200ms"}, {"from": "1s"})),
            *(of_api(signal) for signal in ("gutter_tries", "retries", "amplification", "gutter_returns")),
            of_api("gutter_tries", during={"from": "2s"}),
        ),
    )
    *failures, to_the_gutter, retries, amplification, returns, lately = ran.values
    assert (failures, returns) == ([0, 0], 0)
    assert to_the_gutter == pytest.approx(retries, abs=3)
    assert amplification == pytest.approx(1 + to_the_gutter / 200)
    # Half of 100, give or take 4 standard deviations.
    assert lately == pytest.approx(50, abs=20)


def test_a_pod_that_hangs_misses_its_heartbeats_goes_off_the_list_and_returns(tmp_path):
    detection = {"consecutive5xxErrors": 1, "maxEjectionPercent": 50, "baseEjectionTime": "60s"}
    ran = drill(
        tmp_path,
        services={"api": {"replicas": 2}},
        target={"registry": {"heartbeat": "300ms"}},
        policies=[
            virtual_service("api", timeout="300ms"),
            destination_rule("api", outlierDetection=detection),
        ],
        duration="5s",
        faults=[
            {"type": "outage", "mode": "hang", "at": "1s", "duration": "2.5s", "service": "api", "pods": 1}
        ],
        expect=measuring(
            *(of_api("listed", during=each) for each in ("baseline", "fault", {"from": "4.5s"})),
            *(of_api(signal) for signal in ("expirations", "registry_updates", "ejected_for")),
        ),
    )
    *counts, ejected_for = ran.values
    assert counts == [2, 1, 2, 1, 2]
    # It is ejected for a minute, and that ends when it goes off the list: within 4 heartbeats of the fault.
    assert 0 < ejected_for < 1.5


def test_a_drain_in_a_registry_outage_reaches_callers_only_after_it(tmp_path):
    ran = drill(
        tmp_path,
        services={"api": {"replicas": 2}},
        duration="3s",
        faults=[{"type": "registry_outage", "at": "500ms", "duration": "1.5s"}],
        actions=[{"type": "drain", "at": "1s", "pod": "api-1"}],
        expect=measuring(
            of_api("listed", during={"to": "1.6s"}), of_api("listed", during="recovery"), "failures"
        ),
    )
    assert ran.values == [2, 1, 0]


def test_the_matches_of_one_rule_are_counted_apart_and_add_up(tmp_path):
    either = rules("api", {"match": [{"uri": {"prefix": "/a"}}, {"uri": {"prefix": "/b"}}]})
    load = {"rate": "50/s", "requests": [{"path": "/a", "weight": 3}, {"path": "/b"}]}
    ran = drill(tmp_path, policies=[either], load=load, expect=measuring(of_api("responses")))
    assert ran.values == [100]
