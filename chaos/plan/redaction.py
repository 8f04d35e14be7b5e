"""The hidden values of a plan, and whether it can be run again without them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from chaos.policy.effective.in_use import manifests_by_use
from chaos.spec.errors import spell_path
from chaos.spec.redaction import Redaction, Scrubber, inherited_secrets

if TYPE_CHECKING:
    from chaos.plan.plan import Plan


def redaction_of(plans: Sequence["Plan"]) -> Redaction:
    """One for an experiment and its control, whose saved files are run together."""
    used, idle = [], []
    for plan in plans:
        # An `apply` could bring any resource into use.
        may_change = plan.manifest.actions or plan.manifest.is_game_day
        reached, unreached = manifests_by_use(plan.policies, None if may_change else plan.compiled)
        written = plan.resolved([])
        used.append({"load": written["load"]} | written | {"policies": reached})
        idle.append([unreached, plan.manifest.target.as_written()])
    control = {"control": used[1]} if used[1:] else {}
    lists = [set(plan.manifest.target.not_secret) for plan in plans]
    return Redaction(used[0] | control, idle, set.intersection(*lists))


def _runs_users_code(plan: "Plan") -> bool:
    manifest, target = plan.manifest, plan.manifest.target
    return bool(target.attach or manifest.load.locustfile) or any(
        each.is_own for each in target.services.values()
    )


def needs_values(plan: "Plan") -> bool:
    """Whether the saved drill would be another one with placeholders in place of its hidden values."""
    redaction = plan.redaction
    return bool(redaction.hidden) and (any(map(_runs_users_code, plan.pair)) or not redaction.keeps_behaviour)


def refuse_placeholders(plan: "Plan") -> None:
    """For saved files that were changed, or mixed with others, so that their placeholders no longer do."""
    is_own = _runs_users_code(plan)
    if unfit := plan.redaction.unfit_placeholders(are_needed=is_own):
        why = "your own code would get it" if is_own else "it would meet a value that is not redacted"
        raise plan.document.error(
            f"{spell_path(unfit[0].keys)} has a placeholder for a value that was not saved, and {why}. "
            "Write the real value there, or run the original experiment."
        )


def scrubber_of(plan: "Plan") -> Scrubber:
    target = plan.manifest.target
    inherited = inherited_secrets() if _runs_users_code(plan) else []
    return Scrubber(
        [*plan.redaction.secrets(), *inherited], {*target.services, *(pod.name for pod in target.pods)}
    )
