"""Values that cannot be trusted must not decide a check."""

import pytest

from chaos.recording.requests import Outcome
from chaos.spec.attach import Attach
from chaos.spec.load import Load
from chaos.spec.target import Target
from tests.recordings import TARGET, RecordingBuilder


@pytest.mark.parametrize(
    ("signal", "fewest"), [("p50", 2), ("p90", 10), ("p95", 20), ("p99", 100), ("p999", 1000)]
)
def test_a_percentile_needs_enough_requests_for_one_to_lie_beyond_it(signal, fewest):
    too_few, enough = (
        RecordingBuilder(1, n).check(f"latency_{signal}", at_most="1s") for n in (fewest - 1, fewest)
    )
    assert (too_few.status, too_few.value, enough.status) == ("no_data", None, "pass")
    assert f"needs {fewest:,} requests" in too_few.cause


def test_a_slow_request_breaks_a_percentile_of_however_few():
    assert (
        RecordingBuilder(1, 5).between(0, 0.2, latency=2).check("latency_p99", at_most="1s").status == "fail"
    )


def with_services(**services):
    builder = RecordingBuilder()
    builder.manifest["target"] = Target.model_validate({"entry": "web", "services": {"api": {}} | services})
    return builder


OPTIONAL = {"calls": [{"service": "api", "optional": True}]}


@pytest.mark.parametrize(
    ("services", "status"),
    [
        ({"web": OPTIONAL}, "pass"),
        ({"web": OPTIONAL, "api": {"command": "serve"}}, "pass"),
        ({"web": {"calls": ["api"]}}, "no_data"),
        ({"web": {"calls": ["api"]}, "unused": OPTIONAL}, "no_data"),
        ({"web": {"command": "serve", "calls": ["api"]}}, "no_data"),
        ({"web": OPTIONAL, "api": {"command": "serve", "calls": ["db"]}, "db": {}}, "no_data"),
    ],
)
def test_degraded_holds_a_bound_only_where_something_can_report_it(services, status):
    assert with_services(**services).check("degraded", at_most="0%").status == status


def test_a_system_that_once_said_that_it_was_degraded_can_report_it():
    builder = RecordingBuilder().fault(2, 4)
    builder.manifest["target"] = TARGET.model_copy(update={"attach": Attach(url="http://localhost")})
    assert builder.check("degraded", during="recovery", at_most="0%").status == "no_data"
    assert (
        builder.between(2, 4, degraded=True).check("degraded", during="recovery", at_most="0%").status
        == "pass"
    )


def test_a_request_that_only_ever_got_redirects_passes_no_check():
    builder = RecordingBuilder().between(0, 10, step=2, status=302)
    checks = [
        builder.check("failures", at_most=0, **keys)
        for keys in ({}, {"request": "browse"}, {"request": "buy"})
    ]
    assert [check.status for check in checks] == ["no_data", "no_data", "pass"]
    assert '"browse" got only redirects (302)' in checks[0].cause


def test_redirects_that_are_asked_for_or_that_come_now_and_then_are_good():
    asked = RecordingBuilder().between(0, 10, step=2, status=302)
    asked.manifest["load"] = Load.model_validate(
        {"rate": "100/s", "requests": [{"status": 302}, {"name": "buy"}]}
    )
    builders = (
        asked,
        RecordingBuilder().between(0, 5, status=302),
        RecordingBuilder().between(0, 10, status=304),
    )
    assert [builder.check("failures", at_most=0).status for builder in builders] == ["pass"] * 3


def waiting_for_a_core(builder, at, seconds_a_wakeup):
    """In the fifth of a second before this time. Each request makes two calls, of six wakeups."""
    builder.count("wakeups", {at: 100}, source="api-1")
    return builder.count("cpu_wait_seconds", {at: 100 * seconds_a_wakeup}, source="api-1")


@pytest.mark.parametrize(
    ("at", "wait", "status"), [(5.2, 0.001, "no_data"), (5.2, 0.0004, "fail"), (8, 0.001, "fail")]
)
def test_a_bound_that_is_missed_by_less_than_the_machines_own_delay_is_no_failure(at, wait, status):
    # The slowest wait twice the mean: 2 x 12 x 1 ms is more than the 12 ms by which the bound is missed.
    builder = waiting_for_a_core(RecordingBuilder().between(5, 5.15, latency=0.212), at, wait)
    assert builder.check("latency_p99", at_most="200ms").status == status


def test_a_late_send_and_a_stall_are_the_machines_delay_too():
    late = RecordingBuilder().between(5, 5.05, latency=0.212, lateness=0.02)
    stalled = (
        RecordingBuilder()
        .between(5, 5.05, latency=0.212)
        .count("stalled_seconds", {5.2: 0.1}, source="api-1")
    )
    slo = {"availability": "99.9%", "latency": "200ms"}
    for builder in (late, stalled):
        assert builder.check("latency_max", at_most="200ms").status == "no_data"
        assert builder.check("burn_rate", slo, at_most=1).status == "no_data"
        assert builder.check("latency_max", at_most="100ms").status == "fail"


def test_a_busy_machine_excuses_no_failed_request():
    assert (
        waiting_for_a_core(RecordingBuilder().failing(5, 5.1), 5.2, 1).check("failures", at_most=0).status
        == "fail"
    )


def test_what_is_late_after_an_abort_is_not_judged():
    builder = (
        RecordingBuilder().fault(2, 4).without("finished").event(3, "aborted", detail="too many failures")
    )
    builder.between(2.99, 10, lateness=0.5).count("stalled_seconds", {3.6: 0.5}, source="api-1")
    assert builder.judged().verdict == "fail"
    assert builder.between(1, 1.1, lateness=0.5).judged().verdict == "inconclusive"


def test_no_check_of_a_run_that_was_not_valid_has_passed():
    check = RecordingBuilder().fault(2, 4, seen=0, hit=0).check("failures", at_most=0)
    assert (check.status, check.value) == ("no_data", 0)


@pytest.mark.parametrize(("bound", "status"), [("95%", "no_data"), ("75%", "pass")])
def test_closed_loop_users_who_were_stuck_count_for_as_long_as_they_were(bound, status):
    # Ten users send 100/s, and all wait from 4s to 6s. That is 10 bad requests of 810, but a fifth of the time.
    builder = RecordingBuilder().fault(4, 6).between(4, 4.1, outcome=Outcome.TIMEOUT, latency=2)
    builder.results = builder.results[(builder.results["due"] < 4.1) | (builder.results["due"] > 6)]
    builder.manifest |= {"load": Load(locustfile="locustfile.py"), "scheduled": None}
    assert builder.check("availability", at_least=bound).status == status
    assert builder.check("failures", at_most=10).status == "pass"


@pytest.mark.parametrize(("until", "verdict"), [(6, "pass"), (10, "inconclusive")])
def test_an_attached_system_has_to_work_again_after_a_fault_from_the_start(until, verdict):
    builder = RecordingBuilder().fault(0, 6).failing(0, until)
    builder.manifest["target"] = TARGET.model_copy(update={"attach": Attach(url="http://localhost")})
    assert builder.judged().verdict == verdict
