from typing import Any

import click

from chaos.cli.commands.run import options_of_run
from chaos.cli.options import count_option
from chaos.cli.output import exit_code, stdout_console
from chaos.run.options import Options
from chaos.spec.errors import InputError


@click.command("sweep")
@click.argument("experiment")
@click.option(
    "--vary",
    required=True,
    # This is only so that a second --vary can be refused. Click would silently drop the first.
    multiple=True,
    metavar="PATH=LOW..HIGH",
    help="The value to search, such as load.rate=50/s..400/s. With PATH=A,B,C, each of those is run once.",
)
@click.option(
    "--width",
    default="10%",
    metavar="SHARE",
    help="Stop when the last value that passes and the first that fails are this close.",
)
@count_option(
    "--max-runs", default=40, least=2, most=1000, help="Stop searching a range after this many runs."
)
def command(experiment: str, vary: tuple[str, ...], width: str, max_runs: int, **given: Any) -> int:
    """Find where an experiment's verdict flips: the most load, the fewest replicas, the range of a timeout.

    PATH has the same form as in --set. The command writes sweep.json, sweep.html and the report of every run to
    a new folder.

    The exit code is 0 if it found where the experiment passes, 1 if every value fails, 2 for bad input, 3 if the
    answer is inconclusive or there is no single limit, and 130 if it was interrupted.
    """
    from chaos.study.sweep.experiment import Axis, SweptExperiment

    if len(vary) > 1:
        raise InputError(f"--vary {vary[1]}: a sweep varies one value. Set the others with --set.")
    swept = SweptExperiment.checked(experiment, Axis.from_option(vary[0]), Options(**given))
    search = swept.search(width)

    from chaos.cli.progress import SweepPrinter, print_title
    from chaos.report.terminal import line
    from chaos.run.clock import catching_signals
    from chaos.spec.units import DURATION
    from chaos.study.sweep.output import print_sweep
    from chaos.study.sweep.runner import run_sweep

    console = stdout_console()
    manifest = swept.plan.manifest
    print_title(console, swept.name, manifest.hypothesis)
    each = "" if swept.axis.path == "duration" else f" for {DURATION.spell(manifest.duration)}"
    line(console, "sweep", f"{swept.axis.text}, each run{each} on a fresh mesh", "dim", "dim")
    with catching_signals() as interruption:
        with SweepPrinter(console, is_total_an_estimate=swept.axis.is_range) as printer:
            sweep = run_sweep(swept, search, max_runs, printer, lambda: interruption.by)
        print_sweep(console, sweep)
    return exit_code(sweep.conclusion.verdict, interruption.by)


command.params += options_of_run("--set", "--jobs", "--runtime", "--allow-host", "--out")
