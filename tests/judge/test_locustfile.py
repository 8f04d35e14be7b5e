"""The verdict on what a locustfile did besides its requests."""

from dataclasses import replace

import pytest

from chaos.judge.control import with_control
from chaos.judge.verdict import judge
from chaos.recording.locustfile import LocustfileReport, RaisedException, SuspectRequests, add_up
from chaos.report.junit import junit
from chaos.spec.load import Load
from chaos.spec.target import Target
from tests.recordings import RecordingBuilder

EDGE = {"source": "edge", "side": "caller", "caller": "edge", "service": "web", "status": 200}
NO_FAILURES = {"signal": "failures", "at_most": 0}
KEY_ERROR = RaisedException(type="KeyError", file="shop.py", line=7, message="'items'", count=40)


def judged(builder, *expect, names=("browse", "buy"), **report):
    """The 1,000 requests take turns at the indexes 0 and 1."""
    builder.manifest |= {
        "load": Load.model_validate({"locustfile": "shop.py"}),
        "scheduled": None,
    }
    builder.event(3, "locustfile_ended", report=LocustfileReport(**report))
    return judge(replace(builder.recording({"expect": list(expect) or [NO_FAILURES]}), names=names))


def raised(**counts):
    return [KEY_ERROR.model_copy(update=counts)]


def doubted(doubt, place, *requests):
    return [SuspectRequests(doubt=doubt, place=place, requests=list(requests))]


def test_an_exception_with_no_failed_request_before_it_is_inconclusive_and_leads_the_reasons():
    builder = RecordingBuilder().without("finished").event(3, "load_failed", detail="all users stopped.")
    result = judged(builder, exceptions=raised())

    assert result.verdict == "inconclusive"
    assert result.reasons[0].startswith(
        "The locustfile raised an exception 40 times: shop.py:7: KeyError: 'items'."
    )
    assert "all users stopped" in result.reasons[1]
    assert result.exceptions == [KEY_ERROR]


@pytest.mark.parametrize(("after", "verdict"), [(40, "pass"), (39, "inconclusive")])
def test_exceptions_block_nothing_only_if_each_followed_a_failed_request(after, verdict):
    builder, lenient = RecordingBuilder().failing(5, 5.4), {"signal": "failures", "at_most": 40}
    result = judged(builder, lenient, exceptions=raised(after_failed_request=after))

    assert result.verdict == verdict
    assert b"shop.py:7: KeyError" in junit([result])


@pytest.mark.parametrize(("allowed", "verdict"), [(40, "inconclusive"), (39, "fail")])
def test_users_that_died_of_a_failed_request_keep_a_run_from_passing_but_not_from_failing(allowed, verdict):
    died, check = raised(after_failed_request=40, users_ended=40), {"signal": "failures", "at_most": allowed}
    assert judged(RecordingBuilder().failing(5, 5.4), check, exceptions=died).verdict == verdict


def test_the_exceptions_of_several_workers_add_up_under_an_unexplained_ones_message():
    explained = KEY_ERROR.model_copy(update={"after_failed_request": 40, "message": "'error'"})
    other = RaisedException(type="KeyError", file="shop.py", line=8)

    assert add_up([other, explained, KEY_ERROR]) == [*raised(count=80, after_failed_request=40), other]


def test_an_exit_code_fails_a_run_whose_checks_hold():
    result = judged(RecordingBuilder(), exit_code=3)

    assert (result.verdict, result.reasons) == ("fail", ["The locustfile set process_exit_code to 3."])
    assert b'<failure message="The locustfile set process_exit_code to 3."' in junit([result])


@pytest.mark.parametrize(("must_fail", "verdict"), [([], "pass"), (["failures"], "fail")])
def test_an_exit_code_fails_a_control_unless_a_check_has_to(must_fail, verdict):
    assert (
        with_control(judged(RecordingBuilder()), judged(RecordingBuilder(), exit_code=1), must_fail).verdict
        == verdict
    )


@pytest.mark.parametrize("report", [{"quitting_is_pending": True}, {"worker_exit_code": 1}])
def test_an_exit_code_that_is_not_known_is_no_pass(report):
    assert judged(RecordingBuilder(), **report).verdict == "inconclusive"


def test_a_file_that_calls_only_another_server_is_inconclusive_even_if_a_check_fails():
    result = judged(
        RecordingBuilder().failing(1, 2), doubted=doubted("other_server", "http://localhost:8080", 0, 1)
    )

    assert result.verdict == "inconclusive"
    assert "reached the target: 1,000 went to http://localhost:8080." in result.reasons[0]


@pytest.mark.parametrize(("at_edge", "verdict"), [(0, "inconclusive"), (1000, "pass")])
def test_a_custom_client_has_to_show_at_the_edge(at_edge, verdict):
    builder = RecordingBuilder().count("responses", {10: at_edge}, **EDGE)
    assert judged(builder, doubted=doubted("custom_client", "", 0, 1)).verdict == verdict


@pytest.mark.parametrize(("connected", "verdict"), [(False, "inconclusive"), (True, "pass")])
def test_a_custom_client_has_to_connect_to_an_attached_target_whatever_others_send_it(connected, verdict):
    builder = RecordingBuilder()
    builder.manifest["target"] = Target.model_validate({"name": "t", "attach": {"url": "http://127.0.0.1:1"}})
    assert judged(builder, doubted=doubted("custom_client", "", 0, 1), connected=connected).verdict == verdict


@pytest.mark.parametrize("doubt", ["other_server", "custom_client"])
@pytest.mark.parametrize(("bound", "verdict"), [("90%", "pass"), ("95%", "inconclusive"), ("96%", "fail")])
def test_requests_that_miss_the_target_may_not_carry_a_check(doubt, bound, verdict):
    # 50 fail: 5% of all, and 10% of the 500 that reached the target.
    builder = RecordingBuilder().failing(5, 6, step=2).count("responses", {10: 500}, **EDGE)
    check = {"signal": "availability", "at_least": bound}
    assert judged(builder, check, doubted=doubted(doubt, "", 1)).verdict == verdict


def test_a_check_may_name_a_request_to_another_server():
    result = judged(
        RecordingBuilder(), NO_FAILURES | {"request": "buy"}, doubted=doubted("other_server", "", 1)
    )
    assert result.verdict == "pass"


def test_a_request_that_was_only_ever_redirected_is_inconclusive_even_if_the_user_then_tried_to_log_in():
    away = doubted("redirected", "/welcome", 1)

    assert "for buy were always redirected to /welcome" in judged(RecordingBuilder(), doubted=away).reasons[0]
    assert judged(RecordingBuilder(), doubted=away, expected_logins=["buy"]).verdict == "inconclusive"


def test_a_redirect_after_which_the_user_logged_in_and_was_served_blocks_nothing():
    builder, away = RecordingBuilder().between(0, 1, request=2), doubted("redirected", "/login", 2)
    assert (
        judged(builder, names=("browse", "buy", "buy"), doubted=away, expected_logins=["buy"]).verdict
        == "pass"
    )


@pytest.mark.parametrize(("allowed", "verdict"), [(100, "pass"), (99, "inconclusive")])
def test_requests_that_led_to_a_login_page_for_a_while_may_not_carry_a_check(allowed, verdict):
    builder, check = RecordingBuilder().between(5, 6, request=2), {"signal": "failures", "at_most": allowed}
    result = judged(
        builder, check, names=("browse", "buy", "buy"), doubted=doubted("redirected", "/login", 2)
    )
    assert result.verdict == verdict
