"""Which stats are sampled, and what the name of each says."""

import re
from collections.abc import Iterable
from typing import Any

from chaos.mesh.blueprint import Blueprint
from chaos.mesh.layout import Part
from chaos.recording.series import Series
from chaos.spec.target import EDGE

_SAMPLED = [
    r"^cluster\.(out|in)bound\|.*\.upstream_rq_(total|retry|retry_overflow|timeout|per_try_timeout|pending_overflow|active_overflow|pending_failure_eject)$",
    r"\.outlier_detection\.ejections_(enforced_total|overflow|detected_consecutive_5xx)$",
    r"\.endpoint\.[^|]*\.(rq_total|rq_success|rq_active|cx_connect_fail)$",
    r"^meshdrill\.",
    r"^http\.inbound_.*\.(fault_\d+\.\w+|fault\.\w+_injected)$",
]
_RESPONSES = re.compile(r"meshdrill\.responses\.by\.(caller|server);(.*);(.*);(\d+|-);(.*);(\d+|-)")
_FAULT = re.compile(r"(?:http\..*\.)?fault_(\d+)\.(\w+)")
_INJECTED = re.compile(r"http\.inbound_\d+\.fault\.(\w+_injected)")
_INBOUND = re.compile(r"cluster\.(inbound\|\d+\|\|)\.(.*)")
_ENDPOINT = re.compile(r"endpoint\.(.*_\d+)\.(\w+)")


def stats_filter(also: Iterable[str]) -> str:
    """For Envoy's /stats. Only these are read, to keep sampling cheap and recordings small."""
    return "|".join([*_SAMPLED, *(rf"(^|\.){re.escape(name)}$" for name in also)])


class StatNames:
    """Reads the stat names of one part."""

    def __init__(self, blueprint: Blueprint, part: Part) -> None:
        pod = blueprint.pods.get(part.owner)
        self._part = part
        self.service = pod.service if pod else EDGE
        outbound = blueprint.policy.outbound(pod)
        self._routes = outbound.routes
        self.services = {cluster.name: cluster.service for cluster in outbound.clusters}
        self.pods = {
            "{}:{}".format(*blueprint.layout.endpoint(each.name, cluster.port)): each.name
            for cluster in outbound.clusters
            for each in cluster.pods
        }

    def series(self, stat: str, *, is_gauge: bool = False) -> Series:
        labels = self._own(stat) or ({"stat": stat, "is_gauge": is_gauge} | self._envoys(stat))
        return Series(source=self._part.owner, **labels)

    def _own(self, stat: str) -> dict[str, Any] | None:
        if found := _FAULT.fullmatch(stat):
            return {"name": found[2], "fault": int(found[1])}
        if self._part.role == "application":
            return {"name": stat, "service": self.service}
        if not (found := _RESPONSES.fullmatch(stat)):
            return None
        side, by, cluster, status, flags, tries = found.groups()
        labels = {
            "name": "responses",
            "side": side,
            "status": int(status.replace("-", "0")),
            "flags": () if flags == "-" else tuple(flags.split(",")),
            "tries": int(tries.replace("-", "0")),
        }
        if side == "server":
            return labels | {"caller": by, "service": self.service}
        route = self._routes.get(by)
        service = self.services.get(cluster, route and route.service)
        return labels | {
            "caller": self.service,
            "service": service,
            "cluster": cluster,
            "rule": route and route.rule,
        }

    def _envoys(self, stat: str) -> dict[str, Any]:
        if found := _INJECTED.fullmatch(stat):
            return {"name": found[1], "service": self.service}
        if found := _INBOUND.fullmatch(stat):
            return {"name": found[2], "side": "server", "service": self.service, "cluster": found[1]}
        for cluster, service in self.services.items():
            if (name := stat.removeprefix(f"cluster.{cluster}.")) != stat:
                labels = {
                    "name": name,
                    "side": "caller",
                    "caller": self.service,
                    "service": service,
                    "cluster": cluster,
                }
                if found := _ENDPOINT.fullmatch(name):
                    labels |= {"name": found[2], "pod": self.pods[":".join(found[1].rsplit("_", 1))]}
                return labels
        return {"name": stat, "caller": self.service}
