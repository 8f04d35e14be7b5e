"""The `meshdrill` command. Each command imports what it needs when it runs, so that the others start quickly."""

import importlib
import pkgutil
import traceback

import click

from chaos import __version__
from chaos.cli import commands
from chaos.cli.output import BAD_INPUT, INCONCLUSIVE, INTERRUPTED
from chaos.report.text import printable
from chaos.spec.errors import FaultError, InputError


class _Group(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"{commands.__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> None:
        """A command returns its exit code, or None for 0."""
        # Python and click would exit 1 on each of these errors, which here means that a check failed.
        try:
            ctx.exit(super().invoke(ctx) or 0)
        except InputError as error:
            click.echo(printable(str(error)), err=True)
            ctx.exit(BAD_INPUT)
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)
        except (OSError, FaultError) as error:
            click.echo(f"meshdrill could not go on: {error}", err=True)
            ctx.exit(INCONCLUSIVE)
        except (click.ClickException, click.exceptions.Exit, click.Abort):
            raise
        except Exception:
            traceback.print_exc()
            click.echo("This is a bug in meshdrill. It says nothing about your system.", err=True)
            ctx.exit(INCONCLUSIVE)


@click.group(
    cls=_Group,
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True},
)
@click.version_option(__version__, prog_name="meshdrill")
def main() -> None:
    """Drill your Istio policy on real Envoy, under real load, with no cluster.

    Start with: meshdrill run bad-pod --control
    """
