"""Each folder in `released/VERSION` was saved by that release. Never record one again: add another."""

import json
import shutil
from pathlib import Path

import pytest

from chaos.report.run_report import RunReport
from tests.report.saving import EXAMPLE, Page, meshdrill

RUNS = [EXAMPLE, *sorted(Path(__file__).with_name("released").glob("*/*"))]
pytestmark = pytest.mark.parametrize("run", RUNS, ids=lambda run: f"{run.parent.name}/{run.name}")


def judgement(result):
    control = result["control"]
    return {
        "verdict": result["verdict"],
        "checks": [(check["status"], check["value"]) for check in result["checks"]],
        "validity": [(each["about"], each["holds"]) for each in result["validity"]],
        "control": control and (control["status"], judgement(control["result"])),
    }


def leaves(data, path=()):
    if not isinstance(data, dict | list):
        return {(path, data)}
    parts = data.items() if isinstance(data, dict) else enumerate(data)
    return {leaf for key, part in parts for leaf in leaves(part, (*path, key))}


def test_a_released_run_is_judged_as_it_was_when_it_was_recorded(run):
    saved = json.loads((run / "result.json").read_text())
    assert judgement(RunReport.open(run).result.model_dump(mode="json")) == judgement(saved)


def test_nothing_that_a_release_wrote_of_a_run_is_lost_in_opening_it(run):
    opened = RunReport.open(run).manifest.model_dump(mode="json")
    assert leaves(json.loads((run / "run.json").read_text())) <= leaves(opened)


def test_a_released_run_gets_its_report(run, tmp_path, monkeypatch):
    monkeypatch.setattr("chaos.report.render._packed_plotly", str)
    saved = json.loads((run / "result.json").read_text())
    copy = shutil.copytree(run, tmp_path / "run", ignore=shutil.ignore_patterns("*.html"))
    assert meshdrill("report", copy).exit_code == {"pass": 0, "fail": 1}[saved["verdict"]]
    assert saved["name"] in Page((copy / "report.html").read_text()).text
