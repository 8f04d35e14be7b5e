"""The parts of each proxy's config that are compared. The same code picks them for Istio and for meshdrill."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from tests.oracle.cases import Case
from tests.oracle.normalise import Fields, cluster_fields, endpoint_fields, flatten, route_fields
from tests.oracle.topology import GATEWAY_PORT, Pod, Service, Topology

# By a title that starts with the pod, such as "a-1 to b:80 route 0" or "b-1 inbound 80 cluster".
Sections = dict[str, Fields]


@dataclass
class ProxyConfig:
    """Envoy's own messages, as JSON."""

    # Each RouteConfiguration by the port that is called.
    route_tables: dict[int, dict] = field(default_factory=dict)
    # By the name of an outbound cluster: its Cluster, its ClusterLoadAssignment, and the TcpProxy that uses it.
    clusters: dict[str, dict] = field(default_factory=dict)
    endpoints: dict[str, dict] = field(default_factory=dict)
    tcp_proxies: dict[str, dict] = field(default_factory=dict)
    # By the pod's own port.
    inbound_clusters: dict[int, dict] = field(default_factory=dict)
    inbound_routes: dict[int, list[dict]] = field(default_factory=dict)


def sections_of(case: Case, proxies: Mapping[str, ProxyConfig]) -> Sections:
    """`proxies` is by the name of the pod."""
    topology, sections = Topology(case), {}
    for service, pod in topology.sidecars():
        proxy = proxies[pod.name]
        for callee, port in topology.calls(service):
            sections.update(_call(pod, proxy, callee, port))
        if service.calls:
            sections.update(_outbound_clusters(pod, proxy, topology))
        sections.update(_inbound(pod, proxy, service))
    if gateway := topology.gateway:
        proxy = proxies[gateway.name]
        routes = _routes_for(proxy.route_tables.get(GATEWAY_PORT, {}), case.host)
        sections.update(_numbered(f"{gateway.name} to {case.host}", routes))
        sections.update(_outbound_clusters(gateway, proxy, topology))
    return sections


def _call(pod: Pod, proxy: ProxyConfig, callee: Service, port: int) -> Iterator[tuple[str, Fields]]:
    title = f"{pod.name} to {callee.name}:{port}"
    if callee.protocol != "tcp":
        yield from _numbered(
            title, _routes_for(proxy.route_tables.get(port, {}), callee.authority(port, pod))
        )
    elif tcp_proxy := proxy.tcp_proxies.get(f"outbound|{port}||{callee.host}"):
        yield f"{title} tcp_proxy", flatten(tcp_proxy)


def _outbound_clusters(pod: Pod, proxy: ProxyConfig, topology: Topology) -> Iterator[tuple[str, Fields]]:
    hosts = {service.host for service in topology.services.values()}
    pod_names = {each.address: each.name for each in topology.pods}
    for name, cluster in sorted(proxy.clusters.items()):
        if name.rpartition("|")[2] in hosts:
            endpoints = endpoint_fields(proxy.endpoints[name], pod_names)
            yield f"{pod.name} {name}", cluster_fields(cluster) | endpoints


def _inbound(pod: Pod, proxy: ProxyConfig, service: Service) -> Iterator[tuple[str, Fields]]:
    for port in service.ports:
        title, cluster = f"{pod.name} inbound {port}", cluster_fields(proxy.inbound_clusters[port])
        # There is one endpoint, the pod's own application, so nothing is balanced.
        cluster.pop("lb_policy", None)
        yield f"{title} cluster", cluster
        if service.protocol != "tcp":
            yield from _numbered(title, proxy.inbound_routes[port])


def _numbered(title: str, routes: list[dict]) -> Iterator[tuple[str, Fields]]:
    for index, route in enumerate(routes):
        yield f"{title} route {index}", route_fields(route)


def _routes_for(table: dict, authority: str) -> list[dict]:
    """Envoy takes the virtual host with the exact domain, or else the one with the longest wildcard."""
    if table.get("ignore_port_in_host_matching"):
        authority = authority.partition(":")[0]
    by_domain = {domain: host for host in table.get("virtual_hosts", []) for domain in host["domains"]}
    wildcards = [each for each in by_domain if each.startswith("*") and authority.endswith(each[1:])]
    domain = authority if authority in by_domain else max(wildcards, key=len, default=None)
    return by_domain[domain].get("routes", []) if domain else []
