# ruff: noqa: E501 (a table keeps each row on one line)
"""Policy that misses its hop by a miss is found, and policy that is for something else is not."""

import pytest

from chaos.spec.load import Load

POOL = "connectionPool: {tcp: {maxConnections: 1}}"
TIMEOUT = "timeout: 1s"
FULL = "catalog.default.svc.cluster.local"
TO_WEB = "route: [{destination: {host: web}}], timeout: 1s"
BACKEND_WEB = "backendRefs: [{name: web, port: 80}]"
SERVICES = {"web": {"calls": [{"service": "catalog", "path": "/products"}]}, "catalog": {"versions": {"v1": 3, "v2": 1}, "port": 8080}, "idle": {}}  # fmt: skip


def gateway(make, hosts="'*'"):
    return make.resource("Gateway", f"servers: [{{port: {{number: 80, protocol: HTTP}}, hosts: [{hosts}]}}]", name="public")  # fmt: skip


def public(make, rule=TO_WEB, hosts="shop.example", to="public", **metadata):
    return make.virtual_service(rule, hosts=hosts, more=f"gateways: [{to}]", **{"name": "web", **metadata})


def listener(make):
    spec = "gatewayClassName: istio, listeners: [{name: http, port: 80, protocol: HTTP}]"
    return make.resource("Gateway", spec, name="public", api="gateway.networking.k8s.io/v1")


def to(destination):
    return f"route: [{{destination: {{{destination}}}}}]"


def near_misses(make, *manifests, host=None, **target):
    mesh = make.mesh(*manifests, host=host, **{"services": SERVICES, **target})
    return mesh.near_misses(Load.model_validate({"rate": "1/s", **({"host": host} if host else {})}))


@pytest.mark.parametrize(
    "host",
    [
        *("catalog.default", "catalog.default.svc", "catalog.svc.cluster.local", "catalog.default.cluster.local"),
        *("catalog.default.svc.cluster.locl", "catalog.prod", "catalog.defualt.svc.cluster.local", f"{FULL}."),
        *("catalogue", "catlog", "catalgo", "Catalog", "catalog-service", "catlog.default.svc.cluster.local"),
    ],
)  # fmt: skip
def test_a_host_that_nearly_names_a_service_is_a_near_miss_on_the_hops_to_it(make, host):
    for manifest in (make.destination_rule(POOL, host), make.virtual_service(TIMEOUT, hosts=host)):
        [miss] = near_misses(make, manifest)
        assert [(hop.source, hop.service) for hop in miss.hops] == [("web", "catalog")]
        assert (str(miss.where), FULL in miss.text) == ("p.yaml:5", True)


SLIPS = [
    ("Write `namespace: prod` in the target", lambda r: [r.virtual_service(TIMEOUT, namespace="prod")]),
    ("Write `namespace: prod` in the target", lambda r: [r.virtual_service(TIMEOUT, namespace="prod"), r.destination_rule(POOL)]),
    ("Write `namespace: prod` in the target", lambda r: [r.destination_rule(POOL, namespace="prod"), r.destination_rule(POOL, "'*.local'", namespace="istio-system")]),
    ("Write `namespace: prod` in the target", lambda r: [r.destination_rule(POOL, "'*.prod.svc.cluster.local'")]),
    ("Write `namespace: prod` in the target", lambda r: [r.http_route("timeouts: {request: 1s}", namespace="prod")]),
    ("Write the host as", lambda r: [r.destination_rule(POOL, "catalog.default", name="b"), r.destination_rule(POOL)]),
    ("visible only in prod", lambda r: [r.virtual_service(TIMEOUT, more="exportTo: [prod]")]),
    ("visible only in defualt", lambda r: [r.destination_rule(POOL, more="exportTo: [defualt]", name="b"), r.destination_rule(POOL)]),
    ("no caller looks for it", lambda r: [r.destination_rule(POOL, FULL, namespace="prod")]),
    ("asks for callers with app=catalog", lambda r: [r.destination_rule(POOL, more="workloadSelector: {matchLabels: {app: catalog}}")]),
    ("asks for callers with app=wbe", lambda r: [r.destination_rule(POOL, more="workloadSelector: {matchLabels: {app: wbe}}", name="b"), r.destination_rule(POOL)]),
    ("names port 80, which catalog does not have", lambda r: [r.destination_rule(f"{POOL}, portLevelSettings: [{{port: {{number: 80}}, {POOL}}}]")]),
    ("no pod of catalog has version=1", lambda r: [r.destination_rule(more=f"subsets: [{{name: v1, labels: {{version: '1'}}, trafficPolicy: {{{POOL}}}}}]")]),
    ("names port 80", lambda r: [r.virtual_service(f"match: [{{port: 80}}], {TIMEOUT}", "")]),
    ("asks for callers with app=wbe", lambda r: [r.virtual_service(f"match: [{{sourceLabels: {{app: wbe}}}}], {TIMEOUT}", "")]),
    ("asks for callers with tier=front", lambda r: [r.virtual_service(f"match: [{{sourceLabels: {{tier: front}}}}], {TIMEOUT}", "")]),
    ("is for callers in prod", lambda r: [r.virtual_service(f"match: [{{sourceNamespace: prod}}], {TIMEOUT}")]),
    ("Write mesh", lambda r: [r.virtual_service(f"match: [{{gateways: [mseh]}}], {TIMEOUT}", "")]),
    ("Write mesh", lambda r: [r.virtual_service(TIMEOUT, more="gateways: [mseh]")]),
    ("web sends /products", lambda r: [r.virtual_service(f"match: [{{uri: {{prefix: /prodcuts}}}}], {TIMEOUT}", "")]),
    ("literally", lambda r: [r.virtual_service(f"match: [{{uri: {{prefix: '/prod*'}}}}], {TIMEOUT}", "")]),
    ("delegates to default/nobody", lambda r: [r.resource("VirtualService", f"hosts: [catalog], http: [{{delegate: {{name: nobody}}}}, {{{to('host: catalog')}}}]")]),
    (f"Write {FULL}", lambda r: [r.virtual_service("mirror: {host: catalog.default}")]),
    ("names the subset v3", lambda r: [r.virtual_service(to("host: catalog, subset: v3")), r.versions()]),
    ("names port 80", lambda r: [r.virtual_service(to("host: catalog, port: {number: 80}"))]),
    ('the target has "local"', lambda r: [r.destination_rule("loadBalancer: {localityLbSetting: {distribute: [{from: eu/local/*, to: {local: 100}}]}}")]),
    ("as a region", lambda r: [r.destination_rule("loadBalancer: {localityLbSetting: {distribute: [{from: local, to: {local: 100}}]}}")]),
    ("as a region", lambda r: [r.destination_rule("outlierDetection: {}, loadBalancer: {localityLbSetting: {failover: [{from: local, to: us}]}}")]),
    ("Write `name: catalog`", lambda r: [r.http_route("timeouts: {request: 1s}", parent="group: '', kind: Service, name: catlog")]),
    ("names port 80", lambda r: [r.http_route("timeouts: {request: 1s}", parent="group: '', kind: Service, name: catalog, port: 80")]),
    ("routes only the callers in prod", lambda r: [r.http_route("timeouts: {request: 1s}", parent="group: '', kind: Service, name: catalog, namespace: default", namespace="prod")]),
    ("`kind: Service`", lambda r: [r.http_route("timeouts: {request: 1s}", parent="name: catalog")]),
    ("not accepted by the Gateway", lambda r: [listener(r), r.http_route(BACKEND_WEB, parent="name: public, sectionName: htp")]),
    ("not accepted by the Gateway", lambda r: [gateway(r, "shop.exmaple"), public(r)]),
    ("the load is plain HTTP", lambda r: [gateway(r), public(r, f"match: [{{scheme: {{exact: https}}}}], {TO_WEB}")]),
    ("the load goes around it", lambda r: [public(r, namespace="prod")]),
]  # fmt: skip


@pytest.mark.parametrize(("said", "build"), SLIPS)
def test_a_near_miss_is_named_with_what_to_change_until_the_target_ignores_it(make, said, build):
    [miss] = near_misses(make, *build(make))
    assert said in miss.text
    assert near_misses(make, *build(make), ignore=[f"{miss.resource.kind}/{miss.resource.name}"]) == []


@pytest.mark.parametrize(("version", "count"), [(None, 1), ("1.31.2", 1), ("1.32", 0)])
def test_a_list_of_error_codes_is_a_near_miss_unless_the_target_states_an_istio_that_reads_it(
    make, version, count
):
    rule = make.destination_rule("outlierDetection: {outlierDetectionHttpErrorCodes: [429]}")
    found = near_misses(make, rule, istio_version=version)
    assert ["ignores before 1.32" in each.text for each in found] == [True] * count


MEANT = [
    lambda r: [r.virtual_service(TIMEOUT), r.destination_rule(POOL)],
    lambda r: [r.destination_rule(POOL, "billing")],
    lambda r: [r.destination_rule(POOL, "catalog-v2")],
    lambda r: [r.destination_rule(POOL, "catalog.example.com")],
    lambda r: [r.destination_rule(POOL, "catalogs.other.svc.cluster.local")],
    lambda r: [r.destination_rule(POOL, "idle", namespace="prod")],
    lambda r: [r.destination_rule("tls: {mode: ISTIO_MUTUAL}", namespace="prod")],
    lambda r: [r.virtual_service("", namespace="prod")],
    lambda r: [r.virtual_service(TIMEOUT), r.virtual_service(TIMEOUT, namespace="staging"), r.destination_rule(POOL, namespace="staging")],
    lambda r: [r.virtual_service(TIMEOUT), r.destination_rule(POOL, "'*.other.svc.cluster.local'")],
    lambda r: [r.virtual_service(f"match: [{{uri: {{prefix: /admin}}}}], {TIMEOUT}", "")],
    lambda r: [r.virtual_service(f"match: [{{uri: {{prefix: /admin}}, port: 80}}], {TIMEOUT}", "")],
    lambda r: [r.virtual_service("match: [{uri: {prefix: /product/}}]", "match: [{uri: {prefix: /products}}]")],
    lambda r: [r.virtual_service(f"match: [{{sourceLabels: {{app: batch}}}}], {TIMEOUT}", "")],
    lambda r: [r.destination_rule(POOL, more="workloadSelector: {matchLabels: {app: batch}}", name="b"), r.destination_rule(POOL)],
    lambda r: [r.destination_rule(f"portLevelSettings: [{{port: {{number: 8080}}, {POOL}}}, {{port: {{number: 9090}}, {POOL}}}]")],
    lambda r: [r.destination_rule(more=f"subsets: [{{name: v2, labels: {{version: v2}}, trafficPolicy: {{{POOL}}}}}]")],
    lambda r: [gateway(r), public(r), public(r, hosts="admin.example", name="x"), r.virtual_service(TO_WEB, hosts="web", name="mesh")],
    lambda r: [gateway(r), public(r), public(r, namespace="staging")],
]  # fmt: skip


@pytest.mark.parametrize("build", MEANT)
def test_policy_for_another_service_environment_caller_or_route_is_no_near_miss(make, build):
    assert near_misses(make, *build(make)) == []


def test_a_service_that_the_target_leaves_out_on_purpose_is_no_near_miss(make):
    assert near_misses(make, make.destination_rule(POOL, "catalogs"), ignore=["Service/catalogs"]) == []


@pytest.mark.parametrize(("host", "found"), [("shop.example", 0), ("shop.exmaple", 1), ("web", 0)])
def test_a_load_misses_its_gateway_by_mistake_unless_it_names_the_service_itself(make, host, found):
    assert len(near_misses(make, gateway(make), public(make), host=host)) == found


def test_a_route_for_the_loads_host_needs_a_gateway(make):
    [miss] = near_misses(make, make.virtual_service(TO_WEB, hosts="shop.example"), host="shop.example")
    assert "Add `gateways`" in miss.text


def test_a_misspelt_gateway_beside_the_one_that_load_enters_by_is_a_near_miss(make):
    [miss] = near_misses(make, gateway(make), public(make), public(make, to="pubilc", name="x"))
    assert "the load enters through default/public" in miss.text


def test_a_misspelt_host_outside_the_cluster_is_a_near_miss(make):
    services = {"web": {"calls": ["pay"]}, "pay": {"host": "api.stripe.com"}}
    found = [near_misses(make, make.destination_rule(POOL, host), services=services) for host in ("api.stirpe.com", "api.github.com", "pay")]  # fmt: skip
    assert list(map(len, found)) == [1, 0, 1]


@pytest.mark.parametrize(("host", "callers", "found"), [("api", 1, 0), ("api", 2, 1), ("web", 2, 1)])
def test_a_hash_on_the_source_address_is_a_near_miss_where_there_would_be_several(make, host, callers, found):
    services = {"web": {"replicas": callers, "calls": ["api"]}, "api": {"replicas": 2}}
    rule = make.destination_rule("loadBalancer: {consistentHash: {useSourceIp: true}}", host)
    assert len(near_misses(make, rule, services=services)) == found


def test_a_misspelt_path_at_a_gateway_is_a_near_miss_on_the_hop_that_its_requests_take_instead(make):
    misspelt = public(make, f"match: [{{uri: {{prefix: /chekout}}}}], {to('host: idle')}", name="x")
    mesh = make.mesh(gateway(make), public(make), misspelt, services=SERVICES)
    found = mesh.near_misses(Load.model_validate({"rate": "1/s", "requests": [{"path": "/checkout"}]}))
    assert {hop.service for miss in found for hop in miss.hops} == {"idle", "web"}


@pytest.mark.parametrize(
    ("prefixes", "sent", "found"),
    [
        (["/order"], "/orders/1", 1),
        (["/order"], "/order/1", 0),
        (["/order"], "/order-history", 0),
        (["/order", "/orders"], "/orders/1", 0),
    ],
)
def test_an_http_routes_prefix_that_stops_short_of_the_slash_is_a_near_miss(make, prefixes, sent, found):
    rules = [f"matches: [{{path: {{value: {each}}}}}], timeouts: {{request: 1s}}" for each in prefixes]
    services = {"web": {"calls": [{"service": "catalog", "path": sent}]}, "catalog": {"port": 8080}}
    misses = near_misses(make, make.http_route(*rules, ""), services=services)
    assert ["sends /orders." in each.text for each in misses] == [True] * found
