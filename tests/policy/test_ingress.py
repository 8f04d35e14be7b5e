import pytest

from chaos.envoy.clusters import (
    cluster_config,
)
from chaos.envoy.routes import route_configuration

TO_WEB = "route: [{destination: {host: web}}]"
BOUND = "gateways: [public]"


def gateway(make, hosts="'*'", name="public", proxy="ingressgateway", port=80, **metadata):
    server = f"{{port: {{number: {port}, protocol: HTTP}}, hosts: [{hosts}]}}"
    return make.resource("Gateway", f"selector: {{istio: {proxy}}}, servers: [{server}]", name, **metadata)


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
def test_the_edge_is_a_gateway_where_one_covers_the_host(make, routed, accepted, host, edge_host, is_gateway):
    bound = make.virtual_service(TO_WEB, hosts=routed, more=BOUND)
    mesh = make.mesh(bound, gateway(make, accepted), host=host)
    assert (mesh.edge_host, mesh.edge_is_gateway) == (edge_host, is_gateway)


def test_otherwise_it_uses_the_entry_services_mesh_rules_for_any_host(make):
    mesh = make.mesh(make.virtual_service(f"{TO_WEB}, timeout: 1s", hosts="web"))
    assert timeouts(mesh) == [1]
    assert route_configuration(mesh.outbound(None))["virtual_hosts"][0]["domains"] == ["*"]


@pytest.mark.parametrize("name", ["edge-ns/public", "public.edge-ns", "public.edge-ns.svc.cluster.local"])
def test_a_gateway_in_another_namespace_is_found_by_each_spelling(make, name):
    bound = make.virtual_service(TO_WEB, hosts="'*'", more=f"gateways: [{name}]")
    assert make.mesh(bound, gateway(make, "a.example", namespace="edge-ns")).edge_host == "a.example"


def test_a_gateway_that_was_not_given_is_assumed_and_said_so(make):
    mesh = make.mesh(make.virtual_service(TO_WEB, hosts="'*'", more=BOUND))
    assert mesh.edge_is_gateway
    assert "default/public was not given" in mesh.not_applied[0][1]


@pytest.mark.parametrize(("proxy", "expected"), [("ingressgateway", [2, 1]), ("internal", [1])])
def test_virtual_services_on_one_proxy_are_joined_with_catch_alls_last(make, proxy, expected):
    mesh = make.mesh(
        make.virtual_service(f"{TO_WEB}, timeout: 1s", hosts="'*'", name="a", more=BOUND),
        make.virtual_service("match: [{uri: {prefix: /c}}], timeout: 2s", hosts="'*'", more="gateways: [b]"),
        gateway(make),
        gateway(make, name="b", proxy=proxy),
    )
    assert timeouts(mesh) == expected


def test_an_exact_host_hides_a_wildcard(make):
    wide = make.virtual_service(f"{TO_WEB}, timeout: 1s", hosts="'*'", name="a", more=BOUND)
    exact = make.virtual_service(f"{TO_WEB}, timeout: 2s", hosts="a.example", name="b", more=BOUND)
    assert timeouts(make.mesh(wide, exact)) == [2]


@pytest.mark.parametrize(("ports", "expected"), [([9080], 9080), ([9080, 8443], 8443)])
def test_a_gateway_uses_the_services_only_port_or_else_its_own(make, ports, expected):
    bound = make.virtual_service(TO_WEB, hosts="'*'", more=BOUND)
    edge = make.mesh(bound, gateway(make, port=8443), services={"web": {"ports": ports}}).outbound(None)
    assert [cluster.port for cluster in edge.clusters] == [expected]
    assert [route.service for route in edge.routes.values()] == ["web"]


def test_a_mesh_wide_rule_does_not_hide_a_services_own_from_the_gateway(make):
    mesh = make.mesh(
        make.virtual_service(TO_WEB, hosts="'*'", more=BOUND),
        make.destination_rule("tls: {}", host="'*.local'", namespace="istio-system"),
        make.destination_rule("loadBalancer: {simple: RANDOM}", host="web"),
    )
    assert cluster_config(mesh.outbound(None).clusters[0])["lb_policy"] == "RANDOM"
