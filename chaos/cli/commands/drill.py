from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from chaos.cli.commands.run import options_of_run
from chaos.cli.output import INTERRUPTED, exit_code, print_message, stdout_console
from chaos.run.options import Options
from chaos.spec.errors import InputError
from chaos.spec.without_gc import without_gc


@click.command("drill")
@click.argument("experiment")
@click.option("--blind", is_flag=True, help="Hide the faults, the name and the hypothesis from responders.")
@click.option("--longest", default="4h", metavar="DURATION", help="End the game day after this long.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=0,
    metavar="PORT",
    show_default="a free one",
    help="The port of the page.",
)
@click.option("--bind", default="127.0.0.1", metavar="ADDRESS", help="The address of the page.")
@click.option("--public-url", metavar="URL", help="The address of a tunnel or proxy in front of the page.")
def command(
    experiment: str,
    blind: bool,
    longest: str,
    port: int,
    bind: str,
    public_url: str | None,
    **given: Any,
) -> int:
    """Hold a game day: a live page on which one person starts faults and others respond.

    It runs until you end it on the page or with Ctrl-C. Its reports and exit codes are those of `run`.
    """
    from chaos.cli.progress import RunPrinter
    from chaos.console.auth import ConsoleAuth, listen, public_origin
    from chaos.console.server import GameDayHost
    from chaos.plan.experiment import MAX_DURATION
    from chaos.plan.game_day import as_game_day
    from chaos.run.clock import catching_signals
    from chaos.run.drill import run_drill
    from chaos.run.progress import RunEnded
    from chaos.run.record import RunContext
    from chaos.spec.units import DURATION
    from chaos.suite.plan import plan_suite

    seconds = DURATION.of_option(longest, "--longest")
    if not 1 <= seconds <= MAX_DURATION:
        raise InputError("--longest: must be from 1s to 24h.")
    public = public_url and public_origin(public_url)
    if Path(experiment).is_dir():
        raise InputError(f"{experiment}: a game day runs one experiment, and this is a folder.")
    options = Options(**given)
    with without_gc():
        drill = plan_suite([experiment], options, print_message).requests[0].drill
    drill = replace(drill, plan=as_game_day(drill.plan, seconds))
    with listen(bind, port) as listener, catching_signals() as interruption:
        host = GameDayHost(RunPrinter(stdout_console()), ConsoleAuth(listener, public), is_blind=blind)
        try:
            run = run_drill(drill, RunContext(options, host.listen, interruption, host.serve))
        except InputError:
            # An interruption during start-up also shows as an InputError.
            if interruption.by:
                return INTERRUPTED
            raise
        host.listen(RunEnded(0, run.result.name, run))
    return exit_code(run.verdict, interruption.by)


command.params += options_of_run("--set", "--runtime", "--allow-host", "--out")
command.params += options_of_run("--workers", "--expect-workers", "--listen", "--worker-wait")
