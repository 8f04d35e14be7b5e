"""Everything that is to be run, checked before any of it is."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from chaos.spec.errors import InputError
from chaos.suite.baseline import find_baselines
from chaos.suite.options import Options, StrPath, Variant
from chaos.suite.overview import forget_earlier_suite, require_room_for_overview
from chaos.suite.request import RunRequest, Say, plan


@dataclass(frozen=True)
class SuitePlan:
    orders: list[RunRequest]
    options: Options
    # Whether it gets an index page and one JUnit file. A folder does, however few experiments it holds.
    is_suite: bool


def undo_leftovers(options: Options, say: Say) -> None:
    from chaos.runtime.undo.cleanup import clean_up

    undone = clean_up(containers=options.runtime == "docker")
    if undone.done:
        say("cleanup", f"Undid {len(undone.done)} things that an earlier run left behind.")
    for problem in undone.left:
        say("cleanup", f"Still left from an earlier run: {problem} See `meshdrill cleanup`.")


def prepare(experiments: Sequence[StrPath | Variant], options: Options, say: Say) -> SuitePlan:
    out = Path(options.out)
    forget_earlier_suite(out)
    if not experiments:
        raise InputError("No experiment was given. Name a file, a folder or a bundled experiment.")
    variants = [each if isinstance(each, Variant) else Variant(each, ()) for each in experiments]
    planned = [
        (drill, variant)
        for variant in variants
        for drill in plan(os.fspath(variant.experiment), variant.set, options, say)
    ]
    baselines = find_baselines(options, [drill for drill, _ in planned])
    orders = [
        RunRequest(drill, variant.set, baseline)
        for (drill, variant), baseline in zip(planned, baselines, strict=True)
        for _ in range(options.repeat)
    ]

    from chaos.run.staging import require_prerequisites
    from chaos.run.workers import require_joinable

    require_joinable(options.wanted_workers, [each.manifest for drill, _ in planned for each in drill.plans])
    undo_leftovers(options, say)
    for drill, _ in planned:
        for each in drill.plans:
            require_prerequisites(each)
    is_suite = len(orders) > 1 or any(Path(each.experiment) in drill.path.parents for drill, each in planned)
    if is_suite:
        require_room_for_overview(out)
    return SuitePlan(orders, options, is_suite)
