"""Explains why a check failed. It gives a cause only if the recording shows one."""

from collections import Counter
from dataclasses import replace

import numpy as np

from chaos.analysis.ejection import CAP, describe_cap, describe_share, most_ejected, streaks
from chaos.analysis.remedies import raise_ejection_cap
from chaos.judge.check import Check
from chaos.judge.view import View
from chaos.policy.defaults import ERROR_CODES, ON_5XX, ON_GATEWAY_ERRORS, ON_NO_ANSWER
from chaos.recording.manifest import Manifest, RecordedFinding, RecordedHop
from chaos.recording.recording import Results
from chaos.recording.requests import Outcome
from chaos.recording.series import DETECTED_5XX_STREAKS, EJECTIONS, REFUSED_EJECTIONS, RETRIES

FLAG_MEANINGS = {
    "UO": "overflow",
    "UT": "timeout",
    "UH": "no healthy pod",
    "UF": "could not connect",
    "UC": "connection closed",
    "URX": "retries used up",
    "NR": "no route matched",
    "NC": "no such service or subset",
    "FI": "a VirtualService fault",
}


def cause_of_failure(check: Check, view: View, too_low: bool) -> str:
    match check.signal, too_low:
        case ("ejections" | "ejected" | "ejected_for", True) | ("time_to_eject", False):
            return _why_not_ejected(view)
        case ("retries" | "retry_ratio", True):
            return _why_no_retries(view)
        case ("availability" | "throughput" | "time_to_page", True):
            return what_failed(view)
        case ("failures" | "burn_rate" | "error_budget_spent", False):
            return what_failed(view)
    return ""


def findings_on(check: Check, manifest: Manifest) -> list[RecordedFinding]:
    """The lint findings that may explain a failed check.

    If the check names no service, they are the findings about the faulted services, or all if there was no fault.
    """
    faulted = manifest.services_of({pod for fault in manifest.faults for pod in fault.pods})
    services = {check.service} if check.service else set(faulted or manifest.target.services)
    return [
        each for each in manifest.findings if check.signal in each.signals and services & set(each.services)
    ]


def _why_no_retries(view: View) -> str:
    if view.count(RETRIES) or not view.recording.manifest.capabilities.has_all_counters:
        return ""
    once = view.count("responses", where=lambda series: (series.status or 0) >= 500 and series.tries == 1)
    return f"{once:,.0f} calls failed on their first try, and `retries` did not cover them." if once else ""


def _why_not_ejected(view: View) -> str:
    if not view.recording.manifest.capabilities.owns_mesh:
        return ""
    counters = view.recording.counters
    hops = view.recording.manifest.hops_to(view.filters.service, view.filters.caller)

    def count_on(hop: RecordedHop, *names: str) -> int:
        return round(view.increase(counters.find(*names, caller=hop.caller, cluster=hop.cluster)))

    with_detection = [hop for hop in hops if CAP in hop.settings]
    for hop in with_detection:
        if refusals := count_on(hop, REFUSED_EJECTIONS):
            return _why_the_cap_refused(hop, refusals)
    if not any(
        counters.increase(counters.find("responses", caller=hop.caller, cluster=hop.cluster))
        for hop in with_detection
    ):
        called = view.filters.service or "any service"
        return f"No outlierDetection applies to the requests that went to {called}, so Envoy ejects nothing."
    if not view.count(EJECTIONS, DETECTED_5XX_STREAKS):
        return _no_streak(with_detection[0])
    return ""


def _no_streak(hop: RecordedHop) -> str:
    fails = "answer 5xx" if ON_NO_ANSWER in hop.settings else "fail"
    verbs = {ON_5XX: fails, ON_GATEWAY_ERRORS: "fail with 502, 503 or 504", ON_NO_ANSWER: "give no answer"}
    limits = streaks(hop.settings, "503", "no answer")
    missed = [f"{verbs[key]} {length} times in a row ({key})" for key, length in limits.items()]
    only_local = (
        f" With {ON_5XX} at 0, an answer of 5xx does not count." if [*limits] == [ON_NO_ANSWER] else ""
    )
    codes = hop.settings.get(ERROR_CODES)
    only_listed = f" An answer counts only if it is {codes.value} ({ERROR_CODES})." if codes else ""
    return f"No caller saw a pod {', or '.join(missed)}.{only_listed or only_local}" if missed else ""


def _why_the_cap_refused(hop: RecordedHop, refusals: int) -> str:
    cap, pods = hop.settings[CAP], len(hop.pods)
    wanted = most_ejected(cap.value, pods) + 1
    return (
        f"Envoy detected the outlier {refusals:,} times but refused to eject: {describe_cap(cap)} and "
        f"{describe_share(wanted, pods)}. {raise_ejection_cap(wanted, pods, cap.where).advice}"
    )


def what_failed(view: View) -> str:
    """Says how the requests failed, and which response flags Envoy set most often."""
    failed = view.results[view.results["outcome"] != Outcome.GOOD]
    if not len(failed):
        return ""
    text = f"{len(failed):,} of {len(view.results):,} requests failed: {_outcomes(failed)}."
    everywhere = replace(view, filters=view.filters.model_copy(update={"request": None}))
    flagged: Counter[tuple[str | None, tuple[str, ...]]] = Counter()
    for index in everywhere.find("responses", where=lambda series: not 0 < (series.status or 0) < 400):
        series = view.recording.counters.series[index]
        if flags := tuple(flag for flag in series.flags if flag in FLAG_MEANINGS):
            flagged[series.service, flags] += round(view.increase([index]))
    most = [
        f"{count:,} x {','.join(flags)} ({', '.join(FLAG_MEANINGS[flag] for flag in flags)})"
        + (f" on calls to {service}" if service else "")
        for (service, flags), count in (+flagged).most_common(2)
    ]
    return text + (f" Envoy reported {' and '.join(most)}." if most else "")


def _outcomes(failed: Results) -> str:
    statuses, counts = np.unique(
        failed["status"][failed["outcome"] == Outcome.BAD_STATUS], return_counts=True
    )
    kinds = Counter({f"got {status}": int(count) for status, count in zip(statuses, counts, strict=True)})
    kinds["timed out"] = int(np.count_nonzero(failed["outcome"] == Outcome.TIMEOUT))
    kinds["lost their connection"] = int(np.count_nonzero(failed["outcome"] == Outcome.BROKEN))
    return ", ".join(f"{count:,} {kind}" for kind, count in (+kinds).most_common(4))
