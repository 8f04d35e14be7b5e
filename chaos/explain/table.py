"""Lays the rows of an explanation out in columns."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import click

from chaos import bundle
from chaos.explain.hops import Row
from chaos.report.text import printable

_LABEL = 14
_TEXT = range(24, 45)


def table(hops: Sequence[tuple[str, Sequence[Row]]], width: int | None) -> Iterator[str]:
    """`width` is None for a pipe, which gets whole lines, to be searched."""
    origins = max(len(_short(row).origin) for _, rows in hops for row in rows)
    column = min(max((width or 200) - _LABEL - origins - 2, _TEXT.start), _TEXT.stop)
    for index, (title, rows) in enumerate(hops):
        yield "\n" * bool(index) + click.style(printable(title), bold=True)
        for row in map(_short, rows):
            text = printable(row.text).replace("\n", " ")
            fits = column if row.origin else (width or 0) - _LABEL
            first, *rest = textwrap.wrap(text, max(fits, column), break_on_hyphens=False) if width else [text]
            label = f"{'  ' if row.is_heading else '    '}{row.label}".ljust(_LABEL)
            origin = f"{' ' * (column - len(first))}  {click.style(printable(row.origin), dim=True)}"
            yield f"{label}{first}{origin if row.origin else ''}"
            yield from (" " * _LABEL + line for line in rest)
    if any(row != _short(row) for _, rows in hops for row in rows):
        yield f"\nBundled files are under {bundle.ROOT}"


def _short(row: Row) -> Row:
    """An installed package's own path would take the whole line."""
    inside = str(Path(bundle.ROOT, "targets"))
    return (
        replace(row, origin=row.origin.removeprefix(f"{bundle.ROOT}/"))
        if row.origin.startswith(inside)
        else row
    )
