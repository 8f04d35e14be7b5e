"""One run that has been asked for: planning it, and carrying it out."""

import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from chaos.capabilities import Capabilities
from chaos.plan.drill import Drill, plan_drills
from chaos.plan.setting import Setting
from chaos.recording.manifest import Manifest
from chaos.recording.result import Run, unrecorded
from chaos.spec.attach import Attach
from chaos.spec.errors import FaultError, InputError, Location
from chaos.spec.override import Override
from chaos.suite.baseline import Baseline
from chaos.suite.options import Options, Settings

if TYPE_CHECKING:
    from chaos.run.clock import Interruption
    from chaos.run.drill import Audience

# What starts processes is imported only once the input is known to be good, to refuse bad input quickly.

# Takes a label and a line of text.
Say = Callable[[str, str], None]


def _overrides(settings: Settings) -> list[Override]:
    if not isinstance(settings, Mapping):
        return [Override.from_option(text) for text in settings]
    for path in settings:
        if not isinstance(path, str) or not all(path.split(".")):
            raise InputError(f"set: {path!r} is not a path such as load.rate or faults.0.delay.")
    return [
        Override(tuple(path.split(".")), value, Location(f"set {path}")) for path, value in settings.items()
    ]


def plan(name: str, own: Settings, options: Options, say: Say) -> list[Drill]:
    def discover(attach: Attach) -> Capabilities:
        from chaos.run import staging
        from chaos.runtime.undo.cleanup import clean_up

        # A container that an earlier run left paused would not be found.
        for line in clean_up(containers=False).done:
            say("cleanup", line)
        return staging.discover(attach, options.allow_hosts)

    return plan_drills(
        [name],
        [*_overrides(options.set), *_overrides(own)],
        Setting(options.runtime, options.allow_hosts, discover),
        control=options.control,
        require_coverage=options.require_coverage,
        passed_over=lambda text: say("skipped", text),
    )


@dataclass(frozen=True)
class Ending:
    run: Run
    # It did not start, for a reason that is the user's to mend.
    was_refused: bool = False


def not_run(manifest: Manifest, why: str, *, interrupted: bool = False) -> Run:
    return Run(unrecorded(manifest, why, interrupted=interrupted))


@dataclass(frozen=True)
class RunRequest:
    drill: Drill
    # Its own settings, beyond those of the options.
    set: Settings
    baseline: Baseline | None

    @property
    def manifest(self) -> Manifest:
        return self.drill.plan.manifest


def carry_out(
    order: RunRequest, options: Options, audience: "Audience", interruption: "Interruption"
) -> Ending:
    """Whatever goes wrong with one run must not cost the others their verdicts."""
    from chaos.run.drill import run_drill
    from chaos.suite.shortage import could_not_go_on

    compared = order.baseline.compared if order.baseline else None
    try:
        return Ending(run_drill(order.drill, options, audience, interruption, compared))
    except InputError as error:
        # Being interrupted is one way not to start.
        if interruption.by:
            why = f"Interrupted by {interruption.by} as it started."
            return Ending(not_run(order.manifest, why, interrupted=True))
        return Ending(not_run(order.manifest, str(error)), was_refused=True)
    except (OSError, FaultError) as error:
        return Ending(not_run(order.manifest, could_not_go_on(error, Path(options.out))))
    except Exception:
        return Ending(not_run(order.manifest, f"This is a bug in meshdrill.\n{traceback.format_exc()}"))
