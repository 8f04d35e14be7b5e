"""Whether users of an attached system were served again after the faults. The system outlives the run."""

import numpy as np

from chaos.judge.window import first_fault_start, last_fault_end
from chaos.recording.recording import Recording
from chaos.recording.requests import Outcome
from chaos.recording.result import Evidence

# So many in a row do not fail by chance.
_LAST = 5


def still_broken(recording: Recording) -> list[Evidence]:
    """Each request that worked before the faults, and was still failing or degraded when the run ended."""
    if not recording.manifest.target.attach:
        return []
    results = recording.results
    is_before = results["due"] + results["latency"] < first_fault_start(recording).t
    is_after = results["due"] >= last_fault_end(recording).t
    works = (results["outcome"] == Outcome.GOOD) & ~results["degraded"]
    evidence = []
    for index, name in enumerate(recording.request_names):
        is_it = results["request"] == index
        before, after = works[is_it & is_before], np.flatnonzero(is_it & is_after)
        last = after[np.argsort(results["due"][after])[-_LAST:]]
        # With a fault from 0s, nothing says that it was broken already.
        has_worked = not len(before) or before.mean() >= 0.9
        if has_worked and len(last) == _LAST and not works[last].any():
            text = (
                f'The system was not seen to work again: the last {_LAST} "{name}" '
                "requests failed or were degraded after the undo. Check the system, and if it only needs more "
                "time, lengthen the experiment."
            )
            evidence.append(Evidence(about="fault", holds=False, text=text))
    return evidence
