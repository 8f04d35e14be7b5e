"""Values that cannot be trusted must not decide a check."""

import pytest

from chaos.recording.requests import Outcome
from chaos.spec.attach import Attach
from chaos.spec.load import Load
from chaos.spec.target import Target
from tests.recordings import TARGET, Story


@pytest.mark.parametrize(
    ("signal", "fewest"), [("p50", 2), ("p90", 10), ("p95", 20), ("p99", 100), ("p999", 1000)]
)
def test_a_percentile_needs_enough_requests_for_one_to_lie_beyond_it(signal, fewest):
    too_few, enough = (Story(1, n).check(f"latency_{signal}", at_most="1s") for n in (fewest - 1, fewest))
    assert (too_few.status, too_few.value, enough.status) == ("no_data", None, "pass")
    assert f"needs {fewest:,} requests" in too_few.cause


def test_a_slow_request_breaks_a_percentile_of_however_few():
    assert Story(1, 5).between(0, 0.2, latency=2).check("latency_p99", at_most="1s").status == "fail"


def with_services(**services):
    story = Story()
    story.manifest["target"] = Target.model_validate({"entry": "web", "services": {"api": {}} | services})
    return story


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
    story = Story().fault(2, 4)
    story.manifest["target"] = TARGET.model_copy(update={"attach": Attach(url="http://localhost")})
    assert story.check("degraded", during="recovery", at_most="0%").status == "no_data"
    assert (
        story.between(2, 4, degraded=True).check("degraded", during="recovery", at_most="0%").status == "pass"
    )


def test_a_request_that_only_ever_got_redirects_passes_no_check():
    story = Story().between(0, 10, step=2, status=302)
    checks = [
        story.check("failures", at_most=0, **keys) for keys in ({}, {"request": "browse"}, {"request": "buy"})
    ]
    assert [check.status for check in checks] == ["no_data", "no_data", "pass"]
    assert '"browse" got only redirects (302)' in checks[0].cause


def test_redirects_that_are_asked_for_or_that_come_now_and_then_are_good():
    asked = Story().between(0, 10, step=2, status=302)
    asked.manifest["load"] = Load.model_validate(
        {"rate": "100/s", "requests": [{"status": 302}, {"name": "buy"}]}
    )
    stories = asked, Story().between(0, 5, status=302), Story().between(0, 10, status=304)
    assert [story.check("failures", at_most=0).status for story in stories] == ["pass"] * 3


def waiting_for_a_core(story, at, seconds_a_wakeup):
    """In the fifth of a second before this time. Each of a story's requests makes two calls, of six wakeups."""
    story.count("wakeups", {at: 100}, source="api-1")
    return story.count("cpu_wait_seconds", {at: 100 * seconds_a_wakeup}, source="api-1")


@pytest.mark.parametrize(
    ("at", "wait", "status"), [(5.2, 0.001, "no_data"), (5.2, 0.0004, "fail"), (8, 0.001, "fail")]
)
def test_a_bound_that_is_missed_by_less_than_the_machines_own_delay_is_no_failure(at, wait, status):
    # The slowest wait twice the mean: 2 x 12 x 1 ms is more than the 12 ms by which the bound is missed.
    story = waiting_for_a_core(Story().between(5, 5.15, latency=0.212), at, wait)
    assert story.check("latency_p99", at_most="200ms").status == status


def test_a_late_send_and_a_stall_are_the_machines_delay_too():
    late = Story().between(5, 5.05, latency=0.212, lateness=0.02)
    stalled = Story().between(5, 5.05, latency=0.212).count("stalled_seconds", {5.2: 0.1}, source="api-1")
    slo = {"availability": "99.9%", "latency": "200ms"}
    for story in (late, stalled):
        assert story.check("latency_max", at_most="200ms").status == "no_data"
        assert story.check("burn_rate", slo, at_most=1).status == "no_data"
        assert story.check("latency_max", at_most="100ms").status == "fail"


def test_a_busy_machine_excuses_no_failed_request():
    assert waiting_for_a_core(Story().failing(5, 5.1), 5.2, 1).check("failures", at_most=0).status == "fail"


def test_what_is_late_after_an_abort_is_not_judged():
    story = Story().fault(2, 4).without("finished").event(3, "aborted", detail="too many failures")
    story.between(2.99, 10, lateness=0.5).count("stalled_seconds", {3.6: 0.5}, source="api-1")
    assert story.judged().verdict == "fail"
    assert story.between(1, 1.1, lateness=0.5).judged().verdict == "inconclusive"


def test_no_check_of_a_run_that_was_not_valid_has_passed():
    check = Story().fault(2, 4, seen=0, hit=0).check("failures", at_most=0)
    assert (check.status, check.value) == ("no_data", 0)


@pytest.mark.parametrize(("bound", "status"), [("95%", "no_data"), ("75%", "pass")])
def test_closed_loop_users_who_were_stuck_count_for_as_long_as_they_were(bound, status):
    # Ten users send 100/s, and all wait from 4s to 6s. That is 10 bad requests of 810, but a fifth of the time.
    story = Story().fault(4, 6).between(4, 4.1, outcome=Outcome.TIMEOUT, latency=2)
    story.results = story.results[(story.results["due"] < 4.1) | (story.results["due"] > 6)]
    story.manifest |= {"load": Load(locustfile="locustfile.py"), "scheduled": None}
    assert story.check("availability", at_least=bound).status == status
    assert story.check("failures", at_most=10).status == "pass"


@pytest.mark.parametrize(("until", "verdict"), [(6, "pass"), (10, "inconclusive")])
def test_an_attached_system_has_to_work_again_after_a_fault_from_the_start(until, verdict):
    story = Story().fault(0, 6).failing(0, until)
    story.manifest["target"] = TARGET.model_copy(update={"attach": Attach(url="http://localhost")})
    assert story.judged().verdict == verdict
