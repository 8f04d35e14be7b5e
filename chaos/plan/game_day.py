"""An experiment as a game day: people decide when things happen, and for how long it runs."""

from dataclasses import replace

from chaos.actions.scale import Scale, spare_pods
from chaos.judge.scope import Span
from chaos.load.change import final_rate
from chaos.load.schedule import count
from chaos.plan.plan import Plan, amended
from chaos.recording.manifest import Remark

# For each version of each service.
_SPARES = 4


def as_game_day(plan: Plan, longest: float) -> Plan:
    """Its faults wait to be started, and what it ties to the script's own times is left out."""
    manifest, experiment, document = plan.manifest, plan.experiment, plan.document
    if not manifest.load.locustfile and not final_rate(manifest.load):
        raise document.error("ends at 0/s, and a game day needs load for as long as it runs.", "load")
    is_timed = [isinstance(check.during, Span) for check in experiment.expect]
    if all(is_timed):
        raise document.error(
            "every check has a window in the script's time, which a game day does not keep to. "
            "Add one for the run, the fault or the recovery.",
            "expect",
        )
    left_out = [
        Remark(
            where=str(document.where(*keys)), text=f"{what}: a game day does not keep to the script's times."
        )
        for keys, what in (
            *(
                (("expect", n), f"{each.subject} is not judged")
                for n, each in enumerate(experiment.expect)
                if is_timed[n]
            ),
            *(
                (("actions", n), f"{each.type} is not taken")
                for n, each in enumerate(experiment.actions)
                if not each.when
            ),
        )
    ]
    expect = [each for each, timed in zip(manifest.criteria["expect"], is_timed, strict=True) if not timed]
    return amended(
        replace(plan, spares=spare_pods(manifest.target, _scales(plan))),
        is_game_day=True,
        duration=longest,
        scheduled=manifest.scheduled and count(manifest.load, longest, manifest.seed),
        faults=[],
        offered=manifest.faults,
        actions=[each for each in manifest.actions if "when" in each],
        slips=[each for each in manifest.slips if not each.is_timed],
        criteria=manifest.criteria | {"expect": expect},
        not_applied=manifest.not_applied + left_out,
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
