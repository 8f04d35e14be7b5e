from typing import Any

import click

from chaos.capabilities import RUNTIME_CHOICES
from chaos.cli.options import PATH, count_option, out_option
from chaos.cli.output import exit_code, print_message, stdout_console
from chaos.load.workers.options import DEFAULT_WAIT
from chaos.run.options import Options
from chaos.spec.without_gc import without_gc


@click.command("run")
@click.argument("experiments", nargs=-1, required=True, metavar="EXPERIMENT...")
@click.option(
    "--control", is_flag=True, help="Also run each experiment without its defence. That run has to fail."
)
@click.option(
    "--set",
    multiple=True,
    metavar="PATH=VALUE",
    help="Change one value, such as load.rate=300/s or faults.0.delay=2s.",
)
@count_option("--repeat", help="Run each experiment N times. The worst verdict counts.")
@count_option(
    "--jobs", "-j", help="Do up to N runs at the same time. The output of each run is printed when it ends."
)
@count_option("--workers", help="Send the load from N processes on this machine. One process uses one core.")
@count_option(
    "--expect-workers",
    default=None,
    help="Send the load to an attached target from N workers that you start with `meshdrill worker`.",
)
@click.option(
    "--listen",
    metavar="ADDRESS[:PORT]",
    help="The address that the workers connect to.  [default: 127.0.0.1:5557]",
)
@click.option(
    "--worker-wait", metavar="DURATION", help=f"How long to wait for the workers.  [default: {DEFAULT_WAIT}]"
)
@click.option(
    "--baseline",
    type=PATH,
    metavar="RUN",
    help="Also fail if a checked signal is worse than in this saved run. "
    "For a folder of runs, the run of the same experiment is used.",
)
@click.option(
    "--tolerance",
    default=Options.tolerance,
    metavar="SHARE",
    help="How much worse than the baseline a signal may be. Sampling noise is always tolerated.",
)
@click.option(
    "--allow-no-baseline",
    is_flag=True,
    help="If the folder of runs has no baseline for an experiment, judge it by its checks alone.",
)
@click.option(
    "--require-coverage",
    is_flag=True,
    help="Make the run inconclusive if the policy has a rule that no request used.",
)
@click.option(
    "--runtime",
    type=click.Choice(RUNTIME_CHOICES),
    default=Options.runtime,
    help="Run the pods as local processes or as Docker containers.",
)
@click.option(
    "--allow-host",
    "allow_hosts",
    multiple=True,
    metavar="HOST",
    help="Allow load and faults on this host, which is not this machine. May be repeated.",
)
@out_option("The folder in which each run is saved.", default=Options.out)
def command(experiments: tuple[str, ...], **given: Any) -> int:
    """Run experiments: bundled names, files, or folders of files.

    Several runs, or a folder, also get an index.html and one junit.xml in the output folder.

    Exits 0 for pass, 1 for fail, 2 for bad input, 3 for inconclusive and 130 if interrupted.
    """
    with without_gc():
        from chaos.suite.plan import plan_suite

        plan = plan_suite(experiments, Options(**given), print_message)

    from chaos.cli.progress import RunPrinter
    from chaos.run.clock import catching_signals
    from chaos.suite.runner import run_in_this_process, run_in_workers
    from chaos.suite.summary import add_step_summary

    printer, at_once = RunPrinter(stdout_console()), min(plan.options.jobs, len(plan.requests))
    with catching_signals() as interruption:
        if at_once > 1:
            suite = run_in_workers(plan, printer, lambda: interruption.by)
        else:
            suite = run_in_this_process(plan, printer, interruption)
        if plan.has_summary:
            printer.print_summary(suite, at_once)
        add_step_summary(suite, print_message)
    return exit_code(suite.verdict, interruption.by)


def options_of_run(*flags: str) -> list[click.Parameter]:
    """Returns these options of `run`, for another command that runs experiments."""
    by_flag = {each.opts[0]: each for each in command.params}
    return [by_flag[flag] for flag in flags]
