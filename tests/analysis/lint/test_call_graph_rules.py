import pytest

from tests.analysis.lint.manifests import retrying, rules
from tests.drilling import destination_rule, virtual_service

CHAIN = {"web": {"calls": ["api"]}, "api": {"calls": ["db"]}, "db": {}}
AMPLIFICATION, GIVES_UP = "retry-amplification", "caller-gives-up-first"


def test_stacked_retries_multiply_and_are_reported_once_where_they_end(linter):
    [found] = linter.on_target(AMPLIFICATION, *(retrying(name, 2) for name in CHAIN), services=CHAIN)
    assert "When db fails, one call to it can become 27 tries" in found["message"]
    assert found["resource"] == "VirtualService/default/db"


@pytest.mark.parametrize(
    "policies",
    [
        pytest.param([], id="the default retries only what never arrived"),
        pytest.param([retrying("db", 9)], id="one layer"),
        pytest.param([retrying("api", 2), retrying("db", 1)], id="3 x 2"),
        pytest.param(
            [retrying("api", 2), retrying("db", 2), destination_rule("db", retryBudget={"percent": 20})],
            id="3 x 1.25 under a budget",
        ),
    ],
)
def test_retries_that_multiply_little_are_not_reported(linter, policies):
    assert not linter.on_target(AMPLIFICATION, *policies, services=CHAIN)


def test_the_default_retries_of_istio_1_23_multiply(linter):
    [found] = linter.on_target(AMPLIFICATION, services=CHAIN, istio_version="1.23")
    assert "27 tries" in found["message"]


def test_the_applications_own_retries_multiply_the_meshs(linter):
    services = {"web": {"calls": [{"service": "api", "retries": 3}]}, "api": {}}
    [found] = linter.on_target(AMPLIFICATION, retrying("api", 2), services=services)
    assert "12 tries" in found["message"]


def test_an_optional_call_is_multiplied_only_by_retries_of_slow_tries(linter):
    services = CHAIN | {"api": {"calls": [{"service": "db", "optional": True}]}}
    impatient = virtual_service("api", retries={"attempts": 2, "perTryTimeout": "1s", "retryOn": "5xx"})
    assert not linter.on_target(AMPLIFICATION, retrying("api", 2), retrying("db", 2), services=services)
    assert linter.on_target(AMPLIFICATION, impatient, retrying("db", 2), services=services)


def test_retries_on_a_route_that_the_call_does_not_take_do_not_count(linter):
    admin = {"match": [{"uri": {"prefix": "/admin"}}], "retries": {"attempts": 2, "retryOn": "5xx"}}
    assert not linter.on_target(AMPLIFICATION, rules("api", admin, {}), retrying("db", 2), services=CHAIN)


def test_a_route_for_a_users_header_counts(linter):
    beta = {"match": [{"headers": {"x-beta": {}}}], "retries": {"attempts": 2, "retryOn": "5xx"}}
    assert linter.on_target(AMPLIFICATION, rules("api", beta, {}), retrying("db", 2), services=CHAIN)


def test_a_graph_with_a_trillion_paths_is_not_walked_path_by_path(linter):
    layers = [[f"a{depth}", f"b{depth}"] for depth in range(41)]
    services = {name: {"calls": [*layers[depth + 1]]} for depth in range(40) for name in layers[depth]}
    services |= {name: {} for name in layers[-1]}
    found = linter.on_target(AMPLIFICATION, services=services, istio_version="1.23")
    assert ["over 1,000,000,000 tries" in each["message"] for each in found] == [True] * 4


def test_calls_that_never_end_are_invalid(linter):
    ran = linter.run(linter.target(services={"web": {"calls": ["api"]}, "api": {"calls": ["web"]}}))
    assert (ran.exit_code, "never end" in ran.stderr) == (2, True)


def test_a_caller_that_gives_up_before_its_callee_is_reported(linter):
    policies = virtual_service("api", timeout="3s"), virtual_service("db", timeout="10s")
    [found] = linter.on_target(GIVES_UP, *policies, services=CHAIN)
    assert "7s more" in found["message"]
    assert linter.line_of(found) == "timeout: 3s"


def test_a_wait_is_seen_through_a_hop_with_no_timeout(linter):
    policies = virtual_service("web", timeout="3s"), virtual_service("db", timeout="10s")
    [found] = linter.on_target(GIVES_UP, *policies, services=CHAIN)
    assert "api waits up to 10s for db" in found["message"]


def test_a_callee_waits_no_longer_than_its_tries_take(linter):
    tries = {"attempts": 1, "perTryTimeout": "1s", "retryOn": "5xx"}
    policies = virtual_service("api", timeout="3s"), virtual_service("db", timeout="10s", retries=tries)
    assert not linter.on_target(GIVES_UP, *policies, services=CHAIN)


def test_an_applications_timeout_below_the_service_time_is_reported_at_its_call(linter):
    services = {"web": {"calls": [{"service": "api", "timeout": "1s"}]}, "api": {"latency": "2s"}}
    [found] = linter.on_target(GIVES_UP, services=services)
    assert linter.line_of(found) == "- service: api"


def test_no_finding_rests_on_a_guessed_call_graph(linter):
    policies = [retrying(name, 3, timeout=f"{n + 1}s") for n, name in enumerate(CHAIN)]
    ran = linter.run(linter.write(*policies))
    assert ran.exit_code == 0
    assert f"Not checked where the call graph is unknown: {AMPLIFICATION}, {GIVES_UP}." in ran.stdout


@pytest.mark.parametrize(
    ("defence", "is_reported"),
    [
        ({}, True),
        ({"no_retry_above": True}, False),
        ({"fallback": True}, False),
        ({"fallback": "last_good"}, True),
        ({"circuit_breaker": True}, False),
    ],
)
def test_a_defence_that_contains_a_failure_stops_the_applications_retries_multiplying(
    linter, defence, is_reported
):
    services = CHAIN | {
        "web": {"calls": [{"service": "api", "retries": 2}]},
        "api": {"calls": [{"service": "db", "retries": 2} | defence]},
    }
    assert bool(linter.on_target(AMPLIFICATION, services=services)) == is_reported


def test_failing_over_multiplies_the_retries_on_each_pod(linter):
    services = {"web": {"calls": [{"service": "api", "retries": 1, "failover": 2}]}, "api": {}}
    [found] = linter.on_target(AMPLIFICATION, retrying("api", 1), services=services)
    assert "12 tries" in found["message"]


@pytest.mark.parametrize("heeds", [True, False])
def test_a_callee_that_heeds_a_deadline_does_not_outwait_its_caller(linter, heeds):
    services = CHAIN | {
        "web": {"deadline": "3s", "calls": ["api"]},
        "api": {"deadline": heeds, "calls": ["db"]},
    }
    found = linter.on_target(GIVES_UP, virtual_service("db", timeout="10s"), services=services)
    assert ["Raise this deadline above 10s" in each["fix"] for each in found] == ([] if heeds else [True])
