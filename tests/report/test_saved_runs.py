import json
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from chaos.judge.regression import compare, with_baseline
from chaos.recording.result import Run
from chaos.recording.saved_run import SavedRun
from chaos.report.files import write_result
from chaos.report.run_report import RunReport
from chaos.report.text import markdown
from chaos.spec.load import Load
from chaos.spec.target import Target
from chaos.suite.summary import require_room_for_summary, write_summary
from tests.recordings import RecordingBuilder
from tests.report.saving import EXAMPLE, Page, example_in, meshdrill, save

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
TYPED = '</script><img src=x onerror="alert(1)"> *a* _b_ `c` [d](e) | ~~f~~ &amp; {{ 7 }}'


@pytest.fixture(autouse=True)
def _without_plotly(monkeypatch):
    """Reading its two megabytes again and again would take most of these tests' time."""
    monkeypatch.setattr("chaos.report.render._packed_plotly", str)


def pages(folder):
    html, text = ((folder / name).read_text() for name in ("report.html", "report.md"))
    return Page(html), Page(MARKDOWN.render(text))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_terminal_json_junit_markdown_and_html_give_the_same_figures(tmp_path):
    checks = {"signal": "availability", "at_least": "99%"}, {"signal": "failures", "at_most": 200}
    run = save(RecordingBuilder().fault(2, 6).failing(2, 3.23), tmp_path / "run", *checks)
    ran = meshdrill("report", run)
    assert ran.exit_code == 1
    assert [check["value"] for check in json.loads((run / "result.json").read_text())["checks"]] == [
        0.877,
        123,
    ]
    junit = "".join(ElementTree.parse(run / "junit.xml").getroot().itertext())
    for text in (ran.output, junit):
        assert "availability is 87.7%" in text and "failures is 123," in text
    for page in pages(run):
        assert "at least 99% 87.7%" in page.text and "at most 200 123 " in page.text


def test_a_run_with_a_control_shows_both_and_keeps_its_recording_and_result(tmp_path):
    run = example_in(tmp_path)
    (run / "report.md").unlink(missing_ok=True)
    before = contents(run)
    assert meshdrill("report", run).exit_code == 0
    assert before.items() <= contents(run).items()
    for page in pages(run):
        assert "Undefended Defended" in page.text and "+ outlierDetection:" in page.text


def test_a_pass_whose_controls_recording_is_gone_is_inconclusive(tmp_path):
    run = example_in(tmp_path)
    (run / "control").rename(tmp_path / "elsewhere")
    assert RunReport.open(run).result.verdict == "inconclusive"


def test_a_run_that_was_killed_as_its_control_waited_to_begin_is_inconclusive(tmp_path):
    run = save(RecordingBuilder(), tmp_path / "run")
    (run / "control").mkdir()
    ran = meshdrill("report", run)
    assert (ran.exit_code, "killed before its control began" in ran.output) == (3, True)


def test_other_checks_give_another_verdict_and_leave_the_run_as_it_was(tmp_path):
    run, file = example_in(tmp_path), tmp_path / "tight.yaml"
    file.write_text("expect: [{signal: latency_p50, at_most: 1ms}]")
    before = contents(run)
    assert meshdrill("report", run, "--expect", file).exit_code == 1
    assert before.items() <= contents(run).items()
    assert json.loads((run / "expect-tight" / "result.json").read_text())["verdict"] == "fail"
    assert meshdrill("report", run, "--expect", file, "--out", run).exit_code == 2


@pytest.mark.parametrize(("control", "code"), [("", 0), ("control: {must_fail: [requests]}", 1)])
def test_other_checks_have_to_fail_in_the_control_only_if_their_file_says_so(tmp_path, control, code):
    (file := tmp_path / "x.yaml").write_text(f"expect: [{{signal: requests, at_least: 1}}]\n{control}")
    assert meshdrill("report", EXAMPLE, "--expect", file, "--out", tmp_path / "out").exit_code == code


def test_an_experiment_file_will_do_for_expect(tmp_path):
    ran = meshdrill("report", EXAMPLE, "--expect", EXAMPLE / "experiment.yaml", "--out", tmp_path)
    assert (ran.exit_code, "and the control failed as expected" in ran.output) == (0, True)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            "expect:\n- {signal: retries, service: catalogue, at_most: 1}",
            ':2: expect[0].service: no service "cat',
        ),
        ("expect:\n- {signal: latency_p99, at_most: 5}", ":2: expect[0].at_most: a duration needs a unit"),
        ("expect:\n- {signal: envoy_stat, stat: upstream_rq_5xx, at_most: 0}", "was not recorded"),
        (
            "target: shop\nslo: {availability: 99%}\nexpcet: []",
            ':3: expcet: unknown key. Did you mean "expect"?',
        ),
        ("expects: []", ':1: expects: unknown key. Did you mean "expect"?'),
        ("slo: {availability: 99%}\ncontrol: {must_fail: [x]}", ':2: control.must_fail[0]: no check "x"'),
    ],
)
def test_checks_that_do_not_fit_the_recording_are_refused_with_their_line(tmp_path, text, said):
    (file := tmp_path / "x.yaml").write_text(text)
    ran = meshdrill("report", EXAMPLE, "--expect", file, "--out", tmp_path / "out")
    assert (ran.exit_code, said in ran.output, (tmp_path / "out").exists()) == (2, True, False), ran.output


@pytest.mark.parametrize("share", [0, 0.01, 0.45, 0.9])
def test_a_recording_cut_short_gives_a_report_that_is_marked_partial(tmp_path, share):
    run = example_in(tmp_path) / "control"
    for name in ("requests.bin", "counters.bin", "events.jsonl"):
        content = (run / name).read_bytes()
        (run / name).write_bytes(content[: int(len(content) * share)])
    assert meshdrill("report", run).exit_code == 3
    assert all("Partial recording" in page.text for page in pages(run))


@pytest.mark.parametrize(("kind", "code"), [("aborted", 1), ("interrupted", 3)])
def test_a_run_that_was_stopped_is_marked_partial(tmp_path, kind, code):
    run = save(RecordingBuilder().without("finished").event(10, kind, detail="it was time"), tmp_path / "run")
    assert meshdrill("report", run).exit_code == code
    assert all("Partial recording" in page.text for page in pages(run))


def test_a_locustfile_on_an_attached_target_is_marked_closed_loop_and_has_no_topology(tmp_path):
    builder = RecordingBuilder()
    builder.samples = dict(list(builder.samples.items())[:1])
    builder.manifest |= {
        "target": Target.model_validate({"attach": {"url": "http://127.0.0.1:1"}}),
        "load": Load(locustfile="locustfile.py"),
        "scheduled": None,
    }
    run = save(builder, tmp_path / "run")
    assert meshdrill("report", run).exit_code == 0
    for page in pages(run):
        assert "Closed-loop load" in page.text and "load but no fault" in page.text and "svg" not in page.tags


def test_what_users_typed_stays_text(tmp_path):
    builder = RecordingBuilder().event(1, "note", source=TYPED, detail=f"\x1b[2J\n\n# {TYPED}")
    builder.manifest |= {"name": TYPED, "hypothesis": TYPED}
    run = save(builder, tmp_path / "run", {"signal": "requests", "at_least": 1, "name": TYPED})
    meshdrill("report", run)
    for page in pages(run):
        assert page.text.count(TYPED) >= 5 and "\x1b" not in page.text
        assert not {"img", "em", "s"} & set(page.tags) and page.tags.count("h1") == 1


@pytest.mark.parametrize(
    "text", ["- a", "1. a", "12) a", "> a", "# a #", "---", "a\\", "<http://a.b>", "+ a"]
)
def test_markdown_makes_nothing_of_text_that_begins_a_list_item(text):
    page = Page(MARKDOWN.render(f"- {markdown(text)}"))
    assert (page.tags, page.text) == (["ul", "li"], text)


def test_a_run_that_failed_against_an_earlier_one_still_fails_and_says_why(tmp_path):
    check = {"signal": "availability", "at_least": "50%"}
    before = SavedRun(save(RecordingBuilder(), tmp_path / "before", check)).recording()
    run = save(RecordingBuilder().failing(2, 4), tmp_path / "run", check)
    write_result(
        run,
        with_baseline(RunReport.open(run).result, compare(before, SavedRun(run).recording(), 0.1, "before")),
    )
    assert meshdrill("report", run).exit_code == 1
    for page in pages(run):
        assert (
            "Compared with an earlier run" in page.text and "was 100% and is 80%: a regression" in page.text
        )


def test_the_index_leads_to_each_report_with_the_worst_first_and_keeps_text_as_text(tmp_path):
    good, bad = (
        RecordingBuilder().judged(),
        RecordingBuilder().failing(2, 4).judged({"signal": "failures", "at_most": 0}),
    )
    runs = [Run(good, tmp_path / "a #1"), Run(bad.model_copy(update={"name": TYPED}), tmp_path / "b")]
    html = write_summary(tmp_path, runs).index.read_text()
    assert html.index('href="b/report.html"') < html.index('href="a%20%231/report.html"')
    assert TYPED in Page(html).text and not {"img", "script"} & set(Page(html).tags)
    require_room_for_summary(tmp_path)


def test_checks_that_ask_for_a_control_do_not_pass_on_a_run_that_had_none(tmp_path):
    checks = tmp_path / "checks.yaml"
    checks.write_text("expect: [{signal: failures, at_most: 0}]\ncontrol: {must_fail: [failures]}\n")
    ran = meshdrill("report", save(RecordingBuilder(), tmp_path / "run"), "--expect", checks)
    assert (ran.exit_code, "checks.yaml:2: control: this run has no control" in ran.output) == (2, True)


def test_a_run_whose_added_pods_were_saved_without_a_variant_opens_whole(tmp_path):
    run = example_in(tmp_path)
    pod = {"name": "catalog-9", "service": "catalog", "namespace": "default", "zone": "dc-a"}
    pod |= {"version": "v1", "labels": {"version": "v1"}}
    (run / "run.json").write_text(
        json.dumps(json.loads((run / "run.json").read_text()) | {"added_pods": [pod]})
    )
    opened = RunReport.open(run)
    assert [(each.name, each.variant) for each in opened.manifest.added_pods] == [("catalog-9", "v1")]
    assert opened.result.verdict == "pass"
