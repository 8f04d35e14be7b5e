"""Spends a request's service time, which the active faults may make longer."""

import asyncio
import math
import random
import time
from collections.abc import MutableMapping
from typing import Any

from chaos.standin.capacity import VirtualCores
from chaos.standin.clock import now
from chaos.standin.config import RouteConfig


def cold_factor(factor: float, age: float, warm_up: float) -> float:
    """A cold pod's speed rises in a straight line from 1 / factor to 1."""
    return 1 / (1 / factor + (1 - 1 / factor) * age / warm_up) if age < warm_up else 1


class ServiceTime:
    def __init__(
        self, cores: VirtualCores | None, draws: random.Random, stats: MutableMapping[str, float]
    ) -> None:
        self._spend = cores.spend if cores else asyncio.sleep
        self._random, self._stats = draws, stats
        self._slowdowns: list[dict[str, Any]] = []
        self._faults_at_start: set[int] | None = None
        self._first_request: float | None = None

    def set_slowdowns(self, slowdowns: list[dict[str, Any]]) -> None:
        """A cold start applies only to a process that started while that fault was active."""
        if self._faults_at_start is None:
            self._faults_at_start = {each["fault"] for each in slowdowns}
        self._slowdowns = [
            each for each in slowdowns if not each["warm_up"] or each["fault"] in self._faults_at_start
        ]

    def _factor(self, slowdown: dict[str, Any]) -> float:
        if not slowdown["warm_up"]:
            return float(slowdown["factor"])
        if self._first_request is None:
            self._first_request = now()
        return cold_factor(slowdown["factor"], now() - self._first_request, slowdown["warm_up"])

    async def spend(self, route: RouteConfig) -> None:
        usual = route["median"] * (math.exp(self._random.gauss(0, route["sigma"])) if route["sigma"] else 1)
        seconds, slowed_by = usual, []
        for slowdown in self._slowdowns:
            counter, factor = f"fault_{slowdown['fault']}", self._factor(slowdown)
            self._stats[f"{counter}.seen"] += 1
            if max(usual * factor, slowdown["at_least"]) > usual:
                seconds = max(seconds * factor, slowdown["at_least"])
                self._stats[f"{counter}.slowed"] += 1
                slowed_by.append(counter)
        if not seconds:
            return
        began = time.monotonic()
        await self._spend(seconds)
        for counter in slowed_by:
            self._stats[f"{counter}.slowed_done"] += 1
            self._stats[f"{counter}.slowed_ms"] += (time.monotonic() - began) * 1000
