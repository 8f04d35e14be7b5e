# ruff: noqa: E501 (a table keeps each row on one line)
import pytest

POOL = "connectionPool: {tcp: {maxConnections: 1}}"
BUILDS = {
    "names no service of the target, whose catalog is catalog.default.svc": lambda make: [
        make.virtual_service("", namespace="shop")
    ],
    "the host catalog.default names no service": lambda make: [
        make.destination_rule(POOL, "catalog.default")
    ],
    'Did you mean "catalog"?': lambda make: [make.virtual_service("", hosts="catalogue")],
    "hidden by the rule at p.yaml:5": lambda make: [make.virtual_service("", "timeout: 1s")],
    "matches no caller": lambda make: [make.virtual_service("match: [{sourceLabels: {app: wbe}}]", "")],
    "callers use VirtualService default/a instead": lambda make: [
        make.virtual_service("", name=name) for name in "ab"
    ],
    "callers use DestinationRule default/a instead": lambda make: [
        make.destination_rule(POOL, name=name) for name in "ab"
    ],
    "replaced by the VirtualService of the same name at p.yaml:7": lambda make: (
        [make.virtual_service("")] * 2
    ),
    "bound to a Gateway only": lambda make: [make.virtual_service("", more="gateways: [public]")],
    "no route leads to this subset": lambda make: [
        make.destination_rule(more=f"subsets: [{{name: a, trafficPolicy: {{{POOL}}}}}]")
    ],
    "catalog has no port 80": lambda make: [
        make.destination_rule(f"portLevelSettings: [{{port: {{number: 80}}, {POOL}}}]")
    ],
    "a port or subset policy takes its place": lambda make: [
        make.destination_rule(f"{POOL}, portLevelSettings: [{{port: {{number: 8080}}, tls: {{}}}}]")
    ],
    "needs `outlierDetection`": lambda make: [make.destination_rule("loadBalancer: {localityLbSetting: {}}")],
    "the edge is in no zone": lambda make: [
        make.destination_rule(
            "loadBalancer: {localityLbSetting: {distribute: [{from: local, to: {local: 100}}]}}", "web"
        )
    ],
    '"eu", read as region/zone, is not one of the target\'s zones (local/a)': lambda make: [
        make.destination_rule("loadBalancer: {localityLbSetting: {distribute: [{from: eu, to: {eu: 100}}]}}")
    ],
}


@pytest.mark.parametrize("said", BUILDS)
def test_a_rule_that_can_never_apply_is_listed_with_the_reason(make, said):
    mesh = make.mesh(*BUILDS[said](make), zones=["local/a"])
    [dead] = [rule for rule in mesh.rules if rule.never]
    assert said in dead.description
    assert len({rule.id for rule in mesh.rules}) == len(mesh.rules)
    proxies = [mesh.outbound(make.pod("web-1")), mesh.outbound(None)]
    used = {route.rule for proxy in proxies for route in proxy.routes.values()}
    used |= {rule for proxy in proxies for cluster in proxy.clusters for rule in cluster.rules}
    assert used - {None} == {rule.id for rule in mesh.rules} - {dead.id}


def test_a_route_to_nowhere_says_so(make):
    [rule] = make.mesh(make.virtual_service("route: [{destination: {host: catalog, subset: v9}}]")).rules
    assert "no pod of the target is behind outbound|8080|v9|catalog" in rule.description


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ("corsPolicy: {maxAge: 1h}", "http[0].corsPolicy: "),
        ("directResponse: {status: 200}, timeout: 1s", "http[0].timeout: the rule answers by itself"),
        ("mirrorPercentage: {value: 5}", "it applies to `mirror` only"),
        ("retries: null", "http[0].retries: it has no value"),
        ("fault: {abort: {httpStatus: 500}}", "affects 0% of requests"),
    ],
)
def test_what_is_accepted_and_does_nothing_is_listed(make, rule, said):
    [(where, note)] = make.mesh(make.virtual_service(rule)).not_applied
    assert str(where) == "p.yaml:5"
    assert said in note


@pytest.mark.parametrize(
    ("kind", "spec", "metadata", "applies"),
    [
        ("EnvoyFilter", "", {}, True),
        ("EnvoyFilter", "", {"namespace": "other"}, False),
        ("EnvoyFilter", "", {"namespace": "istio-system"}, True),
        ("Sidecar", "workloadSelector: {labels: {app: other}}", {}, False),
        ("Sidecar", "workloadSelector: {labels: {team: unknown}}", {}, True),
        ("Sidecar", "workloadSelector: nonsense", {}, True),
        ("AuthorizationPolicy", "selector: {matchLabels: {app: web}}", {"api": "security.istio.io/v1"}, True),
        ("WasmPlugin", "selector: {matchLabels: {app: istio-ingressgateway}}", {"api": "extensions.istio.io/v1alpha1"}, True),
        ("ServiceEntry", "hosts: [example.com]", {}, False),
        ("ServiceEntry", "hosts: ['*.local']", {}, True),
        ("IstioOperator", "meshConfig: {defaultHttpRetryPolicy: {}}", {"api": "install.istio.io/v1alpha1"}, True),
        ("IstioOperator", "meshConfig: {accessLogFile: a}", {"api": "install.istio.io/v1alpha1"}, None),
        ("ServiceProfile", "", {"api": "linkerd.io/v1alpha2"}, True),
        ("GRPCRoute", "", {"api": "gateway.networking.k8s.io/v1"}, True),
        ("VirtualService", "", {"api": "gateway.solo.io/v1"}, True),
        ("Namespace", "", {"api": "v1", "name": "default", "labels": {"istio.io/dataplane-mode": "ambient"}}, True),
        ("Service", "", {"api": "v1", "annotations": {"retry.linkerd.io/http": "5xx"}}, True),
        ("Service", "trafficDistribution: PreferClose", {"api": "v1", "name": "other"}, False),
        ("Service", "", {"api": "v1"}, None),
        ("Deployment", "template: {metadata: {labels: {sidecar.istio.io/inject: 'false'}}}", {"api": "apps/v1"}, True),
        ("Ingress", "ingressClassName: istio", {"api": "networking.k8s.io/v1"}, True),
        ("Ingress", "ingressClassName: nginx", {"api": "networking.k8s.io/v1"}, None),
        ("Service", "type: ExternalName", {"api": "v1"}, True),
        ("PeerAuthentication", "", {"api": "security.istio.io/v1"}, None),
    ],
)  # fmt: skip
def test_what_is_not_modelled_is_named_with_whether_it_applies(make, kind, spec, metadata, applies):
    found = make.mesh(make.resource(kind, spec, **metadata)).unmodelled
    assert [(each.kind, each.applies) for each in found] == ([] if applies is None else [(kind, applies)])


def test_a_kustomization_that_edits_the_manifests_is_not_passed_over(make):
    [found] = make.mesh("kind: Kustomization\nnamespace: shop\n").unmodelled
    assert found.applies
    assert "kustomize build" in found.why


def test_grpc_is_named_but_does_not_spoil_the_verdict(make):
    [found] = make.mesh(services={"web": {"protocol": "grpc"}}).unmodelled
    assert (found.name, found.why, found.applies) == ("web", "gRPC is drilled as HTTP", False)
