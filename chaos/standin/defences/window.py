"""Counts and sums the values of the last few seconds, in bounded memory."""

from collections import deque
from dataclasses import dataclass

_BUCKETS = 50


@dataclass(slots=True)
class WindowBucket:
    index: int
    count: int = 0
    total: float = 0


class SlidingWindow:
    """Old values leave the window one bucket at a time."""

    def __init__(self, seconds: float) -> None:
        self.width = seconds / _BUCKETS
        self._buckets: deque[WindowBucket] = deque()
        self._count, self._total = 0, 0.0

    def _slide(self, now: float) -> int:
        index = int(now / self.width)
        while self._buckets and self._buckets[0].index <= index - _BUCKETS:
            gone = self._buckets.popleft()
            self._count, self._total = self._count - gone.count, self._total - gone.total
        return index

    def add(self, value: float, now: float) -> None:
        index = self._slide(now)
        if not self._buckets or self._buckets[-1].index != index:
            self._buckets.append(WindowBucket(index))
        self._buckets[-1].count += 1
        self._buckets[-1].total += value
        self._count, self._total = self._count + 1, self._total + value

    def sums(self, now: float) -> tuple[int, float]:
        """Returns how many values the window holds, and their total."""
        self._slide(now)
        return self._count, self._total

    def closed(self, now: float) -> list[WindowBucket]:
        """Returns the buckets that hold values and whose time is over."""
        index = self._slide(now)
        return [bucket for bucket in self._buckets if bucket.index < index]

    def clear(self) -> None:
        self._buckets.clear()
        self._count, self._total = 0, 0.0
