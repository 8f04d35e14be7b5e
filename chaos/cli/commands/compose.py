import shlex
from pathlib import Path

import click

from chaos.capabilities import DOCKER
from chaos.cli.options import out_option
from chaos.spec.errors import InputError


@click.command("compose")
@click.argument("target")
@out_option("A new or empty folder.", required=True)
@click.option(
    "--with-secrets", is_flag=True, help="Write the values that may be secret, instead of variables for them."
)
def command(target: str, out: Path, with_secrets: bool) -> None:
    """Write a Docker Compose project for a target, which is a bundled name or a file."""
    from chaos.plan.requirements import require_runnable
    from chaos.plan.sources import locate_target, target_with_policies
    from chaos.runtime.docker.mesh_file import MeshFile
    from chaos.runtime.docker.project import CONTEXT, write_context, write_project

    document = locate_target(target)
    model, policies = target_with_policies(document)
    with document.blamed():
        require_runnable(model, DOCKER.name)
    mesh_file = MeshFile(model, policies.as_yaml(), model.load.host if model.load else None, seed=1, links=[])
    host = mesh_file.compile().edge_host
    mesh_file = mesh_file if with_secrets else mesh_file.redacted()
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise InputError(
            f"{out}: this is not an empty folder, and nothing is overwritten. Name another with --out."
        )
    write_context(out / CONTEXT)
    write_project(out, mesh_file)
    click.echo(f"Wrote {out / 'compose.yaml'}. Start it, and then try it:")
    click.echo(f"  cd {shlex.quote(str(out))} && docker compose up --detach")
    click.echo(f"  curl -H 'Host: {host}' http://127.0.0.1:8080/")
    if mesh_file.variables:
        click.echo(
            "Values that may be secret were left out. Set these variables first, or add --with-secrets:"
        )
        click.echo("\n".join(f"  {name}" for name in mesh_file.variables.values()))
