"""`meshdrill doctor`."""

import click


@click.command("doctor")
@click.pass_context
def command(ctx: click.Context) -> None:
    """Check that this machine can run drills. Exits 2 if it cannot."""
    from chaos.run.prerequisites import findings

    colours = {"ok": "green", "note": "yellow", "missing": "red"}
    missing = False
    for finding in findings():
        state = click.style(finding.state.ljust(8), fg=colours[finding.state])
        click.echo(f"{state} {finding.about:<11} {finding.text}")
        missing |= finding.state == "missing"
    ctx.exit(2 if missing else 0)
