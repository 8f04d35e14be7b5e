"""A fault's dose as users felt it, for where no sidecar of ours could count it."""

import numpy as np

from chaos.faults.dose import Dose
from chaos.recording.recording import Recording
from chaos.recording.requests import Outcome
from chaos.spec.units import DURATION

# What a hiccup of the machine could do is no evidence: a few requests, a little slower.
_FEWEST, _LEAST_SHARE, _LEAST_SLOWDOWN = 5, 0.02, 0.05


def felt_by_users(recording: Recording, fault: int, delay: float) -> Dose | None:
    """Compares the requests that only this fault could have touched with those that no fault overlapped.

    `delay` is the least that the fault should add to a request that meets it, if that is known.
    """
    results = recording.results
    due, done = results["due"], results["due"] + results["latency"]
    is_calm, is_inside = np.ones(len(results), bool), np.ones(len(results), bool)
    for began in recording.happened("fault_started"):
        ended = recording.happened("fault_ended", fault=began.fault)
        end = ended[0].t if ended else np.inf
        is_clear = (done < began.t) | (due >= end)
        is_calm &= is_clear
        is_inside &= (due >= began.t) & (due < end) if began.fault == fault else is_clear
    if not is_calm.any() or not is_inside.any():
        return None
    usual = float(np.median(results["latency"][is_calm]))
    has_failed = (results["outcome"] != Outcome.GOOD) | results["degraded"]
    is_slow = results["latency"] > usual + (0.8 * delay or max(usual, _LEAST_SLOWDOWN))
    is_felt = has_failed | is_slow
    felt, inside = int(np.count_nonzero(is_felt & is_inside)), int(np.count_nonzero(is_inside))
    by_chance = float(is_felt[is_calm].mean()) * inside
    if felt < max(_FEWEST, _LEAST_SHARE * inside, by_chance + 5 * by_chance**0.5):
        return None
    details = []
    if (slowed := results["latency"][is_inside & is_slow & ~has_failed]).size:
        details.append(f"adding {DURATION.show(float(np.median(slowed)) - usual)} as measured at the user")
    if failed := np.count_nonzero(is_inside & has_failed):
        details.append(f"{failed:,} failed or degraded")
    return Dose(felt, felt, counted="user requests", detail=", ".join([f"of {inside:,} sent", *details]))
