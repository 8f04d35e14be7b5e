"""A target: the services of a mesh and their pods, its registry, and its SLO."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Self

from pydantic import BeforeValidator, Field

from chaos.spec.attach import Attach, OutsideName, Prometheus
from chaos.spec.errors import KeyPath, Refused, suggest
from chaos.spec.http import PortNumber
from chaos.spec.load import Load
from chaos.spec.model import NAME_PATTERN, NAME_RULE, Model, Name, empty_list, matching
from chaos.spec.service import AnyService, Behaviour, Service, refuse_keys_of_a_call
from chaos.spec.sidecar import GUTTER
from chaos.spec.units import Duration, Positive, Share, at_least


class Slo(Model):
    availability: Annotated[Share, Positive]
    latency: Annotated[Duration, Positive] | None = None
    """A request slower than this spends budget, as a failed one does."""
    window: Annotated[Duration, Positive] = 30 * 86400.0

    def check(self) -> None:
        if self.availability == 1:
            message = "100% leaves no error budget. To allow no failure, expect `failures` at_most 0."
            raise Refused(message, "availability")

    @property
    def budget(self) -> float:
        """The share of requests that may be bad. It is rounded, because 1 - 0.999 is not 0.001 in binary."""
        return round(1 - self.availability, 15)


class Registry(Model):
    snapshot: bool = False
    """A caller that starts while the registry is down loads the lists that it last had."""
    heartbeat: Annotated[Duration, at_least(0.05, "50ms")] | None = None
    """How often each pod has to show that it is alive. Default: a pod stays listed even if it dies."""
    misses: Annotated[int, Field(ge=1, le=1000)] = 3
    """The heartbeats in a row that a pod has to miss to be taken off the lists."""
    floor: Share = 0
    """The share of a list that stays, however many of its pods miss their heartbeats."""
    batch: Duration = 0
    """For how long such changes are collected before callers are told of them."""

    def check(self) -> None:
        if self.heartbeat is None:
            message = "is about missed heartbeats. Set `heartbeat` too, for example to 1s."
            self.refuse_keys(("misses", "floor", "batch"), message)


# What `caller:` and the recording call the Envoy through which load enters.
EDGE = "edge"

Title = Annotated[
    str, matching(r"[^\x00-\x1f\x7f]{1,200}", "a valid name: use one line of up to 200 characters")
]
IstioVersion = Annotated[str, matching(r"1\.\d{1,3}(\.\d+)?", 'an Istio version, such as "1.23"')]
ZONE_PATTERN = r"\w[-\w.]*(/\w[-\w.]*){0,2}"
Zone = Annotated[str, matching(ZONE_PATTERN, "a zone: write zone or region/zone")]


@dataclass(frozen=True)
class Pod:
    name: str
    service: str
    namespace: str
    # The zone as the target writes it: zone, region/zone or region/zone/subzone.
    zone: str
    # The value of its label `version`.
    version: str | None
    labels: Mapping[str, str] = field(hash=False)
    # Its key under `versions`, which says what it does. Several keys may have the same `version` label.
    variant: str | None

    @property
    def likeness(self) -> object:
        """A key that is equal for pods that have the same policy and behaviour."""
        return self.service, self.zone, self.variant, frozenset(self.labels.items())

    def is_in(self, zone: str) -> bool:
        """Whether `zone` is this pod's zone, in full or by its own name, or its region."""
        return zone in zone_names(self.zone)


def zone_names(zone: str) -> list[str]:
    parts = zone.split("/")
    return list(dict.fromkeys([zone, *parts[:2], "/".join(parts[:2])]))


def _check_sidecar_defences(service: Service) -> None:
    for key in ("hedge", "gutter", "token_bucket"):
        if getattr(service, key) and service.speaks_only_tcp:
            raise Refused("is for HTTP, and this service speaks plain TCP.", key)
    versions, gutter = service.versions or {}, service.gutter_version
    if service.adds_gutter:
        if gutter in versions:
            raise Refused(
                f"there is a version {gutter} already. To use that, write `gutter: {gutter}`.", "gutter"
            )
        if any(each.model_fields_set & Behaviour.model_fields.keys() for each in versions.values()):
            raise Refused(
                "the versions have settings of their own, so a count does not say what the gutter's pods do. "
                "Add a version for them, and give its name.",
                "gutter",
            )
    elif gutter is not None:
        if gutter not in versions:
            advice = (
                suggest(gutter, versions) if versions else "Write a count of pods, or a share such as 10%."
            )
            raise Refused(f'the service has no version "{gutter}". {advice}', "gutter")
        if not 0 < versions[gutter].replicas < sum(each.replicas for each in versions.values()):
            raise Refused(f"version {gutter} has to have some of the service's pods, and not all.", "gutter")


class Target(Model):
    name: Title = "target"
    description: str = ""
    namespace: Name = "default"
    """Where short hosts resolve, and where services and resources with no namespace live."""
    zones: Annotated[list[Zone], Field(min_length=1)] = Field(default_factory=lambda: ["local"])
    """Each service's pods are assigned to these zones in turn."""
    entry: str | None = None
    """The service that load is sent to. May be left out if there is only one."""
    policies: list[str] = empty_list()
    """Files or folders of Istio manifests, relative to this file."""
    istio_version: IstioVersion | None = None
    """The release that the policies are for, in quotes, such as "1.23". Default: the current one."""
    ignore: list[str] = empty_list()
    """Resources that are not modelled, or that are meant not to apply, as Kind or Kind/name."""
    not_secret: list[str] = empty_list()
    """Headers, query parameters and variables whose values may be saved and shown, beyond those known to be safe."""
    services: Annotated[dict[OutsideName, AnyService], BeforeValidator(refuse_keys_of_a_call)] = Field(
        default_factory=dict
    )
    attach: Attach | None = None
    """Instead of `services`: a system that already runs."""
    prometheus: Prometheus | None = None
    """The Prometheus that `promql` checks query."""
    registry: Registry = Field(default_factory=Registry)
    """Heartbeats and snapshots. Default: neither."""
    metrics_port: PortNumber | None = None
    """A loopback port on which the mesh's metrics are served, for a Prometheus to scrape."""
    load: Load | None = None
    """The load for experiments that give none."""
    slo: Slo | None = None
    """The SLO for experiments that give none."""

    def check(self) -> None:
        if self.attach:
            return
        if not self.services:
            raise Refused('the key "services" is required, with at least one service, or else "attach".')
        for name in self.services:
            if not re.fullmatch(NAME_PATTERN, name):
                raise Refused(f'"{name}" is not {NAME_RULE}.', "services", name)
        if EDGE in self.services:
            raise Refused(f'"{EDGE}" is the proxy through which load enters. Rename it.', "services", EDGE)
        if len(set(self.zones)) < len(self.zones):
            raise Refused("a zone is listed twice.", "zones")
        if self.entry is None and len(self.services) > 1:
            raise ValueError('the key "entry" is required: the service that load is sent to.')
        self.require_service(self.entry_service, "entry")
        for name, service in self.services.items():
            with Refused.below("services", name):
                _check_sidecar_defences(service)
            for call, keys in service.every_call():
                self.require_service(call.service, "services", name, *keys)
                ports = self.services[call.service].protocols
                if call.port is not None and call.port not in ports:
                    advice = suggest("", map(str, ports))
                    message = f"{call.service} has no port {call.port}. {advice}"
                    raise Refused(message, "services", name, *keys, "port")

    @property
    def outside_urls(self) -> dict[KeyPath, str]:
        """Every URL that a run may send to, by its place in the file."""
        urls: dict[KeyPath, str | None] = (
            {("prometheus", "url"): self.prometheus.url} if self.prometheus else {}
        )
        if attach := self.attach:
            urls |= {("attach", "url"): attach.url, ("attach", "toxiproxy"): attach.toxiproxy}
            for name, sidecars in attach.envoy_admin.items():
                urls |= {("attach", "envoy_admin", name, n): url for n, url in enumerate(sidecars)}
        return {keys: url for keys, url in urls.items() if url}

    def require_service(self, name: str, *at: str | int) -> None:
        if name not in self.services:
            raise Refused(f'no service "{name}" in target "{self.name}". {suggest(name, self.services)}', *at)

    def require_pod(self, name: str) -> None:
        if name not in (names := [pod.name for pod in self.pods]):
            raise Refused(f'no pod "{name}". {suggest(name, names)}', "pod")

    def require_zone(self, zone: str, *at: str | int) -> None:
        names = [name for each in self.zones for name in zone_names(each)]
        if zone not in names:
            raise Refused(
                f'no zone "{zone}" in target "{self.name}". {suggest(zone, dict.fromkeys(names))}', *at
            )

    @property
    def entry_service(self) -> str:
        return self.entry or next(iter(self.services))

    @property
    def istio_release(self) -> tuple[int, int] | None:
        return (1, int(self.istio_version.split(".")[1])) if self.istio_version else None

    def ignores(self, kind: str, name: str) -> bool:
        return kind in self.ignore or f"{kind}/{name}" in self.ignore

    def namespace_of(self, service: str) -> str:
        return self.services[service].namespace or self.namespace

    def fqdn(self, service: str) -> str:
        return self.services[service].host or f"{service}.{self.namespace_of(service)}.svc.cluster.local"

    def authority(self, service: str, port: int | None, caller_namespace: str) -> str:
        """The Host header with which an application calls a service."""
        port = port or self.services[service].first_port
        is_near = caller_namespace == self.namespace_of(service) and not self.services[service].host
        host = service if is_near else self.fqdn(service)
        return host if port == 80 else f"{host}:{port}"

    @property
    def with_fallbacks(self) -> list[str]:
        """The services to which at least one call has a fallback."""
        calls = (call for service in self.services.values() for call, _ in service.every_call())
        return list(dict.fromkeys(call.service for call in calls if call.fallback))

    def callees(self, service: str) -> list[str]:
        return list(dict.fromkeys(call.service for call, _ in self.services[service].every_call()))

    @cached_property
    def pods(self) -> list[Pod]:
        return [pod for name in self.services for pod in self._pods_of(name)]

    def with_spares(self, spares: Sequence[Pod]) -> Self:
        grown = self.model_copy()
        # Raising `replicas` instead would renumber the pods of every later version.
        vars(grown)["pods"] = [*self.pods, *spares]
        return grown

    def matching_pods(self, service: str | None, zone: str | None, version: str | None) -> list[Pod]:
        if (service, zone, version) == (None, None, None):
            raise Refused("say which pods it is for, with `service`, `zone` or `version`.")
        pods = self.pods
        if service is not None:
            self.require_service(service, "service")
            pods = [pod for pod in pods if pod.service == service]
        if version is not None:
            versions = dict.fromkeys(pod.version for pod in pods if pod.version)
            if version not in versions:
                raise Refused(f"matches no pod. {suggest(version, versions)}", "version")
            pods = [pod for pod in pods if pod.version == version]
        if zone is not None:
            self.require_zone(zone, "zone")
            zones = ", ".join(dict.fromkeys(pod.zone for pod in pods))
            if not (pods := [pod for pod in pods if pod.is_in(zone)]):
                raise Refused(f"matches no pod: the pods that the other keys select are in {zones}.", "zone")
        if not pods:
            raise Refused("matches no pod: the service has none.", "service")
        return pods

    def _pods_of(self, name: str) -> list[Pod]:
        service, namespace = self.services[name], self.namespace_of(name)
        counts = service.pod_counts
        if added := service.added_gutter_pods(sum(counts.values())):
            counts[GUTTER] = added
        pods: list[Pod] = []
        for version, count in counts.items():
            labels = {"app": name} | service.labels | ({"version": version} if version else {})
            if service.versions and version in service.versions:
                labels |= service.versions[version].labels
            for _ in range(count):
                # Pods are numbered across versions, because a service's name may itself end in "-v1".
                pod_name, zone = f"{name}-{len(pods) + 1}", self.zones[len(pods) % len(self.zones)]
                pods.append(Pod(pod_name, name, namespace, zone, labels.get("version"), labels, version))
        return pods
