"""What each finding predicts is what Envoy does. Each service of a run carries one mistake."""

import json

import pytest

from tests.analysis.lint.manifests import changed, locality, retrying, rules, subsets, to
from tests.drilling import destination_rule, drill, measuring, meshdrill, virtual_service

pytestmark = pytest.mark.slow

ALWAYS = {"percentage": {"value": 100}}


class Rehearsal:
    """`web` passes /NAME on to the service NAME."""

    def __init__(self, folder, services, policies, faults, checks, calls=None, target=None):
        called = {each for service in services.values() for each in service.get("calls", ())}
        names = [name for name in services if name not in called]
        routes = {f"/{name}": {"calls": [(calls or {}).get(name, name)]} for name in names}
        requests = [{"name": name, "path": f"/{name}"} for name in names]
        checks |= {f"sent to {name}": {"signal": "requests", "request": name} for name in names}
        ran = drill(
            folder,
            services={"web": {"routes": routes}, **services},
            policies=policies,
            target=target,
            load={"rate": f"{12 * len(names)}/s", "requests": requests},
            duration="3s",
            faults=[{"at": "0s", "duration": "3s", **each} for each in faults],
            expect=measuring(*checks.values()),
        )
        self.values = dict(zip(checks, ran.values, strict=True))
        self.findings = json.loads(meshdrill(folder, "lint", "drill.yaml", "--format", "json").output)[
            "findings"
        ]

    def predicts(self, rule, service):
        return any(
            each["rule"] == rule and f"{each['resource']}".endswith(f"/{service}") for each in self.findings
        )


def at(service, signal, **scope):
    return {"signal": signal, "service": service, **scope}


def of(request, signal):
    return {"signal": signal, "request": request}


@pytest.fixture(scope="module")
def routes(tmp_path_factory):
    slow = {"latency": "1s"}
    tries = {"attempts": 3, "perTryTimeout": "300ms"}
    services = {"cut": slow, "once": slow, "waits": slow, "aborted": {}, "delayed": {}, "idle": {}}
    services["missed"] = {}
    policies = [
        virtual_service("cut", timeout="500ms", retries=tries | {"retryOn": "5xx"}),
        virtual_service("once", retries=tries),
        virtual_service("waits"),
        retrying("aborted", 3, fault={"abort": {"httpStatus": 503, **ALWAYS}}),
        virtual_service("delayed", timeout="400ms", fault={"delay": {"fixedDelay": "600ms", **ALWAYS}}),
        virtual_service("idle", fault={"abort": {"httpStatus": 503}}),
        changed(
            virtual_service("missed", fault={"abort": {"httpStatus": 503, **ALWAYS}}),
            hosts=["missed.default"],
        ),
    ]
    checks = {
        "cut retries": at("cut", "retries"),
        "once retries": at("once", "retries"),
        "once 504": at("once", "responses", status="504"),
        "waits": of("waits", "latency_p50"),
        "aborted flags": at("aborted", "responses", flag="FI"),
        "aborted retries": at("aborted", "retries"),
        "delayed": of("delayed", "latency_p50"),
        **{f"{name} failures": of(name, "failures") for name in ("waits", "delayed", "idle", "missed")},
    }
    return Rehearsal(
        tmp_path_factory.mktemp("routes"),
        services,
        policies,
        [],
        checks,
        target={"ignore": ["VirtualService/missed"]},
    )


def test_a_timeout_of_500ms_leaves_room_for_one_retry_after_300ms(routes):
    assert routes.predicts("retries-exceed-timeout", "cut")
    assert routes.values["cut retries"] == routes.values["sent to cut"]


def test_the_default_retry_on_does_not_retry_a_per_try_timeout(routes):
    assert routes.predicts("per-try-timeout-not-retried", "once")
    assert (routes.values["once retries"], routes.values["once 504"]) == (0, routes.values["sent to once"])


def test_with_no_timeout_the_caller_waits_as_long_as_the_pod_takes(routes):
    assert routes.predicts("no-timeout", "waits")
    assert (routes.values["waits"] >= 1, routes.values["waits failures"]) == (True, 0)


def test_an_injected_abort_is_not_retried(routes):
    assert routes.predicts("fault-skips-retries", "aborted")
    assert routes.values["aborted flags"] == routes.values["sent to aborted"]
    assert routes.values["aborted retries"] == 0


def test_an_injected_delay_does_not_time_out(routes):
    assert routes.predicts("fault-skips-retries", "delayed")
    assert (routes.values["delayed"] >= 0.59, routes.values["delayed failures"]) == (True, 0)


def test_a_fault_with_no_percentage_fails_no_request(routes):
    assert routes.predicts("idle-field", "idle")
    assert routes.values["idle failures"] == 0


def test_a_virtual_service_for_a_half_written_host_applies_to_no_request(routes):
    assert routes.predicts("unknown-host", "missed")
    assert (routes.values["sent to missed"] > 0, routes.values["missed failures"]) == (True, 0)


@pytest.fixture(scope="module")
def graph(tmp_path_factory):
    services = {
        "upper": {"calls": ["lower"]},
        "lower": {"calls": ["gone"]},
        "gone": {},
        "hasty": {"calls": ["patient"]},
        "patient": {"latency": "600ms"},
        # Keeps the recording going until `patient` has answered the calls that nobody waits for.
        "last": {"latency": "1500ms"},
        "split": {"versions": {"v1": 1}},
    }
    by_path = [
        {"match": [{"uri": {"exact": f"/{subset}"}}], "route": [to("split", subset=subset)]}
        for subset in ("v2", "v3")
    ]
    policies = [
        retrying("upper", 2),
        retrying("lower", 2),
        virtual_service("gone", route=[to("gone.default")]),
        virtual_service("hasty", timeout="300ms"),
        virtual_service("patient", timeout="2s"),
        rules("split", *by_path, {}, {"fault": {"abort": {"httpStatus": 418, **ALWAYS}}}),
        subsets("split", v2=None),
    ]
    each_path = [{"service": "split", "path": path, "optional": True} for path in ("/v2", "/v3", "/")]
    checks = {
        "upper": at("upper", "amplification"),
        "lower": at("lower", "responses", side="server"),
        "gone": at("gone", "responses", flag="NC"),
        "hasty": at("hasty", "timeouts"),
        "patient": at("patient", "responses", status="200"),
        **{flag: at("split", "responses", flag=flag) for flag in ("UH", "NC", "FI")},
    }
    calls = {"upper": {"service": "upper", "method": "POST"}, "split": {"parallel": each_path}}
    return Rehearsal(tmp_path_factory.mktemp("graph"), services, policies, [], checks, calls)


def test_two_layers_of_three_tries_make_nine(graph):
    assert graph.predicts("retry-amplification", "lower")
    assert graph.values["lower"] == 9 * graph.values["sent to upper"]


def test_a_post_is_retried_like_any_request(graph):
    assert graph.predicts("retried-writes", "upper")
    assert graph.values["upper"] == 3


def test_a_half_written_host_reaches_no_service(graph):
    assert graph.predicts("missing-host", "gone")
    assert graph.values["gone"] == 9 * graph.values["sent to upper"]


def test_a_callee_finishes_work_that_its_caller_gave_up_on(graph):
    assert graph.predicts("caller-gives-up-first", "hasty")
    assert graph.values["hasty"] == graph.values["patient"] == graph.values["sent to hasty"]


@pytest.mark.parametrize(("rule", "flag"), [("empty-subset", "UH"), ("missing-subset", "NC")])
def test_a_subset_with_nothing_behind_it_fails_every_request(graph, rule, flag):
    assert graph.predicts(rule, "split")
    assert graph.values[flag] == graph.values["sent to split"]


def test_a_rule_behind_a_catch_all_gets_no_request(graph):
    assert graph.predicts("hidden-rule", "split")
    assert graph.values["FI"] == 0


@pytest.fixture(scope="module")
def pods(tmp_path_factory):
    two = {"replicas": 2}
    services = {"capped": two, "all": {}, "old": {}, "spread": two, "pinned": two}
    services["pooled"] = {"latency": "500ms", "versions": {"v1": 1}, "port": 8080}
    policies = [
        destination_rule("capped", outlierDetection={}),
        destination_rule("all", outlierDetection={"maxEjectionPercent": 100, "consecutive5xxErrors": 1}),
        destination_rule("old", outlierDetection={"maxEjectionPercent": 100, "consecutiveErrors": 1}),
        locality("spread", {"failover": [{"from": "east", "to": "west"}]}),
        locality(
            "pinned",
            {"distribute": [{"from": "east/*", "to": {"east/*": 100}}]},
            outlierDetection={"maxEjectionPercent": 50},
        ),
        destination_rule(
            "pooled",
            connectionPool={"http": {"http2MaxRequests": 1}},
            portLevelSettings=[{"port": {"number": 8080}, "loadBalancer": {"simple": "RANDOM"}}],
        ),
    ]
    policies[3]["spec"]["trafficPolicy"]["loadBalancer"]["simple"] = "ROUND_ROBIN"
    faults = [
        {"type": "errors", "service": "capped"},
        {"type": "errors", "service": "all"},
        {"type": "errors", "service": "old", "every": 2},
        {"type": "errors", "service": "spread", "zone": "east"},
        {"type": "errors", "service": "pinned", "zone": "east"},
    ]
    checks = {
        "capped": at("capped", "ejections"),
        "refused": at("capped", "envoy_stat", stat="outlier_detection.ejections_overflow"),
        "all": at("all", "responses", flag="UH"),
        "old": at("old", "ejections"),
        "spread": at("spread", "traffic_share", zone="east"),
        "pinned": at("pinned", "traffic_share", zone="west"),
        "pooled": at("pooled", "overflows"),
    }
    zones = {"zones": ["east/a", "west/a"]}
    return Rehearsal(tmp_path_factory.mktemp("pods"), services, policies, faults, checks, target=zones)


def test_the_default_cap_refuses_to_eject_one_of_two_pods(pods):
    assert pods.predicts("ejects-none", "capped")
    assert (pods.values["capped"], pods.values["refused"] > 0) == (0, True)


def test_a_cap_of_100_leaves_no_healthy_pod(pods):
    assert pods.predicts("ejects-all", "all")
    assert pods.values["all"] > 0


def test_consecutive_errors_of_1_does_not_eject_on_one_error(pods):
    assert pods.predicts("deprecated-field", "old")
    assert pods.values["old"] == 0


def test_without_outlier_detection_a_failing_zone_keeps_its_half(pods):
    assert pods.predicts("failover-without-ejection", "spread")
    assert pods.values["spread"] == pytest.approx(0.5, abs=1 / pods.values["sent to spread"])


def test_distribute_sends_nothing_to_the_zone_that_is_left(pods):
    assert pods.predicts("distribute-without-failover", "pinned")
    assert pods.values["pinned"] == 0


def test_a_port_entry_lifts_the_limit_of_one_request(pods):
    assert pods.predicts("dropped-limits", "pooled")
    assert pods.values["pooled"] == 0
