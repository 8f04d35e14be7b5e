"""Timeouts, a route's faults, and retries, as Istio's users get them."""

import time
from contextlib import ExitStack

import pytest

from tests.drilling import eventually
from tests.policy.lab import CALLER, NAMES, PATIENCE, Answer, Case, trying

pytestmark = pytest.mark.slow

ALWAYS = {"percentage": {"value": 100}}
ABORT = {"abort": {"httpStatus": 503, **ALWAYS}}
RETRIES = "upstream_rq_retry"


def retrying(on, attempts=1, **more):
    return {"retries": {"attempts": attempts, **({"retryOn": on} if on else {}), **more}}


@trying(case=Case("good", {"timeout": "900ms", **retrying("5xx", 5, perTryTimeout="600ms")}))
def test_the_timeout_covers_all_tries(lab, case):
    assert lab.get(case, "/hang") == Answer(504, "UT")
    assert lab.stat(case, "upstream_rq_timeout") == 1
    assert lab.stat(case, RETRIES) <= 1


@trying(case=Case("bad", retrying("5xx", 3), split_with=Case("good")))
def test_retries_stay_with_the_destination_that_was_picked(lab, case):
    statuses = lab.statuses(case, 30)
    assert set(statuses) == {200, 503}
    assert lab.stat(case, RETRIES) == 3 * statuses.count(503)
    assert lab.stat(case.split_with, "upstream_rq_total") == statuses.count(200)


@trying(case=Case("good", {"fault": {"abort": {"httpStatus": 503}, "delay": {"fixedDelay": "1h"}}}))
def test_a_fault_with_no_percentage_never_happens(lab, case):
    assert lab.statuses(case, 20) == [200] * 20


@trying(case=Case("good", {"timeout": "1s", "fault": {"delay": {"fixedDelay": "1200ms", **ALWAYS}}}))
def test_a_routes_delay_does_not_use_up_its_timeout(lab, case):
    began = time.monotonic()
    assert lab.get(case) == Answer(200, "DI")
    assert time.monotonic() - began > 1


@trying(
    case=Case("good", {"fault": ABORT, **retrying("5xx")}, {"outlierDetection": {"maxEjectionPercent": 100}})
)
def test_a_routes_abort_is_not_retried_reaches_no_pod_and_ejects_none(lab, case):
    assert [lab.get(case) for _ in range(10)] == [Answer(503, "FI")] * 10
    names = (RETRIES, "upstream_rq_total", "outlier_detection.ejections_detected_consecutive_5xx")
    assert [lab.stat(case, name) for name in names] == [0, 0, 0]


@trying(case=Case("good", {"fault": ABORT | {"delay": {"fixedDelay": "10ms", **ALWAYS}}}))
def test_with_a_delay_and_an_abort_both_happen_and_are_counted(lab, case):
    def counts():
        return [lab.stat_of(CALLER, f"outbound.fault.{kind}_injected") for kind in ("delays", "aborts")]

    delays, aborts = counts()
    assert lab.get(case) == Answer(503, "DI,FI")
    assert counts() == [delays + 1, aborts + 1]


@pytest.mark.parametrize(
    ("case", "flags", "tries"),
    [
        pytest.param(Case("bad"), "-", 1, id="default"),
        pytest.param(Case("bad", retrying("5xx", 3)), "URX", 4, id="5xx"),
        pytest.param(Case("bad", retrying("503", 3)), "URX", 4, id="listed"),
        pytest.param(Case("bad", retrying("502", 3)), "-", 1, id="not listed"),
    ],
)
def test_a_503_is_retried_only_when_asked_for_and_three_attempts_are_four_tries(lab, case, flags, tries):
    assert lab.get(case) == Answer(503, flags)
    assert lab.stat(case, "upstream_rq_total") == tries


@pytest.mark.parametrize(
    ("case", "retries"),
    [
        pytest.param(Case("dead"), 2, id="default"),
        *(
            pytest.param(Case("dead", retrying(on)), retries, id=on)
            for on, retries in {"gateway-error": 1, "reset": 1, "reset-before-request": 1, "503": 0}.items()
        ),
    ],
)
def test_a_refused_connection_is_retried_unless_retry_on_is_only_a_number(lab, case, retries):
    assert lab.get(case) == Answer(503, "URX,UF" if retries else "UF")
    assert lab.stat(case, RETRIES) == retries


@trying(
    default=Case("doomed"),
    gateway_error=Case("doomed", retrying("gateway-error")),
    before_request=Case("doomed", retrying("reset-before-request")),
)
def test_a_connection_closed_after_the_request_is_not_retried_by_default(
    lab, default, gateway_error, before_request
):
    cases, pod = (default, gateway_error, before_request), NAMES["doomed"]
    with ExitStack() as stack:
        connections = [stack.enter_context(lab.sent(case, "/hang"))[0] for case in cases]
        assert eventually(lambda: lab.stat_of(pod, "inbound|80||.upstream_rq_active") == 3, PATIENCE)
        with lab.mesh.halting([pod], ["sidecar"], "dead"):
            answers = [lab.answer(connection) for connection in connections]
    assert answers[0] == answers[2] == Answer(503, "UC")
    assert [lab.stat(case, RETRIES) for case in cases] == [0, 1, 0]


@pytest.mark.parametrize(
    ("case", "retries"),
    [
        pytest.param(Case("good", retrying(on, perTryTimeout="300ms")), retries, id=on or "default")
        for on, retries in {
            "": 0,
            "5xx": 1,
            "gateway-error": 1,
            "reset": 1,
            "reset-before-request": 0,
            "504": 0,
        }.items()
    ],
)
def test_a_per_try_timeout_is_retried_only_under_5xx_gateway_error_or_reset(lab, case, retries):
    assert lab.get(case, "/hang") == Answer(504, "URX,UT" if retries else "UT")
    assert [lab.stat(case, name) for name in (RETRIES, "upstream_rq_per_try_timeout")] == [
        retries,
        retries + 1,
    ]


@trying(case=Case("good", {"timeout": "100ms", **retrying("5xx", perTryTimeout="100ms")}))
def test_a_per_try_timeout_as_long_as_the_timeout_does_nothing_and_the_timeout_is_not_retried(lab, case):
    assert lab.get(case, "/hang") == Answer(504, "UT")
    names = ("upstream_rq_timeout", "upstream_rq_per_try_timeout", RETRIES)
    assert [lab.stat(case, name) for name in names] == [1, 0, 0]


@trying(
    full=Case("good", retrying("5xx"), {"connectionPool": {"http": {"http2MaxRequests": 1}}}),
    empty=Case("", retrying("5xx")),
)
def test_the_callers_own_overflow_and_a_lack_of_pods_are_not_retried(lab, full, empty):
    with lab.sent(full, "/hang"):
        lab.reach(full, "upstream_rq_active", 1)
        assert lab.get(full) == Answer(503, "UO")
    assert lab.get(empty) == Answer(503, "UH")
    assert [lab.stat(case, RETRIES) for case in (full, empty)] == [0, 0]


@trying(case=Case("crashed"))
def test_a_dead_application_is_tried_three_times_by_its_sidecar_and_once_by_the_caller(lab, case):
    assert lab.get(case) == Answer(503, "-")
    assert lab.stat_of(NAMES["crashed"], f"inbound|80||.{RETRIES}") == 2
    assert lab.stat(case, RETRIES) == 0


# Outlier detection that never ejects: it only makes callers prefer their own zone.
BY_ZONE = {"outlierDetection": {"consecutive5xxErrors": 0}, "loadBalancer": {"simple": "ROUND_ROBIN"}}


@pytest.mark.parametrize(
    ("case", "status", "retries"),
    [
        pytest.param(
            Case("bad bad2 far", retrying("5xx", attempts, **more), BY_ZONE), status, retries, id=name
        )
        for name, attempts, more, status, retries in [
            ("retries alone", 5, {}, 503, 5),
            ("one remote attempt", 1, {"retryRemoteLocalities": True}, 503, 1),
            ("more remote attempts", 5, {"retryRemoteLocalities": True}, 200, 2),
        ]
    ],
)
def test_only_the_second_retry_leaves_the_zone_and_only_if_asked_to(lab, case, status, retries):
    assert lab.statuses(case, 3) == [status] * 3
    assert lab.stat(case, RETRIES) == 3 * retries
