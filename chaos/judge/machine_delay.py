"""How much of each request's latency the machine itself may have added, by keeping processes waiting for a core."""

import numpy as np

from chaos.judge.rig import unasked_rises
from chaos.recording.counters import Floats
from chaos.recording.recording import Recording

# A call wakes two sidecars and an application on its way there, and again on its way back.
_WAKEUPS_PER_CALL = 6
# The slowest requests of a sample wait about twice as long as the mean.
_SLOWEST = 2


def machine_delays(recording: Recording) -> Floats:
    """In the order of the results."""
    results, counters = recording.results, recording.counters
    sweeps, lateness = counters.sweeps, results["lateness"].astype(float)
    if recording.manifest.target.attach or not len(sweeps):
        return lateness

    def by_sweep(name: str, combine: np.ufunc) -> Floats:
        values = np.zeros(len(sweeps) + 1)
        for _, times, rises in unasked_rises(recording, name):
            combine.at(values, np.searchsorted(sweeps, times), rises)
        return values

    mean_wait = by_sweep("cpu_wait_seconds", np.add) / np.maximum(1, by_sweep("wakeups", np.add))
    calls = counters.increase(counters.find("responses", side="caller")) / len(results)
    # Only Linux counts the waits. Stalls are measured everywhere.
    delay = np.maximum(
        _SLOWEST * _WAKEUPS_PER_CALL * calls * mean_wait, by_sweep("stalled_seconds", np.maximum)
    )
    # A request does its work as it starts and as it ends. In between, it waits for something else.
    first, last = (np.searchsorted(sweeps, t) for t in (results["due"], results["due"] + results["latency"]))
    delays: Floats = lateness + np.maximum(delay[first], delay[last])
    return delays
