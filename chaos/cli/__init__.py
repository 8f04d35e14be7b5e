"""The `meshdrill` command. Each command imports what it needs when it runs, to keep the others quick."""

from typing import Any

import click

from chaos import __version__
from chaos.cli.doctor import doctor
from chaos.cli.listing import list_bundled
from chaos.cli.run import run
from chaos.cli.schema import schema
from chaos.report.text import printable
from chaos.spec.errors import InputError


class _Group(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        # Python and click would exit 1 on each of these, which here means that a check failed.
        try:
            return super().invoke(ctx)
        except InputError as error:
            click.echo(printable(str(error)), err=True)
            ctx.exit(2)
        except KeyboardInterrupt:
            ctx.exit(130)
        except OSError as error:
            click.echo(f"meshdrill could not go on: {error}", err=True)
            ctx.exit(3)


@click.group(
    cls=_Group,
    commands=[run, list_bundled, doctor, schema],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="meshdrill")
def main() -> None:
    """Drill your Istio policy on real Envoy, under real load, with no cluster.

    Start with: meshdrill run bad-pod --control
    """
