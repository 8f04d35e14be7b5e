from chaos.judge.regression import with_baseline
from chaos.recording.manifest import Remark
from chaos.recording.result import BaselineResult, Coverage, Run, Suite
from chaos.suite.summary import STEP_SUMMARY_LIMIT, step_summary
from tests.recordings import RecordingBuilder


def summary(*results, room=STEP_SUMMARY_LIMIT):
    return step_summary(Suite([Run(result) for result in results]), room).decode()


def test_a_pass_says_that_it_was_not_compared_and_what_it_does_not_cover():
    skipped = BaselineResult(status="skipped", summary="Not compared with a baseline.", tolerance=0.1)
    coverage = Coverage(unexercised=[Remark(where="a.yaml:1", text="a rule")] * 2)
    result = with_baseline(RecordingBuilder().judged(), skipped).model_copy(update={"coverage": coverage})
    row = "| PASS | builder | 1 of 1 | Not compared with a baseline. Not covered: 2 unexercised rules. |"
    assert summary(result).splitlines()[-1] == row


def test_a_name_stays_text_and_what_does_not_fit_is_never_the_failure():
    passed = RecordingBuilder().judged()
    failed = (
        RecordingBuilder().judged({"signal": "requests", "at_most": 1}).model_copy(update={"name": "<b>|x"})
    )
    text = summary(*[passed] * 50, failed, room=500)
    assert len(text) <= 500 and r"| FAIL | \<b\>\|x | 0 of 1 |" in text and "no room for more" in text
