"""`meshdrill worker`."""

import click

from chaos.cli.output import INTERRUPTED
from chaos.load.workers.options import DEFAULT_WAIT, MOST_WORKERS, host_and_port, shared_key


@click.command("worker")
@click.argument("master", metavar="MASTER[:PORT]")
@click.option(
    "--allow-host", "hosts", multiple=True, metavar="HOST", help="A host that the master may have it load."
)
@click.option(
    "--allow-env",
    "variables",
    multiple=True,
    metavar="NAME",
    help="A variable of its own environment that `headers_from_env` may send.",
)
@click.option(
    "--locustfile",
    type=click.Path(exists=True, dir_okay=False, resolve_path=True),
    metavar="FILE",
    help="Its own copy of the experiment's locustfile, if that has one.",
)
@click.option(
    "--processes",
    type=click.IntRange(1, MOST_WORKERS),
    default=1,
    metavar="N",
    help="Be N workers. Each uses one core.",
)
@click.option(
    "--runs",
    type=click.IntRange(1),
    default=1,
    metavar="N",
    help="Take part in N runs, one after the other: for --control, --repeat or several experiments.",
)
@click.option(
    "--wait",
    default=DEFAULT_WAIT,
    show_default=True,
    metavar="DURATION",
    help="How long to wait for a master.",
)
@click.pass_context
def command(
    ctx: click.Context,
    master: str,
    hosts: tuple[str, ...],
    variables: tuple[str, ...],
    locustfile: str | None,
    processes: int,
    runs: int,
    wait: str,
) -> None:
    """Send a share of the load of a `meshdrill run --expect-workers N`.

    MESHDRILL_WORKER_KEY has to be the same here as there. The verdict is the master's.

    Exits 0 when it has done its share, 2 if it could not join, 3 if it gave up and 130 if interrupted.
    """
    from chaos.load.workers.config import WorkerConfig, WorkerLimits
    from chaos.run.clock import noting_signals
    from chaos.run.load_workers import serve_one_run
    from chaos.spec.units import DURATION

    host, port = host_and_port(master, "MASTER")
    limits = WorkerLimits(hosts=list(hosts), variables=list(variables), locustfile=locustfile)
    posting = WorkerConfig(
        master=host, port=port, key=shared_key(), wait=DURATION.of_option(wait, "--wait"), limits=limits
    )
    with noting_signals() as interruption:
        for _ in range(runs):
            code = serve_one_run(posting, processes, interruption)
            if code or interruption.by:
                ctx.exit(INTERRUPTED if interruption.by else code)
            click.echo("Its share of the run is done.", err=True)
