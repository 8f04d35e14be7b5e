"""`meshdrill explain`."""

import shutil
import sys

import click

from chaos.spec.errors import InputError, suggest
from chaos.spec.garbage import without_gc


@click.command("explain")
@click.argument("name", metavar="TARGET")
@click.option("--envoy", is_flag=True, help="Print the Envoy config of the edge and every pod, as JSON.")
@click.option(
    "--pod", metavar="NAME", help="With --envoy: only the bootstrap file of this pod, or of `edge`."
)
@click.option(
    "--with-secrets", is_flag=True, help="Show the values that may be secret, instead of placeholders."
)
@without_gc()
def command(name: str, envoy: bool, pod: str | None, with_secrets: bool) -> None:
    """Show the policy in force on each hop, and its source.

    TARGET is a bundled name, a target's file or folder, or an experiment. Nothing is started.
    """
    from chaos.explain.reading import read_named, redacted

    if pod and not envoy:
        raise InputError("--pod: picks one Envoy config, so it needs --envoy.")
    subject, seed = read_named(name)
    subject = subject if with_secrets else redacted(subject)
    assert subject.policy
    if envoy:
        import json

        from chaos.explain.envoy import envoy_config

        configs = envoy_config(subject.target, subject.policy, seed)
        if pod and pod not in configs:
            raise InputError(
                f'--pod: no pod "{pod}" in target "{subject.target.name}". {suggest(pod, configs)}'
            )
        click.echo(json.dumps(configs[pod]["bootstrap"] if pod else configs, indent=2))
        return
    from chaos.explain.hops import explain
    from chaos.explain.table import table
    from chaos.report.text import printable

    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else None
    click.echo("\n".join(table(list(explain(subject, subject.policy)), width)))
    for each in subject.policy.unmodelled:
        if each.applies:
            click.echo(printable(f"\nNot modelled: {each.where}: {each.kind} {each.name}: {each.why}"))
