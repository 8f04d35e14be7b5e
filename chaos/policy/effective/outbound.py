"""The routes and clusters of one caller."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from chaos.policy.defaults import MAX_DIRECT_BODY, RETRIES, Config, IstioVersion
from chaos.policy.effective.cluster import Cluster, outbound_settings
from chaos.policy.effective.locality import Placement
from chaos.policy.effective.selection import Caller, Choice, Selection
from chaos.policy.effective.setting import Setting
from chaos.policy.effective.traffic import Rules, find_subset, hash_for, traffic_for
from chaos.policy.envoy.clusters import outbound_cluster, tcp_proxy_fields
from chaos.policy.envoy.matches import route_match
from chaos.policy.envoy.retries import default_retry_on
from chaos.policy.envoy.routes import Upstream, default_action, rule_action
from chaos.policy.hosts import qualify
from chaos.policy.istio.block import setting
from chaos.policy.istio.virtual_service import Destination, HttpRule
from chaos.policy.services import Services
from chaos.spec.sidecar import Hedge

# Istio's name for a backend that a route may not use.
_UNKNOWN = "UnknownService"


@dataclass(frozen=True)
class Route:
    # The service whose host was called. On a gateway, the first destination's.
    service: str | None
    # None for the route that Istio makes up where no VirtualService applies.
    rule: str | None
    timeout: Setting
    retries: Setting
    per_try_timeout: Setting
    retry_on: Setting
    # The names of the clusters that it sends or mirrors to. One that the caller lacks answers 503 NC.
    clusters: list[str] = field(default_factory=list)
    # The service whose own defences it has, and those. The settings above include what they change.
    defended: str | None = None
    hedge: Hedge | None = None
    uses_gutter: bool = False

    @property
    def last_timeout(self) -> float:
        """How many seconds into a call a timeout can still fire, backoff aside. 0 if there is none."""
        every_try = float(self.per_try_timeout.value or 0) * (float(self.retries.value or 0) + 1)
        return float(self.timeout.value or every_try)


@dataclass(frozen=True)
class Outbound:
    # A RouteConfiguration without "name".
    route_config: Config
    routes: dict[str, Route]
    clusters: list[Cluster]
    # By the name of a cluster with a gutter: the whole Envoy Cluster that tries the two in turn.
    composites: dict[str, Config] = field(default_factory=dict)

    def routes_for(self, authority: str | None = None) -> list[Config]:
        """The Envoy routes for a Host header. The edge has one table, which needs none."""
        tables = self.route_config["virtual_hosts"]
        return self._tables.get(authority, []) if authority else tables[0]["routes"] if tables else []

    @cached_property
    def _tables(self) -> dict[str, list[Config]]:
        return {
            name: host["routes"] for host in self.route_config["virtual_hosts"] for name in host["domains"]
        }


class OutboundBuilder:
    def __init__(
        self,
        services: Services,
        selection: Selection,
        caller: Caller,
        version: IstioVersion,
        admit_routes: Callable[[int], None] | None = None,
    ) -> None:
        """`admit_routes` is told how many routes there will be, and may refuse before they are translated."""
        self._admit_routes = admit_routes or (lambda _: None)
        self._services, self._selection, self._caller, self._version = services, selection, caller, version
        self._target = services.target
        self._hosts: list[Config] = []
        self._routes: dict[str, Route] = {}
        self._clusters: dict[str, Cluster] = {}

    def add_service(self, service: str, port: int, domains: list[str]) -> None:
        host = self._target.fqdn(service)
        if self._services.is_tcp(service, port):
            self._upstream(host, port, "", hash_port=port)
            return
        choices = self._selection.sidecar_choices(self._caller, host, port)
        self._admit_routes(len(self._routes) + (len(choices) or 1))
        routes = [self._route(f"{service}_{port}_{n}", each, service, port) for n, each in enumerate(choices)]
        if not routes:
            name, upstream = f"{service}_{port}_default", self._upstream(host, port, "", hash_port=port)
            self._routes[name] = self._describe(service, None, None, [upstream.cluster])
            routes = [{"name": name, "match": route_match(None), **default_action(upstream, self._version)}]
        self._add_host(f"{host}:{port}", domains, routes)

    def add_gateway(self, domain: str, port: int, choices: list[Choice]) -> None:
        self._admit_routes(len(self._routes) + len(choices))
        routes = [self._route(f"gateway_{n}", each, None, port) for n, each in enumerate(choices)]
        self._add_host(f"{domain}:{port}", [domain], routes)

    def build(self) -> Outbound:
        config = {
            "virtual_hosts": self._hosts,
            "validate_clusters": False,
            "ignore_port_in_host_matching": self._caller.is_gateway,
            "max_direct_response_body_size_bytes": MAX_DIRECT_BODY,
        }
        return Outbound(config, self._routes, list(self._clusters.values()))

    def _add_host(self, name: str, domains: list[str], routes: list[Config]) -> None:
        self._hosts.append(
            {"name": name, "domains": domains, "routes": routes, "include_request_attempt_count": True}
        )

    def _route(self, name: str, choice: Choice, service: str | None, port: int) -> Config:
        rule, namespace, clusters = choice.rule, choice.resource.namespace, []

        def resolve(destination: Destination) -> Upstream:
            host = qualify(destination.host, namespace)
            if host in choice.denied:
                clusters.append(_UNKNOWN)
                return Upstream(_UNKNOWN, None)
            stated = destination.port.number if destination.port else None
            upstream = self._upstream(
                host, stated or self._port_of(host, port), destination.subset, hash_port=stated
            )
            clusters.append(upstream.cluster)
            return upstream

        action = rule_action(rule, resolve, port, self._version)
        if choice.is_http_route and rule.route:
            action["route"]["cluster_not_found_response_code"] = "INTERNAL_SERVER_ERROR"
        if service is None and rule.route:
            service = self._services.by_host.get(qualify(rule.destinations[0].destination.host, namespace))
        self._routes[name] = self._describe(service, rule, choice.resource.rule_id(rule), clusters)
        return {"name": name, "match": route_match(choice.match, by_segment=choice.is_http_route), **action}

    def _port_of(self, host: str, listener_port: int) -> int:
        """For a destination that states none."""
        if self._caller.is_gateway and (service := self._services.by_host.get(host)):
            ports = list(self._target.services[service].protocols)
            return ports[0] if len(ports) == 1 else listener_port
        return listener_port

    def _describe(
        self, service: str | None, rule: HttpRule | None, rule_id: str | None, to: list[str]
    ) -> Route:
        if rule and not rule.route:
            nothing = Setting(None, rule.where(), is_default=True)
            return Route(
                service, rule_id, nothing, Setting(0, rule.where(), is_default=True), nothing, nothing
            )
        retries = setting(rule, "retries", "attempts", default=RETRIES, zero_counts=True)
        retry_on = default_retry_on(self._version) if retries.value else None
        return Route(
            service,
            rule_id,
            timeout=setting(rule, "timeout", default=None),
            retries=retries,
            per_try_timeout=setting(rule, "retries", "perTryTimeout", default=None),
            retry_on=setting(rule, "retries", "retryOn", default=retry_on),
            clusters=to,
        )

    def _upstream(self, host: str, port: int, subset: str, *, hash_port: int | None) -> Upstream:
        name, service = f"outbound|{port}|{subset}|{host}", self._services.by_host.get(host)
        if service is None or port not in self._target.services[service].protocols:
            return Upstream(name, None)
        rules = self._selection.destination_rules(self._caller, host, self._target.namespace_of(service))
        if name not in self._clusters and (not subset or find_subset(rules, subset)):
            self._clusters[name] = self._cluster(name, service, port, subset, rules)
        return Upstream(name, hash_for(rules, hash_port, subset))

    def _cluster(self, name: str, service: str, port: int, subset: str, rules: Rules) -> Cluster:
        traffic = traffic_for(rules, port, subset)
        if traffic.balancer and traffic.balancer.simple == "PASSTHROUGH":
            raise traffic.balancer.error(
                "PASSTHROUGH would change behaviour and is not supported: it dials whatever address the "
                "application asked for, and a drill dials only pods. Use RANDOM in a copy of the file.",
                "simple",
            )
        pods = self._services.pods_behind(service, find_subset(rules, subset))
        locality = traffic.balancer.localityLbSetting if traffic.balancer else None
        placement = Placement(self._caller, locality, detects_outliers=traffic.outliers is not None)
        protocol = self._target.services[service].protocols[port]
        config = outbound_cluster(name, traffic, protocol, weighs_localities=placement.weighs_localities)
        settings, rule_ids = outbound_settings(traffic), traffic.rule_ids()
        proxy = tcp_proxy_fields(traffic) if self._services.is_tcp(service, port) else {}
        return Cluster(
            name, service, port, subset or None, pods, rule_ids, config, settings, placement, proxy
        )
