from chaos.study.compare import compare
from tests.recordings import RecordingBuilder
from tests.report.saving import EXAMPLE, meshdrill, save


def test_each_signals_change_is_from_a_to_b(tmp_path):
    first = save(RecordingBuilder().fault(2, 6).failing(2, 4), tmp_path / "a")
    second = save(RecordingBuilder().fault(2, 6).failing(2, 2.5).between(2, 6, latency=0.1), tmp_path / "b")
    changes = {
        each.signal: (each.first, each.second, each.change, each.tone)
        for each in compare(first, second).changes
    }
    assert changes["failures"] == ("200", "50", "-150", "better")
    assert changes["availability during fault"] == ("50%", "87.5%", "+37.5 points", "better")
    assert changes["latency_p99"] == ("10ms", "100ms", "+90ms", "worse")
    assert changes["requests"] == ("1,000", "1,000", "same", "")
    assert "retries" not in changes


def test_the_policy_diff_shows_the_changed_value_whatever_the_order_and_style_of_the_files(tmp_path):
    first, second = (save(RecordingBuilder(), tmp_path / name) for name in "ab")
    (first / "policies.yaml").write_text("{kind: A, spec: {attempts: 3, timeout: 1s}}\n---\nkind: B")
    (second / "policies.yaml").write_text("kind: B\n---\nkind: A\nspec:\n  attempts: 1\n  timeout: 1s")
    changed = [line for line in compare(first, second).policy_diff[2:] if line[0] in "+-"]
    assert changed == ["-  attempts: 3", "+  attempts: 1"]


def test_runs_of_different_lengths_and_checks_share_one_time_axis(tmp_path):
    first = save(RecordingBuilder(seconds=4), tmp_path / "a", {"signal": "failures", "at_most": 0})
    comparison = compare(first, save(RecordingBuilder(seconds=8, rate=50).fault(2, 3), tmp_path / "b"))
    goodput = comparison.charts[0]
    assert (goodput.seconds, [set(line.values) for line in goodput.lines]) == (8, [{100}, {50}])
    assert [(bool(before), bool(after)) for _, before, after in comparison.checks] == [
        (True, False),
        (False, True),
    ]


def test_the_command_prints_the_changes_and_writes_both_pages(tmp_path):
    ran = meshdrill("compare", EXAMPLE / "control", EXAMPLE, "--out", tmp_path)
    assert ran.exit_code == 0
    for text in (ran.output, *((tmp_path / name).read_text() for name in ("compare.md", "compare.html"))):
        assert "+    outlierDetection:" in text and "better" in text


def test_a_folder_that_is_no_run_is_bad_input(tmp_path):
    ran = meshdrill("compare", EXAMPLE, tmp_path)
    assert (ran.exit_code, f"{tmp_path}: not a saved run" in ran.output) == (2, True)
