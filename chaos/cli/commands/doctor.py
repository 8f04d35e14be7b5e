import click


@click.command("doctor")
def command() -> int:
    """Check that this machine can run drills. Exits 2 if it cannot."""
    from chaos.run.doctor import check_machine

    colours = {"ok": "green", "note": "yellow", "missing": "red"}
    missing = False
    for about, state, text in check_machine():
        click.echo(f"{click.style(state.ljust(8), fg=colours[state])} {about:<11} {text}")
        missing |= state == "missing"
    return 2 if missing else 0
