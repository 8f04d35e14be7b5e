"""Plans and checks every run of a suite before the first one starts."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from chaos.capabilities import RUNTIMES, Capabilities
from chaos.plan.plan import Drill, Plan
from chaos.plan.planner import plan_drills
from chaos.plan.requirements import RunEnvironment
from chaos.plan.user_code import UserCode
from chaos.recording.manifest import Manifest
from chaos.recording.result import Run, unrecorded
from chaos.run.options import Options, Settings, StrPath, Variant
from chaos.run.progress import Listener, Message, ignore
from chaos.spec.errors import InputError, Location
from chaos.spec.override import Override
from chaos.spec.target import Target
from chaos.suite.baseline import Baseline, find_baselines
from chaos.suite.summary import remove_earlier_summary, require_room_for_summary

# The modules that start processes are imported only after the input is checked, so bad input is refused quickly.


@dataclass(frozen=True)
class RunRequest:
    """Everything that one run needs. A worker process receives it whole, and reads no experiment file."""

    drill: Drill
    baseline: Baseline | None = None

    @property
    def manifest(self) -> Manifest:
        return self.drill.plan.manifest

    def watching(self, code: UserCode) -> "RunRequest":
        """Returns the request for a run that gives no verdict if this code changes."""
        return replace(self, drill=replace(self.drill, plan=replace(self.drill.plan, code=code)))

    def not_run(self, why: str, *, interrupted: bool = False) -> Run:
        return Run(unrecorded(self.manifest, why, interrupted=interrupted))


@dataclass(frozen=True)
class SuitePlan:
    requests: list[RunRequest]
    options: Options
    # Whether it gets an index page and one JUnit file. A folder gets them even if it holds one experiment.
    has_summary: bool


def plan_suite(
    experiments: Sequence[StrPath | Variant], options: Options, listener: Listener = ignore
) -> SuitePlan:
    out = Path(options.out)
    remove_earlier_summary(out)
    if not experiments:
        raise InputError("No experiment was given. Name a file, a folder or a bundled experiment.")
    variants = [each if isinstance(each, Variant) else Variant(each, ()) for each in experiments]
    drills = [drill for variant in variants for drill in plan_variant(variant, options, listener)]
    requests = [
        RunRequest(drill, baseline)
        for drill, baseline in zip(drills, find_baselines(options, drills), strict=True)
        for _ in range(options.repeat)
    ]

    from chaos.run.load_workers import require_workers_can_join

    plans = [plan for drill in drills for plan in drill.plans]
    require_workers_can_join(options.wanted_workers, [plan.manifest for plan in plans])
    undo_leftovers(options, listener)
    for plan in plans:
        require_prerequisites(plan)
    has_summary = len(requests) > 1 or Path(variants[0].experiment) in drills[0].path.parents
    if has_summary:
        require_room_for_summary(out)
    return SuitePlan(requests, options, has_summary)


def plan_variant(variant: Variant, options: Options, listener: Listener = ignore) -> list[Drill]:
    """Returns several drills if the variant names a folder."""

    def discover(target: Target) -> Capabilities:
        from chaos.runtime import launch
        from chaos.runtime.undo.cleanup import clean_up

        # Discovery would not find a container that an earlier run left paused.
        for line in clean_up(containers=False).done:
            listener(Message(line, "cleanup"))
        return launch.discover(target, options.allow_hosts)

    return plan_drills(
        [os.fspath(variant.experiment)],
        [*_overrides(options.set), *_overrides(variant.set)],
        RunEnvironment(options.runtime, options.allow_hosts, discover),
        control=options.control,
        require_coverage=options.require_coverage,
        on_skipped=lambda text: listener(Message(text, "skipped")),
    )


def _overrides(settings: Settings) -> list[Override]:
    if not isinstance(settings, Mapping):
        return [Override.from_option(text) for text in settings]
    for path in settings:
        if not isinstance(path, str) or not all(path.split(".")):
            raise InputError(f"set: {path!r} is not a path such as load.rate or faults.0.delay.")
    return [
        Override(tuple(path.split(".")), value, Location(f"set {path}")) for path, value in settings.items()
    ]


def require_prerequisites(plan: Plan) -> None:
    """Checks that the ports, servers and programs that the plan needs are there."""
    from chaos.runtime.launch import require_runtime
    from chaos.runtime.process.ports import require_free

    target = plan.manifest.target
    if target.metrics_port:
        require_free(target.metrics_port, "`metrics_port` in the target")
    if target.prometheus:
        from chaos.run.prometheus import require_answerable

        with plan.document.blamed():
            require_answerable(target.prometheus, plan.experiment)
    require_runtime(plan)


def undo_leftovers(options: Options, listener: Listener) -> None:
    from chaos.runtime.undo.cleanup import clean_up

    undone = clean_up(containers=RUNTIMES[options.runtime].starts_containers)
    if undone.done:
        listener(Message(f"Undid {len(undone.done)} things that an earlier run left behind.", "cleanup"))
    for problem in undone.left:
        listener(Message(f"Still left from an earlier run: {problem} See `meshdrill cleanup`.", "cleanup"))
