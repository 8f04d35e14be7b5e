import click

from chaos.cli.options import count_option
from chaos.cli.output import INTERRUPTED
from chaos.load.workers.options import DEFAULT_WAIT, MOST_WORKERS, host_and_port, shared_key


@click.command("worker")
@click.argument("master", metavar="MASTER[:PORT]")
@click.option(
    "--allow-host", "hosts", multiple=True, metavar="HOST", help="A host that this worker may send load to."
)
@click.option(
    "--allow-env",
    "variables",
    multiple=True,
    metavar="NAME",
    help="An environment variable of this worker that `headers_from_env` may send.",
)
@click.option(
    "--locustfile",
    type=click.Path(exists=True, dir_okay=False, resolve_path=True),
    metavar="FILE",
    help="This worker's copy of the locustfile, if the experiment has one.",
)
@count_option("--processes", most=MOST_WORKERS, help="Start N workers. Each uses one core.")
@count_option(
    "--runs", help="Take part in N runs, one after the other: for --control, --repeat or several experiments."
)
@click.option(
    "--wait",
    default=DEFAULT_WAIT,
    metavar="DURATION",
    help="How long to wait for a master.",
)
def command(
    master: str,
    hosts: tuple[str, ...],
    variables: tuple[str, ...],
    locustfile: str | None,
    processes: int,
    runs: int,
    wait: str,
) -> int:
    """Send a share of the load of a `meshdrill run --expect-workers N`.

    That command is the master, and gives the verdict. Set MESHDRILL_WORKER_KEY to the same value for both.

    Exits 0 when it has done its share, 2 if it could not join, 3 if it gave up and 130 if interrupted.
    """
    from chaos.load.job import MasterAddress
    from chaos.load.workers.config import WorkerConfig, WorkerLimits
    from chaos.run.clock import catching_signals
    from chaos.run.load_workers import serve_one_run
    from chaos.spec.units import DURATION

    host, port = host_and_port(master, "MASTER")
    limits = WorkerLimits(hosts=list(hosts), variables=list(variables), locustfile=locustfile)
    address = MasterAddress(
        address=host, port=port, key=shared_key(), wait=DURATION.of_option(wait, "--wait")
    )
    config = WorkerConfig(master=address, limits=limits)
    with catching_signals() as interruption:
        for _ in range(runs):
            code = serve_one_run(config, processes, interruption)
            if code or interruption.by:
                return INTERRUPTED if interruption.by else code
            click.echo("This worker's share of the run is done.", err=True)
    return 0
