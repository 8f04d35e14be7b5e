import os
import shutil
import sys
import textwrap

import click

from chaos.report.text import printable
from chaos.spec.without_gc import without_gc

_COLOURS = {"error": "red", "warning": "yellow", "advice": "cyan"}


@click.command("lint")
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json"]),
    default="text",
    help="The output format.",
)
@click.option(
    "--fail-on",
    type=click.Choice(list(_COLOURS)),
    default="warning",
    help="Exit 1 for a finding of this level or a worse one.",
)
@click.option(
    "--ignore",
    multiple=True,
    metavar="RULE",
    help="Silence a rule everywhere. For one resource, annotate it with meshdrill/lint-ignore: RULE.",
)
@click.option(
    "--namespace",
    metavar="NAME",
    help="The namespace of manifests that have none. Default: the one in their host names, or `default`.",
)
@without_gc()
def command(
    paths: tuple[str, ...],
    form: str,
    fail_on: str,
    ignore: tuple[str, ...],
    namespace: str | None,
) -> int:
    """Find mistakes in a policy without running it.

    PATH is a target, an experiment, a bundled name, a file or folder of manifests, or - for standard input.

    Exits 1 for findings and 2 for invalid input.
    """
    # Or pydantic searches every installed package for plugins. No process is started that could inherit this.
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"
    from chaos.analysis.lint.linter import as_json, lint_all, rule_names, summary, unchecked
    from chaos.cli.mesh_inputs import read_models

    ignored = rule_names(ignore, "--ignore")
    models, notes = read_models(paths, namespace)
    for note in notes:
        click.echo(_paragraph(note, ""), err=True)
    findings, skipped = lint_all(models, ignored), unchecked(models, ignored)
    if form == "json":
        click.echo(as_json(findings, skipped))
    else:
        for each in findings:
            level = click.style(each.level, fg=_COLOURS[each.level], bold=True)
            click.echo(f"{printable(str(each.where))}: {level}: {each.rule}")
            click.echo(f"{_paragraph(each.message, '  ')}\n{_paragraph(f'Fix: {each.fix}', '  ')}\n")
        click.echo(summary(findings))
        if not models:
            click.echo("The files hold no VirtualService, DestinationRule or HTTPRoute.")
        if skipped:
            click.echo(_paragraph(f"Not checked where the call graph is unknown: {', '.join(skipped)}.", ""))
    return int(any(each.is_at_least(fail_on) for each in findings))


def _paragraph(text: str, indent: str) -> str:
    """A terminal gets it wrapped. A log gets a whole line, to be searched."""
    text = indent + printable(text).replace("\n", " ")
    if not sys.stdout.isatty():
        return text
    width = min(shutil.get_terminal_size().columns, 110)
    return textwrap.fill(
        text, width, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
    )
