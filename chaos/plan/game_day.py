"""Turns an experiment into a game day, where people decide when things happen and how long it runs."""

import math
from dataclasses import replace
from typing import Any, NamedTuple

from chaos.actions.scale import Scale, spare_pods
from chaos.faults.catalogue import recorded_faults
from chaos.judge.window import Span
from chaos.load.schedule import count, final_rate
from chaos.plan.plan import Plan, amended
from chaos.recording.manifest import Manifest, Remark
from chaos.spec.errors import Refused
from chaos.spec.units import DURATION

# How many pods responders can add to each version of each service.
_SPARES = 4


def as_game_day(plan: Plan, longest: float) -> Plan:
    """Faults wait until someone starts them. Checks with `from` or `to` are added by `with_real_windows`."""
    manifest, experiment, document = plan.manifest, plan.experiment, plan.document
    if not manifest.load.locustfile and not final_rate(manifest.load):
        raise document.error("ends at 0/s, and a game day needs load for as long as it runs.", "load")
    is_timed = [isinstance(check.during, Span) for check in experiment.expect]
    if all(is_timed):
        raise document.error(
            "every check has a window with fixed times (`from` or `to`), and a game day may end before them. "
            "Add a check for the whole run, the fault or the recovery.",
            "expect",
        )
    left_out = [
        Remark(
            where=str(document.where("actions", n)),
            text=f"{each.type} is not run automatically: a game day ignores an action's `at` time.",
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
    """Returns manifest fields for a finished game day: the checks, with `from` and `to` in real time."""
    assert plan.script is not None
    expect, unplaced = [], []
    for n, (check, written) in enumerate(
        zip(plan.experiment.expect, plan.script.criteria["expect"], strict=True)
    ):
        if not isinstance(check.during, Span):
            expect.append(written)
            continue
        try:
            start, end = _real_window(check.during, plan.script, day)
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
    if not plan.manifest.capabilities.can_add_pods:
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


class _Moment(NamedTuple):
    """The start or end of a fault, or the end of the drill, in the script and on the game day."""

    scripted: float
    # Infinite if it never happened.
    real: float
    name: str
    # Its fault was never started.
    is_missed: bool = False


def _moments(script: Manifest, day: Manifest) -> list[_Moment]:
    moments = [_Moment(script.duration, day.duration, "the end of the drill")]
    started = recorded_faults(day)
    for n, (fault, index) in enumerate(zip(recorded_faults(script), day.offered_as_started(), strict=True)):
        start = math.inf if index is None else started[index].at
        end = math.inf if index is None else started[index].ends_at(day.duration)
        scripted_end = min(fault.ends_at(script.duration), script.duration)
        moments.append(_Moment(fault.at, start, f"the start of faults[{n}]", index is None))
        moments.append(_Moment(scripted_end, end, f"the end of faults[{n}]"))
    return moments


def _after(moments: list[_Moment], t: float) -> float:
    """Returns the real time that is as long after the last of these moments as `t` is in the script."""
    last = max(moments, default=_Moment(0, 0, "the start of the drill"))
    return round(last.real + t - last.scripted, 3)


def _real_window(span: Span, script: Manifest, day: Manifest) -> tuple[float, float]:
    """Moves a window from the script's time to the game day's.

    Raises Refused unless the same faults begin and end before, in and after the window as in the script.
    """
    moments, to = _moments(script, day), script.duration if span.to is None else span.to
    before_start = [each for each in moments if each.scripted <= span.start]
    before_end = [each for each in moments if each.scripted < to]
    for moment in (each for each in before_end if math.isinf(each.real)):
        raise Refused(f"it needs {moment.name}, which did not come before the drill ended.")
    for moment in (each for each in moments if each.scripted == to < script.duration and each.is_missed):
        raise Refused(f"it ends at {moment.name}, which was never started.")
    start = _after(before_start, span.start)
    end = min((each.real for each in moments if each.scripted == to), default=_after(before_end, to))
    # A fault that is never stopped ends with the drill.
    end = min(end, day.duration) if any(each.scripted == to for each in moments) else end
    for moment in moments:
        if moment in before_start:
            is_early, is_late = False, moment.real > start
        elif moment in before_end:
            is_early, is_late = moment.real < start, moment.real > end
        else:
            is_early, is_late = moment.real < end or min(moment.real, day.duration) <= start, False
        if is_early or is_late:
            raise Refused(f"{moment.name} came too {'early' if is_early else 'late'} for its window.")
    return start, end
