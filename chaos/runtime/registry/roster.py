"""Which pods the registry takes for gone, going by their heartbeats. It has no clock of its own."""

from collections.abc import Mapping


class HeartbeatTracker:
    def __init__(self, misses: int, batch: float) -> None:
        self._misses, self._batch = misses, batch
        # In rounds and not in seconds, so that a registry that was held up does not take every pod for gone.
        self._missed: dict[str, int] = {}
        self._waiting_since: float | None = None
        # As callers are told of them: the first to fall silent comes first.
        self.silent: list[str] = []

    def hear(self, beats: Mapping[str, bool], now: float) -> list[str]:
        """Takes one round of heartbeats, and returns the pods that expired in it."""
        expired = []
        for pod, was_heard in beats.items():
            if was_heard:
                self._missed[pod] = 0
            # One that was never heard is still starting.
            elif pod in self._missed:
                self._missed[pod] += 1
                expired += [pod] * (self._missed[pod] == self._misses)
        silent = [pod for pod, missed in self._missed.items() if missed >= self._misses]
        if set(silent) == set(self.silent):
            self._waiting_since = None
            return expired
        if self._waiting_since is None:
            self._waiting_since = now
        if round(now - self._waiting_since, 9) >= self._batch:
            self.silent, self._waiting_since = sorted(silent, key=lambda pod: -self._missed[pod]), None
        return expired
