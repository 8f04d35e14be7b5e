"""`python -m benchmarks`."""

import importlib
import os
import pkgutil
import platform
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from rich.console import Console

from benchmarks import figures
from benchmarks.bench import Bench
from benchmarks.table import table

NAMES = [module.name for module in pkgutil.iter_modules(figures.__path__)]


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
@click.option(
    "--rounds", type=click.IntRange(1), default=3, show_default=True, help="Readings for each median."
)
@click.option("--short", is_flag=True, help="Small and brief, to see that it runs. Not for figures to quote.")
def main(names: tuple[str, ...], rounds: int, short: bool) -> None:
    """Measures the figures that are named, or all. Give it a machine with nothing else to do.

    efficiency and stall need k6 and hey on PATH. memory takes 11 minutes a round.
    """
    console = Console(highlight=False, markup=False, width=120)
    console.print(
        f"{platform.platform()}, {os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f}, "
        f"Python {platform.python_version()}; {rounds} {'short ' * short}round{'s' * (rounds > 1)}"
    )
    for name in names or NAMES:
        figure = importlib.import_module(f"{figures.__name__}.{name}")
        console.print(f"\n{name}: {figure.__doc__}", style="bold")
        with TemporaryDirectory() as scratch:
            bench = Bench(Path(scratch), short)
            console.print(table([figure.measure(bench) for _ in range(rounds)], figure.GOALS))
        for doubt in bench.doubts:
            console.print(f" In doubt: a run did not pass. {doubt}", style="yellow")


if __name__ == "__main__":
    main()
