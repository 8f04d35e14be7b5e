from xml.etree import ElementTree

from chaos.judge.verdict import with_control
from chaos.report.junit import junit
from tests.recordings import Story

CHECKS = [
    {"signal": "requests", "at_least": 1},
    {"signal": "requests", "at_most": 1},
    {"signal": "retry_success_rate", "at_least": "1%"},
]


def cases(result):
    root = ElementTree.fromstring(junit([result]))
    return root.attrib, {case.get("name"): case[0].tag for case in root.iter("testcase")}


def test_each_check_is_a_case_and_no_data_is_an_error_not_a_failure():
    totals, found = cases(Story().judged(*CHECKS))
    assert found == {"requests": "system-out", "requests (2)": "failure", "retry_success_rate": "error"}
    assert (totals["tests"], totals["failures"], totals["errors"]) == ("3", "1", "1")


def test_no_case_of_an_invalid_run_passes_or_fails():
    story = Story().event(1, "died", detail="it said \x1b[31m<b>\x00")
    assert set(cases(story.judged(*CHECKS))[1].values()) == {"error"}


def test_a_control_that_passed_is_a_failing_case():
    assert cases(with_control(Story().judged(), Story().judged(), []))[1]["control"] == "failure"


def test_a_name_stays_text():
    name = '"><x a="&amp;]]>'
    assert list(cases(Story().judged(CHECKS[0] | {"name": name}))[1]) == [name]
