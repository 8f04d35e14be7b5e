import math
from pathlib import Path

import click

from chaos.cli.commands.run import options_of_run
from chaos.cli.options import out_option
from chaos.cli.output import exit_code, print_message, stdout_console
from chaos.run.options import Options
from chaos.study.explore.cells import FAULTS, chosen_cells


def _seconds(budget: str | None) -> float:
    from chaos.spec.units import DURATION

    if budget is None:
        return math.inf
    return DURATION.of_option(int(budget) if budget.isdecimal() else budget, "--budget")


@click.command("explore")
@click.argument("target")
@click.option(
    "--fix", is_flag=True, help="Look for policy changes that cure the weaknesses, and write a patch."
)
@click.option(
    "--budget",
    metavar="TIME",
    help="Stop after this long, such as 10m. Run the same command again to continue.",
)
@click.option(
    "--service", "services", multiple=True, metavar="NAME", help="Try only this service. May be repeated."
)
@click.option(
    "--fault",
    "faults",
    multiple=True,
    type=click.Choice(FAULTS),
    help="Try only this fault. May be repeated.",
)
@click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="PATH=VALUE",
    help="Change the load or the SLO, such as load.rate=100/s or slo.latency=300ms.",
)
@click.option(
    "--resume/--no-resume",
    default=None,
    help="Reuse earlier runs whose inputs are the same. This is the default, unless the runs depend on your "
    "own code, a locustfile or environment variables.",
)
@out_option("The directory in which the folder explore-TARGET is made.", default=Options.out)
def command(
    *,
    target: str,
    fix: bool,
    budget: str | None,
    jobs: int,
    services: tuple[str, ...],
    faults: tuple[str, ...],
    settings: tuple[str, ...],
    resume: bool | None,
    runtime: str,
    out: Path,
) -> int:
    """Try every single failure on a target, and rank the weaknesses.

    The exit code is 0 if the target survives every failure, 1 if it has a weakness, 2 for bad input, 3 if no
    weakness was found but some run was inconclusive or not made, and 130 if it was interrupted.
    """
    from chaos.study.explore.target import read_explored_target

    seconds, explored = _seconds(budget), read_explored_target(target, settings, runtime)
    cells = chosen_cells(explored.target, services, faults)

    from chaos.cli.progress import ExplorePrinter
    from chaos.run.clock import catching_signals
    from chaos.run.progress import Message
    from chaos.study.explore.explorer import Explorer
    from chaos.study.explore.folder import RUNS, locked_folder
    from chaos.study.explore.output import print_exploration
    from chaos.study.explore.runner import TrialRunner
    from chaos.suite.plan import undo_leftovers

    console = stdout_console()
    with locked_folder(out, explored) as folder, catching_signals() as interruption:
        options = Options(jobs=jobs, runtime=runtime, out=folder.path / RUNS)
        undo_leftovers(options, print_message)
        why_not = explored.why_not_reuse_runs(is_asked=bool(resume))
        if why_not and resume is not False and Path(options.out).exists():
            print_message(Message(f"No run is reused: {why_not}", "note"))
        with ExplorePrinter(console) as printer:
            reuses = resume is not False and not why_not
            runner = TrialRunner(options, printer, lambda: interruption.by, budget=seconds, resume=reuses)
            found = Explorer(folder, cells, options, runner).explore(fix=fix)
        print_exploration(console, found, folder.path)
    return exit_code(found.verdict, interruption.by)


command.params += options_of_run("--jobs", "--runtime")
