import pytest

from tests.analysis.lint.manifests import retrying, rules
from tests.drilling import virtual_service

ALWAYS = {"percentage": {"value": 100}}


def timed(timeout, on="5xx"):
    retries = {"attempts": 3, "perTryTimeout": "1s"} | ({"retryOn": on} if on else {})
    return virtual_service("api", timeout=timeout, retries=retries)


def test_three_attempts_need_room_for_four_tries(linter):
    [found] = linter.on_manifests("retries-exceed-timeout", timed("3s"))
    assert "4 x 1s = 4s" in found["message"]
    assert linter.line_of(found) == "timeout: 3s"
    # Backoff of up to 25, 75 and 175 ms.
    assert "4.275s" in found["fix"]
    assert "681ms" in found["fix"]


def test_tries_that_just_fit_are_not_reported(linter):
    assert not linter.on_manifests("retries-exceed-timeout", timed("4s"))


@pytest.mark.parametrize("on", [None, "504", "connect-failure,reset-before-request"])
def test_a_per_try_timeout_that_retry_on_does_not_cover_is_reported(linter, on):
    [found] = linter.on_manifests("per-try-timeout-not-retried", timed("5s", on))
    assert linter.line_of(found) == "perTryTimeout: 1s"


@pytest.mark.parametrize("on", ["5xx", "gateway-error", "connect-failure,reset"])
def test_a_per_try_timeout_that_is_retried_is_not_reported(linter, on):
    assert not linter.on_manifests("per-try-timeout-not-retried", timed("5s", on))


def test_a_hop_with_no_rule_has_no_timeout_at_the_line_of_its_service(linter):
    [found] = linter.on_target("no-timeout", virtual_service("web", timeout="1s"))
    assert (found["level"], found["file"], linter.line_of(found)) == ("advice", "target.yaml", "api:")


def test_the_applications_own_timeout_is_a_timeout(linter):
    services = {"web": {"calls": [{"service": "api", "timeout": "1s"}]}, "api": {}}
    assert not linter.on_target("no-timeout", virtual_service("web", timeout="2s"), services=services)


@pytest.mark.parametrize(
    ("method", "on", "count"),
    [
        ("POST", "5xx", 1),
        ("POST", "reset", 1),
        ("POST", "connect-failure", 0),
        ("GET", "5xx", 0),
        ("PUT", "5xx", 0),
    ],
)
def test_only_a_write_that_may_have_arrived_is_a_retried_write(linter, method, on, count):
    services = {"web": {"calls": [{"service": "api", "method": method}]}, "api": {}}
    assert len(linter.on_target("retried-writes", retrying("api", 2, on), services=services)) == count


def test_with_no_calls_known_a_rule_that_admits_post_may_retry_writes(linter):
    retried = {"retries": {"attempts": 2, "retryOn": "5xx"}}
    reads, writes = ({"match": [{"method": {"regex": regex}}]} for regex in ("GET|HEAD", "POST|PATCH"))
    assert linter.on_manifests("retried-writes", rules("api", retried))
    assert not linter.on_manifests("retried-writes", rules("api", reads | retried, {}))
    assert not linter.on_manifests("retried-writes", rules("api", writes, retried))


def test_an_abort_beside_retries_is_reported(linter):
    fault = {"abort": {"httpStatus": 503, **ALWAYS}}
    assert linter.on_manifests("fault-skips-retries", retrying("api", 2, fault=fault))
    assert not linter.on_manifests("fault-skips-retries", virtual_service("api", fault=fault))


@pytest.mark.parametrize(("timeout", "count"), [("1s", 1), ("3s", 0)])
def test_a_delay_that_is_meant_to_pass_the_timeout_is_reported(linter, timeout, count):
    delayed = virtual_service("api", timeout=timeout, fault={"delay": {"fixedDelay": "2s", **ALWAYS}})
    assert len(linter.on_manifests("fault-skips-retries", delayed)) == count


def test_a_fault_with_no_percentage_is_idle(linter):
    assert linter.on_manifests("idle-field", virtual_service("api", fault={"abort": {"httpStatus": 503}}))
    working = virtual_service("api", fault={"abort": {"httpStatus": 503, **ALWAYS}})
    assert not linter.on_manifests("idle-field", working)
