"""The marks that one fault left in a recording."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from chaos.faults.controls import Link
from chaos.faults.dose import Dose
from chaos.faults.from_outside import felt_by_users
from chaos.recording.events import Event, Kind
from chaos.recording.reader import Recording
from chaos.recording.series import TRIES, Series

_NO_SIGN = (
    "users saw no change from the rest of the run, and no counter shows traffic to it. "
    "Send requests that use it, give it some time with no other fault and some with none at all, "
    "or add `envoy_admin` for its callers."
)
# An idle container still gets a few packets, and a Prometheus may scrape it.
_FEWEST_PACKETS, _PACKETS_A_REQUEST = 20, 0.1


@dataclass(frozen=True)
class Traces:
    recording: Recording
    index: int
    # For a fault on links: only what went through these counts.
    links: Sequence[Link] = ()

    @property
    def pods(self) -> list[str]:
        return self.recording.manifest.faults[self.index].pods

    def _event(self, kind: Kind) -> Event:
        return self.recording.happened(kind, fault=self.index)[0]

    @property
    def measured(self) -> dict[str, float]:
        return self._event("fault_ended").measured

    @cached_property
    def _samples(self) -> tuple[float, float, float]:
        """The last before the fault, the first that is well inside it, and the last inside it."""
        started, sweeps = self._event("fault_started"), self.recording.counters.sweeps
        last = self._event("fault_ending").sampled or 0.0
        inside = sweeps[sweeps > started.t + (started.took or 0) + 0.05]
        return started.sampled or 0.0, float(inside.min(initial=last)), last

    def own(self, name: str) -> int:
        """One of the counters that the pods keep for this fault alone."""
        counters = self.recording.counters
        return round(counters.increase(counters.find(name, fault=self.index)))

    def injected(self, decided: str, carried_out: str) -> int:
        """This fault's hits, less its part of any that Envoy's fault filter did not count too."""
        counters = self.recording.counters
        all_decided, all_done = (
            counters.increase(counters.find(name, where=lambda series: series.source in self.pods))
            for name in (decided, carried_out)
        )
        return round(self.own(decided) * min(1, all_done / all_decided)) if all_decided else 0

    def _towards(self, *names: str) -> list[int]:
        """Callers' counters about the fault's pods."""
        zones = {pod.name: pod.zone for pod in self.recording.manifest.pods}

        def is_about_these(series: Series) -> bool:
            return (
                (zones.get(series.source), series.pod) in self.links
                if self.links
                else series.pod in self.pods
            )

        return self.recording.counters.find(*names, where=is_about_these)

    def during(self, *names: str) -> int:
        return round(
            self.recording.counters.increase(self._towards(*names), self._samples[0], self._samples[2])
        )

    def _level(self, name: str, t: float) -> int:
        return int(self.recording.counters.levels(self._towards(name), t, t).max(initial=0))

    @property
    def sent(self) -> int:
        return self.during("rq_total", "cx_connect_fail")

    @property
    def closed(self) -> int:
        before, _, last = self._samples
        return self.during("cx_total") + self._level("cx_active", before) - self._level("cx_active", last)

    @cached_property
    def _services(self) -> set[str]:
        return {pod.service for pod in self.recording.manifest.target.pods if pod.name in self.pods}

    def lists_that_counted(self, *names: str) -> set[tuple[str, str | None]]:
        """Each caller's pod and cluster, of those that the registry serves, with a counter that rose."""
        counters, (before, _, last) = self.recording.counters, self._samples

        def lists(indexes: Iterable[int]) -> set[tuple[str, str | None]]:
            return {(counters.series[index].source, counters.series[index].cluster) for index in indexes}

        risen = (
            each for each in counters.find(*names, side="caller") if counters.increase([each], before, last)
        )
        return lists(risen) & lists(counters.find("update_success"))

    def _to_services(self, *names: str) -> int:
        """The rise in callers' counters about its pods' services, whichever pod they came to, if any."""
        counters, (before, _, last) = self.recording.counters, self._samples
        found = counters.find(*names, side="caller", where=lambda series: series.service in self._services)
        return round(counters.increase(found, before, last))

    @property
    def was_called(self) -> bool:
        return self._to_services("responses", *TRIES, "upstream_cx_tx_bytes_total") > 0

    @property
    def counts_tries(self) -> bool:
        """Whether a sidecar counted each try to each pod. Not so for plain TCP, or when attached."""
        target = self.recording.manifest.target
        speaks_tcp = all("tcp" in target.services[name].protocols.values() for name in self._services)
        return not target.attach and not speaks_tcp

    def unanswered(self) -> Dose:
        """For pods that should answer nothing: what their callers sent, and what came back."""
        if not self.counts_tries:
            return self.from_outside()
        before, inside, last = self._samples
        hit = max(0, self.sent + self._level("rq_active", before) - self.during("rq_success"))
        answered = self.recording.counters.increase(self._towards("rq_success"), inside, last)
        return Dose(reached=hit + round(answered), hit=hit)

    def link_time(self) -> float | None:
        """The typical time that an answered try took, less its time at the server."""
        counters, (_, inside, last) = self.recording.counters, self._samples
        sweeps = counters.sweeps[(counters.sweeps >= inside) & (counters.sweeps <= last)]
        if not len(sweeps):
            return None
        tries, whole, at_server = (
            np.diff(counters.levels(self._towards(name), inside, last))
            for name in ("link_tries", "link_ms", "link_server_ms")
        )
        counted = tries > 0
        if not counted.any():
            return None
        # The median of the samples' means, so that tries from before the fault do not pull it down.
        means = (whole - at_server)[counted] / tries[counted] / 1000
        return float(np.quantile(means, 0.5, weights=tries[counted], method="inverted_cdf"))

    def from_outside(self, delay: float = 0) -> Dose:
        """Where tries are not counted by pod: the best evidence that there is."""
        sent_bytes = self._to_services("upstream_cx_tx_bytes_total")
        connections = self.during("cx_total", "cx_connect_fail") + self._level("cx_active", self._samples[0])
        was_used = bool(connections and (sent_bytes or self.during("cx_connect_fail")))
        is_attached = self.recording.manifest.target.attach is not None
        # On a mesh of our own, the counters have the last word: users may have felt some other fault.
        if (felt := felt_by_users(self.recording, self.index, delay)) and (was_used or is_attached):
            return felt
        if was_used:
            return Dose(
                connections,
                connections,
                counted="connections",
                detail=f"which were sent {sent_bytes:,} bytes",
            )
        if not is_attached:
            return Dose(0, 0)
        is_whole_service = all(
            pod.name in self.pods
            for pod in self.recording.manifest.target.pods
            if pod.service in self._services
        )
        if is_whole_service and (tries := self._to_services(*TRIES)):
            return Dose(tries, tries)
        packets, due = (
            round(self.measured.get("packets", 0)),
            np.count_nonzero(self.recording.results["due"] < self._event("fault_started").t),
        )
        if packets >= max(_FEWEST_PACKETS, _PACKETS_A_REQUEST * due):
            return Dose(
                len(self.pods),
                len(self.pods),
                counted="containers",
                detail=f"which had taken {packets:,} packets under this load",
            )
        return Dose(0, 0, untouched=_NO_SIGN)
