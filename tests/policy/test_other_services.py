"""Services that are not HTTP inside the cluster."""

import pytest

from chaos.analysis.call_graph import CallGraph
from chaos.envoy.clusters import (
    cluster_config,
    inbound_cluster,
    tcp_proxy_fields,
)
from chaos.envoy.routes import inbound_route, route_configuration
from chaos.spec.errors import InputError
from chaos.spec.load import Request

POLICY = (
    "connectionPool: {tcp: {maxConnections: 3, idleTimeout: 5s}}, "
    "outlierDetection: {consecutive5xxErrors: 2}, loadBalancer: {simple: RANDOM}"
)
REDIS = {"web": {"calls": ["redis", "catalog"]}, "redis": {"port": 6379, "protocol": "tcp"}, "catalog": {}}
PAYMENTS = {"web": {"calls": ["pay"]}, "pay": {"host": "api.pay.example"}}


def test_a_tcp_port_gets_a_cluster_with_no_http_options_and_no_virtual_host(make):
    mesh = make.mesh(make.destination_rule(POLICY, "redis"), services=REDIS)
    outbound = mesh.outbound(make.pod("web-1"))
    redis, inbound = outbound.clusters[0], inbound_cluster(mesh.inbound(make.pod("redis-1"), 6379))
    assert redis.name == "outbound|6379||redis.default.svc.cluster.local"
    assert (
        cluster_config(redis)["lb_policy"],
        cluster_config(redis)["outlier_detection"]["consecutive_5xx"],
    ) == ("RANDOM", 2)
    assert tcp_proxy_fields(redis) == {"idle_timeout": "5s"}
    for config in (cluster_config(redis), inbound):
        assert make.dig(config, "circuit_breakers.thresholds.0.max_connections") == 3
        assert "typed_extension_protocol_options" not in config
    assert len(route_configuration(outbound)["virtual_hosts"]) == 1
    assert CallGraph.of(mesh).healthy_tries(Request()) == {("edge", "web"): 1, ("web", "catalog"): 1}


@pytest.mark.parametrize(("host", "expected"), [("redis", [("VirtualService", True)]), ("catalog", [])])
def test_tcp_routes_spoil_the_verdict_only_for_a_tcp_service(make, host, expected):
    routes = make.resource(
        "VirtualService", f"hosts: [{host}], tcp: [{{route: [{{destination: {{host: a}}}}]}}]"
    )
    assert [(each.kind, each.applies) for each in make.mesh(routes, services=REDIS).unmodelled] == expected


def test_an_outside_host_gets_its_rules_at_the_caller_only(make):
    mesh = make.mesh(
        make.resource("ServiceEntry", "hosts: [api.pay.example]"),
        make.destination_rule(POLICY, "'*.pay.example'"),
        make.virtual_service(
            "route: [{destination: {host: api.pay.example}}], timeout: 1s", hosts="api.pay.example"
        ),
        services=PAYMENTS,
    )
    outbound, inbound = mesh.outbound(make.pod("web-1")), mesh.inbound(make.pod("pay-1"), 80)
    domains = route_configuration(outbound)["virtual_hosts"][0]["domains"]
    assert {domain.removesuffix(":80") for domain in domains} == {"api.pay.example", "api.pay.example."}
    assert [route.timeout.value for route in outbound.routes.values()] == [1]
    assert outbound.clusters[0].settings["maxConnections"].value == 3
    assert inbound.settings["maxConnections"].is_default
    assert "retry_policy" not in inbound_route(inbound)["route"]
    assert [each.applies for each in mesh.unmodelled] == [False]
    assert CallGraph.of(mesh).healthy_tries(Request())["web", "pay"] == 1


def test_two_services_cannot_share_a_host(make):
    with pytest.raises(InputError, match="pay and refund both have the host"):
        make.mesh(services=PAYMENTS | {"refund": PAYMENTS["pay"]})
