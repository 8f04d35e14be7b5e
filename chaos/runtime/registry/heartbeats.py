"""How the registry hears whether pods are alive, and the heartbeats that a fault loses on the way."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Iterable, Mapping
from typing import TypedDict

import aiohttp

from chaos.faults.injector import HeartbeatLoss


class Beating(TypedDict):
    service: str
    # An admin port, which answers for as long as the pod runs.
    address: tuple[str, int]


async def rounds(pods: Mapping[str, Beating], interval: float) -> AsyncIterator[dict[str, bool]]:
    """Whether each pod answered, once every interval."""
    loop, connector = asyncio.get_running_loop(), aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(connector=connector) as session:

        async def answers(pod: Beating) -> bool:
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


class Interference:
    """The `flapping` faults that hold."""

    def __init__(self, interval: float, stats: Counter[str]) -> None:
        self._interval, self._stats = interval, stats
        # How many rounds each has held for.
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
