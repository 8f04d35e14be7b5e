"""Lint and explain on a target with defences of its own."""

import pytest
from click.testing import CliRunner

from chaos.cli import main
from tests.analysis.lint.manifests import retrying
from tests.drilling import destination_rule, virtual_service

DETECTING = destination_rule("api", outlierDetection={"consecutive5xxErrors": 5})
POOL = destination_rule("api", connectionPool={"http": {"http2MaxRequests": 8}})


def services(method="GET", **api):
    return {"web": {"calls": [{"service": "api", "method": method}]}, "api": {"replicas": 6} | api}


@pytest.mark.parametrize(
    ("policies", "api", "message"),
    [
        ([virtual_service("api", timeout="1s")], {"hedge": "1s"}, "No backup is ever sent"),
        ([], {"replicas": 4, "success_rate_ejection": True}, "it has 4 pods, and min_pods is 5"),
        # One outlier of n lies sqrt(n - 1) deviations from the mean.
        ([], {"replicas": 4, "success_rate_ejection": {"min_pods": 2}}, "at most 1.73 standard deviations"),
        ([DETECTING], {"success_rate_ejection": True}, "maxEjectionPercent is 10"),
        ([POOL], {"gutter": 1}, "own http2MaxRequests of 8 never reaches the gutter"),
    ],
)
def test_a_defence_that_cannot_act_is_reported_at_its_line(linter, policies, api, message):
    [finding] = linter.on_target("idle-defence", *policies, services=services(**api))
    assert message in finding["message"]
    assert linter.line_of(finding).startswith(list(api)[-1])


def test_defences_that_can_act_are_not_reported(linter):
    api = {"hedge": "50ms", "gutter": 1, "success_rate_ejection": True}
    assert not linter.on_target(
        "idle-defence", virtual_service("api", timeout="1s"), services=services(**api)
    )


@pytest.mark.parametrize(("api", "found"), [({}, 0), ({"hedge": "50ms"}, 1), ({"gutter": 1}, 1)])
def test_backups_and_the_gutters_retries_are_a_layer_of_amplification(linter, api, found):
    findings = linter.on_target("retry-amplification", retrying("web", 2), services=services(**api))
    assert ["9 tries" in each["message"] for each in findings] == [True] * found


@pytest.mark.parametrize(
    ("api", "found"),
    [({"hedge": "50ms"}, 0), ({"hedge": {"after": "50ms", "methods": ["POST"]}}, 1), ({"gutter": 1}, 1)],
)
def test_a_write_that_a_defence_repeats_is_reported(linter, api, found):
    assert len(linter.on_target("retried-writes", services=services("POST", **api))) == found


def test_a_per_try_timeout_that_a_hedge_replaces_no_longer_bounds_the_wait(linter):
    rule = virtual_service("api", retries={"attempts": 1, "perTryTimeout": "1s", "retryOn": "5xx"})
    for api, is_unbounded in (({}, False), ({"hedge": "50ms"}, True)):
        findings = linter.on_target("no-timeout", rule, services=services(**api))
        assert any("to api" in each["message"] for each in findings) == is_unbounded


def test_the_gutters_pods_do_not_count_toward_the_ejection_cap(linter):
    [finding] = linter.on_target("ejects-none", DETECTING, services=services(replicas=9, gutter=1))
    assert "1 of 9 pods" in finding["message"]


def test_explain_shows_each_defence_with_its_line(linter):
    api = {"hedge": "50ms", "gutter": 2, "success_rate_ejection": True, "token_bucket": "20/s"}
    name = linter.target(services=services(**api), registry={"heartbeat": "1s", "floor": "70%"})
    rows = CliRunner().invoke(main, ["explain", name]).stdout.partition("web -> api")[2].splitlines()
    for key, text in {
        "hedge": "unanswered after 50ms",
        "gutter": "2 more pods",
        "success_rate_ejection": "1.9 deviations",
        "token_bucket": "lets in 20/s",
        "registry": "70% of the pods always stay",
    }.items():
        [row] = (each for each in rows if text in each)
        assert linter.line_of({"file": name, "line": int(row.rpartition(":")[2])}).startswith(key)
