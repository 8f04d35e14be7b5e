import shutil
import sys
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from chaos import bundle
from chaos.report.text import printable
from chaos.spec.errors import InputError, suggest
from chaos.spec.without_gc import without_gc

if TYPE_CHECKING:
    from chaos.analysis.explain import Row

_LABEL = 14
_TEXT = range(24, 45)


@click.command("explain")
@click.argument("name", metavar="TARGET")
@click.option("--envoy", is_flag=True, help="Print the Envoy config of the edge and every pod, as JSON.")
@click.option(
    "--pod", metavar="NAME", help="With --envoy, print only the bootstrap file of this pod, or of `edge`."
)
@click.option(
    "--with-secrets", is_flag=True, help="Show the values that may be secret, instead of placeholders."
)
@without_gc()
def command(name: str, envoy: bool, pod: str | None, with_secrets: bool) -> None:
    """Show the policy in force on each hop, and its source.

    TARGET is a bundled name, a target's file or folder, or an experiment. Nothing is started.
    """
    from chaos.cli.mesh_inputs import read_named, redacted

    if pod and not envoy:
        raise InputError("--pod: this option picks one Envoy config, so it needs --envoy.")
    model, seed = read_named(name)
    model = model if with_secrets else redacted(model)
    assert model.policy
    if envoy:
        import json

        from chaos.runtime.mesh.config import envoy_config

        configs = envoy_config(model.target, model.policy, seed)
        if pod and pod not in configs:
            raise InputError(
                f'--pod: no pod "{pod}" in target "{model.target.name}". {suggest(pod, configs)}'
            )
        click.echo(json.dumps(configs[pod]["bootstrap"] if pod else configs, indent=2))
        return
    from chaos.analysis.explain import explain

    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else None
    click.echo("\n".join(table(list(explain(model, model.policy)), width)))
    for each in model.policy.unmodelled:
        if each.applies:
            click.echo(printable(f"\nNot modelled: {each.where}: {each.kind} {each.name}: {each.why}"))


def table(hops: Sequence[tuple[str, Sequence["Row"]]], width: int | None) -> Iterator[str]:
    """Lays the rows out in columns. `width` is None for a pipe, whose lines are not wrapped."""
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


def _short(row: "Row") -> "Row":
    """Shortens the path of a bundled file, which would otherwise take the whole line."""
    inside = str(Path(bundle.ROOT, "targets"))
    return (
        row._replace(origin=row.origin.removeprefix(f"{bundle.ROOT}/"))
        if row.origin.startswith(inside)
        else row
    )
