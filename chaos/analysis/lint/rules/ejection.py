"""Values of maxEjectionPercent that let no pod be ejected, or every pod at once."""

from collections.abc import Iterator

from chaos.analysis.ejection import (
    CAP,
    describe_cap,
    describe_share,
    ejection_cap,
    most_ejected,
    number,
    pods_needed,
    streak,
    streaks,
)
from chaos.analysis.lint.rule import EJECTING, ERRORS, LintContext, rule
from chaos.analysis.remedies import lower_ejection_cap, raise_ejection_cap
from chaos.analysis.timeouts import seconds
from chaos.policy.declared.mistakes import Mistake
from chaos.policy.declared.upstreams import Upstream


def _detecting(context: LintContext) -> Iterator[tuple[Upstream, int]]:
    """Each upstream that has outlier detection, with its cap."""
    for each in context.upstreams:
        if each.pods != [] and streaks(each.settings, "503", "no answer"):
            yield each, ejection_cap(each.settings)


def _what_ejects_each(upstream: Upstream) -> str:
    if errors := streak(upstream.settings, "503"):
        run = "1 error" if errors == 1 else f"{errors} errors in a row"
        return f"{run} from each, as when something that they all call is down"
    failures = streak(upstream.settings, "no answer")
    run = (
        "1 timeout or failed connection"
        if failures == 1
        else f"{failures} timeouts or failed connections in a row"
    )
    return f"{run} to each, as when something that they all call is slow"


@rule("warning", *EJECTING)
def ejects_none(context: LintContext) -> Iterator[Mistake]:
    for upstream, cap in _detecting(context):
        setting = upstream.settings[CAP]
        lead = describe_cap(setting)
        mistake = Mistake(setting.where, "", "", upstream.rule_of("outlierDetection"), upstream.services)
        if upstream.pods is None:
            if cap < 50:
                yield mistake._replace(
                    message=f"{lead}: if {upstream.named()} has fewer than {pods_needed(cap)} pods, "
                    "none is ever ejected. These files do not say how many it has.",
                    fix="Set maxEjectionPercent to 50, or lint its Deployment too to have the count checked.",
                    level="advice",
                )
        elif not most_ejected(cap, pods := len(upstream.pods)):
            yield mistake._replace(
                message=f"No pod of {upstream.named(upstream.service)} is ever ejected: {lead}, and "
                f"{describe_share(1, pods)}.",
                fix=raise_ejection_cap(1, pods).advice,
            )


@rule("warning", "ejected", *ERRORS)
def ejects_all(context: LintContext) -> Iterator[Mistake]:
    for upstream, cap in _detecting(context):
        # Below minHealthPercent, ejected pods get traffic again.
        if cap == 100 and not upstream.settings["minHealthPercent"].value:
            out_for = seconds(number(upstream.settings["baseEjectionTime"]))
            # Subsets that inherit one block share its finding.
            name = upstream.named() if "/subsets[" in upstream.rule_of("outlierDetection") else upstream.host
            yield Mistake(
                upstream.settings[CAP].where,
                f"Every pod of {name} can be ejected at once. After {_what_ejects_each(upstream)}, "
                f"100% of requests get 503 for {out_for} or more.",
                lower_ejection_cap().advice,
                upstream.rule_of("outlierDetection"),
                upstream.services,
            )
