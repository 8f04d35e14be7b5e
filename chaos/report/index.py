"""The page that stands for several runs, and leads to the report of each."""

from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined

from chaos import __version__
from chaos.judge.outcome import Suite
from chaos.report.text import printable


def index_page(suite: Suite) -> str:
    """It lies beside the runs' folders."""
    pages = Environment(
        loader=PackageLoader("chaos.report"), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    page = pages.get_template("index.html").render(
        suite=suite,
        version=__version__,
        started_at=min(filter(None, (run.result.started_at for run in suite.runs)), default=""),
        link=lambda run: f"{quote(run.folder.name)}/report.html",
    )
    return printable(page)
