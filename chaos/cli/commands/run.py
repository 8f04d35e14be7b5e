"""`meshdrill run`."""

from pathlib import Path

import click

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
    "--runtime", type=click.Choice(["local"]), default="local", show_default=True, help="What runs the pods."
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
    out: Path,
) -> None:
    """Run experiments: bundled names, files, or folders of files.

    Exits 0 for pass, 1 for fail, 2 for bad input, 3 for inconclusive and 130 if interrupted.
    """
    from chaos.plan.drill import plan_drills
    from chaos.spec.override import Override

    overrides = [Override.from_option(text) for text in settings]
    drills = plan_drills(experiments, overrides, control=control, require_coverage=require_coverage)

    from chaos.cli.progress import Narrator
    from chaos.judge.result import worst
    from chaos.mesh.capacity import require_room
    from chaos.run.clock import noting_signals
    from chaos.run.drill import run_drill

    require_room(max(len(plan.manifest.target.pods) for drill in drills for plan in drill.plans))
    narrator, results = Narrator(), []
    with noting_signals() as interruption:
        for drill in drills:
            for _ in range(repeat):
                if not interruption.by:
                    results.append(run_drill(drill, out, narrator, interruption))
        if len(results) > 1:
            narrator.summary(results)
    ctx.exit(INTERRUPTED if interruption.by else EXIT_CODES[worst(result.verdict for result in results)])
