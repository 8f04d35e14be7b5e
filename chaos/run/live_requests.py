"""What `abort_when` has to know of a locustfile's requests, and the recording does not hold."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from chaos.recording.recording import RESULT_DTYPE, Recording, Results
from chaos.recording.requests import OVERDUE

# A window leaves out the moment at which it ends.
_JUST_BEFORE = 1e-6


class LiveRequests:
    def __init__(self, checked_names: Mapping[str, str]) -> None:
        self._real_names = {saved: real for real, saved in checked_names.items() if saved != real}
        # Those that are still waiting after their timeout. Replaced and never changed, since other threads read it.
        self._waiting: Results = np.zeros(0, RESULT_DTYPE)

    def take_from(self, results: Results) -> Results:
        """Returns the results of the requests that have ended."""
        is_overdue = results["attempts"] == OVERDUE
        if not (len(self._waiting) or is_overdue.any()):
            return results
        ended: Results = results[~is_overdue]
        waiting = np.concatenate([self._waiting, results[is_overdue]])
        self._waiting = waiting[~np.isin(waiting["due"], ended["due"])]
        return ended

    def added_to(self, recording: Recording, now: float) -> Recording:
        """With the names that the checks use, and each overdue request as a timeout that has lasted until now."""
        if self._real_names:
            recording = replace(
                recording, names=[self._real_names.get(each, each) for each in recording.names]
            )
        if not len(waiting := self._waiting.copy()):
            return recording
        waiting["latency"], waiting["attempts"] = now - _JUST_BEFORE - waiting["due"], 1
        return replace(recording, results=np.concatenate([recording.results, waiting]))
