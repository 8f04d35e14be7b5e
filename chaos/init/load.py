"""Chooses the load for the first experiments: its rate, its timeout and its requests."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from chaos.init.draft import MeshDraft
from chaos.init.marked_yaml import Guess, marked
from chaos.init.requests import EntryHost, SampleTraffic
from chaos.init.target_file import service_names
from chaos.policy.matched_values import MatchedValues
from chaos.spec.load import Request
from chaos.spec.service import Spread
from chaos.spec.units import RATE

# Two cores carry this many tries a second, over all hops, with room to spare.
_MOST_TRIES = 400
_USUAL_RATE = 50
_LEAST_RATE = 10
# The time that two proxies and a stand-in take on a busy machine.
_SECONDS_A_HOP = 0.01


@dataclass(frozen=True)
class LoadChooser:
    draft: MeshDraft
    traffic: SampleTraffic
    matched: MatchedValues

    @cached_property
    def _tries(self) -> list[dict[tuple[str, str], float]]:
        return [
            each.graph.healthy_tries(request) for each in self.traffic.entry_hosts for request in each.every
        ]

    @cached_property
    def unreached(self) -> list[str]:
        reached = {service for tries in self._tries for _, service in tries}
        names = service_names(self.draft).items()
        return [name for host, name in names if name not in reached and host in self.draft.answering(host)]

    @cached_property
    def _measured_rate(self) -> float | None:
        draft, entry = self.draft, self.draft.services[self.draft.entry]
        if entry.received is None:
            return None
        return sum(draft.arrivals.get(host, 0) for host in draft.behind_gateway) or entry.received

    @cached_property
    def rate(self) -> float:
        most = max(1, _MOST_TRIES // max(1, *(sum(tries.values()) for tries in self._tries)))
        wanted = max(_LEAST_RATE, self._measured_rate or _USUAL_RATE)
        return round(min(wanted, most), 1)

    @cached_property
    def healthy_seconds(self) -> int:
        """The whole seconds within which a healthy mesh answers any request."""

        def seconds(service: str) -> float:
            latency = self.traffic.target.services[service].latency
            return _SECONDS_A_HOP + (latency.p99 if isinstance(latency, Spread) else latency or 0)

        slowest = max(sum(count * seconds(hop[1]) for hop, count in tries.items()) for tries in self._tries)
        return max(1, math.ceil(2 * slowest))

    @cached_property
    def default(self) -> dict[str, Any]:
        entry_host, names = self.traffic.entry_hosts[0], service_names(self.draft)
        arrivals = {names[host]: rate for host, rate in self.draft.arrivals.items() if host in names}
        sharing = Counter(first for _, first in entry_host.plain)
        requests = [request for request, _ in entry_host.plain]
        if len(sharing) > 1 and all(arrivals.get(first or "") for first in sharing):
            weights = [
                float(f"{arrivals[first or ''] / sharing[first]:.3g}") for _, first in entry_host.plain
            ]
            requests = [
                each.model_copy(update={"weight": n}) for each, n in zip(requests, weights, strict=True)
            ]
        return self.block(entry_host, requests)

    def block(self, entry_host: EntryHost, requests: Sequence[Request]) -> dict[str, Any]:
        """The `load` of a target or an experiment, with its guesses marked."""
        measured, why = self._measured_rate, "request rate; nothing measured it"
        if measured and self.draft.rates_are_assumed:
            why = f"Prometheus shows {RATE.show(measured)}, unless the query used increase()"
        elif measured:
            reason = "too low for reliable checks" if measured < self.rate else "too high for a small machine"
            why = (
                "" if round(measured, 1) == self.rate else f"Prometheus shows {RATE.show(measured)}, {reason}"
            )
        load: dict[str, Any] = {"rate": marked(RATE.spell(self.rate), why)}
        if self.healthy_seconds > 2:
            load["timeout"] = Guess(f"{self.healthy_seconds + 3}s", "how long users wait")
        if entry_host.policy.edge_is_gateway:
            load["host"] = entry_host.policy.edge_host
        written = [self.matched.referred_to(each.as_written()) for each in requests]
        return load | {"requests": Guess(written, "what users ask for, from the routes")}
