"""A rate, divided max-min fairly between those who use it."""


class FairShares:
    """Each tenant has a bucket, and the rate flows in equal parts into those that have room.

    So one that wants less than an equal part gets all that it wants, and the others share the rest equally.
    """

    def __init__(self, rate: float, depth: float, now: float) -> None:
        self._rate, self._depth, self._at = rate, depth, now
        self._levels: dict[str, float] = {}

    def take(self, tenant: str, count: int, now: float) -> bool:
        """All of them, or none. A new tenant's bucket is full."""
        self._fill(now)
        if self._levels.setdefault(tenant, self._depth) < count:
            return False
        self._levels[tenant] -= count
        return True

    def _fill(self, now: float) -> None:
        left, self._at = self._rate * (now - self._at), now
        fullest_first = sorted(self._levels, key=self._levels.__getitem__, reverse=True)
        for done, tenant in enumerate(fullest_first):
            level = min(self._depth, self._levels[tenant] + left / (len(fullest_first) - done))
            left -= level - self._levels[tenant]
            self._levels[tenant] = level
