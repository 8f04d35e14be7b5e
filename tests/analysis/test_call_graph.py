import pytest

from chaos.analysis.call_graph import CallGraph
from chaos.spec.errors import Refused
from chaos.spec.load import Request

# Only one pod of catalog's four calls stock, and so does the path /deep.
SERVICES = {
    "web": {"calls": ["catalog"]},
    "catalog": {
        "versions": {"v1": 3, "v2": {"calls": ["stock"]}},
        "routes": {"/deep": {"calls": ["stock"] * 2}},
    },
    "stock": {},
}
V1, V2 = (f"{{host: catalog, subset: {name}}}" for name in ("v1", "v2"))
JASON = f"match: [{{headers: {{end-user: {{exact: jason}}}}}}], route: [{{destination: {V2}}}]"


@pytest.mark.parametrize(
    ("rules", "headers", "catalog", "stock"),
    [
        (["retries: {attempts: 5}"], {}, 1, 0.25),
        ([f"route: [{{destination: {V1}, weight: 90}}, {{destination: {V2}, weight: 10}}]"], {}, 1, 0.1),
        ([JASON, f"route: [{{destination: {V1}}}]"], {"End-User": "jason"}, 1, 1),
        ([JASON, f"route: [{{destination: {V1}}}]"], {}, 1, None),
        ([JASON], {}, None, None),
        (["rewrite: {uri: /deep}"], {}, 1, 2),
        ([r"rewrite: {uriRegexRewrite: {match: '^(/)$', rewrite: '\1deep'}}"], {}, 1, 2),
        ([f"route: [{{destination: {V1}}}], mirror: {V2}, mirrorPercentage: {{value: 50}}"], {}, 1.5, 0.5),
        (["redirect: {uri: /deep}"], {}, None, None),
        (["directResponse: {status: 200}"], {}, None, None),
        (["route: [{destination: {host: stock.example}}]"], {}, None, None),
    ],
)
def test_tries_follow_the_routes_that_match(make, rules, headers, catalog, stock):
    mesh = make.mesh(make.virtual_service(*rules), make.versions(), services=SERVICES)
    expected = {("edge", "web"): 1, ("web", "catalog"): catalog, ("catalog", "stock"): stock}
    assert CallGraph.of(mesh).healthy_tries(Request(headers=headers)) == {
        hop: n for hop, n in expected.items() if n
    }


def test_a_rule_sees_a_path_as_it_is_sent(make):
    match = "{uri: {exact: /caf%C3%A9}, queryParams: {q: {exact: a|b}}}"
    rule = f"match: [{match}], route: [{{destination: {V1}}}]"
    services = SERVICES | {
        "web": {"calls": [{"service": "catalog", "path": "/café?q=a|b"}]},
        "catalog": SERVICES["catalog"] | {"routes": {"/café": {"calls": ["stock"] * 3}}},
    }
    mesh = make.mesh(make.virtual_service(rule), make.versions(), services=services)
    assert CallGraph.of(mesh).healthy_tries(Request())["catalog", "stock"] == 3


def test_a_header_that_one_hop_sets_routes_the_next(make):
    sets = "route: [{destination: {host: web}}], headers: {request: {set: {end-user: jason}}}"
    manifests = (
        make.virtual_service(sets, hosts="web", name="web"),
        make.virtual_service(JASON),
        make.versions(),
    )
    assert (
        CallGraph.of(make.mesh(*manifests, services=SERVICES)).healthy_tries(Request())["catalog", "stock"]
        == 1
    )


@pytest.mark.parametrize(("header", "stock"), [("hosted-by", 1), ("x-forwarded-host", None)])
def test_a_route_sees_only_the_headers_that_the_stand_in_forwards(make, header, stock):
    mesh = make.mesh(
        make.virtual_service(JASON.replace("end-user", header)), make.versions(), services=SERVICES
    )
    assert (
        CallGraph.of(mesh).healthy_tries(Request(headers={header: "jason"})).get(("catalog", "stock"))
        == stock
    )


def test_a_version_in_another_zone_gets_no_tries_while_the_local_pods_are_healthy(make):
    mesh = make.mesh(make.destination_rule("outlierDetection: {}"), services=SERVICES, zones=["a", "b"])
    assert ("catalog", "stock") not in CallGraph.of(mesh).healthy_tries(Request())


def test_an_application_that_picks_pods_itself_heeds_no_zone(make):
    services = SERVICES | {"web": {"calls": [{"service": "catalog", "failover": 1}]}}
    mesh = make.mesh(make.destination_rule("outlierDetection: {}"), services=services, zones=["a", "b"])
    assert CallGraph.of(mesh).healthy_tries(Request())["catalog", "stock"] == 0.25


def test_a_cycle_that_half_of_the_requests_leave_sums_to_two(make):
    services = {"web": {"calls": ["catalog"]}, "catalog": {"versions": {"v1": 1, "v2": {"calls": ["web"]}}}}
    assert CallGraph.of(make.mesh(services=services)).healthy_tries(Request())[
        "web", "catalog"
    ] == pytest.approx(2)


def test_a_cycle_that_never_ends_is_refused_with_its_chain(make):
    mesh = make.mesh(services={"web": {"calls": ["catalog"] * 3}, "catalog": {"calls": ["web"] * 3}})
    with pytest.raises(Refused, match="never end: web / -> catalog / -> web /"):
        CallGraph.of(mesh).healthy_tries(Request())


def test_two_versions_with_one_label_each_make_their_own_calls(make):
    canary = {"labels": {"version": "v1"}, "calls": ["stock"]}
    mesh = make.mesh(services=SERVICES | {"catalog": {"versions": {"v1": 3, "canary": canary}}})
    assert CallGraph.of(mesh).healthy_tries(Request())["catalog", "stock"] == 0.25


def test_a_route_with_a_placeholder_leads_to_the_same_calls_in_the_hops_as_in_the_tries(make):
    services = {
        "web": {"calls": [{"service": "catalog", "path": "/items/7/stock"}]},
        "catalog": {"routes": {"/items/{id}/stock": {"calls": ["stock"]}}},
        "stock": {},
    }
    graph = CallGraph.of(make.mesh(services=services))
    expected = {("edge", "web"), ("web", "catalog"), ("catalog", "stock")}
    assert set(graph.healthy_tries(Request())) == expected
    assert {(hop.caller, hop.callee) for hop in graph.hops if hop.is_loaded} == expected
