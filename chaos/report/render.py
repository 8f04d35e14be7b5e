"""Fills the templates. It escapes whatever users typed, so that it cannot become HTML or Markdown."""

import base64
import gzip
import re
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from chaos.report.text import markdown, printable, utc

_STATUSES = {"pass": "pass", "fail": "FAIL", "no_data": "no data", "unjudged": "unjudged"}
_PLOTLY_TAG = '<script type="application/gzip" id="plotly">'
_REVIEW_HEADINGS = (
    "What went well",
    "What went wrong",
    "Where we got lucky",
    "Action items, with owners and dates",
)


@cache
def _packed_plotly() -> str:
    """Every run's page includes Plotly, so it is compressed to a third of its size. The browser unpacks it."""
    from plotly.offline import get_plotlyjs

    return base64.b64encode(gzip.compress(get_plotlyjs().encode(), compresslevel=1, mtime=0)).decode()


def _fenced(text: str, language: str) -> Markup:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return Markup(f"{fence}{language}\n{printable(text)}\n{fence}")


@cache
def _environment(*, is_html: bool) -> Environment:
    escape = printable if is_html else markdown
    environment = Environment(
        loader=PackageLoader("chaos.report"),
        autoescape=is_html,
        finalize=lambda value: escape(value) if type(value) is str else value,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals["STATUSES"], environment.globals["REVIEW_HEADINGS"] = _STATUSES, _REVIEW_HEADINGS
    environment.filters["fenced"] = _fenced
    environment.filters["utc"] = utc
    environment.filters["number"] = lambda count: "n/a" if count is None else f"{count:,}"
    return environment


def draft(template: str, **values: Any) -> str:
    """The page without Plotly, which `completed` adds."""
    return _environment(is_html=template.endswith(".html")).get_template(template).render(values)


def completed(template: str, drafted: str) -> str:
    before, tag, after = drafted.partition(_PLOTLY_TAG)
    return "".join((before, tag, _packed_plotly(), after)) if tag and template.endswith(".html") else drafted


def render(template: str, **values: Any) -> str:
    return completed(template, draft(template, **values))
