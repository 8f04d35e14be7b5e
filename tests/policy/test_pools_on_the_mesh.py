"""Connection pools and retry limits, as Istio's users get them."""

from contextlib import ExitStack

import pytest

from tests.drilling import eventually
from tests.policy.lab import CALLER, NAMES, NARROW_PORT, PATIENCE, Answer, Case, trying

pytestmark = pytest.mark.slow

OVERFLOWS = ("upstream_rq_pending_overflow", "upstream_rq_active_overflow")
# The wait is drawn from below this, so a retry stays open for as long as a test needs it.
HELD_RETRY = {"retries": {"attempts": 1, "retryOn": "5xx", "backoff": "100000h"}}


def pool(**blocks):
    return {"connectionPool": blocks}


@pytest.mark.parametrize(
    ("case", "connections"),
    [
        (Case(pods, policy=pool(tcp={"maxConnections": 1})), len(pods.split()))
        for pods in ("good", "good far")
    ],
)
def test_requests_past_max_connections_wait_and_each_pod_still_gets_one(lab, case, connections):
    with ExitStack() as stack:
        with lab.mesh.halting([NAMES["good"], NAMES["far"]], ["application"], "frozen"):
            waiting = stack.enter_context(lab.sent(case, count=6))
            lab.reach(case, "upstream_rq_active", connections)
            lab.reach(case, "upstream_rq_pending_active", 6 - connections)
        assert [lab.answer(each).status for each in waiting] == [200] * 6
    assert lab.stat(case, "upstream_cx_total") == connections
    assert lab.stat(case, "upstream_cx_overflow") > 0


@trying(case=Case("good", policy=pool(tcp={"maxConnections": 1}, http={"http1MaxPendingRequests": 1})))
def test_a_request_past_the_pending_limit_is_refused(lab, case):
    with lab.sent(case, "/hang"):
        lab.reach(case, "upstream_rq_active", 1)
        with lab.sent(case):
            lab.reach(case, "upstream_rq_pending_active", 1)
            assert lab.get(case) == Answer(503, "UO")
    assert [lab.stat(case, name) for name in OVERFLOWS] == [1, 0]


@trying(case=Case("good", policy=pool(http={"http1MaxPendingRequests": 1})))
def test_waiting_for_a_new_connection_counts_as_pending(lab, case):
    with ExitStack() as stack:
        # So that all ten are there before the first connection is.
        with lab.mesh.halting([CALLER], ["sidecar"], "frozen"):
            burst = stack.enter_context(lab.sent(case, count=10))
        assert sorted(lab.answer(each).status for each in burst) == [200, *[503] * 9]
    assert [lab.stat(case, name) for name in OVERFLOWS] == [9, 0]


@trying(case=Case("good", policy=pool(http={"http2MaxRequests": 2})))
def test_http2_max_requests_limits_http_1_too_and_has_a_counter_of_its_own(lab, case):
    with lab.sent(case, "/hang", 2):
        lab.reach(case, "upstream_rq_active", 2)
        assert [lab.get(case) for _ in range(8)] == [Answer(503, "UO")] * 8
    assert [lab.stat(case, name) for name in (*OVERFLOWS, "upstream_cx_http2_total")] == [0, 8, 0]


@pytest.mark.parametrize(
    ("case", "allowed"),
    [
        pytest.param(Case("bad", HELD_RETRY, pool(http={"maxRetries": 1}) | budget), allowed, id=name)
        for name, budget, allowed in [("maxRetries", {}, 1), ("the budget instead", {"retryBudget": {}}, 3)]
    ],
)
def test_a_retry_past_the_limit_on_retries_at_once_is_not_made(lab, case, allowed):
    with lab.sent(case, count=allowed):
        # Envoy counts a retry only once it is sent. These have had their first answer, and wait.
        lab.reach(case, "upstream_rq_total", allowed)
        lab.reach(case, "upstream_rq_active", 0)
        answer = lab.get(case)
    # It is the pod's own answer that goes back.
    assert (answer, answer.body) == (Answer(503, "UO"), "fault filter abort")
    assert lab.stat(case, "upstream_rq_retry_overflow") == 1


@trying(
    case=Case(
        "good",
        {"retries": {"attempts": 1, "retryOn": "5xx"}},
        pool(http={"http2MaxRequests": 100})
        | {"outlierDetection": {"consecutive5xxErrors": 4, "maxEjectionPercent": 100}},
        port=NARROW_PORT,
    )
)
def test_the_servers_overflow_is_a_plain_503_that_is_retried_and_ejects_the_pod(lab, case):
    def at_server(name):
        return lab.stat_of(NAMES["good"], f"inbound|{NARROW_PORT}||.{name}")

    with lab.sent(case, "/hang"):
        assert eventually(lambda: at_server("upstream_rq_active") == 1, PATIENCE)
        assert [lab.get(case) for _ in range(2)] == [Answer(503, "URX")] * 2
    assert at_server("upstream_rq_active_overflow") == 4
    assert lab.stat(case, "outlier_detection.ejections_enforced_total") == 1
