"""The registry's heartbeats: collecting them, dropping some for a fault, and expiring the pods that miss them."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Iterable, Mapping
from typing import TypedDict

import aiohttp

from chaos.faults.injector import HeartbeatLoss


class HeartbeatTarget(TypedDict):
    service: str
    # An admin port, which answers for as long as the pod runs.
    address: tuple[str, int]


async def heartbeat_rounds(
    pods: Mapping[str, HeartbeatTarget], interval: float
) -> AsyncIterator[dict[str, bool]]:
    """Yields, once every interval, whether each pod answered."""
    loop, connector = asyncio.get_running_loop(), aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(connector=connector) as session:

        async def answers(pod: HeartbeatTarget) -> bool:
            try:
                async with (
                    asyncio.timeout(interval),
                    session.get("http://{}:{}/ready".format(*pod["address"])) as response,
                ):
                    await response.read()
                    return response.ok
            except (aiohttp.ClientError, TimeoutError):
                return False

        due = loop.time()
        while True:
            yield dict(zip(pods, await asyncio.gather(*map(answers, pods.values())), strict=True))
            due = max(due + interval, loop.time())
            await asyncio.sleep(due - loop.time())


class HeartbeatDropper:
    """Drops heartbeats for the `flapping` faults that are active."""

    def __init__(self, interval: float, stats: Counter[str]) -> None:
        self._interval, self._stats = interval, stats
        # The number of rounds for which each fault has been active.
        self._rounds: dict[HeartbeatLoss, int] = {}

    def set(self, faults: Iterable[HeartbeatLoss]) -> None:
        self._rounds = {fault: self._rounds.get(fault, 0) for fault in faults}

    def heard(self, beats: Mapping[str, bool]) -> dict[str, bool]:
        heard = dict(beats)
        for fault, held_for in self._rounds.items():
            lost, heard_again = fault.rounds(self._interval)
            cycle = lost + heard_again
            for index, pod in enumerate(fault.pods):
                if beats[pod]:
                    # Spread evenly over the cycle, so that some pods are always coming and others going.
                    is_lost = (held_for + index * cycle // len(fault.pods)) % cycle < lost
                    self._stats[f"fault_{fault.fault}.seen"] += 1
                    self._stats[f"fault_{fault.fault}.lost"] += is_lost
                    heard[pod] &= not is_lost
            self._rounds[fault] += 1
        return heard


class HeartbeatTracker:
    """Decides from their heartbeats which pods have expired. It has no clock of its own."""

    def __init__(self, misses: int, batch: float) -> None:
        self._misses, self._batch = misses, batch
        # Counted in rounds and not in seconds, so that a registry that was delayed does not expire every pod.
        self._missed: dict[str, int] = {}
        self._waiting_since: float | None = None
        # The pods that callers have been told are gone. The first to fall silent comes first.
        self.silent: list[str] = []

    def hear(self, beats: Mapping[str, bool], now: float) -> list[str]:
        """Takes one round of heartbeats, and returns the pods that expired in it."""
        expired = []
        for pod, was_heard in beats.items():
            if was_heard:
                self._missed[pod] = 0
            # A pod that was never heard is still starting.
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
