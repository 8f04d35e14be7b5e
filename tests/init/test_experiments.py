import re

import pytest

from chaos.runtime.process import capacity
from tests.drilling import meshdrill
from tests.init.manifests import app, as_yaml, init_on, istio, to


def gateway_route(name, host, *rules):
    return istio("VirtualService", name, hosts=[host], gateways=["public"], http=list(rules))


def ejecting(host, percent):
    return istio(
        "DestinationRule",
        host,
        host=host,
        trafficPolicy={"outlierDetection": {"maxEjectionPercent": percent}},
    )


@pytest.mark.slow
def test_two_commands_exercise_every_rule_and_show_the_one_that_is_broken(tmp_path):
    tester = [{"headers": {"x-user": {"regex": "qa-[0-9]+"}}}]
    rules = [
        to("api", match=tester, fault={"abort": {"httpStatus": 500, "percentage": {"value": 100}}}),
        to("api", match=[{"uri": {"prefix": "/orders"}, "method": {"exact": "POST"}}]),
        to("api"),
    ]
    resources = [
        *app("web", API_URL="http://api"),
        *app("api"),
        gateway_route("web", "shop.example", to("web", match=[{"uri": {"exact": "/home"}}])),
        istio("VirtualService", "api", hosts=["api"], http=rules),
    ]
    meshdrill(tmp_path, "init", "-", "--out", "drills", input=as_yaml(resources)).exited(0)
    ran = meshdrill(tmp_path, "run", "drills/experiments", "--require-coverage").exited(1)
    assert [check["status"] for check in ran.result["checks"][:2]] == ["pass", "fail"]
    assert "a VirtualService fault" in ran.output
    assert ran.result["coverage"]["guessed"]


@pytest.mark.parametrize(
    "pattern",
    [
        r"/v[12]/items/\d+",
        r"^/(cart|basket)(/.*)?$",
        r"/u/[^/]+/[a-f0-9]{8}",
        r"/(?<id>\w+)\.json",
        r".*\.css",
    ],
)
def test_a_rule_with_a_regular_expression_gets_a_request_that_matches(tmp_path, pattern):
    made = init_on(
        tmp_path, [gateway_route("a", "a.example", to("web", match=[{"uri": {"regex": pattern}}]))]
    )
    [request] = made.target.load.requests
    assert re.fullmatch(pattern.replace("?<", "?P<"), request.path)


def test_a_rule_that_answers_by_itself_is_held_to_its_own_status(tmp_path):
    closed = {"match": [{"uri": {"prefix": "/admin"}}], "directResponse": {"status": 403}}
    moved = {"match": [{"uri": {"prefix": "/old"}}], "redirect": {"uri": "/", "redirectCode": 308}}
    made = init_on(tmp_path, [gateway_route("a", "a.example", closed, moved, to("web"))])
    requests = made.plans["all-routes"].manifest.load.requests
    assert {each.path: each.status for each in requests} == {"/": None, "/admin": 403, "/old": 308}


def test_each_gateway_host_gets_its_own_load(tmp_path):
    made = init_on(tmp_path, [gateway_route(name, f"{name}.example", to(name)) for name in ("a", "b")])
    assert made.calls == set()
    assert {name: plan.manifest.load.host for name, plan in made.plans.items()} == {
        "all-routes": "a.example",
        "all-routes-b-example": "b.example",
        "pod-down-a": "a.example",
        "pod-down-b": "b.example",
    }


def test_each_defence_that_is_declared_gets_an_experiment(tmp_path):
    rule = to("api", timeout="2s", retries={"attempts": 2, "retryOn": "5xx"})
    traffic = {
        "connectionPool": {"http": {"http2MaxRequests": 10}},
        "outlierDetection": {},
        "loadBalancer": {"localityLbSetting": {"failover": [{"from": "east", "to": "west"}]}},
    }
    made = init_on(
        tmp_path,
        [
            *app("web", API_URL="http://api"),
            *app("api", 4),
            istio("VirtualService", "api", hosts=["api"], http=[rule]),
            istio("DestinationRule", "api", host="api", trafficPolicy=traffic),
        ],
    )
    kinds = ("bad-pod", "overflow", "pod-down", "retry", "timeout", "zone-outage")
    assert list(made.plans) == ["all-routes", *(f"{kind}-api" for kind in kinds)]
    assert [zone.partition("/")[0] for zone in made.target.zones] == ["east", "west"]


def test_a_cap_that_can_eject_nothing_is_still_expected_to_eject(tmp_path):
    made = init_on(tmp_path, [*app("api", 3), ejecting("api", 10)])
    check = made.plans["bad-pod-api"].experiment.expect[0]
    assert (len(made.target.pods), check.signal, check.at_least) == (3, "ejections", 1)


def test_scaling_down_says_what_it_does_to_the_ejection_cap(tmp_path, monkeypatch):
    monkeypatch.setattr(capacity, "pods_that_fit", lambda: 10)
    made = init_on(tmp_path, [*app("web", 2, API_URL="http://api"), *app("api", 40), ejecting("api", 10)])
    assert [each.replicas for each in made.target.services.values()] == [2, 6]
    assert "lets 4 of 40 pods be ejected, but 0 of 6" in made.output
    assert made.is_guessed("services", "api", "replicas")


def test_a_mesh_that_does_not_fit_with_one_pod_each_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(capacity, "pods_that_fit", lambda: 2)
    made = init_on(tmp_path, [*app("a"), *app("b"), *app("c")])
    assert (made.code, made.out.exists()) == (2, False)
    assert "3 pods" in made.output
    assert "--service" in made.output


def test_a_fault_is_aimed_at_a_destination_and_not_at_the_mirror_that_gets_more(tmp_path):
    halves = [{"destination": {"host": host}, "weight": 50} for host in ("api", "next")]
    rule = {"route": halves, "mirror": {"host": "copy"}, "timeout": "1s"}
    resources = [*app("web", API_URL="http://api"), *app("api"), *app("next"), *app("copy")]
    made = init_on(tmp_path, [*resources, istio("VirtualService", "api", hosts=["api"], http=[rule])])
    assert [name for name in made.plans if name.startswith("timeout")] == ["timeout-api"]


@pytest.mark.parametrize(("retry_on", "limit"), [("5xx", "3s"), ("connect-failure", "1s")])
def test_a_per_try_timeout_ends_the_request_unless_it_is_retried(tmp_path, retry_on, limit):
    rule = to("api", retries={"attempts": 2, "perTryTimeout": "1s", "retryOn": retry_on})
    made = init_on(tmp_path, [*app("api"), istio("VirtualService", "api", hosts=["api"], http=[rule])])
    assert f"the mesh gives up on it within {limit}." in made.output
