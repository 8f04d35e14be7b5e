"""The marks that one fault left in a recording."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from chaos.faults.attribution import PACKET, PACKETS_RECEIVED, TRIES_SENT, TRY, compare_traffic, felt_by_users
from chaos.faults.dose import Dose
from chaos.faults.injector import WHOLE_NETWORK, PodLink, through_proxy
from chaos.recording.events import Event, Kind
from chaos.recording.recording import Recording
from chaos.recording.series import TRIES, Series

_NO_SIGN = (
    "users saw no change from the rest of the run, and no counter shows the load's traffic to it. "
    "Send requests that use it, give it some time with no other fault and 3s with none at all, "
    "or add `envoy_admin` for its callers."
)
_ONLY_OTHERS = (
    "users saw no change from the rest of the run, and its traffic did not clearly rise with the load: {}. "
    "Send more requests that use it, start the fault later, or stop its other clients."
)
_BYPASSED = (
    "users saw no change from the rest of the run, and the Envoys under `envoy_admin` sent their tries to endpoints "
    "that are not known to be its Toxiproxy proxy. Point their clusters at the proxy. If it runs in a container, "
    "give `compose_project`. Otherwise make it listen on the IP address that they use. The endpoints must not "
    "change during the fault, and proxyStatsMatcher must not hide `membership_change`, which shows that."
)
_PORT = re.compile(r"outbound\|(\d+)\|")


@dataclass(frozen=True)
class FaultEvidence:
    recording: Recording
    index: int
    # For a fault on links: only what went through these counts.
    links: Sequence[PodLink] = ()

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

    def _is_tcp(self, series: Series) -> bool:
        """Envoy counts a connection to a plain TCP port as a request, and never as an answered one."""
        service = self.recording.manifest.target.services.get(series.service or "")
        port = _PORT.match(series.cluster or "")
        return bool(service and port and service.protocols.get(int(port[1])) == "tcp")

    def _towards(self, *names: str) -> list[int]:
        """Callers' counters about the fault's pods: about their HTTP ports, or else about their TCP ports."""
        return self._towards_ports(*names, tcp=not self.counts_tries)

    def _towards_ports(self, *names: str, tcp: bool) -> list[int]:
        zones = {pod.name: pod.zone for pod in self.recording.manifest.pods}

        def is_about_these(series: Series) -> bool:
            return self._is_tcp(series) == tcp and (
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

    def _to_services(self, *names: str, only_tcp: bool = False) -> int:
        """The rise in callers' counters about its pods' services, whichever pod they came to, if any."""
        counters, (before, _, last) = self.recording.counters, self._samples
        found = counters.find(*names, side="caller", where=lambda series: series.service in self._services)
        found = [index for index in found if not only_tcp or self._is_tcp(counters.series[index])]
        return round(counters.increase(found, before, last))

    @property
    def was_called(self) -> bool:
        return self._to_services("responses", *TRIES, "upstream_cx_tx_bytes_total") > 0

    @cached_property
    def counts_tries(self) -> bool:
        """Whether the dose is measured on HTTP tries. Not so when attached, or if only plain TCP was used."""
        target, counters, (before, _, last) = (
            self.recording.manifest.target,
            self.recording.counters,
            self._samples,
        )
        if target.attach:
            return False
        if not any("tcp" in target.services[name].protocols.values() for name in self._services):
            return True
        sent = counters.increase(self._towards_ports("rq_total", "cx_connect_fail", tcp=False), before, last)
        return bool(
            sent or counters.levels(self._towards_ports("rq_active", tcp=False), before, before).any()
        )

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
        # The median of the samples' capabilities, so that tries from before the fault do not pull it down.
        means = (whole - at_server)[counted] / tries[counted] / 1000
        return float(np.quantile(means, 0.5, weights=tries[counted], method="inverted_cdf"))

    def from_outside(self, delay: float = 0) -> Dose:
        """Where tries are not counted by pod: the best evidence that there is."""
        felt = felt_by_users(self.recording, self.index, delay)
        if self.recording.manifest.target.attach:
            return felt or self._hidden_from_users()
        sent_bytes = self._to_services("upstream_cx_tx_bytes_total", only_tcp=True)
        opened = self.during("cx_total", "cx_connect_fail")
        connections = opened + self._level("cx_active", self._samples[0])
        # On a mesh of our own, the counters have the last word: users may have felt some other fault.
        if not (connections and (sent_bytes or self.during("cx_connect_fail"))):
            return Dose(0, 0)
        if felt:
            return felt
        if not opened and self._has_other_connections():
            untouched = (
                "its pods had only old connections, which may have been idle while callers used other ones. "
                "Put the fault on the whole service, or start it at 0s."
            )
            return Dose(0, 0, untouched=untouched)
        return Dose(
            connections, connections, counted="connections", detail=f"which were sent {sent_bytes:,} bytes"
        )

    def _has_other_connections(self) -> bool:
        """Envoy counts bytes for a whole service, so they may have gone where the fault was not."""
        counters, (before, _, last) = self.recording.counters, self._samples

        def others(name: str) -> list[int]:
            found = counters.find(
                name, where=lambda each: each.service in self._services and self._is_tcp(each)
            )
            return sorted(set(found) - set(self._towards(name)))

        return bool(
            counters.levels(others("cx_active"), before, before).any()
            or counters.increase(others("cx_total"), before, last)
        )

    def _can_meet_it(self, series: Series) -> bool:
        """For an attached sidecar's tries. They meet a toxic only if they go through its proxy."""
        return series.service in self._services and (
            not self.links or through_proxy(series.source, series.cluster or "") in self.measured
        )

    def _hidden_from_users(self) -> Dose:
        """On an attached target, counters include other clients. They count only if they follow the load."""
        recording, find = self.recording, self.recording.counters.find
        due = recording.results["due"]
        if not ((due >= self._event("fault_started").t) & (due < self._event("fault_ending").t)).any():
            return Dose(0, 0, untouched="the load sent no request while it held. Move it, or lengthen it.")
        of_services = {pod.name for pod in recording.manifest.target.pods if pod.service in self._services}
        tries = packets = None
        before, _, last = self._samples
        sent = round(
            recording.counters.increase(find(*TRIES, side="caller", where=self._can_meet_it), before, last)
        )
        if not sent and self._to_services(*TRIES):
            return Dose(0, 0, untouched=_BYPASSED)
        if of_services <= set(self.pods) and sent:
            series = find(TRIES_SENT, where=self._can_meet_it)
            tries = compare_traffic(recording, self.index, series, TRY)
            if tries and tries.follows_load:
                return Dose(sent, sent, detail=f"to a service that got {tries}")
        if self.measured.get(WHOLE_NETWORK):
            series = find(PACKETS_RECEIVED, where=lambda series: series.source in self.pods)
            packets = compare_traffic(recording, self.index, series, PACKET)
            if packets and packets.follows_load:
                return Dose(
                    len(self.pods), len(self.pods), counted="containers", detail=f"which got {packets}"
                )
        seen = next((each for each in (tries, packets) if each and each.without_load), None)
        return Dose(0, 0, untouched=_ONLY_OTHERS.format(seen) if seen else _NO_SIGN)
