import re

import pytest

from tests.drilling import destination_rule, drill, measuring, virtual_service

ALWAYS_503 = {"type": "errors", "at": "0s", "service": "api"}
TRIES = [
    {"signal": "amplification", "service": "api"},
    {"signal": "responses", "service": "api", "side": "server"},
]
TWO_TIERS = {"web": {"calls": ["api"]}, "api": {"replicas": 2}}


@pytest.mark.smoke
def test_three_retries_quadruple_the_load_on_a_failing_service(tmp_path):
    retries = virtual_service("api", retries={"attempts": 3, "retryOn": "5xx"})
    expect = measuring(*TRIES, "retry_success_rate", {"signal": "responses", "flag": "URX"})
    ran = drill(
        tmp_path, duration="1s", services=TWO_TIERS, policies=[retries], faults=[ALWAYS_503], expect=expect
    )
    assert ran.values == [4, 200, 0, 50]


@pytest.mark.slow
def test_with_no_retries_block_a_503_gets_one_try(tmp_path):
    ran = drill(
        tmp_path,
        duration="1s",
        services=TWO_TIERS,
        policies=[virtual_service("api")],
        faults=[ALWAYS_503],
        expect=measuring(*TRIES),
    )
    assert ran.values == [1, 50]


@pytest.mark.slow
def test_a_retry_answered_with_an_error_is_no_success_though_envoy_counts_it_as_one(tmp_path):
    # Every other try gets a 503, which is retried. All others get a 500, which is not.
    faults = [ALWAYS_503 | {"every": 2}, ALWAYS_503 | {"status": 500}]
    expect = measuring("retry_success_rate", {"signal": "envoy_stat", "stat": "upstream_rq_retry_success"})
    retries = virtual_service("api", retries={"attempts": 3, "retryOn": "503"})
    ours, envoys = drill(tmp_path, duration="1s", policies=[retries], faults=faults, expect=expect).values
    assert (ours, envoys > 0) == (0, True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pool", "admitted"),
    [
        # 5 slots of 200 ms serve 25/s for 2 s, and 5 more requests wait.
        ({"tcp": {"maxConnections": 5}, "http": {"http1MaxPendingRequests": 5}}, 55),
        ({"http": {"http2MaxRequests": 5}}, 50),
    ],
)
def test_failures_equal_overflows(tmp_path, pool, admitted):
    failures, overflows, flagged = drill(
        tmp_path,
        services={"api": {"latency": "200ms"}},
        policies=[destination_rule("api", connectionPool=pool)],
        load={"rate": "100/s"},
        expect=measuring("failures", "overflows", {"signal": "responses", "flag": "UO"}),
    ).values
    assert failures == overflows == flagged
    assert 200 - admitted <= failures <= 200 - admitted + 10


@pytest.mark.slow
def test_the_pool_also_limits_the_servers_side(tmp_path):
    failures, both, at_server, from_web = drill(
        tmp_path,
        services={"web": {"replicas": 2, "calls": ["api"]}, "api": {"latency": "200ms"}},
        policies=[destination_rule("api", connectionPool={"http": {"http2MaxRequests": 5}})],
        load={"rate": "100/s"},
        expect=measuring(
            "failures",
            *(
                {"signal": "overflows", "service": "api"} | keys
                for keys in ({}, {"side": "server"}, {"caller": "web"})
            ),
        ),
    ).values
    # Two callers allow 10 at once between them, and the one server allows 5.
    assert failures == both == from_web >= 150
    assert at_server > 0


def one_bad_pod_of_four(tmp_path, **detection):
    # Envoy ejects from another thread. Picked at random, the pod could get the very next request too.
    rule = destination_rule(
        "api",
        loadBalancer={"simple": "ROUND_ROBIN"},
        outlierDetection={"consecutive5xxErrors": 5, **detection},
    )
    return drill(
        tmp_path,
        services={"api": {"replicas": 4}},
        policies=[rule],
        duration="2.5s",
        load={"rate": "100/s"},
        # Later than Envoy's one-second window for merging updates, which opens at start-up.
        faults=[ALWAYS_503 | {"at": "1.2s", "pods": 1}],
        expect=[{"signal": "ejections", "service": "api", "at_least": 1}, *measuring("ejected", "failures")],
    )


@pytest.mark.smoke
def test_one_bad_pod_of_four_is_ejected_after_five_errors_with_a_cap_of_50(tmp_path):
    ran = one_bad_pod_of_four(tmp_path, maxEjectionPercent=50).exited(0)
    assert ran.values == [1, 1, 5]
    assert [event.pod for event in ran.recording.happened("ejected")] == ["api-1"]


@pytest.mark.slow
def test_the_default_cap_ejects_none_of_four_and_the_check_says_why(tmp_path):
    ran = one_bad_pod_of_four(tmp_path).exited(1)
    assert ran.values[:2] == [0, 0]
    assert re.search(
        r"is 10 \(the default\) and 1 of 4 pods is 25%. Raise maxEjectionPercent to 25 or more in istio.yaml:\d+",
        ran.output,
    )


@pytest.mark.slow
def test_weights_split_traffic_between_subsets_and_each_route_has_its_own_timeout(tmp_path):
    rule = destination_rule("api", loadBalancer={"simple": "ROUND_ROBIN"})
    rule["spec"]["subsets"] = [{"name": name, "labels": {"version": name}} for name in ("v1", "v2")]
    split = [
        {"destination": {"host": "api", "subset": name}, "weight": weight}
        for name, weight in (("v1", 80), ("v2", 20))
    ]
    routes = virtual_service("api", route=split, timeout="2s")
    routes["spec"]["http"].insert(
        0, {"match": [{"uri": {"prefix": "/hurried"}}], "route": split, "timeout": "50ms"}
    )
    share, hurried, timeouts, patient = drill(
        tmp_path,
        services={"api": {"versions": {"v1": 1, "v2": 1}, "latency": "200ms"}},
        policies=[rule, routes],
        load={"rate": "300/s", "requests": [{"name": "hurried", "path": "/hurried"}, {"name": "patient"}]},
        expect=measuring(
            {"signal": "traffic_share", "service": "api", "version": "v2"},
            {"signal": "requests", "request": "hurried"},
            "timeouts",
            {"signal": "availability", "request": "patient"},
        ),
    ).values
    # Five standard deviations of 600 draws.
    assert share == pytest.approx(0.2, abs=0.082)
    assert (timeouts, patient) == (hurried, 1)


@pytest.mark.slow
def test_a_resource_that_is_not_modelled_makes_the_run_inconclusive_until_it_is_ignored(tmp_path):
    patch = {
        "apiVersion": "networking.istio.io/v1alpha3",
        "kind": "EnvoyFilter",
        "metadata": {"name": "patch"},
        "spec": {},
    }
    assert (
        '"EnvoyFilter/patch" under `ignore`'
        in drill(tmp_path / "a", duration="200ms", policies=[patch]).exited(3).output
    )
    ignored = drill(
        tmp_path / "b", duration="200ms", policies=[patch], target={"ignore": ["EnvoyFilter/patch"]}
    )
    assert "EnvoyFilter patch" in ignored.exited(0).output


@pytest.mark.slow
def test_a_lint_finding_is_shown_with_the_failed_check_that_it_bears_on(tmp_path):
    ran = drill(
        tmp_path,
        duration="500ms",
        policies=[virtual_service("api", retries={"attempts": 2, "perTryTimeout": "50ms"})],
        faults=[{"type": "latency", "at": "0s", "service": "api", "delay": "200ms"}],
        expect=[{"signal": "retries", "service": "api", "at_least": 1}, {"signal": "requests", "at_most": 1}],
    ).exited(1)
    (finding,), unrelated = (check["findings"] for check in ran.result["checks"])
    assert ("per-try timeout" in finding["message"], unrelated) == (True, [])
    assert f"{finding['where']}: {finding['rule']}" in ran.output
