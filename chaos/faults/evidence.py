"""Reads from a recording the evidence of what one fault did to traffic."""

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
from chaos.recording.series import (
    CONNECTION_BYTES,
    LIST_UPDATES,
    POD_ACTIVE_REQUESTS,
    POD_CONNECT_FAILURES,
    POD_CONNECTIONS,
    POD_OPEN_CONNECTIONS,
    POD_SUCCESSES,
    POD_TRIES,
    TRIES,
    Series,
)

_NO_EVIDENCE = (
    "users saw no change from the rest of the run, and no counter shows the load's traffic to it. "
    "Send requests that use it, or add `envoy_admin` for its callers. Also make sure that this is the only fault "
    "for part of its duration, and that the load runs for at least 3s with no fault."
)
_ONLY_OTHERS = (
    "users saw no change from the rest of the run, and its traffic did not clearly rise with the load: {}. "
    "Send more requests that use it, start the fault later, or stop its other clients."
)
_BYPASSED = (
    "users saw no change from the rest of the run, and the Envoys under `envoy_admin` sent their tries to endpoints "
    "that are not known to be its Toxiproxy proxy. Point their clusters at the proxy. If it runs in a container, "
    "give `compose_project`. Otherwise make it listen on the IP address that they use. The endpoints must not "
    "change during the toxic, Envoy must not remove any cluster, and the sidecar must not restart. Envoy's stats "
    "must include `membership_change` and `cluster_manager.cluster_removed`, which show such changes."
)
_PORT = re.compile(r"outbound\|(\d+)\|")


@dataclass(frozen=True)
class FaultEvidence:
    recording: Recording
    index: int
    # For a fault on links, only the traffic through these links counts.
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
        """The times of the last sample before the fault, the first that is well inside it, and the last inside it."""
        started, sweeps = self._event("fault_started"), self.recording.counters.sweeps
        last = self._event("fault_ending").sampled or 0.0
        inside = sweeps[sweeps > started.t + (started.took or 0) + 0.05]
        return started.sampled or 0.0, float(inside.min(initial=last)), last

    def fault_count(self, name: str) -> int:
        """Reads one of the counters that the pods keep for this fault alone."""
        counters = self.recording.counters
        return round(counters.increase(counters.find(name, fault=self.index)))

    def injected(self, decided: str, carried_out: str) -> int:
        """Counts this fault's hits. If Envoy's fault filter counted fewer than were decided, scales them down."""
        counters = self.recording.counters
        all_decided, all_done = (
            counters.increase(counters.find(name, where=lambda series: series.source in self.pods))
            for name in (decided, carried_out)
        )
        return round(self.fault_count(decided) * min(1, all_done / all_decided)) if all_decided else 0

    def _is_tcp(self, series: Series) -> bool:
        """Envoy counts a connection to a plain TCP port as a request, and never as an answered one."""
        service = self.recording.manifest.target.services.get(series.service or "")
        port = _PORT.match(series.cluster or "")
        return bool(service and port and service.protocols.get(int(port[1])) == "tcp")

    def _pod_series(self, *names: str) -> list[int]:
        """Finds callers' counters about the HTTP ports of the fault's pods, or else about their TCP ports."""
        return self._pod_series_of_ports(*names, tcp=not self.counts_tries)

    def _pod_series_of_ports(self, *names: str, tcp: bool) -> list[int]:
        series = self.recording.counters.series
        return [index for index in self.pod_series_of_all_ports(*names) if self._is_tcp(series[index]) == tcp]

    def pod_series_of_all_ports(self, *names: str) -> list[int]:
        zones = {pod.name: pod.zone for pod in self.recording.manifest.pods}

        def is_about_these(series: Series) -> bool:
            return (
                (zones.get(series.source), series.pod) in self.links
                if self.links
                else series.pod in self.pods
            )

        return self.recording.counters.find(*names, where=is_about_these)

    def _increase(self, series: Sequence[int]) -> int:
        """How much these counters rose during the fault."""
        before, _, last = self._samples
        return round(self.recording.counters.increase(series, before, last))

    def _level(self, series: Sequence[int], t: float) -> int:
        return int(self.recording.counters.levels(series, t, t).max(initial=0))

    def rise(self, *names: str) -> int:
        return self._increase(self._pod_series(*names))

    def _at_start(self, name: str) -> int:
        return self._level(self._pod_series(name), self._samples[0])

    @property
    def tries_sent(self) -> int:
        return self.rise(*POD_TRIES)

    @property
    def connections_closed(self) -> int:
        still_open = self._level(self._pod_series(POD_OPEN_CONNECTIONS), self._samples[2])
        return self.rise(POD_CONNECTIONS) + self._at_start(POD_OPEN_CONNECTIONS) - still_open

    @cached_property
    def _services(self) -> set[str]:
        return {pod.service for pod in self.recording.manifest.target.pods if pod.name in self.pods}

    def clusters_with_rise(self, *names: str) -> set[tuple[str, str | None]]:
        """Returns the calling pod and the cluster of each endpoint list for which one of these counters rose."""
        counters = self.recording.counters

        def lists(indexes: Iterable[int]) -> set[tuple[str, str | None]]:
            return {(counters.series[index].source, counters.series[index].cluster) for index in indexes}

        risen = (each for each in counters.find(*names, side="caller") if self._increase([each]))
        return lists(risen) & lists(counters.find(LIST_UPDATES))

    def _service_rise(self, *names: str, only_tcp: bool = False) -> int:
        """The rise in callers' counters about the fault's services, for all of their pods together."""
        counters = self.recording.counters
        found = counters.find(*names, side="caller", where=lambda series: series.service in self._services)
        return self._increase([each for each in found if not only_tcp or self._is_tcp(counters.series[each])])

    @property
    def was_called(self) -> bool:
        return self._service_rise("responses", *TRIES, CONNECTION_BYTES) > 0

    @cached_property
    def counts_tries(self) -> bool:
        """Whether the dose is measured on HTTP tries. It is not on an attached target, or for plain TCP."""
        if not self.recording.manifest.capabilities.has_all_counters:
            return False
        services = self.recording.manifest.target.services
        if not any("tcp" in services[name].protocols.values() for name in self._services):
            return True
        sent = self._increase(self._pod_series_of_ports(*POD_TRIES, tcp=False))
        active = self._level(self._pod_series_of_ports(POD_ACTIVE_REQUESTS, tcp=False), self._samples[0])
        return bool(sent or active)

    def unanswered_dose(self) -> Dose:
        """For pods that should answer nothing. Compares what their callers sent with what came back."""
        if not self.counts_tries:
            return self.indirect_dose()
        _, inside, last = self._samples
        hit = max(0, self.tries_sent + self._at_start(POD_ACTIVE_REQUESTS) - self.rise(POD_SUCCESSES))
        answered = self.recording.counters.increase(self._pod_series(POD_SUCCESSES), inside, last)
        return Dose(reached=hit + round(answered), hit=hit)

    def link_time(self) -> float | None:
        """The typical time that an answered try took, without its time at the server."""
        counters, (_, inside, last) = self.recording.counters, self._samples
        sweeps = counters.sweeps[(counters.sweeps >= inside) & (counters.sweeps <= last)]
        if not len(sweeps):
            return None
        tries, whole, at_server = (
            np.diff(counters.levels(self._pod_series(name), inside, last))
            for name in ("link_tries", "link_ms", "link_server_ms")
        )
        counted = tries > 0
        if not counted.any():
            return None
        # Take the median of the samples' means, so that tries from before the fault do not pull it down.
        means = (whole - at_server)[counted] / tries[counted] / 1000
        return float(np.quantile(means, 0.5, weights=tries[counted], method="inverted_cdf"))

    def indirect_dose(self, delay: float = 0) -> Dose:
        """Uses the best evidence that there is, where tries are not counted for each pod."""
        felt = felt_by_users(self.recording, self.index, delay)
        if self.recording.manifest.capabilities.has_other_clients:
            return felt or self._dose_from_shared_counters()
        sent_bytes = self._service_rise(CONNECTION_BYTES, only_tcp=True)
        opened = self.rise(POD_CONNECTIONS, POD_CONNECT_FAILURES)
        connections = opened + self._at_start(POD_OPEN_CONNECTIONS)
        # On a mesh of our own, the counters decide, because users may have felt some other fault.
        if not (connections and (sent_bytes or self.rise(POD_CONNECT_FAILURES))):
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

        def is_to_services(series: Series) -> bool:
            return series.service in self._services and self._is_tcp(series)

        def others(name: str) -> list[int]:
            found = self.recording.counters.find(name, where=is_to_services)
            return sorted(set(found) - set(self._pod_series(name)))

        were_open = self._level(others(POD_OPEN_CONNECTIONS), self._samples[0])
        return bool(were_open or self._increase(others(POD_CONNECTIONS)))

    def _can_meet_fault(self, series: Series) -> bool:
        """An attached sidecar's tries meet a toxic only if they go through its proxy."""
        return series.service in self._services and (
            not self.links or through_proxy(series.source, series.cluster or "") in self.measured
        )

    def _dose_from_shared_counters(self) -> Dose:
        """On an attached target, counters include other clients. They count only if they follow the load."""
        recording, find = self.recording, self.recording.counters.find
        due = recording.results["due"]
        if not ((due >= self._event("fault_started").t) & (due < self._event("fault_ending").t)).any():
            return Dose(
                0, 0, untouched="the load sent no request during the fault. Move or lengthen the fault."
            )
        of_services = {pod.name for pod in recording.manifest.target.pods if pod.service in self._services}
        tries = packets = None
        sent = self._increase(find(*TRIES, side="caller", where=self._can_meet_fault))
        if not sent and self._service_rise(*TRIES):
            return Dose(0, 0, untouched=_BYPASSED)
        if of_services <= set(self.pods) and sent:
            series = find(TRIES_SENT, where=self._can_meet_fault)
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
        return Dose(0, 0, untouched=_ONLY_OTHERS.format(seen) if seen else _NO_EVIDENCE)
