from xml.etree import ElementTree

from chaos.judge.control import with_control
from chaos.recording.result import unrecorded
from chaos.report.junit import junit
from tests.recordings import RecordingBuilder

CHECKS = [
    {"signal": "requests", "at_least": 1},
    {"signal": "requests", "at_most": 1},
    {"signal": "retry_success_rate", "at_least": "1%"},
]


def cases(result):
    root = ElementTree.fromstring(junit([result]))
    return root.attrib, {case.get("name"): case[0].tag for case in root.iter("testcase")}


def test_each_check_is_a_case_and_no_data_is_an_error_not_a_failure():
    totals, found = cases(RecordingBuilder().judged(*CHECKS))
    assert found == {"requests": "system-out", "requests (2)": "failure", "retry_success_rate": "error"}
    assert (totals["tests"], totals["failures"], totals["errors"]) == ("3", "1", "1")


def test_no_case_of_an_invalid_run_passes_or_fails():
    builder = RecordingBuilder().event(1, "died", detail="it said \x1b[31m<b>\x00")
    assert set(cases(builder.judged(*CHECKS))[1].values()) == {"error"}


def test_a_control_that_passed_is_a_failing_case():
    assert (
        cases(with_control(RecordingBuilder().judged(), RecordingBuilder().judged(), []))[1]["control"]
        == "failure"
    )


def test_a_name_stays_text():
    name = '"><x a="&amp;]]>'
    assert list(cases(RecordingBuilder().judged(CHECKS[0] | {"name": name}))[1]) == [name]


def test_a_run_that_never_started_is_an_error():
    assert cases(unrecorded(RecordingBuilder().recording({}).manifest, "No port."))[1] == {"run": "error"}


def test_runs_of_one_name_stay_apart():
    root = ElementTree.fromstring(junit([RecordingBuilder().judged()] * 2))
    assert [case.get("classname") for case in root.iter("testcase")] == [
        "meshdrill.builder",
        "meshdrill.builder (2)",
    ]


def test_a_share_is_shown_with_its_interval():
    xml = junit([RecordingBuilder().judged({"signal": "availability", "at_least": "99%"})])
    # 1,000 / (1,000 + 1.96^2)
    assert b"95% confidence: 99.62% to 100%, from a sample of 1,000" in xml
