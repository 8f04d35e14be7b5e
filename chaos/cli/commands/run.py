"""`meshdrill run`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from chaos.report.text import printable
from chaos.spec.errors import InputError

if TYPE_CHECKING:
    from chaos.faults.controls import Means
    from chaos.spec.attach import Attach

EXIT_CODES = {"pass": 0, "fail": 1, "inconclusive": 3}
INTERRUPTED = 130


@click.command("run")
@click.argument("experiments", nargs=-1, required=True, metavar="EXPERIMENT...")
@click.option(
    "--control", is_flag=True, help="Also run each experiment without its defence. That run has to fail."
)
@click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="PATH=VALUE",
    help="Change one value, such as load.rate=300/s or faults.0.delay=2s.",
)
@click.option(
    "--repeat",
    type=click.IntRange(1),
    default=1,
    metavar="N",
    help="Run each N times. The worst verdict counts.",
)
@click.option(
    "--require-coverage", is_flag=True, help="Inconclusive if a policy rule was exercised by no request."
)
@click.option(
    "--runtime",
    type=click.Choice(["local", "docker"]),
    default="local",
    show_default=True,
    help="What runs the pods.",
)
@click.option(
    "--allow-host",
    "allowed_hosts",
    multiple=True,
    metavar="HOST",
    help="A host other than this machine that may be loaded and broken.",
)
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="reports",
    show_default=True,
    metavar="DIR",
    help="Where each run gets its folder.",
)
@click.pass_context
def command(
    ctx: click.Context,
    experiments: tuple[str, ...],
    control: bool,
    settings: tuple[str, ...],
    repeat: int,
    require_coverage: bool,
    runtime: str,
    allowed_hosts: tuple[str, ...],
    out: Path,
) -> None:
    """Run experiments: bundled names, files, or folders of files.

    Exits 0 for pass, 1 for fail, 2 for bad input, 3 for inconclusive and 130 if interrupted.
    """
    from chaos.plan.drill import plan_drills
    from chaos.plan.setting import Setting
    from chaos.spec.override import Override

    def discover(attach: "Attach") -> "Means":
        from chaos.mesh.cleanup import clean_up
        from chaos.run import staging

        # A container that an earlier run left paused would not be found.
        if (undone := clean_up(containers=False)).done:
            click.echo(printable("\n".join(f"cleanup  {line}" for line in undone.done)))
        return staging.discover(attach, allowed_hosts)

    overrides = [Override.from_option(text) for text in settings]
    setting = Setting(runtime, allowed_hosts, discover)
    drills = plan_drills(experiments, overrides, setting, control=control, require_coverage=require_coverage)

    from chaos.cli.progress import Narrator
    from chaos.judge.result import worst
    from chaos.mesh.cleanup import clean_up
    from chaos.run.clock import noting_signals
    from chaos.run.drill import run_drill
    from chaos.run.staging import require_prerequisites

    narrator, results = Narrator(), []
    narrator.cleaned_up(clean_up(containers=runtime == "docker"))
    for plan in (plan for drill in drills for plan in drill.plans):
        require_prerequisites(plan)
    with noting_signals() as interruption:
        try:
            for drill in (drill for drill in drills for _ in range(repeat)):
                if not interruption.by:
                    results.append(run_drill(drill, out, narrator, interruption, allowed_hosts))
        except InputError:
            # Being interrupted is one way not to start.
            if not interruption.by:
                raise
        if len(results) > 1:
            narrator.summary(results)
    ctx.exit(INTERRUPTED if interruption.by else EXIT_CODES[worst(result.verdict for result in results)])
