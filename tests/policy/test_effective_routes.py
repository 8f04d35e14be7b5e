"""What code outside policy can learn about a route, without Istio's classes or Envoy's config."""

import pickle

from chaos.policy.declared.policy import DeclaredPolicy
from chaos.policy.effective.matching import SentRequest

CANARY = (
    "route: [{destination: {host: catalog, subset: v1}, weight: 3}, "
    "{destination: {host: catalog, subset: v2, port: {number: 8080}}, weight: 1}]"
)


def test_a_virtual_service_and_an_http_route_that_say_the_same_give_the_same_route(make):
    istio = make.virtual_service("match: [{uri: {exact: /a}, method: {exact: GET}}], timeout: 2s")
    gateway_api = make.http_route(
        "matches: [{path: {type: Exact, value: /a}, method: GET}], timeouts: {request: 2s}"
    )
    [one], [other] = (make.outbound(each).table_for().routes for each in (istio, gateway_api))
    assert (one.match, one.clusters, one.timeout.value) == (other.match, other.clusters, 2)
    assert (one.status_without_backend, other.status_without_backend) == (503, 500)


def test_each_backend_has_its_share_and_its_line(make):
    [route] = make.outbound(make.virtual_service(CANARY), make.versions()).table_for().routes
    assert [(each.subset, each.share, each.port, each.states_port) for each in route.backends] == [
        ("v1", 0.75, 8080, False),
        ("v2", 0.25, 8080, True),
    ]
    assert str(route.backends[0].where("subset")) == "p.yaml:5"


def test_a_header_that_a_request_does_not_list_may_go_either_way(make):
    table = make.outbound(make.virtual_service("match: [{headers: {user: {exact: a}}}]", "")).table_for()
    by_header, others = table.routes
    assert list(table.possible_routes(SentRequest("/", {}))) == [by_header, others]
    assert list(table.possible_routes(SentRequest("/", {"user": "a"}))) == [by_header]
    assert list(table.possible_routes(SentRequest("/", {"user": "b"}))) == [others]


def test_a_host_with_no_routes_has_an_empty_table(make):
    assert make.outbound().table_for("gone").route_for(SentRequest("/", {})) is None


def test_default_routes_can_be_sent_to_a_worker(make):
    [route] = pickle.loads(pickle.dumps(make.outbound())).table_for().routes
    assert str(route.backends[0].where("host")) == 'target "target"'


def test_a_block_is_to_be_written_in_the_policy_that_already_has_it(make):
    ports = "portLevelSettings: [{port: {number: 8080}, outlierDetection: {interval: 1s}}]"
    mesh = make.mesh(make.destination_rule(ports))
    [cluster] = mesh.outbound(make.pod("web-1")).clusters
    declared = DeclaredPolicy(mesh.target, mesh.policies)
    assert declared.place_of(cluster, "outlierDetection")[1] == ("trafficPolicy", "portLevelSettings", 0)
    # A port's entry cannot hold a budget.
    assert declared.place_of(cluster, "retryBudget")[1] == ("trafficPolicy",)
