"""An experiment as a game day: people decide when things happen, and for how long it runs."""

from dataclasses import replace
from typing import Any

from chaos.actions.scale import Scale, spare_pods
from chaos.judge.window import Span
from chaos.load.schedule import count, final_rate
from chaos.plan.plan import Plan, amended
from chaos.plan.script_time import real_window
from chaos.recording.manifest import Manifest, Remark
from chaos.spec.errors import Refused
from chaos.spec.units import DURATION

# For each version of each service.
_SPARES = 4


def as_game_day(plan: Plan, longest: float) -> Plan:
    """Its faults wait to be started, and its checks with a `from` or `to` wait for `with_real_windows`."""
    manifest, experiment, document = plan.manifest, plan.experiment, plan.document
    if not manifest.load.locustfile and not final_rate(manifest.load):
        raise document.error("ends at 0/s, and a game day needs load for as long as it runs.", "load")
    is_timed = [isinstance(check.during, Span) for check in experiment.expect]
    if all(is_timed):
        raise document.error(
            "every check has a window in the script's time, which a game day may never reach. "
            "Add one for the run, the fault or the recovery.",
            "expect",
        )
    left_out = [
        Remark(
            where=str(document.where("actions", n)),
            text=f"{each.type} is not taken: a game day does not keep to the script's times.",
        )
        for n, each in enumerate(experiment.actions)
        if not each.when
    ]
    expect = [each for each, timed in zip(manifest.criteria["expect"], is_timed, strict=True) if not timed]
    return amended(
        replace(plan, spares=spare_pods(manifest.target, _scales(plan)), script=manifest),
        is_game_day=True,
        duration=longest,
        scheduled=manifest.scheduled and count(manifest.load, longest, manifest.seed),
        faults=[],
        offered=manifest.faults,
        actions=[each for each in manifest.actions if "when" in each],
        awaited_actions=sorted(
            {
                each.type
                for each in experiment.actions
                if each.kind == "action" and not (each.when or each.optional)
            }
        ),
        slips=[each for each in manifest.slips if not each.is_timed],
        criteria=manifest.criteria | {"expect": expect},
        not_applied=manifest.not_applied + left_out,
        unplaced_checks=[
            _unplaced(plan, n, "the drill was cut off.") for n, timed in enumerate(is_timed) if timed
        ],
    )


def with_real_windows(plan: Plan, day: Manifest) -> dict[str, Any]:
    """Fields of the manifest of a game day that has ended: its checks, with `from` and `to` in its own time."""
    assert plan.script is not None
    expect, unplaced = [], []
    for n, (check, written) in enumerate(
        zip(plan.experiment.expect, plan.script.criteria["expect"], strict=True)
    ):
        if not isinstance(check.during, Span):
            expect.append(written)
            continue
        try:
            start, end = real_window(check.during, plan.script, day)
        except Refused as refusal:
            unplaced.append(_unplaced(plan, n, str(refusal)))
            continue
        is_open = check.during.to is None and end == day.duration
        during = {"from": DURATION.spell(start)} | ({} if is_open else {"to": DURATION.spell(end)})
        expect.append(written | {"during": during})
    return {"criteria": day.criteria | {"expect": expect}, "unplaced_checks": unplaced}


def _unplaced(plan: Plan, index: int, why: str) -> Remark:
    return Remark(
        where=str(plan.document.where("expect", index)),
        text=f"{plan.experiment.expect[index].subject} could not be judged: {why} Start and stop the faults "
        "in the script's order, and wait at least as long as it does between them.",
    )


def _scales(plan: Plan) -> list[Scale]:
    if plan.manifest.runtime != "local":
        return []
    groups = [(pod.service, pod.version) for pod in plan.manifest.target.pods]
    return [
        *(action for action in plan.experiment.actions if isinstance(action, Scale)),
        *(
            Scale(
                type="scale",
                service=service,
                version=version,
                replicas=groups.count((service, version)) + _SPARES,
            )
            for service, version in dict.fromkeys(groups)
        ),
    ]
