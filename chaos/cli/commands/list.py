"""`meshdrill list`."""

import shutil
import textwrap

import click

from chaos import bundle


@click.command("list")
def command() -> None:
    """List the bundled experiments and targets."""
    from chaos.spec.document import read_document

    sections = (
        ("Experiments", bundle.experiments(), "hypothesis"),
        ("Examples with real code", bundle.examples(), "hypothesis"),
        ("Targets", bundle.targets(), "description"),
    )
    column = max(len(name) for _, files, _ in sections for name in files) + 4
    width = max(shutil.get_terminal_size((110, 0)).columns, column + 30)
    for heading, files, key in sections:
        click.secho(heading, bold=True)
        for name, path in files.items():
            about = read_document(path).data[key]
            click.echo(
                textwrap.fill(
                    about, width, initial_indent=f"  {name}".ljust(column), subsequent_indent=" " * column
                )
            )
        click.echo()
    click.echo(
        f"Run one with: meshdrill run NAME --control\nThe files, to read or copy, are under {bundle.ROOT}"
    )
