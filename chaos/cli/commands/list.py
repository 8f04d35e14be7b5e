import shutil
import textwrap
from collections.abc import Iterator
from typing import Any

import click

from chaos import bundle


@click.command("list")
def command() -> None:
    """List the bundled experiments, with the defence that each one drills, and the targets."""
    from chaos.spec.document import read_document

    sections = (
        ("Experiments: the incident, the defence, and the line that turns it on", bundle.experiments()),
        ("Examples with real code", bundle.examples()),
        ("Targets", bundle.targets()),
    )
    column = max(len(name) for _, files in sections for name in files) + 4
    width = max(shutil.get_terminal_size((80, 0)).columns - column, 30)
    page = []
    for heading, files in sections:
        page.append(click.style(heading, bold=True))
        for name, path in files.items():
            for index, line in enumerate(_lines(read_document(path).data, width)):
                page.append(("" if index else f"  {name}").ljust(column) + line)
        page.append("")
    page += [
        "Run one with: meshdrill run NAME --control",
        f"The files, to read or copy, are under {bundle.ROOT}",
    ]
    # It is written in one call, so that `| head` does not cause a broken pipe.
    click.echo("\n".join(page))


def _lines(data: dict[str, Any], width: int) -> Iterator[str]:
    if not (about := data.get("about")):
        yield from textwrap.wrap(data.get("hypothesis") or data["description"], width)
        return
    yield from textwrap.wrap(about["incident"], width)
    yield from textwrap.wrap(about["defence"], width, initial_indent="-> ", subsequent_indent="   ")
    for line in textwrap.wrap(about["line"], width - 3, break_on_hyphens=False):
        yield "   " + click.style(line, fg="cyan")
