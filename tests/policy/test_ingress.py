import pytest

from chaos.envoy.clusters import (
    cluster_config,
)
from chaos.envoy.routes import route_configuration

TO_WEB = "route: [{destination: {host: web}}]"
BOUND = "gateways: [public]"


def gateway(rig, hosts="'*'", name="public", proxy="ingressgateway", port=80, **metadata):
    server = f"{{port: {{number: {port}, protocol: HTTP}}, hosts: [{hosts}]}}"
    return rig.resource("Gateway", f"selector: {{istio: {proxy}}}, servers: [{server}]", name, **metadata)


def timeouts(mesh):
    return [route.timeout.value for route in mesh.outbound(None).routes.values()]


@pytest.mark.parametrize(
    ("routed", "accepted", "host", "edge_host", "is_gateway"),
    [
        ("shop.example", "'*'", None, "shop.example", True),
        ("'*'", "'*'", None, "web", True),
        ("'*'", "'*.example'", None, "web.example", True),
        ("'*.example'", "'*'", "Shop.example:80", "Shop.example:80", True),
        ("shop.example", "'*'", "other.example", "other.example", False),
        ("shop.example", "other.example", None, "web", False),
        ("shop.example", "./shop.example", None, "shop.example", True),
        ("shop.example", "other/shop.example", None, "web", False),
    ],
)
def test_the_edge_is_a_gateway_where_one_covers_the_host(rig, routed, accepted, host, edge_host, is_gateway):
    bound = rig.virtual_service(TO_WEB, hosts=routed, more=BOUND)
    mesh = rig.mesh(bound, gateway(rig, accepted), host=host)
    assert (mesh.edge_host, mesh.edge_is_gateway) == (edge_host, is_gateway)


def test_otherwise_it_uses_the_entry_services_mesh_rules_for_any_host(rig):
    mesh = rig.mesh(rig.virtual_service(f"{TO_WEB}, timeout: 1s", hosts="web"))
    assert timeouts(mesh) == [1]
    assert route_configuration(mesh.outbound(None))["virtual_hosts"][0]["domains"] == ["*"]


@pytest.mark.parametrize("name", ["edge-ns/public", "public.edge-ns", "public.edge-ns.svc.cluster.local"])
def test_a_gateway_in_another_namespace_is_found_by_each_spelling(rig, name):
    bound = rig.virtual_service(TO_WEB, hosts="'*'", more=f"gateways: [{name}]")
    assert rig.mesh(bound, gateway(rig, "a.example", namespace="edge-ns")).edge_host == "a.example"


def test_a_gateway_that_was_not_given_is_assumed_and_said_so(rig):
    mesh = rig.mesh(rig.virtual_service(TO_WEB, hosts="'*'", more=BOUND))
    assert mesh.edge_is_gateway
    assert "default/public was not given" in mesh.not_applied[0][1]


@pytest.mark.parametrize(("proxy", "expected"), [("ingressgateway", [2, 1]), ("internal", [1])])
def test_virtual_services_on_one_proxy_are_joined_with_catch_alls_last(rig, proxy, expected):
    mesh = rig.mesh(
        rig.virtual_service(f"{TO_WEB}, timeout: 1s", hosts="'*'", name="a", more=BOUND),
        rig.virtual_service("match: [{uri: {prefix: /c}}], timeout: 2s", hosts="'*'", more="gateways: [b]"),
        gateway(rig),
        gateway(rig, name="b", proxy=proxy),
    )
    assert timeouts(mesh) == expected


def test_an_exact_host_hides_a_wildcard(rig):
    wide = rig.virtual_service(f"{TO_WEB}, timeout: 1s", hosts="'*'", name="a", more=BOUND)
    exact = rig.virtual_service(f"{TO_WEB}, timeout: 2s", hosts="a.example", name="b", more=BOUND)
    assert timeouts(rig.mesh(wide, exact)) == [2]


@pytest.mark.parametrize(("ports", "expected"), [([9080], 9080), ([9080, 8443], 8443)])
def test_a_gateway_uses_the_services_only_port_or_else_its_own(rig, ports, expected):
    bound = rig.virtual_service(TO_WEB, hosts="'*'", more=BOUND)
    edge = rig.mesh(bound, gateway(rig, port=8443), services={"web": {"ports": ports}}).outbound(None)
    assert [cluster.port for cluster in edge.clusters] == [expected]
    assert [route.service for route in edge.routes.values()] == ["web"]


def test_a_mesh_wide_rule_does_not_hide_a_services_own_from_the_gateway(rig):
    mesh = rig.mesh(
        rig.virtual_service(TO_WEB, hosts="'*'", more=BOUND),
        rig.destination_rule("tls: {}", host="'*.local'", namespace="istio-system"),
        rig.destination_rule("loadBalancer: {simple: RANDOM}", host="web"),
    )
    assert cluster_config(mesh.outbound(None).clusters[0])["lb_policy"] == "RANDOM"
