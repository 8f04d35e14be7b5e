"""Toxiproxy drops everything that is sent between two zones, while both keep running.

The dropped bytes are lost, so Toxiproxy closes every connection between the zones when the partition ends.
"""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from chaos.capabilities import capabilities_of
from chaos.faults.dose import Dose
from chaos.faults.evidence import FaultEvidence
from chaos.faults.fault import Fault, FaultScope, Requirements
from chaos.faults.injector import Applied, FaultInjector, PodLink, ToxicSpec
from chaos.spec.errors import Refused
from chaos.spec.target import Pod, Target, zone_names


class Partition(Fault):
    type: Literal["partition"]
    between: Annotated[list[str], Field(min_length=2, max_length=2)]

    @property
    def effect(self) -> str:
        return f"nothing passes between {self.between[0]} and {self.between[1]}"

    def select(self, target: Target) -> list[Pod]:
        if not capabilities_of(target).owns_mesh:
            raise Refused("an attached target has no zones. Use a `toxic` of timeout on a proxy.", "type")
        self.refuse_keys(
            ("service", "zone", "version", "pods"),
            "a partition cuts every link between the two zones. To cut fewer, use a `toxic` with `from_zone`.",
        )
        sides = []
        for index, zone in enumerate(self.between):
            target.require_zone(zone, "between", index)
            sides.append([pod for pod in target.pods if pod.is_in(zone)])
            if not sides[-1]:
                raise Refused("matches no pod.", "between", index)
        if set(sides[0]) & set(sides[1]):
            raise Refused("the two sides overlap.", "between")
        return sides[0] + sides[1]

    def check_requirements(self, require: Requirements) -> None:
        """`select` has already refused a target that has no zones."""

    def links(self, target: Target, pods: Sequence[str]) -> list[PodLink]:
        return [
            PodLink(zone, pod.name)
            for here, there in (self.between, self.between[::-1])
            for zone in target.zones
            for pod in target.pods
            if here in zone_names(zone) and pod.is_in(there)
        ]

    def applied(self, injector: FaultInjector, scope: FaultScope) -> Applied:
        specs = [
            ToxicSpec(f"fault{scope.index}-{way}", "timeout", way, {"timeout": 0})
            for way in ("upstream", "downstream")
        ]
        return injector.adding_toxics(scope.links, specs)

    def dose(self, evidence: FaultEvidence) -> Dose:
        return evidence.unanswered_dose()
