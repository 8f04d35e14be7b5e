"""Toxiproxy puts one of its toxics on the TCP connections to the pods."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from chaos.faults.dose import Dose
from chaos.faults.evidence import FaultEvidence
from chaos.faults.fault import Fault, FaultScope, Requirements
from chaos.faults.injector import LONGEST_RESET_SECONDS, Applied, FaultInjector, PodLink, ToxicSpec
from chaos.recording.series import POD_ERRORS
from chaos.spec.errors import Refused, suggest
from chaos.spec.target import Target, zone_names
from chaos.spec.units import DURATION

# Toxiproxy ignores an attribute that it does not know. True means that the toxic does nothing without it.
_ATTRIBUTES = {
    "latency": {"latency": True, "jitter": False},
    "bandwidth": {"rate": True},
    "timeout": {"timeout": False},
    "reset_peer": {"timeout": False},
    "slow_close": {"delay": True},
    "slicer": {"average_size": True, "size_variation": False, "delay": False},
    "limit_data": {"bytes": False},
}


# The seconds that a link through Toxiproxy can add even with no toxic on it.
_NOTICEABLE = 0.005


class Toxic(Fault):
    type: Literal["toxic"]
    toxic: Literal["latency", "bandwidth", "timeout", "reset_peer", "slow_close", "slicer", "limit_data"]
    attributes: dict[str, Annotated[int, Field(ge=0, lt=2**31)]] = Field(default_factory=dict)
    """Toxiproxy's own attributes, as bare numbers in its units."""
    stream: Literal["downstream", "upstream"] = "downstream"
    """`downstream` is from the pods to their callers."""
    from_zone: str | None = None
    """Only the connections from callers in this zone. Default: from all callers."""

    def check(self) -> None:
        known = _ATTRIBUTES[self.toxic]
        for name in self.attributes.keys() - known.keys():
            raise Refused(f"{self.toxic} has no such attribute. {suggest(name, known)}", "attributes", name)
        for name in (name for name, needed in known.items() if needed and not self.attributes.get(name)):
            raise Refused(f'{self.toxic} does nothing unless "{name}" is more than 0.', "attributes")
        if self.attributes.get("size_variation", -1) >= self.attributes.get("average_size", 0):
            raise Refused("must be less than average_size.", "attributes", "size_variation")
        if self.toxic == "reset_peer" and self.attributes.get("timeout", 0) > LONGEST_RESET_SECONDS * 1000:
            raise Refused(
                f"must be at most {LONGEST_RESET_SECONDS * 1000}, because Toxiproxy blocks the whole proxy for "
                "that long when the toxic is removed. For a longer wait, use the toxic `timeout`.",
                *("attributes", "timeout"),
            )

    @property
    def effect(self) -> str:
        attributes = "".join(f" {name}={value}" for name, value in self.attributes.items())
        return (
            f"{self.toxic}{attributes}, {self.stream}{f', from {self.from_zone}' if self.from_zone else ''}"
        )

    def check_requirements(self, require: Requirements) -> None:
        if self.from_zone is not None:
            require.target.require_zone(self.from_zone, "from_zone")
        require.proxy()
        if not require.capabilities.owns_mesh and self.pods is not None:
            raise Refused("a toxic on an attached target affects its whole proxy. Remove `pods`.", "pods")

    def links(self, target: Target, pods: Sequence[str]) -> list[PodLink]:
        zones: list[str | None] = [
            zone for zone in target.zones if self.from_zone in (None, *zone_names(zone))
        ]
        return [
            PodLink(zone, pod)
            for pod in pods
            for zone in ([*zones, None] if self.from_zone is None else zones)
        ]

    def applied(self, injector: FaultInjector, scope: FaultScope) -> Applied:
        return injector.adding_toxics(
            scope.links, [ToxicSpec(f"fault{scope.index}", self.toxic, self.stream, self.attributes)]
        )

    def dose(self, evidence: FaultEvidence) -> Dose:
        least = max(0, self.attributes.get("latency", 0) - self.attributes.get("jitter", 0)) / 1000
        if not evidence.counts_tries:
            return evidence.indirect_dose(least)
        if self.toxic in ("timeout", "reset_peer"):
            return evidence.unanswered_dose()
        sent, closed = evidence.tries_sent, evidence.connections_closed
        if self.toxic == "slow_close":
            untouched = "no connection to its pods closed. maxRequestsPerConnection makes them close."
            return Dose(closed, closed, counted="connections", untouched=untouched)
        if self.toxic == "limit_data":
            cut = min(evidence.rise(POD_ERRORS), closed)
            return Dose(cut or sent, cut, advice="No connection carried that many bytes: lower `bytes`.")
        added = evidence.link_time()
        if added is None:
            return Dose(sent, sent, detail="none of them answered during the fault")
        # Envoy counts whole milliseconds, at both ends.
        is_short = added < 0.9 * least - 0.002
        advice = "Lengthen the fault."
        if self.toxic == "bandwidth" or self.attributes.get("delay"):
            is_short = added < _NOTICEABLE
            advice = "Its messages are too small for that to slow them. Make the toxic stronger."
        detail = f"adding {DURATION.show(max(0, added))} as measured"
        return Dose(sent, 0 if is_short else sent, detail=detail, advice=advice)
