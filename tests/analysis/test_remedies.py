"""The remedies that lint, the judge, the report and explore share."""

import pytest

from chaos.analysis import remedies
from chaos.analysis.timeouts import HTTP_ROUTE, VIRTUAL_SERVICE
from chaos.policy.defaults import UNLIMITED
from chaos.policy.effective.setting import Setting
from tests.drilling import virtual_service
from tests.study.explore.exploring import traffic_of, write_target


def hop_to_db(folder, **rule):
    (hop,) = traffic_of(write_target(folder, virtual_service("db", **rule))).hops_to("db")
    return hop


@pytest.mark.parametrize(("ejected", "pods", "least", "written"), [(1, 4, 25, 50), (2, 3, 67, 67)])
def test_the_advice_gives_the_lowest_cap_that_works_and_a_patch_leaves_room(ejected, pods, least, written):
    remedy = remedies.raise_ejection_cap(ejected, pods, "istio.yaml:12")
    assert remedy.advice == f"Raise maxEjectionPercent to {least} or more in istio.yaml:12."
    assert remedy.values == {("outlierDetection", "maxEjectionPercent"): written}


def test_a_service_with_one_pod_needs_another_and_not_a_cap_of_100():
    remedy = remedies.raise_ejection_cap(1, 1)
    assert (remedy.advice, remedy.values) == ("Run 2 or more pods, with a maxEjectionPercent of 50.", {})


@pytest.mark.parametrize(
    ("syntax", "timeout", "attempts"),
    [
        (VIRTUAL_SERVICE, "timeout: 1.5s", "retries.attempts"),
        (HTTP_ROUTE, "timeouts.request: 1500ms", "retry.attempts"),
    ],
)
def test_a_remedy_uses_the_keys_and_durations_of_its_kind_of_route(syntax, timeout, attempts):
    assert remedies.set_timeout(syntax, "db", has_rule=True, seconds=1.5).settings == timeout
    assert f"lower {attempts}," in remedies.limit_retries(syntax).advice


# Envoy's backoff is at most 25 ms, 75 ms and 175 ms before the first three retries.
@pytest.mark.parametrize(("attempts", "timeout"), [(1, "225ms"), (2, "400ms"), (3, "675ms")])
def test_a_new_timeout_has_room_for_every_try_and_its_backoff(tmp_path, attempts, timeout):
    retries = {"attempts": attempts, "perTryTimeout": "100ms"}
    new = remedies.time_out_and_retry(hop_to_db(tmp_path, retries=retries), 0.1, callers_wait=10)
    raised = remedies.make_room_for_retries(hop_to_db(tmp_path, retries=retries, timeout="150ms"))
    assert new.values["timeout",] == raised.values["timeout",] == timeout


def test_a_retry_condition_that_is_added_to_the_default_keeps_the_default_attempts(tmp_path):
    values = remedies.retry_503(hop_to_db(tmp_path)).values
    assert values["retries", "attempts"] == 2
    assert values["retries", "retryOn"].startswith("connect-failure,") and values[
        "retries", "retryOn"
    ].endswith(",503")


def test_only_the_pool_limits_that_can_be_reached_are_raised():
    settings = {
        "maxConnections": Setting(UNLIMITED, None, is_default=False),
        "http1MaxPendingRequests": Setting(UNLIMITED, None, is_default=True),
        "http2MaxRequests": Setting(8, None, is_default=False),
        "maxRetries": Setting(3, None, is_default=False),
    }
    remedy = remedies.raise_pool_limits(remedies.pool_limits(settings))
    assert remedy.settings == "connectionPool.http.http2MaxRequests: 16"


def test_a_remedy_with_no_words_of_its_own_says_what_to_set():
    assert remedies.count_failures({}, "503").advice == "Set `outlierDetection.consecutive5xxErrors: 5`."
