"""Writes the reports of a run's folder, and the index page of a suite."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

from chaos import __version__
from chaos.recording.result import Result, Suite
from chaos.recording.saved_run import PAGE, SavedRun
from chaos.report.comparison import Comparison
from chaos.report.junit import junit
from chaos.report.render import completed, draft, render
from chaos.report.run_report import RunReport
from chaos.spec.errors import InputError


def write_reports(folder: Path, result: Result) -> None:
    # The recording is freed before Plotly is compressed, so that the two do not take memory at the same time.
    saved = SavedRun(folder)
    _write_drafts(folder, _drafts(RunReport(saved, saved.recording(), result)))
    # The result comes last: if the disk is full, the run is inconclusive, and CI must not find a pass.
    write_result(folder, result)


def write_result(out: Path, result: Result) -> None:
    SavedRun(out).result_file.write_text(result.model_dump_json(indent=2) + "\n", encoding="utf-8")
    (out / "junit.xml").write_bytes(junit([result]))


def write_pages(out: Path, run: RunReport) -> None:
    _write_drafts(out, _drafts(run))


def _drafts(run: RunReport) -> dict[str, str]:
    control, saved, comparison = run.result.control, run.saved.control, None
    # A control that could not start has a result but no recording.
    if control and saved.exists:
        undefended = RunReport(saved, saved.recording(), control.result)
        comparison = Comparison(undefended, run, ("Undefended", "Defended"))
    return {
        name: draft(name, run=run, result=run.result, comparison=comparison) for name in ("report.md", PAGE)
    }


def _write_drafts(out: Path, drafts: dict[str, str]) -> None:
    for name, text in drafts.items():
        (out / name).write_text(completed(name, text), encoding="utf-8")


def index_page(suite: Suite) -> str:
    """The page that links to the report of each run. It is saved next to the runs' folders."""
    return render(
        "index.html",
        suite=suite,
        version=__version__,
        started_at=min(filter(None, (run.result.started_at for run in suite.runs)), default=""),
        link=lambda run: f"{quote(run.folder.name)}/{PAGE}",
    )


@contextmanager
def writing_in(out: Path) -> Iterator[None]:
    """Creates the folder that `--out` names, and reports a failure to write there as bad input."""
    try:
        out.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise InputError(
            f"{out}: cannot hold the reports: {error.strerror}. Name another folder with --out."
        ) from None
