"""The clusters, endpoints and routes of a sidecar or the edge. It gets them from the registry, so they can change."""

from collections.abc import Sequence

from chaos.envoy.access_logs import SERVER_TIME
from chaos.envoy.clusters import (
    HTTP_OPTIONS,
    cluster_config,
    composite_clusters,
    inbound_cluster,
    load_assignment,
)
from chaos.envoy.injection import injection_route_config
from chaos.envoy.proto import Config, typed
from chaos.envoy.proxy import Proxy, static_cluster
from chaos.envoy.routes import inbound_route, route_configuration
from chaos.envoy.xds import CLUSTERS, FROM_REGISTRY, OUTBOUND
from chaos.faults.injector import Injection
from chaos.spec.headers import CALLER_HEADER, DUE_HEADER
from chaos.spec.target import Pod


def clusters(proxy: Proxy) -> dict[str, Config]:
    """Returns one resource that holds all the clusters."""
    from_registry = {"type": "EDS", "eds_cluster_config": {"eds_config": FROM_REGISTRY}}
    by_pod = {"track_cluster_stats": {"per_endpoint_stats": True}}
    configs = [cluster_config(cluster) | from_registry | by_pod for cluster in proxy.outbound.clusters]
    configs += composite_clusters(proxy.outbound)
    configs += [_inbound_cluster(proxy, proxy.pod, port) for port in proxy.ports.inbound if proxy.pod]
    return {CLUSTERS: {CLUSTERS: [typed("config.cluster.v3.Cluster") | each for each in configs]}}


def endpoints(proxy: Proxy) -> dict[str, Config]:
    """Returns one resource for each cluster."""
    return {
        cluster.name: typed(
            "config.endpoint.v3.ClusterLoadAssignment",
            **load_assignment(
                cluster,
                {
                    pod.name: proxy.address_of(pod.name, cluster.port)
                    for pod in cluster.pods
                    if pod.name not in proxy.unlisted
                },
            ),
        )
        for cluster in proxy.outbound.clusters
    }


def inbound_routes(proxy: Proxy, injections: Sequence[Injection]) -> dict[str, Config]:
    """Returns one resource for each HTTP port."""
    pod = proxy.pod
    host = {
        "name": "inbound",
        "domains": ["*"],
        "typed_per_filter_config": injection_route_config(injections),
    }
    return {
        f"inbound_{port}": typed(
            "config.route.v3.RouteConfiguration",
            name=f"inbound_{port}",
            validate_clusters=False,
            virtual_hosts=[host | {"routes": [inbound_route(proxy.policy.inbound(pod, port))]}],
            response_headers_to_add=[_header(*SERVER_TIME)] if proxy.times_links else None,
        )
        for port in proxy.ports.inbound
        if pod and not proxy.is_tcp(pod.service, port)
    }


def outbound_routes(proxy: Proxy) -> dict[str, Config]:
    # When code calls a port of its sidecar on loopback, the Host header names that port and not the service.
    aliases = {
        f"{proxy.target.fqdn(name)}:{port}": [f"{proxy.listen}:{listening}"]
        for (name, port), listening in proxy.outbound_http_ports.items()
        if listening != port
    }
    routes = route_configuration(proxy.outbound)
    hosts = [
        host
        | {"domains": host["domains"] + aliases.get(host["name"], [])}
        | {"routes": [route | {"name": route["name"] + proxy.route_suffix} for route in host["routes"]]}
        for host in routes["virtual_hosts"]
    ]
    added = [_header(CALLER_HEADER, proxy.service)]
    # A stand-in always forwards the header. A locustfile does not send it, and a user's own code may drop it.
    if proxy.pod is None or proxy.target.services[proxy.service].is_own:
        added.append(_header(DUE_HEADER, "%START_TIME(%s.%6f)%") | {"append_action": "ADD_IF_ABSENT"})
    own = {"name": OUTBOUND, "virtual_hosts": hosts, "request_headers_to_add": added}
    return {OUTBOUND: typed("config.route.v3.RouteConfiguration") | routes | own}


def _inbound_cluster(proxy: Proxy, pod: Pod, port: int) -> Config:
    service, cluster = proxy.target.services[pod.service], inbound_cluster(proxy.policy.inbound(pod, port))
    # The stand-in speaks HTTP/1.1 whatever its port says. A user's own code speaks the port's protocol.
    if service.is_own and service.protocols[port] in ("http2", "grpc"):
        options = cluster["typed_extension_protocol_options"][HTTP_OPTIONS]
        http2 = options | {"explicit_http_config": {"http2_protocol_options": {}}}
        cluster = cluster | {"typed_extension_protocol_options": {HTTP_OPTIONS: http2}}
    return static_cluster(cluster, (proxy.ports.application_host, proxy.ports.application[port]))


def _header(name: str, value: str) -> Config:
    return {"header": {"key": name, "value": value}, "append_action": "OVERWRITE_IF_EXISTS_OR_ADD"}
