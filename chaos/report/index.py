"""The page that stands for several runs, and leads to the report of each."""

from urllib.parse import quote

from chaos import __version__
from chaos.recording.result import Suite
from chaos.recording.saved_run import PAGE
from chaos.report.render import render


def index_page(suite: Suite) -> str:
    """It lies beside the runs' folders."""
    return render(
        "index.html",
        suite=suite,
        version=__version__,
        started_at=min(filter(None, (run.result.started_at for run in suite.runs)), default=""),
        link=lambda run: f"{quote(run.folder.name)}/{PAGE}",
    )
