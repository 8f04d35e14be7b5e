import pytest

from chaos.policy.read.documents import parse_manifests
from chaos.policy.read.manifests import policies_from

API = "gateway.networking.k8s.io/v1"
TO_WEB = "backendRefs: [{name: web, port: 80}]"


def gateway(make, *listeners, of="istio", **metadata):
    written = ", ".join(
        f"{{name: l{n}, port: 80, protocol: HTTP, {each}}}" for n, each in enumerate(listeners)
    )
    return make.resource(
        "Gateway", f"gatewayClassName: {of}, listeners: [{written}]", "public", API, **metadata
    )


def route(make, seconds=1, hosts="", parent="", rule=TO_WEB, **metadata):
    return make.http_route(
        f"{rule}, timeouts: {{request: {seconds}s}}",
        parent=f"name: public, {parent}",
        more=f"hostnames: [{hosts}]",
        name=f"r{seconds}",
        **metadata,
    )


def timeouts(mesh):
    return [route.timeout.value for route in mesh.outbound(None).routes.values()]


@pytest.mark.parametrize(
    ("listener", "hosts", "parent", "edge_host"),
    [
        ("", "", "", "web"),
        ("", "shop.example", "sectionName: l0, port: 80", "shop.example"),
        ("hostname: '*.example'", "", "", "web.example"),
        ("hostname: '*.example'", "a.other, shop.example", "", "shop.example"),
        ("hostname: a.example", "shop.example", "", None),
        ("", "", "sectionName: other", None),
        ("", "", "port: 443", None),
        ("allowedRoutes: {kinds: [{kind: GRPCRoute}]}", "", "", None),
    ],
)
def test_the_edge_uses_a_route_that_a_listener_accepts(make, listener, hosts, parent, edge_host):
    mesh = make.mesh(gateway(make, listener), route(make, 1, hosts, parent))
    assert (mesh.edge_host if mesh.edge_is_gateway else None) == edge_host
    assert any("no listener" in text for _, text in mesh.not_applied) == (edge_host is None)
    assert not mesh.unmodelled


@pytest.mark.parametrize(
    ("namespaces", "is_attached"),
    [
        ("", False),
        ("from: All", True),
        ("from: Selector, selector: {matchLabels: {kubernetes.io/metadata.name: default}}", True),
        ("from: Selector, selector: {matchLabels: {kubernetes.io/metadata.name: other}}", False),
    ],
)
def test_a_listener_takes_routes_of_its_own_namespace_unless_it_allows_more(make, namespaces, is_attached):
    listener = f"allowedRoutes: {{namespaces: {{{namespaces}}}}}"
    mesh = make.mesh(gateway(make, listener, namespace="infra"), route(make, parent="namespace: infra"))
    assert mesh.edge_is_gateway == is_attached


def test_routes_for_one_host_are_joined_and_an_exact_host_hides_a_wildcard(make):
    narrow = route(make, 3, "a.example", rule=f"{TO_WEB}, matches: [{{path: {{value: /a}}}}]")
    mesh = make.mesh(gateway(make, ""), route(make, 1), route(make, 2, "a.example"), narrow, host="a.example")
    assert timeouts(mesh) == [3, 2]


def test_the_narrowest_listener_keeps_its_hosts_to_itself(make):
    wide, narrow = route(make, 1, "a.example", "sectionName: l0"), route(make, 2, "", "sectionName: l1")
    assert timeouts(make.mesh(gateway(make, "", "hostname: a.example"), wide, narrow)) == [2]


@pytest.mark.parametrize(("granted_to", "clusters"), [("front", 1), ("other", 0)])
def test_a_backend_in_another_namespace_needs_a_grant(make, granted_to, clusters):
    grantee = f"{{group: gateway.networking.k8s.io, kind: HTTPRoute, namespace: {granted_to}}}"
    grant = make.resource("ReferenceGrant", f"from: [{grantee}], to: [{{group: '', kind: Service}}]", api=API)
    rule = "backendRefs: [{name: web, namespace: default, port: 80}]"
    mesh = make.mesh(gateway(make, "", namespace="front"), route(make, rule=rule, namespace="front"), grant)
    assert (mesh.edge_is_gateway, len(mesh.outbound(None).clusters)) == (True, clusters)
    assert any("no ReferenceGrant" in text for _, text in mesh.not_applied) == (not clusters)


def test_a_gateway_that_was_not_given_is_assumed_and_said_so(make):
    mesh = make.mesh(route(make))
    assert timeouts(mesh) == [1]
    assert "default/public was not given" in mesh.not_applied[0][1]


def test_a_gateway_of_another_class_spoils_the_verdict_once_even_when_saved(make):
    saved = make.policies(gateway(make, "", of="nginx"), route(make)).as_yaml()
    [found] = make.mesh(saved).unmodelled
    assert (found.kind, found.applies) == ("Gateway", True)


def selecting(make, selector):
    listener = f"allowedRoutes: {{namespaces: {{from: Selector, selector: {{{selector}}}}}}}"
    return gateway(make, listener, namespace="infra")


NAMESPACE = "apiVersion: v1\nkind: Namespace\nmetadata: {name: default, labels: {team: shop}}\n"


@pytest.mark.parametrize(
    ("selector", "is_attached"),
    [
        ("matchLabels: {team: shop}", True),
        ("matchLabels: {team: bank}", False),
        ("matchLabels: {team: shop, public: 'yes'}", False),
        ("matchExpressions: [{key: team, operator: NotIn, values: [shop]}]", False),
        ("matchExpressions: [{key: tier, operator: NotIn, values: [test]}]", True),
        ("matchExpressions: [{key: tier, operator: Exists}]", False),
        ("matchExpressions: [{key: tier, operator: DoesNotExist}]", True),
    ],
)
def test_a_selector_is_tested_against_the_labels_of_a_namespace_that_is_given(make, selector, is_attached):
    manifests = selecting(make, selector), route(make, parent="namespace: infra"), NAMESPACE
    mesh = make.mesh(*manifests)
    assert (mesh.edge_is_gateway, mesh.unmodelled) == (is_attached, [])
    saved = parse_manifests(make.policies(*manifests).as_yaml().encode(), "saved")
    assert policies_from(saved, "default").namespaces == {"default": {"team": "shop"}}


@pytest.mark.parametrize(("host", "applies"), [("a.example", True), ("b.example", False)])
def test_unknown_labels_are_not_modelled_where_the_load_takes_the_route(make, host, applies):
    public = route(make, 1, "a.example", "namespace: infra")
    [gap] = make.mesh(selecting(make, "matchLabels: {team: shop}"), public, host=host).unmodelled
    assert (gap.kind, gap.name, gap.applies) == ("Namespace", "default", applies)
