import pytest

from chaos.envoy.clusters import (
    cluster_config,
)
from chaos.envoy.proto import duration
from chaos.policy.effective.matching import SentRequest
from chaos.policy.effective.mesh import MeshPolicy
from chaos.policy.read.documents import parse_manifests
from chaos.policy.read.manifests import policies_from
from chaos.spec.errors import InputError, Location
from chaos.spec.override import Override

CONNECTION_ERRORS = "connect-failure,refused-stream,unavailable,cancelled"
WRITTEN_OUT = """\
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: catalog}
spec:
  parentRefs: [{group: "", kind: Service, name: catalog}]
  rules:
    - backendRefs: [{name: catalog, port: 8080}]
      timeouts:
        request: 2s
        backendRequest: 500ms
      retry:
        attempts: 3
        codes: [503]
"""


def forwarded(outbound, request):
    return outbound.table_for().route_for(request).forward(request)


def winner(make, manifests, path, method="GET", **headers):
    """The timeout of the route that takes a request: each rule is given its own."""
    route = make.outbound(*manifests).table_for().route_for(SentRequest(path, {":method": method, **headers}))
    return route and duration(route.timeout.value or 0)


def test_each_value_names_its_line_in_the_route(make):
    [route] = make.outbound(WRITTEN_OUT).routes.values()
    settings = (route.timeout, route.per_try_timeout, route.retries, route.retry_on)
    assert [(each.value, each.where.line) for each in settings] == [
        (2, 9),
        (0.5, 10),
        (3, 12),
        (f"{CONNECTION_ERRORS},503", 13),
    ]
    assert route.rule == "HTTPRoute/default/catalog/rules[0]"


@pytest.mark.parametrize(
    ("rule", "timeout", "retries", "per_try"),
    [
        ("", "0s", 2, None),
        ("timeouts: {request: 0s}", "0s", 2, None),
        ("timeouts: {request: 1m30s}", "90s", 2, None),
        ("timeouts: {request: 5s, backendRequest: 1s}", "1s", 2, None),
        ("timeouts: {request: 5s, backendRequest: 1s}, retry: {}", "5s", 2, "1s"),
        ("timeouts: {backendRequest: 1s}, retry: {attempts: 0}", "0s", None, None),
    ],
)
def test_backend_request_limits_a_try_only_where_there_is_a_retry_block(
    make, rule, timeout, retries, per_try
):
    [route] = make.routes(make.http_route(rule))
    keys = ("timeout", "retry_policy.num_retries", "retry_policy.per_try_timeout")
    assert [make.dig(route["route"], key) for key in keys] == [timeout, retries, per_try]


def test_retry_codes_add_to_the_connection_errors_and_an_unregistered_one_is_listed(make):
    route = make.http_route("retry: {codes: [503, 520], backoff: 100ms}")
    policy = make.routes(route)[0]["route"]["retry_policy"]
    assert policy["retry_on"] == f"{CONNECTION_ERRORS},retriable-status-codes"
    assert (policy["retriable_status_codes"], policy["retry_back_off"]) == ([503], {"base_interval": "0.1s"})
    assert "rules[0].retry.codes[1]" in make.mesh(route).not_applied[0][1]


@pytest.mark.parametrize(
    ("path", "extra", "expected"),
    [
        ("/apix", {}, "1s"),
        ("/api", {}, "2s"),
        ("/api/?a=b", {}, "2s"),
        ("/api/a", {"x": "1"}, "3s"),
        ("/api/a", {"x": "1", "method": "POST"}, "4s"),
        ("/api/v2/a", {"method": "POST"}, "5s"),
        ("/api/v2", {}, "6s"),
    ],
)
def test_the_most_specific_match_wins_whatever_the_order_or_the_resource(make, path, extra, expected):
    matches = [
        "path: {value: /}",
        "path: {value: /api/}",
        "path: {value: /api}, headers: [{name: X, value: '1'}]",
        "path: {value: /api}, method: POST",
        "path: {value: /api/v2}",
        "path: {type: Exact, value: /api/v2}",
    ]
    rules = [f"matches: [{{{each}}}], timeouts: {{request: {n}s}}" for n, each in enumerate(matches, 1)]
    manifests = [make.http_route(*rules[::2], name="a"), make.http_route(*rules[1::2], name="b")]
    assert winner(make, manifests, path, **extra) == expected


def test_a_tie_goes_to_the_older_route(make):
    routes = [
        make.http_route(
            f"timeouts: {{request: {n}s}}", name=name, creationTimestamp=f"202{n}-01-01T00:00:00Z"
        )
        for n, name in ((2, "a"), (1, "b"))
    ]
    assert winner(make, routes, "/") == "1s"


def test_a_regular_expression_comes_after_a_catch_all_and_is_listed_as_hidden(make):
    mesh = make.mesh(make.http_route("matches: [{path: {type: RegularExpression, value: /a.*}}]", ""))
    assert ["regular expressions come after" in (rule.never or "") for rule in mesh.rules] == [True, False]


@pytest.mark.parametrize(("callers_namespace", "expected"), [("front", "2s"), ("other", "1s")])
def test_a_route_beside_the_caller_overrides_the_services_own_for_that_namespace_only(
    make, callers_namespace, expected
):
    parent = "group: '', kind: Service, name: catalog, namespace: default"
    consumers = make.http_route("timeouts: {request: 2s}", parent=parent, name="a", namespace="front")
    services = {"web": {"calls": ["catalog"], "namespace": callers_namespace}, "catalog": {"port": 8080}}
    [route] = make.routes(consumers, make.http_route("timeouts: {request: 1s}"), services=services)
    assert route["route"]["timeout"] == expected


@pytest.mark.parametrize(("port", "expected"), [(8080, "1s"), (9090, "0s")])
def test_a_parents_port_narrows_the_route(make, port, expected):
    parent = f"group: '', kind: Service, name: catalog, port: {port}"
    assert winner(make, [make.http_route("timeouts: {request: 1s}", parent=parent)], "/") == expected


def test_weights_default_to_one_and_a_missing_backend_answers_500(make):
    backends = "{name: catalog, port: 8080, weight: 3}, {name: gone, port: 80}, {name: a, port: 1, weight: 0}"
    route = make.http_route(f"backendRefs: [{backends}]")
    action = make.routes(route)[0]["route"]
    assert [each["weight"] for each in action["weighted_clusters"]["clusters"]] == [3, 1]
    assert action["cluster_not_found_response_code"] == "INTERNAL_SERVER_ERROR"
    assert "gone.default.svc.cluster.local, so 500" in make.mesh(route).rules[0].description


@pytest.mark.parametrize("rules", [[], ["backendRefs: []"], ["backendRefs: [{name: a, port: 1, weight: 0}]"]])
def test_with_no_backend_the_answer_is_500(make, rules):
    assert make.routes(make.http_route(*rules))[0]["direct_response"] == {"status": 500}
    assert "rules[0]" in make.mesh(make.http_route(*rules)).rules[0].id


@pytest.mark.parametrize(
    ("change", "sent", "arrives"),
    [
        ("ReplacePrefixMatch, replacePrefixMatch: /xyz/", "/foo/bar", "/xyz/bar"),
        ("ReplacePrefixMatch, replacePrefixMatch: /xyz", "/foo", "/xyz"),
        ("ReplacePrefixMatch, replacePrefixMatch: /", "/foo/bar?a", "/bar?a"),
        ("ReplacePrefixMatch, replacePrefixMatch: ''", "/foo", "/"),
        ("ReplaceFullPath, replaceFullPath: /xyz", "/foo/bar?a", "/xyz?a"),
    ],
)
def test_a_rewrite_keeps_path_segments_whole(make, change, sent, arrives):
    rewrite = f"{{type: URLRewrite, urlRewrite: {{path: {{type: {change}}}}}}}"
    outbound = make.outbound(make.http_route(f"matches: [{{path: {{value: /foo}}}}], filters: [{rewrite}]"))
    assert [request.path for _, request in forwarded(outbound, SentRequest(sent, {}))] == [arrives]


def test_header_and_mirror_filters_reach_the_request(make):
    edits = "set: [{name: A, value: '1'}, {name: a, value: '2'}], remove: [b]"
    mirror = "backendRef: {name: web, port: 80}, fraction: {numerator: 1, denominator: 4}"
    filters = (
        f"{{type: RequestHeaderModifier, requestHeaderModifier: {{{edits}}}}}, "
        f"{{type: RequestMirror, requestMirror: {{{mirror}}}}}"
    )
    sent = forwarded(make.outbound(make.http_route(f"filters: [{filters}]")), SentRequest("/", {"b": "x"}))
    assert [(to.share, request.headers) for to, request in sent] == [(1, {"a": "1"}), (0.25, {"a": "1"})]


def test_a_redirect_is_302_to_the_port_that_was_called(make):
    rule = "backendRefs: [], filters: [{type: RequestRedirect, requestRedirect: {hostname: a.example}}]"
    expected = {"host_redirect": "a.example", "port_redirect": 8080, "response_code": "FOUND"}
    assert make.routes(make.http_route(rule))[0]["redirect"] == expected


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ("timeout: 1s", 'rules[0].timeout: unknown key. Did you mean "timeouts"?'),
        ("timeouts: {request: 0.5s}", "write whole numbers"),
        ("timeouts: {request: 1s, backendRequest: 2s}", "backendRequest: cannot be longer"),
        ("retry: {codes: [302]}", "400"),
        ("backendRefs: [{name: catalog}]", '"port" is required'),
        ("backendRefs: [{name: catalog.default, port: 80}]", "the Service's own name"),
        ("matches: [{path: {value: api}}]", "must start with /"),
        ("matches: [{path: {value: /a//b}}]", "must start with /"),
        ("matches: [{path: {type: RegularExpression, value: '('}}]", "not a valid RE2"),
        ("matches: [{method: get}]", 'Did you mean "GET"?'),
        ("filters: [{type: URLRewrite}]", "URLRewrite needs `urlRewrite`"),
        ("filters: [{type: RequestRedirect, requestRedirect: {}}]", "cannot have `backendRefs`"),
        ("filters: [{type: CORS, cors: {}}, {type: CORS, cors: {}}]", "a second CORS filter"),
        (
            "matches: [{}, {}], filters: [{type: URLRewrite, urlRewrite: "
            "{path: {type: ReplacePrefixMatch, replacePrefixMatch: /}}}]",
            "needs exactly one match",
        ),
        (
            "backendRefs: [{name: a, port: 1, filters: [{type: URLRewrite, urlRewrite: {}}]}]",
            "no URLRewrite on a backend",
        ),
        (
            "filters: [{type: RequestHeaderModifier, requestHeaderModifier: {set: [{name: a, value: 5%}]}}]",
            "rules[0].filters[0].requestHeaderModifier.set[0].value: Envoy reads %",
        ),
    ],
)
def test_a_bad_rule_is_refused_in_the_routes_own_terms(make, rule, said):
    with pytest.raises(InputError, match=r"^p\.yaml:5: spec\.rules") as refusal:
        make.policies(make.http_route(rule))
    assert said in str(refusal.value)


@pytest.mark.parametrize(
    ("kind", "api"), [("HttpRoute", "gateway.networking.k8s.io/v1"), ("HTTPRoute", "networking.k8s.io/v1")]
)
def test_a_near_miss_of_the_kind_is_refused(make, kind, api):
    with pytest.raises(InputError, match=r"HTTPRoute"):
        make.policies(make.resource(kind, "", api=api))


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ("filters: [{type: ExtensionRef, extensionRef: {name: a}}]", "the filter ExtensionRef"),
        (
            "backendRefs: [{group: a.io, kind: InferencePool, name: a}]",
            "a backend of kind a.io/InferencePool",
        ),
    ],
)
def test_a_route_with_a_part_that_is_not_modelled_spoils_the_verdict(make, rule, said):
    [found] = make.mesh(make.http_route(rule)).unmodelled
    assert (found.applies, said in found.why) == (True, True)


@pytest.mark.parametrize(("name", "applies"), [("catalog", True), ("other", False)])
def test_a_service_parent_with_no_group_spoils_the_verdict_for_that_service(make, name, applies):
    [found] = make.mesh(make.http_route("", parent=f"kind: Service, name: {name}")).unmodelled
    assert (found.applies, '`group: ""`' in found.why) == (applies, True)


def test_a_parent_of_an_unknown_kind_is_ignored_as_in_istio_and_said_so(make):
    mesh = make.mesh(make.http_route("", parent="kind: Mesh, name: istio"))
    assert "Istio ignores a Mesh" in mesh.not_applied[0][1]
    assert mesh.rules[0].never


def test_a_route_can_be_overridden_and_saved(make):
    change = Override(
        ("HTTPRoute", "catalog", "spec", "rules", "0", "retry", "attempts"), 7, Location("--set")
    )
    policies = policies_from(parse_manifests(WRITTEN_OUT.encode(), "p.yaml"), "default", [change])
    make.mesh()
    for each, file in ((policies, "--set"), (make.policies(policies.as_yaml()), "p.yaml")):
        [route] = MeshPolicy(make.target, each, None).outbound(make.pod("web-1")).routes.values()
        assert (route.retries.value, route.retries.where.file) == (7, file)


def backend_policy(make, constraint):
    targets = ", ".join(f"{{group: '', kind: Service, name: {name}}}" for name in ("other", "catalog"))
    spec = f"targetRefs: [{targets}], retryConstraint: {{{constraint}}}"
    return make.resource("XBackendTrafficPolicy", spec, api="gateway.networking.x-k8s.io/v1alpha1")


@pytest.mark.parametrize(
    ("constraint", "percent", "least", "interval"),
    [("", 20, 10, "10s"), ("budget: {percent: 5, interval: 1m}, minRetryRate: {count: 2}", 5, 2, "60s")],
)
def test_a_retry_constraint_becomes_the_retry_budget(make, constraint, percent, least, interval):
    cluster = make.cluster(backend_policy(make, constraint))
    assert make.dig(cluster_config(cluster), "circuit_breakers.thresholds.0.retry_budget") == {
        "budget_percent": {"value": percent},
        "min_retry_concurrency": least,
        "budget_interval": interval,
    }
    assert cluster.rules == ["XBackendTrafficPolicy/default/catalog/retryConstraint"]


def test_a_retry_constraint_beside_a_traffic_policy_spoils_the_verdict(make):
    [found] = make.mesh(backend_policy(make, ""), make.destination_rule("outlierDetection: {}")).unmodelled
    assert (found.kind, found.applies) == ("XBackendTrafficPolicy", True)


def test_a_backend_that_an_override_makes_unmodelled_is_not_drilled_as_a_service(make):
    change = Override.from_option("HTTPRoute.catalog.spec.rules.0.backendRefs.0.kind=InferencePool")
    policies = policies_from(parse_manifests(make.http_route("").encode(), "p.yaml"), "default", [change])
    assert policies.resources == []
    assert ["a backend of kind InferencePool" in gap.why for gap, _ in policies.gaps] == [True]
