"""Whether other clients of an attached system could have met a check's `at_least` without the load."""

import math

from chaos.faults.attribution import METERED_SIGNALS, TRIES_SENT, TRY, rate_before_load, traffic
from chaos.judge.check import Check
from chaos.judge.result import CheckResult
from chaos.judge.signals.signal import View

_DEVIATIONS = 3


def met_by_other_clients(check: Check, view: View, result: CheckResult) -> str:
    """In words, or empty if they could not."""
    recording, least = view.recording, check.bounds[0]
    if not recording.manifest.target.attach or result.status != "pass" or not least:
        return ""

    def of_the_hops(name: str) -> list[int]:
        return recording.counters.find(name, service=check.service, caller=check.caller)

    tries = traffic(recording, None, of_the_hops(TRIES_SENT), TRY)
    if tries and tries.without_load and tries.with_load is not None and not tries.follows_load:
        return (
            f"Other clients may have met the bound: the hop's traffic did not clearly rise with the load: {tries}. "
            "Send more requests that use it, or stop its other clients."
        )
    signal = "retries" if check.signal == "retry_ratio" else check.signal
    if signal not in METERED_SIGNALS or not (rate := rate_before_load(recording, of_the_hops(signal))):
        return ""
    expected = rate * view.seconds
    # A ratio's sample is what its count was divided by.
    theirs = (expected + _DEVIATIONS * math.sqrt(expected)) / (result.sample or 1)
    if (result.value or 0) - theirs >= least:
        return ""
    return (
        f"Other clients may have met the bound: they caused {rate:,.1f} {signal} a second before the load started. "
        "Stop them, or raise the load's rate."
    )
