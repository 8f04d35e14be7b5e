"""An experiment together with its control."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from chaos.plan.experiment import Experiment
from chaos.plan.plan import Plan, amended, make_control_plan, make_plan
from chaos.plan.setting import Setting
from chaos.plan.sources import find_experiments
from chaos.spec.document import parse_documents, read_bytes, shown_path
from chaos.spec.errors import InputError
from chaos.spec.override import Override
from chaos.spec.target import Target


@dataclass(frozen=True)
class Drill:
    path: Path
    plan: Plan
    control: Plan | None

    @property
    def plans(self) -> list[Plan]:
        return [self.plan, self.control] if self.control else [self.plan]


def other_kind(path: Path) -> str | None:
    """What a file is, if it is plainly no experiment. Whatever is in doubt is one, and is refused as one."""
    try:
        contents = [document.data for document in parse_documents(read_bytes(path), shown_path(path))]
    except InputError:
        return None
    telling = Experiment.model_fields.keys() - Target.model_fields.keys()
    if not contents or any(not isinstance(data, dict) or telling & data.keys() for data in contents):
        return None
    if all({"apiVersion", "kind"} <= data.keys() for data in contents):
        return "manifests"
    return "a target" if all({"services", "attach"} & data.keys() for data in contents) else None


def experiment_files(name: str, passed_over: Callable[[str], None]) -> list[Path]:
    found = find_experiments(name)
    if found[0].parent != Path(name):
        return found
    kinds = {path: other_kind(path) for path in found}
    if all(kinds.values()):
        raise InputError(f"{name}: the folder holds targets or manifests, but no experiment.")
    for path, kind in kinds.items():
        if kind:
            passed_over(f"{shown_path(path)} holds {kind}, not an experiment")
    return [path for path, kind in kinds.items() if not kind]


def plan_drills(
    names: Sequence[str],
    overrides: Sequence[Override] = (),
    setting: Setting | None = None,
    *,
    control: bool = False,
    require_coverage: bool = False,
    passed_over: Callable[[str], None] = lambda _: None,
) -> list[Drill]:
    """All are planned before any is run, so that a mistake in the last does not cost the wait."""
    drills = []
    for path in (path for name in names for path in experiment_files(name, passed_over)):
        plan = amended(make_plan(path, overrides, setting), require_coverage=require_coverage)
        undefended = make_control_plan(path, overrides, setting, plan) if control else None
        drills.append(Drill(path, plan, undefended))
    return drills
