"""Outlier detection and failover between zones, as Istio's users get them."""

import time

import pytest

from tests.drilling import eventually
from tests.policy.lab import NAMES, PATIENCE, Answer, Case, trying

pytestmark = pytest.mark.slow

ENFORCED, OUT = "outlier_detection.ejections_enforced_total", "outlier_detection.ejections_active"
SPLIT = {"splitExternalLocalOriginErrors": True}


def detecting(pods, rule=None, **detection):
    policy = {"outlierDetection": {"maxEjectionPercent": 100, "baseEjectionTime": "1h", **detection}}
    return Case(pods, {"retries": {}, **(rule or {})}, policy)


@pytest.mark.parametrize(
    ("case", "failures"),
    [
        pytest.param(detecting("bad"), 5, id="any block"),
        pytest.param(detecting("bad", consecutive5xxErrors=0), None, id="an explicit 0"),
        pytest.param(detecting("bad", consecutiveGatewayErrors=9), 5, id="more gateway errors"),
        pytest.param(detecting("bad", interval="600s"), 5, id="a long interval"),
        pytest.param(detecting("dead", consecutive5xxErrors=2), 2, id="refused connections"),
        pytest.param(detecting("good", {"timeout": "20ms"}, consecutive5xxErrors=2), 2, id="timeouts"),
        pytest.param(detecting("dead", consecutive5xxErrors=2, **SPLIT), 5, id="refused connections, split"),
        pytest.param(detecting("lost", outlierDetectionHttpErrorCodes=[404]), 5, id="a listed status"),
        pytest.param(
            detecting("bad", outlierDetectionHttpErrorCodes=[404]), None, id="a 503 that is not listed"
        ),
    ],
)
def test_a_pod_is_ejected_on_exactly_the_failure_that_the_policy_comes_to(lab, case, failures):
    for sent in range(1, 13):
        lab.get(case, "/hang")
        if lab.stat(case, ENFORCED):
            assert sent == failures
            return
    assert failures is None


@pytest.mark.parametrize(
    ("case", "ejected"),
    [
        pytest.param(detecting(pods, maxEjectionPercent=cap), ejected, id=f"{cap}% of {len(pods.split())}")
        for pods, cap, ejected in [
            ("bad bad2 good", 0, 0),
            ("bad bad2 good", 33, 0),
            ("bad bad2 good", 34, 1),
            ("bad bad2 good", 50, 1),
            ("bad bad2", 50, 1),
            ("bad", 50, 0),
        ]
    ],
)
def test_no_pod_is_ejected_past_the_cap_not_even_the_first(lab, case, ejected):
    lab.statuses(case, 24)
    assert [lab.stat(case, name) for name in (ENFORCED, OUT)] == [ejected, ejected]
    # These rise whether or not anything is ejected.
    for name in ("ejections_overflow", "ejections_detected_consecutive_5xx"):
        assert lab.stat(case, f"outlier_detection.{name}") > 0


@trying(case=detecting("bad", maxEjectionPercent=50))
def test_one_streak_of_503s_can_count_twice_as_refused_by_the_cap(lab, case):
    lab.statuses(case, 5)
    names = ("ejections_overflow", "ejections_enforced_total")
    assert [lab.stat(case, f"outlier_detection.{name}") for name in names] == [2, 0]


@trying(case=detecting("bad"))
def test_a_cap_of_100_ejects_the_only_pod_at_once_and_leaves_none(lab, case):
    assert [lab.get(case) for _ in range(6)] == [Answer(503, "-")] * 5 + [Answer(503, "UH")]


@trying(case=detecting("bad", consecutive5xxErrors=1, baseEjectionTime="1ms", interval="600s"))
def test_a_pod_returns_only_at_a_sweep(lab, case):
    lab.get(case)
    time.sleep(0.3)
    assert lab.stat(case, OUT) == 1


# minHealthPercent keeps requests going to the only pod, so that it can fail again the moment it is back.
@trying(
    case=detecting(
        "bad", consecutive5xxErrors=1, baseEjectionTime="1500ms", interval="2s", minHealthPercent=100
    )
)
def test_the_second_ejection_lasts_twice_the_base_time(lab, case):
    for number in (1, 2):
        began = time.monotonic()
        lab.get(case)
        assert lab.stat(case, ENFORCED) == number
        lab.reach(case, OUT, 0)
        assert time.monotonic() - began >= 1.5 * number


@trying(case=detecting("bad bad2", consecutive5xxErrors=1))
def test_an_ejection_just_after_another_is_counted_at_once_and_takes_effect_later(lab, case):
    began = time.monotonic()
    lab.statuses(case, 2)
    assert lab.stat(case, OUT) == 2
    assert eventually(lambda: lab.get(case) == Answer(503, "UH"), PATIENCE)
    # Envoy's window for merging updates. A slow machine can only make it seem longer.
    assert time.monotonic() - began >= 1


BY_ZONE = {"loadBalancer": {"simple": "ROUND_ROBIN"}}


@trying(case=Case("good bad far", policy=detecting("", consecutive5xxErrors=1).policy | BY_ZONE))
def test_with_one_of_two_near_pods_ejected_three_tenths_go_to_the_other_zone(lab, case):
    assert sorted(lab.statuses(case, 2)) == [200, 503]
    pods = [lab.get(case).body for _ in range(800)]
    # The zone keeps 1.4 x 50%. Five standard deviations of 800 draws.
    assert pods.count(NAMES["far"]) / 800 == pytest.approx(0.3, abs=0.081)
