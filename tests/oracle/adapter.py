"""meshdrill's translation of a case. No other file in this folder imports from `chaos`."""

from chaos.envoy.clusters import (
    cluster_config,
    inbound_cluster,
    load_assignment,
    tcp_proxy_fields,
)
from chaos.envoy.routes import inbound_route, route_configuration
from chaos.policy.effective.mesh import MeshPolicy
from chaos.policy.read.documents import parse_manifests
from chaos.policy.read.manifests import policies_from
from chaos.spec.errors import InputError
from chaos.spec.target import Target
from tests.oracle.cases import Case
from tests.oracle.question import as_documents
from tests.oracle.sections import ProxyConfig, Sections, sections_of
from tests.oracle.topology import GATEWAY_POD, GATEWAY_PORT, Topology


def translate(case: Case) -> Sections | None:
    """None if meshdrill refuses the resources."""
    target, topology = Target.model_validate(case.target), Topology(case)
    try:
        documents = parse_manifests(as_documents(case.manifests).encode(), case.name)
        policy = MeshPolicy(target, policies_from(documents, target.namespace), case.host)
    except InputError:
        return None
    addresses = {pod.name: (pod.address, 80) for pod in topology.pods}
    own_pods = {pod.name: pod for pod in target.pods}
    proxies = {GATEWAY_POD: _outbound_config(policy.outbound(None), [GATEWAY_PORT], addresses)}
    for service, pod in topology.sidecars():
        called_ports = [port for _, port in topology.calls(service)]
        proxy = _outbound_config(policy.outbound(own_pods[pod.name]), called_ports, addresses)
        for port in service.ports:
            inbound = policy.inbound(own_pods[pod.name], port)
            proxy.inbound_clusters[port] = inbound_cluster(inbound)
            proxy.inbound_routes[port] = [inbound_route(inbound)]
        proxies[pod.name] = proxy
    return sections_of(case, proxies)


def _outbound_config(outbound, ports: list[int], addresses: dict[str, tuple[str, int]]) -> ProxyConfig:
    # In meshdrill, one route table serves every port.
    proxy = ProxyConfig(route_tables=dict.fromkeys(ports, route_configuration(outbound)))
    for cluster in outbound.clusters:
        proxy.clusters[cluster.name] = cluster_config(cluster)
        proxy.endpoints[cluster.name] = load_assignment(cluster, addresses)
        proxy.tcp_proxies[cluster.name] = tcp_proxy_fields(cluster) | {"cluster": cluster.name}
    return proxy
