"""A control has to fail because its defence is missing, and for no other reason."""

import numpy as np
import pytest

from chaos.judge.control import judge_control
from chaos.judge.verdict import judge
from chaos.recording.manifest import RecordedHop
from chaos.spec.attach import Attach
from tests.drilling import drill, meshdrill, virtual_service
from tests.recordings import HOP, TARGET, RecordingBuilder

UP = {"signal": "availability", "during": "fault", "at_least": "99%"}
FAST = {"signal": "latency_p90", "during": "fault", "at_most": "100ms"}


def judged(control, *expect, without_faults=None, defended=None, must_fail=()):
    control.manifest["must_fail"] = must_fail
    criteria = {"expect": list(expect)}
    healthy = without_faults and without_faults.recording({"expect": [{"signal": "requests", "at_least": 1}]})
    recording = control.recording(criteria)
    return judge_control(
        recording, judge(recording), (defended or RecordingBuilder()).recording(criteria), healthy
    )


def test_a_control_that_is_healthy_until_the_fault_has_failed():
    assert judged(RecordingBuilder().fault(2, 6).between(2, 6, latency=1), FAST).verdict == "fail"


@pytest.mark.parametrize(("before", "verdict"), [(0.2, "fail"), (1, "inconclusive"), (2, "inconclusive")])
def test_a_control_that_was_as_slow_before_the_fault_shows_nothing(before, verdict):
    result = judged(
        RecordingBuilder().fault(4, 8).between(0, 2, latency=before).between(4, 8, latency=1), FAST
    )
    assert result.verdict == verdict
    assert ("fails without the fault too" in result.reasons[0]) == (verdict == "inconclusive")


@pytest.mark.parametrize(
    ("must_fail", "verdict"), [([], "fail"), (["availability"], "fail"), (["latency_p90"], "inconclusive")]
)
def test_only_the_failures_that_the_control_needs_have_to_come_from_the_fault(must_fail, verdict):
    control = RecordingBuilder().fault(2, 6).between(0, 10, latency=1).failing(2, 6)
    assert judged(control, FAST, UP, must_fail=must_fail).verdict == verdict


@pytest.mark.parametrize(("least", "verdict"), [(500, "fail"), (700, "inconclusive")])
def test_a_baseline_that_is_shorter_than_the_fault_is_not_blamed_for_its_fewer_requests(least, verdict):
    """At the baseline's rate, the fault's 6 s would have had 600 requests."""
    control = RecordingBuilder().fault(2, 8)
    if verdict == "fail":
        control.results = np.delete(control.results, np.s_[200:800:2])
        control.manifest["scheduled"] = len(control.results)
    assert judged(control, {"signal": "requests", "during": "fault", "at_least": least}).verdict == verdict


@pytest.mark.parametrize(
    ("without_faults", "verdict"),
    [
        (RecordingBuilder(), "fail"),
        (RecordingBuilder().failing(0, 10), "inconclusive"),
        (None, "inconclusive"),
    ],
)
def test_with_a_fault_from_the_start_a_run_without_it_has_to_be_healthy(without_faults, verdict):
    assert (
        judged(RecordingBuilder().fault(0, 6).failing(0, 10), UP, without_faults=without_faults).verdict
        == verdict
    )


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ({"flags": ("NC",)}, "inconclusive"),
        ({"flags": ("NR",)}, "inconclusive"),
        ({"flags": ("FI",)}, "inconclusive"),
        ({}, "inconclusive"),
        ({"flags": ("UH",), "cluster": "empty"}, "inconclusive"),
        ({"flags": ("UH",)}, "fail"),
        ({"flags": ("UO",)}, "fail"),
    ],
)
def test_a_route_that_is_broken_in_the_control_alone_shows_nothing(answer, verdict):
    def refusing():
        builder = (
            RecordingBuilder().failing(5, 6).count("responses", {6: 100}, **HOP | answer, status=503, tries=0)
        )
        builder.manifest["hops"] = [RecordedHop(caller="web", service="api", cluster="empty", pods=[])]
        return builder

    check = {"signal": "failures", "at_most": 0}
    assert judged(refusing(), check).verdict == verdict
    assert judged(refusing(), check, defended=refusing()).verdict == "fail"


@pytest.mark.parametrize(("until", "verdict"), [(6, "fail"), (10, "inconclusive")])
def test_a_control_has_to_leave_an_attached_system_working(until, verdict):
    control = RecordingBuilder().fault(2, 6).failing(2, until)
    control.manifest["target"] = TARGET.model_copy(update={"attach": Attach(url="http://localhost")})
    result = judged(control, UP)
    assert result.verdict == verdict
    assert ("The system did not recover" in result.reasons[0]) == (verdict == "inconclusive")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("control", "code"),
    [({"policies": []}, 0), ({"set": {"load.timeout": "20ms"}}, 3)],
    ids=["undefended", "broken"],
)
def test_a_control_with_a_fault_from_the_start_is_run_again_without_it(tmp_path, control, code):
    ran = drill(
        tmp_path,
        "--control",
        services={"web": {"calls": ["api"]}, "api": {"latency": "30ms"}},
        policies=[virtual_service("api", retries={"attempts": 2, "retryOn": "5xx"})],
        duration="1s",
        faults=[{"type": "errors", "at": "0s", "service": "api", "every": 5}],
        expect=[{"signal": "failures", "at_most": 0}],
        control=control,
    ).exited(code)
    assert ("fails without the fault too" in ran.output) == bool(code)
    assert (ran.folder / "control" / "without-faults" / "requests.bin").exists()
    meshdrill(tmp_path, "report", str(ran.folder)).exited(code)
