"""An experiment together with its control."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from chaos.plan.folders import experiment_files
from chaos.plan.plan import Plan, amended, make_control_plan, make_plan
from chaos.plan.setting import Setting
from chaos.spec.override import Override


@dataclass(frozen=True)
class Drill:
    path: Path
    plan: Plan
    control: Plan | None

    @property
    def plans(self) -> list[Plan]:
        return [self.plan, self.control] if self.control else [self.plan]


def plan_drills(
    names: Sequence[str],
    overrides: Sequence[Override] = (),
    setting: Setting | None = None,
    *,
    control: bool = False,
    require_coverage: bool = False,
    on_skipped: Callable[[str], None] = lambda _: None,
) -> list[Drill]:
    """All are planned before any is run, so that a mistake in the last does not cost the wait."""
    drills = []
    for path in (path for name in names for path in experiment_files(name, on_skipped)):
        plan = amended(make_plan(path, overrides, setting), require_coverage=require_coverage)
        undefended = make_control_plan(path, overrides, setting, plan) if control else None
        if undefended:
            plan, undefended = replace(plan, counterpart=undefended), replace(undefended, counterpart=plan)
        drills.append(Drill(path, plan, undefended))
    return drills
