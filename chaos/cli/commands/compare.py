from pathlib import Path

import click

from chaos.cli.options import PATH, out_option
from chaos.cli.output import stdout_console


@click.command("compare")
@click.argument("first", type=PATH, metavar="A")
@click.argument("second", type=PATH, metavar="B")
@out_option("The folder for compare.html and compare.md.  [default: B]")
def command(first: Path, second: Path, out: Path | None) -> None:
    """Put two saved runs side by side: the policy diff, each signal's change from A to B, and charts.

    It gives no verdict. It exits 0, or 2 for bad input.
    """
    from chaos.study.compare import compare, show_comparison

    show_comparison(stdout_console(), compare(first, second), out or second)
