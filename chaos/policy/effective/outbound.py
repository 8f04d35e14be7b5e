"""The routes and clusters of one caller, and how they are built from the resources that apply to it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from chaos.policy.defaults import RETRIES, IstioVersion, default_retry_on, marks_mirrors
from chaos.policy.effective.cluster import (
    Cluster,
    Rules,
    find_subset,
    hash_for,
    outbound_settings,
    setting_at,
    traffic_for,
)
from chaos.policy.effective.locality import Placement
from chaos.policy.effective.matching import RouteMatch, route_match
from chaos.policy.effective.route import Backend, Route, RouteTable, header_changes
from chaos.policy.effective.selection import Caller, Choice, Selection
from chaos.policy.effective.setting import Setting
from chaos.policy.hosts import Services, qualify
from chaos.policy.istio.destination_rule import ConsistentHash
from chaos.policy.istio.virtual_service import Destination, HttpRule
from chaos.spec.document import Document

# Istio's name for the cluster of a backend that a route is not allowed to use.
DENIED_CLUSTER = "UnknownService"


class Composite(NamedTuple):
    """A cluster that sends each try of a request to the next cluster of a list."""

    name: str
    clusters: list[str]


@dataclass(frozen=True, eq=False)
class Outbound:
    """All that one sidecar, or the edge, does with the requests that it sends."""

    tables: list[RouteTable]
    clusters: list[Cluster]
    is_gateway: bool
    # Whether the Host header of a mirrored request ends in -shadow.
    marks_mirrors: bool
    # For each cluster that has a gutter, by name, the composite that tries the cluster and its gutter in turn.
    gutters: dict[str, Composite] = field(default_factory=dict)

    @cached_property
    def routes(self) -> dict[str, Route]:
        """The routes of all tables, by name."""
        return {route.name: route for table in self.tables for route in table.routes}

    def table_for(self, authority: str | None = None) -> RouteTable:
        """The table for a Host header, or an empty one. The edge has only one table, so it needs no header."""
        found = self._tables.get(authority) if authority else next(iter(self.tables), None)
        return found or RouteTable("", 0, [], [])

    def cluster(self, name: str) -> Cluster | None:
        return self._clusters.get(name)

    @cached_property
    def _tables(self) -> dict[str, RouteTable]:
        return {domain: table for table in self.tables for domain in table.domains}

    @cached_property
    def _clusters(self) -> dict[str, Cluster]:
        return {cluster.name: cluster for cluster in self.clusters}


class OutboundBuilder:
    def __init__(
        self,
        services: Services,
        selection: Selection,
        caller: Caller,
        version: IstioVersion,
        check_route_count: Callable[[int], None] | None = None,
    ) -> None:
        """`check_route_count` gets the number of routes before they are built, and raises if it is too high."""
        self._check_route_count = check_route_count or (lambda _: None)
        self._services, self._selection, self._caller, self._version = services, selection, caller, version
        self._target = services.target
        self._tables: list[RouteTable] = []
        self._route_count = 0
        self._clusters: dict[str, Cluster] = {}

    def add_service(self, service: str, port: int, domains: list[str]) -> None:
        host = self._target.fqdn(service)
        if self._services.is_tcp(service, port):
            self._add_cluster(host, port, "", hash_port=port)
            return
        choices = self._selection.sidecar_choices(self._caller, host, port)
        self._count_routes(len(choices) or 1)
        routes = [self.route(f"{service}_{port}_{n}", each, service, port) for n, each in enumerate(choices)]
        self._tables.append(RouteTable(host, port, domains, routes or [self._default_route(service, port)]))

    def add_gateway(self, domain: str, port: int, choices: list[Choice]) -> None:
        self._count_routes(len(choices))
        routes = [self.route(f"gateway_{n}", each, None, port) for n, each in enumerate(choices)]
        self._tables.append(RouteTable(domain, port, [domain], routes))

    def build(self) -> Outbound:
        clusters = list(self._clusters.values())
        return Outbound(self._tables, clusters, self._caller.is_gateway, marks_mirrors(self._version))

    def _count_routes(self, more: int) -> None:
        self._route_count += more
        self._check_route_count(self._route_count)

    def _default_route(self, service: str, port: int) -> Route:
        host, where = self._target.fqdn(service), Document(None, f'target "{self._target.name}"').where
        cluster, hash_key = self._add_cluster(host, port, "", hash_port=port)
        backend = Backend(cluster, host, host, port, False, "", where, hash_key)
        return Route(f"{service}_{port}_default", service, None, RouteMatch(), *self._limits(None), [backend])

    def route(self, name: str, choice: Choice, service: str | None, port: int) -> Route:
        """Also adds the clusters that the route needs. `port` is the one on which requests reach the proxy."""
        rule = choice.rule
        backends = [self._backend(each.destination, choice, port) for each in rule.destinations]
        if len(rule.route) > 1:
            total = sum(each.weight for each in rule.destinations)
            backends = [
                backend._replace(
                    share=each.weight / total, weight=each.weight, headers=header_changes(each.headers)
                )
                for backend, each in zip(backends, rule.destinations, strict=True)
            ]
        mirrors = [
            self._backend(destination, choice, port)._replace(share=percent / 100)
            for destination, percent in (rule.mirrored if backends else ())
        ]
        if service is None and backends:
            service = self._services.by_host.get(backends[0].host)
        headers = header_changes(
            rule.headers,
            rule.route[0].headers if len(rule.route) == 1 else None,
            authority=rule.rewrite.authority if rule.rewrite else None,
        )
        match = route_match(choice.match, by_segment=choice.is_http_route)
        rule_id = choice.resource.rule_id(rule)
        return Route(name, service, rule_id, match, *self._limits(rule), backends, mirrors, headers, rule)

    def _limits(self, rule: HttpRule | None) -> tuple[Setting, Setting, Setting, Setting]:
        """The timeout, the number of retries, the per-try timeout and the retry conditions."""
        if rule and not rule.route:
            nothing = Setting(None, rule.where(), is_default=True)
            return nothing, nothing._replace(value=0), nothing, nothing
        retries = setting_at(rule, "retries", "attempts", default=RETRIES, zero_counts=True)
        retry_on = default_retry_on(self._version) if retries.value else None
        return (
            setting_at(rule, "timeout", default=None),
            retries,
            setting_at(rule, "retries", "perTryTimeout", default=None),
            setting_at(rule, "retries", "retryOn", default=retry_on),
        )

    def _backend(self, destination: Destination, choice: Choice, listener_port: int) -> Backend:
        host, subset = qualify(destination.host, choice.resource.namespace), destination.subset
        stated = destination.port.number if destination.port else None
        port = stated or self._derived_port(host, listener_port)
        if host in choice.denied:
            cluster, hash_key = DENIED_CLUSTER, None
        else:
            cluster, hash_key = self._add_cluster(host, port, subset, hash_port=stated)
        return Backend(
            cluster, host, destination.host, port, bool(stated), subset, destination.where, hash_key
        )

    def _derived_port(self, host: str, listener_port: int) -> int:
        if self._caller.is_gateway and (service := self._services.by_host.get(host)):
            ports = list(self._target.services[service].protocols)
            return ports[0] if len(ports) == 1 else listener_port
        return listener_port

    def _add_cluster(
        self, host: str, port: int, subset: str, *, hash_port: int | None
    ) -> tuple[str, ConsistentHash | None]:
        """Adds the cluster if its service, port and subset exist. Returns its name and the key to hash on."""
        name, service = f"outbound|{port}|{subset}|{host}", self._services.by_host.get(host)
        if service is None or port not in self._target.services[service].protocols:
            return name, None
        rules = self._selection.destination_rules(self._caller, host, self._target.namespace_of(service))
        if name not in self._clusters and (not subset or find_subset(rules, subset)):
            self._clusters[name] = self._cluster(name, service, port, subset, rules)
        return name, hash_for(rules, hash_port, subset)

    def _cluster(self, name: str, service: str, port: int, subset: str, rules: Rules) -> Cluster:
        traffic = traffic_for(rules, port, subset)
        if traffic.balancer and traffic.balancer.simple == "PASSTHROUGH":
            raise traffic.balancer.error(
                "PASSTHROUGH would change behaviour and is not supported: it connects to whatever address "
                "the application asked for, and a drill connects only to pods. Use RANDOM in a copy of the file.",
                "simple",
            )
        locality = traffic.balancer.localityLbSetting if traffic.balancer else None
        found = find_subset(rules, subset)
        return Cluster(
            name=name,
            service=service,
            port=port,
            protocol=self._target.services[service].protocols[port],
            subset=subset or None,
            pods=self._services.pods_with(service, found.labels if found else {}),
            rules=traffic.rule_ids(),
            settings=outbound_settings(traffic),
            placement=Placement(self._caller, locality, detects_outliers=traffic.outliers is not None),
            traffic=traffic,
        )
