import json

import click


@click.command("schema")
@click.argument("kind", type=click.Choice(["experiment", "target"]))
def command(kind: str) -> None:
    """Print the JSON Schema of experiment files or target files, for editors."""
    from chaos.plan.schema import json_schema

    click.echo(json.dumps(json_schema(kind), indent=2))
