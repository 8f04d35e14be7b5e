"""The search, with a rule in place of the mesh that says which cells fail under which changes."""

from pathlib import Path

from chaos.recording.result import Run, unrecorded
from chaos.study.explore.cells import Cell
from chaos.study.explore.fix import FixSearch
from chaos.study.explore.patch import PolicyPatch
from tests.recordings import RecordingBuilder
from tests.study.explore.exploring import outcome, traffic_of, write_target

PASSED = [Cell("no-fault"), Cell("spike")]
RESULT = RecordingBuilder().judged()
NOT_RUN = Run(unrecorded(RecordingBuilder().recording({}).manifest, "No time."))
DB, API = outcome("bad-pod", "db"), outcome("bad-pod", "api")


def searched(folder, weaknesses, verdict_of):
    """`verdict_of` takes a cell's name and the changes in words."""
    traffic, asked = traffic_of(write_target(folder)), []

    def rerun(_, trials):
        asked.extend((cell.name, patch.diff) for cell, patch in trials)
        verdicts = [verdict_of(cell.name, " ".join(patch.changes)) for cell, patch in trials]
        return [Run(RESULT.model_copy(update={"verdict": each})) if each else NOT_RUN for each in verdicts]

    fix = FixSearch(traffic, PolicyPatch.of(traffic.explored), rerun).fix(weaknesses, PASSED, Path("out"))
    return fix, [each.status for each in fix.cures], asked


def unless(fails):
    return lambda cell, changes: "fail" if fails(cell, changes) else "pass"


def test_the_very_patch_that_is_offered_was_rerun_on_what_it_cures_and_on_all_that_passed(tmp_path):
    fix, statuses, asked = searched(tmp_path, [DB, API], lambda *_: "pass")
    assert statuses == ["cured", "cured"]
    rerun = {cell for cell, patch in asked if patch == fix.diff}
    assert rerun == {"bad-pod-db", "bad-pod-api", "no-fault", "spike"}
    assert "VirtualService" not in fix.diff


def test_a_larger_change_is_tried_when_the_least_does_not_cure(tmp_path):
    fix, statuses, _ = searched(tmp_path, [DB], unless(lambda cell, changes: "503" not in changes))
    assert statuses == ["cured"] and "VirtualService" in fix.diff


def test_a_cure_that_breaks_a_cell_that_passed_is_withheld_and_the_others_are_offered(tmp_path):
    fix, statuses, _ = searched(
        tmp_path, [DB, API], unless(lambda cell, changes: cell == "spike" and "db" in changes)
    )
    assert statuses == ["none_found", "cured"]
    assert "cured it, but made spike fail" in fix.cures[0].text
    assert "host: api" in fix.diff and "host: db" not in fix.diff


def test_of_two_cures_that_break_a_cell_only_together_the_graver_weakness_keeps_its_own(tmp_path):
    clash = unless(lambda cell, changes: cell == "spike" and "for db" in changes and "for api" in changes)
    fix, statuses, _ = searched(tmp_path, [DB, API], clash)
    assert statuses == ["cured", "none_found"]
    assert "together with the other changes" in fix.cures[1].text


def test_no_patch_is_offered_while_a_cell_that_passed_is_inconclusive_or_not_rerun(tmp_path):
    for verdict in ("inconclusive", None):
        fix, statuses, _ = searched(
            tmp_path, [DB], lambda cell, _, v=verdict: v if cell == "spike" else "pass"
        )
        assert (statuses, fix.patch, fix.diff) == (["unproven"], None, "")


def test_a_change_that_could_not_be_tried_is_not_said_to_be_useless(tmp_path):
    assert searched(tmp_path, [DB], lambda *_: None)[1] == ["unproven"]


def test_it_says_so_where_no_policy_helps_and_spends_no_run_on_it(tmp_path):
    weaknesses = [outcome("crash", "db", "fail", "single point of failure"), outcome("spike")]
    fix, statuses, asked = searched(tmp_path, weaknesses, lambda *_: "pass")
    assert (statuses, fix.patch, asked) == (["no_policy_helps", "none_found"], None, [])
    assert "replicas" in fix.cures[0].text and "workers" in fix.cures[1].text
