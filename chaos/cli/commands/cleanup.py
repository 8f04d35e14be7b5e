import click

from chaos.report.text import printable


@click.command("cleanup")
def command() -> int:
    """Undo what killed runs have left behind. Runs that are still in progress are not touched.

    Exits 1 if something could not be undone.
    """
    from chaos.runtime.undo.cleanup import clean_up

    undone = clean_up(containers=True)
    for line in undone.done:
        click.echo(printable(line))
    for line in undone.left:
        click.echo(printable(f"Still there: {line} Fix that, and run this command again."), err=True)
    for folder in sorted(undone.journals):
        click.echo(f"If it no longer exists, delete {folder}, which records it.", err=True)
    if not undone.done and not undone.left:
        click.echo("Nothing was left behind.")
    return 1 if undone.left else 0
