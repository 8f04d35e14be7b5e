"""The Envoy configuration of a sidecar or the edge: the compiled policy, with listeners around it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from chaos.faults.controls import Injection
from chaos.mesh.admin import CLUSTERS
from chaos.mesh.counting import SERVER_TIME, count_hedges, count_link_time, count_responses
from chaos.mesh.injection import fault_filter, injection_filters, turned_on
from chaos.mesh.layout import Address, Layout, PodPorts
from chaos.mesh.ports import LOOPBACK
from chaos.mesh.standin import pod_picking_filters
from chaos.policy.defaults import CONNECTION_MANAGER, RUNTIME, Config
from chaos.policy.defences import as_envoy_takes_it
from chaos.policy.envoy.proto import typed
from chaos.policy.envoy.token_bucket import token_bucket_filter
from chaos.policy.mesh import MeshPolicy, Outbound
from chaos.spec.headers import CALLER_HEADER
from chaos.spec.target import EDGE, Pod, Target

_FROM_REGISTRY = {
    "api_config_source": {
        "api_type": "REST",
        "cluster_names": ["registry"],
        # The registry holds a poll until something changes.
        "refresh_delay": "0.001s",
        "request_timeout": "604800s",
    },
    "initial_fetch_timeout": "0s",
}
OUTBOUND = "outbound"
_HTTP_OPTIONS = "envoy.extensions.upstreams.http.v3.HttpProtocolOptions"


@dataclass(frozen=True)
class Proxy:
    target: Target
    policy: MeshPolicy
    layout: Layout
    # None for the edge.
    pod: Pod | None
    seed: int
    unlisted: frozenset[str]
    route_suffix: str

    @property
    def _ports(self) -> PodPorts:
        return self.layout.ports[self.pod.name if self.pod else EDGE]

    @cached_property
    def _outbound(self) -> Outbound:
        return self.policy.outbound(self.pod)

    def _is_tcp(self, service: str, port: int) -> bool:
        return self.target.services[service].protocols[port] == "tcp"

    def bootstrap(self, ejection_log: str) -> Config:
        registry = _static({"name": "registry", "connect_timeout": "5s"}, self.layout.registry)
        return {
            "node": {
                "id": self.pod.name if self.pod else EDGE,
                "cluster": self.pod.service if self.pod else EDGE,
            },
            "admin": {"address": self._listening(self._ports.admin)},
            "layered_runtime": {"layers": [{"name": "istio", "static_layer": RUNTIME}]},
            "cluster_manager": {"outlier_detection": {"event_log_path": ejection_log}},
            "stats_config": _istio_tags([self.target.fqdn(each.service) for each in self._outbound.clusters]),
            "dynamic_resources": {"cds_config": _FROM_REGISTRY},
            "static_resources": {
                "listeners": [*self._outbound_listeners(), *self._inbound_listeners()],
                "clusters": [registry],
            },
        }

    def clusters(self) -> dict[str, Config]:
        """The registry's resource for all of them."""
        from_registry = {"type": "EDS", "eds_cluster_config": {"eds_config": _FROM_REGISTRY}}
        by_pod = {"track_cluster_stats": {"per_endpoint_stats": True}}
        clusters = [cluster.config | from_registry | by_pod for cluster in self._outbound.clusters]
        clusters += self._outbound.composites.values()
        clusters += [self._inbound_cluster(self.pod, port) for port in self._ports.inbound if self.pod]
        return {CLUSTERS: {CLUSTERS: [typed("config.cluster.v3.Cluster") | each for each in clusters]}}

    def endpoints(self) -> dict[str, Config]:
        """The registry's resource for each cluster."""
        return {
            cluster.name: typed(
                "config.endpoint.v3.ClusterLoadAssignment",
                **cluster.load_assignment(
                    {
                        pod.name: self.layout.endpoint(pod.name, cluster.port, self.pod)
                        for pod in cluster.pods
                        if pod.name not in self.unlisted
                    }
                ),
            )
            for cluster in self._outbound.clusters
        }

    def inbound_routes(self, injections: Sequence[Injection]) -> dict[str, Config]:
        """The registry's resource for each HTTP port."""
        pod, host = (
            self.pod,
            {"name": "inbound", "domains": ["*"], "typed_per_filter_config": turned_on(injections)},
        )
        return {
            f"inbound_{port}": typed(
                "config.route.v3.RouteConfiguration",
                name=f"inbound_{port}",
                validate_clusters=False,
                virtual_hosts=[host | {"routes": [self.policy.inbound(pod, port).route]}],
                response_headers_to_add=[_header(*SERVER_TIME)] if self.layout.detours else None,
            )
            for port in self._ports.inbound
            if pod and not self._is_tcp(pod.service, port)
        }

    @property
    def _web_doors(self) -> dict[tuple[str, int], int]:
        return {door: port for door, port in self._ports.doors.items() if not self._is_tcp(*door)}

    def outbound_routes(self) -> dict[str, Config]:
        """The registry's resource for the outbound listener."""
        # Through a door on loopback, the Host header names the door and not the service.
        aliases = {
            f"{self.target.fqdn(name)}:{port}": [f"{LOOPBACK}:{door}"]
            for (name, port), door in self._web_doors.items()
            if door != port
        }
        routes = self._outbound.route_config
        hosts = [
            host
            | {"domains": host["domains"] + aliases.get(host["name"], [])}
            | {"routes": [self._outbound_route(route) for route in host["routes"]]}
            for host in routes["virtual_hosts"]
        ]
        caller = _header(CALLER_HEADER, self.pod.service if self.pod else EDGE)
        own = {"name": OUTBOUND, "virtual_hosts": hosts, "request_headers_to_add": [caller]}
        return {OUTBOUND: typed("config.route.v3.RouteConfiguration") | routes | own}

    def _outbound_route(self, route: Config) -> Config:
        return as_envoy_takes_it(route, self._outbound) | {"name": route["name"] + self.route_suffix}

    def _outbound_listeners(self) -> Iterator[Config]:
        picking = pod_picking_filters(self.target.services[self.pod.service]) if self.pod else []
        logs = [count_link_time()] if self.layout.detours else []
        # A policy that is applied later may route to any service, and a listener stays as it is.
        hedges = any(service.hedge for service in self.target.services.values())
        manager = _connection_manager(
            OUTBOUND,
            [fault_filter(), *picking, _router([*logs, count_hedges()] if hedges else logs, at_start=hedges)],
            access_log=[count_responses("caller", "%ROUTE_NAME%;%UPSTREAM_CLUSTER%")],
            rds={"route_config_name": OUTBOUND, "config_source": _FROM_REGISTRY},
            use_remote_address=self.pod is None and self.policy.edge_is_gateway,
        )
        yield self._listener(
            OUTBOUND, manager, self._ports.outbound, *dict.fromkeys(self._web_doors.values())
        )
        for cluster in self._outbound.clusters:
            if self._is_tcp(cluster.service, cluster.port):
                name = f"outbound_{cluster.service}_{cluster.port}"
                door = self._ports.doors[cluster.service, cluster.port]
                yield self._listener(name, _tcp_proxy(name, cluster.name, **cluster.tcp_proxy), door)

    def _inbound_listeners(self) -> Iterator[Config]:
        for port, listening in self._ports.inbound.items():
            assert self.pod is not None
            name = f"inbound_{port}"
            if self._is_tcp(self.pod.service, port):
                yield self._listener(
                    name, _tcp_proxy(name, self.policy.inbound(self.pod, port).cluster["name"]), listening
                )
                continue
            bucket = self.target.services[self.pod.service].token_bucket
            limits = [token_bucket_filter(bucket)] if bucket else []
            manager = _connection_manager(
                name,
                [*limits, *injection_filters(self.pod.name, self.seed), _router([])],
                access_log=[count_responses("server", f"%REQ({CALLER_HEADER})%;")],
                rds={"route_config_name": name, "config_source": _FROM_REGISTRY},
            )
            yield self._listener(name, manager, listening)

    def _inbound_cluster(self, pod: Pod, port: int) -> Config:
        service, cluster = self.target.services[pod.service], self.policy.inbound(pod, port).cluster
        # The stand-in speaks HTTP/1.1 whatever its port says. A user's own code speaks what it says.
        if service.is_own and service.protocols[port] in ("http2", "grpc"):
            options = cluster["typed_extension_protocol_options"][_HTTP_OPTIONS]
            http2 = options | {"explicit_http_config": {"http2_protocol_options": {}}}
            cluster = cluster | {"typed_extension_protocol_options": {_HTTP_OPTIONS: http2}}
        return _static(cluster, (self._ports.application_host, self._ports.application[port]))

    def _listening(self, port: int) -> Config:
        return _socket((self.layout.listen, port))

    def _listener(self, name: str, network_filter: Config, port: int, *more_ports: int) -> Config:
        return {
            "name": name,
            "address": self._listening(port),
            "additional_addresses": [{"address": self._listening(each)} for each in more_ports],
            # A port that something else holds must be an error, not a share of its traffic.
            "enable_reuse_port": False,
            "filter_chains": [{"filters": [network_filter]}],
        }


def _socket(address: Address) -> Config:
    return {"socket_address": {"address": address[0], "port_value": address[1]}}


def _static(cluster: Config, address: Address) -> Config:
    endpoints = [{"lb_endpoints": [{"endpoint": {"address": _socket(address)}}]}]
    return cluster | {
        "type": "STATIC",
        "load_assignment": {"cluster_name": cluster["name"], "endpoints": endpoints},
    }


def _header(name: str, value: str) -> Config:
    return {"header": {"key": name, "value": value}, "append_action": "OVERWRITE_IF_EXISTS_OR_ADD"}


def _router(logs: list[Config], *, at_start: bool = False) -> Config:
    """Logs each try as it ends, and with `at_start` also as it is sent."""
    options = {"flush_upstream_log_on_upstream_stream": True} if at_start else None
    config = typed(
        "extensions.filters.http.router.v3.Router", upstream_log=logs, upstream_log_options=options
    )
    return {"name": "envoy.filters.http.router", "typed_config": config}


def _connection_manager(name: str, filters: list[Config], **settings: object) -> Config:
    config = typed(
        "extensions.filters.network.http_connection_manager.v3.HttpConnectionManager",
        **(CONNECTION_MANAGER | settings),
        stat_prefix=name,
        http_filters=filters,
    )
    return {"name": "envoy.filters.network.http_connection_manager", "typed_config": config}


def _tcp_proxy(name: str, cluster: str, **settings: object) -> Config:
    config = typed(
        "extensions.filters.network.tcp_proxy.v3.TcpProxy", stat_prefix=name, cluster=cluster, **settings
    )
    return {"name": "envoy.filters.network.tcp_proxy", "typed_config": config}


def _istio_tags(hosts: list[str]) -> Config:
    """The labels that Istio's sidecars give Prometheus. Envoy's own would cut a cluster's name at its first dot."""
    # Of any subset, since a policy that is applied later may bring new ones.
    called = "|".join(re.escape(host) for host in sorted(set(hosts), key=lambda host: (-len(host), host)))
    tags = {
        "cluster_name": rf"^cluster\.((registry|(?:in|out)bound\|\d+\|[^|]*\|(?:{called}|))\.)",
        "response_code": r"_rq(_(\d{3}))$",
        "response_code_class": r"_rq(_(\dxx))$",
        "http_conn_manager_prefix": r"^http\.((\w+)\.)",
    }
    return {
        "use_all_default_tags": False,
        "stats_tags": [{"tag_name": name, "regex": regex} for name, regex in tags.items()],
    }
