"""The requests that a locustfile's users did not send because they were waiting (coordinated omission)."""

import numpy as np

from chaos.judge.window import first_fault_start
from chaos.recording.recording import Recording, Results

# A request holds up its user once it has taken this many times as long as usual.
_SLOW = 2


def with_omitted_requests(recording: Recording) -> Results:
    """Each slow request also stands for those that its user would have sent meanwhile, at the usual pace."""
    results, manifest = recording.results, recording.manifest
    due, latency, fault = results["due"], results["latency"], first_fault_start(recording).t
    is_healthy = due < fault if (due < fault).any() else np.ones(len(due), bool)
    usual = np.full(int(results["request"].max()) + 1, np.median(latency[is_healthy]))
    for request in np.unique(results["request"][is_healthy]):
        usual[request] = np.median(latency[is_healthy & (results["request"] == request)])
    usual = usual[results["request"]]
    waited = np.where(latency > _SLOW * usual, latency - usual, 0)
    # The rate that the users reached in their better seconds.
    each_second = np.bincount(due.astype(int))
    rate = float(np.quantile(each_second[each_second > 0], 0.75))
    omitted = waited * rate / manifest.load.users
    # A shape may run more users than `users` says. No more were omitted than that rate would have added.
    missing = max(0, rate * manifest.duration - len(results))
    if omitted.sum() > missing:
        omitted *= missing / omitted.sum()
    return np.repeat(results, 1 + omitted.astype(int))
