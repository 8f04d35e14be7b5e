import re
import shlex
from pathlib import Path

import click

from chaos.cli.options import count_option, out_option
from chaos.spec.without_gc import without_gc


@click.command("init")
@click.argument("manifests", nargs=-1, required=True, metavar="MANIFESTS...")
@out_option("The folder for the new files.", required=True)
@click.option(
    "--namespace", "-n", metavar="NAME", help="The namespace of resources that have none, as with kubectl."
)
@click.option("--service", metavar="NAME", help="Keep only this service and those near it.")
@count_option(
    "--depth",
    default=None,
    least=0,
    help="Keep the services up to N calls away from --service.  [default: 1]",
)
@without_gc()
def command(
    manifests: tuple[str, ...], out: Path, namespace: str | None, service: str | None, depth: int | None
) -> None:
    """Write a target and first experiments from your own files.

    MANIFESTS are files or folders of Istio and Kubernetes resources, Compose files, saved Prometheus query
    results, or - for standard input. Nothing is overwritten.
    """
    if depth is not None and service is None:
        raise click.UsageError("--depth needs --service, the service to count from.")
    if namespace is not None and not re.fullmatch(r"[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?", namespace):
        raise click.BadParameter("use lower-case letters, digits and -.", param_hint="--namespace")

    from chaos.bundle import TARGET_FILE
    from chaos.init.inputs import read_input
    from chaos.init.scaffold import EXPERIMENTS, scaffold, write_new
    from chaos.report.text import printable
    from chaos.spec.document import GUESS_MARK
    from chaos.spec.units import counted
    from chaos.spec.yaml12 import AliasBudget

    budget = AliasBudget()
    inputs = [read_input(each, budget) for each in dict.fromkeys(manifests)]
    made = scaffold(inputs, out, namespace, service, 1 if depth is None else depth)
    write_new(out, made.files)

    target, guesses = made.target, made.files[TARGET_FILE].count(GUESS_MARK)
    counts = {"service": len(target.services), "pod": len(target.pods), "guessed value": guesses}
    size = ", ".join(counted(count, noun) for noun, count in counts.items())
    width = max(map(len, made.experiments))
    lines = [
        f"Wrote {out / TARGET_FILE}: {size}. Load enters at {target.entry_service}.",
        f"Wrote {out / EXPERIMENTS}:",
        *(f"  {name:{width}}  {hypothesis}" for name, hypothesis in made.experiments.items()),
        *(["", *made.notes] if made.notes else []),
        "",
        f"Next: meshdrill run {shlex.quote(str(out / EXPERIMENTS))}",
    ]
    click.echo(printable("\n".join(lines)))
