"""`python -m benchmarks`."""

import compileall
import importlib
import os
import pkgutil
import platform
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from rich.console import Console

import chaos
from benchmarks import figures
from benchmarks.bench import Bench
from benchmarks.table import table

NAMES = [module.name for module in pkgutil.iter_modules(figures.__path__)]


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
@click.option("--rounds", type=click.IntRange(1), help="Readings for each median.  [default: 3, for most]")
@click.option("--short", is_flag=True, help="Small and brief, to see that it runs. Not for figures to quote.")
@click.option(
    "--keep", type=click.Path(file_okay=False, path_type=Path), metavar="DIR", help="Keep every run in here."
)
def main(names: tuple[str, ...], rounds: int | None, short: bool, keep: Path | None) -> None:
    """Measures the figures that are named, or all. Give it a machine with nothing else to do.

    efficiency, flat_out and stall need k6 and hey on PATH. All of them take about two hours.
    """
    # As pip does on install. With PYTHONDONTWRITEBYTECODE, every start would compile the checkout anew.
    compileall.compile_dir(Path(chaos.__file__).parent, quiet=1)
    console = Console(highlight=False, markup=False, width=120)
    console.print(
        f"{platform.platform()}, {os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f}, "
        f"Python {platform.python_version()}{'; short' * short}"
    )
    for name in names or NAMES:
        figure = importlib.import_module(f"{figures.__name__}.{name}")
        count = rounds or getattr(figure, "ROUNDS", 3)
        console.print(f"\n{name}, {count} round{'s' * (count > 1)}: {figure.__doc__}", style="bold")
        with TemporaryDirectory() as scratch:
            bench = Bench(keep.absolute() / name if keep else Path(scratch), short)
            bench.scratch.mkdir(parents=True, exist_ok=True)
            console.print(table([figure.measure(bench) for _ in range(count)], figure.GOALS))
        for problem in bench.problems:
            console.print(f" A run did not pass. {problem}", style="yellow")


if __name__ == "__main__":
    main()
