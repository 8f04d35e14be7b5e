# ruff: noqa: E501 (a table keeps each row on one line)
import pytest

from chaos.envoy.routes import inbound_route, route_configuration

DEFAULT_RETRY_ON = "connect-failure,refused-stream,unavailable,cancelled,retriable-status-codes"
CATALOG = "outbound|8080||catalog.default.svc.cluster.local"
RETRY = "route.retry_policy"


def millionths(numerator):
    return {"numerator": numerator, "denominator": "MILLION"}


def test_with_no_virtual_service_there_is_no_timeout_and_a_503_is_not_retried(make):
    [route] = make.routes()
    assert route["match"] == {"prefix": "/"}
    assert (route["route"]["cluster"], route["route"]["timeout"]) == (CATALOG, "0s")
    policy = route["route"]["retry_policy"]
    assert (policy["num_retries"], policy["retry_on"]) == (2, DEFAULT_RETRY_ON)
    assert policy["host_selection_retry_max_attempts"] == 5
    assert policy["retry_host_predicate"][0]["name"] == "envoy.retry_host_predicates.previous_hosts"
    assert "retriable_status_codes" not in policy


@pytest.mark.parametrize(("version", "statuses", "inbound"), [((1, 23), [503], None), ((1, 24), None, 2)])
def test_up_to_istio_1_23_callers_retry_a_503_and_servers_retry_nothing(make, version, statuses, inbound):
    assert make.dig(make.routes(version=version)[0], f"{RETRY}.retriable_status_codes") == statuses
    route = inbound_route(make.mesh(version=version).inbound(make.pod("catalog-1"), 8080))
    assert make.dig(route, f"{RETRY}.num_retries") == inbound


@pytest.mark.parametrize(
    ("rule", "path", "expected"),
    [
        ("", "route.timeout", "0s"),
        ("timeout: 1m30s", "route.timeout", "90s"),
        ("timeout: 250ms", "route.timeout", "0.25s"),
        ("retries: {}", RETRY, None),
        ("retries: {attempts: 0}", RETRY, None),
        ("retries: null", f"{RETRY}.num_retries", 2),
        ("retries: {attempts: 3}", f"{RETRY}.num_retries", 3),
        ("retries: {attempts: 3}", f"{RETRY}.retry_on", DEFAULT_RETRY_ON),
        ("retries: {attempts: 1, retryOn: '5xx,429'}", f"{RETRY}.retry_on", "5xx,retriable-status-codes"),
        ("retries: {attempts: 1, retryOn: '503,429'}", f"{RETRY}.retriable_status_codes", [503, 429]),
        ("retries: {attempts: 1, perTryTimeout: 0.5s}", f"{RETRY}.per_try_timeout", "0.5s"),
        ("retries: {attempts: 1, backoff: 10ms}", f"{RETRY}.retry_back_off", {"base_interval": "0.01s"}),
        ("retries: {attempts: 1, retryIgnorePreviousHosts: false}", f"{RETRY}.retry_host_predicate", None),
        ("retries: {attempts: 2, retryRemoteLocalities: true}", f"{RETRY}.retry_priority.typed_config.update_frequency", 2),
        ("rewrite: {uri: /b}", "route.prefix_rewrite", "/b"),
        ("rewrite: {authority: b.example}", "route.host_rewrite_literal", "b.example"),
        ("rewrite: {uriRegexRewrite: {match: a, rewrite: b}}", "route.regex_rewrite", {"pattern": {"regex": "a"}, "substitution": "b"}),
        ("headers: {request: {set: {Host: b.example}}}", "route.host_rewrite_literal", "b.example"),
        ("headers: {request: {set: {Host: b.example}}}", "request_headers_to_add", None),
        ("headers: {response: {remove: [server]}}", "response_headers_to_remove", ["server"]),
        ("mirror: {host: catalog}", "route.request_mirror_policies.0.runtime_fraction.default_value", millionths(10**6)),
        ("mirror: {host: catalog}, mirrorPercent: 5", "route.request_mirror_policies.0.runtime_fraction.default_value", millionths(50_000)),
        ("mirror: {host: catalog}, mirrorPercentage: {value: 0}", "route.request_mirror_policies", None),
        ("mirrors: [{destination: {host: catalog}}]", "route.request_mirror_policies.0.cluster", CATALOG),
        ("redirect: {uri: /b}", "redirect", {"path_redirect": "/b", "response_code": "MOVED_PERMANENTLY"}),
        ("redirect: {derivePort: FROM_REQUEST_PORT}", "redirect.port_redirect", 8080),
        ("redirect: {scheme: https, port: 443}", "redirect.port_redirect", None),
        ("directResponse: {status: 418, body: {string: hi}}", "direct_response", {"status": 418, "body": {"inline_string": "hi"}}),
        ("route: [{destination: {host: catalog}, weight: 0}]", "route.cluster", CATALOG),
    ],
)  # fmt: skip
def test_a_rule_maps_to_envoy(make, rule, path, expected):
    assert make.dig(make.routes(make.virtual_service(rule))[0], path) == expected


@pytest.mark.parametrize(
    ("match", "path", "expected"),
    [
        ("uri: {exact: /a}", "path", "/a"),
        ("uri: {regex: /a.+}", "safe_regex", {"regex": "/a.+"}),
        ("uri: {prefix: /a}, ignoreUriCase: true", "case_sensitive", False),
        ("headers: {a: {}}", "headers", [{"name": "a", "present_match": True}]),
        ("method: {exact: PUT}", "headers", [{"name": ":method", "string_match": {"exact": "PUT"}}]),
        ("withoutHeaders: {a: {exact: b}}", "headers.0.treat_missing_header_as_empty", True),
        ("withoutHeaders: {a: {regex: '*'}}", "headers", [{"name": "a", "present_match": True, "invert_match": True}]),
        ("queryParams: {a: {prefix: b}}", "query_parameters", [{"name": "a", "string_match": {"prefix": "b"}}]),
    ],
)  # fmt: skip
def test_a_match_maps_to_envoy(make, match, path, expected):
    assert make.dig(make.routes(make.virtual_service(f"match: [{{{match}}}]"))[0]["match"], path) == expected


@pytest.mark.parametrize(
    ("fault", "path", "expected"),
    [
        ("delay: {fixedDelay: 7s}", "delay", {"fixed_delay": "7s", "percentage": millionths(0)}),
        ("delay: {fixedDelay: 7s, percent: 10}", "delay.percentage", millionths(100_000)),
        ("abort: {httpStatus: 500, percentage: {value: 0.12345}}", "abort.percentage", millionths(1234)),
        ("abort: {grpcStatus: UNAVAILABLE}", "abort.grpc_status", 14),
        ("abort: {percentage: {value: 50}}", "abort", None),
    ],
)
def test_a_fault_goes_to_the_fault_filter_of_its_route(make, fault, path, expected):
    [route] = make.routes(make.virtual_service(f"fault: {{{fault}}}"))
    assert make.dig(route["typed_per_filter_config"]["envoy.filters.http.fault"], path) == expected


def test_headers_are_set_then_added_in_name_order_and_the_destination_comes_last(make):
    rule = (
        "headers: {request: {add: {a: x}, set: {c: 100%%, b: x}}},"
        "route: [{destination: {host: catalog}, headers: {request: {set: {a: '%REQ(x-user)%'}}}}]"
    )
    added = make.routes(make.virtual_service(rule))[0]["request_headers_to_add"]
    assert [(each["header"]["key"], each["append_action"][0]) for each in added] == [
        ("b", "O"),
        ("c", "O"),
        ("a", "A"),
        ("a", "O"),
    ]
    assert added[1]["header"]["value"] == "100%%"


def test_a_destination_of_weight_zero_is_dropped_and_gets_no_cluster(make):
    rule = "route: [{destination: {host: catalog, subset: v1}, weight: 7}, {destination: {host: catalog}}]"
    outbound = make.outbound(make.virtual_service(rule), make.versions())
    [cluster] = outbound.clusters
    assert [pod.name for pod in cluster.pods] == ["catalog-1", "catalog-2", "catalog-3"]
    weighted = make.dig(
        route_configuration(outbound), "virtual_hosts.0.routes.0.route.weighted_clusters.clusters"
    )
    assert weighted == [{"name": "outbound|8080|v1|catalog.default.svc.cluster.local", "weight": 7}]


@pytest.mark.parametrize(
    ("first", "count"),
    [
        ("", 1),
        ("match: [{uri: {prefix: /}}]", 1),
        ("match: [{uri: {regex: .*}}, {uri: {exact: /a}}]", 1),
        ("match: [{uri: {prefix: /}, method: {exact: GET}}]", 2),
        ("match: [{uri: {exact: /a}}, {uri: {exact: /b}}]", 3),
    ],
)
def test_each_match_is_a_route_until_one_takes_every_request(make, first, count):
    names = [route["name"] for route in make.routes(make.virtual_service(first, ""))]
    assert len(set(names)) == len(names) == count


@pytest.mark.parametrize(
    "destination",
    ["host: example.com", "host: 192.0.2.1", "host: catalog, subset: v9", "host: catalog, port: {number: 9}"],
)
def test_a_destination_that_the_target_lacks_gets_no_cluster_and_so_is_never_dialled(make, destination):
    outbound = make.outbound(make.virtual_service(f"route: [{{destination: {{{destination}}}}}]"))
    assert outbound.clusters == []
    assert route_configuration(outbound)["validate_clusters"] is False


def test_ports_are_told_apart_by_domain_and_a_bare_name_works_only_in_its_namespace(make):
    services = {
        "web": {"calls": ["catalog", "stock"]},
        "catalog": {"ports": [8080, 80]},
        "stock": {"namespace": "other", "port": 81},
        "uncalled": {},
    }
    config = route_configuration(make.outbound(services=services))
    high, low, stock = (host["domains"] for host in config["virtual_hosts"])
    assert config["ignore_port_in_host_matching"] is False
    assert ("catalog:8080" in high, "catalog" in high, "catalog" in low) == (True, False, True)
    assert {"stock.other", "stock.other.svc:81", "stock.other.svc.cluster.local."} <= set(stock)
    assert "stock" not in stock


def test_a_setting_knows_its_line_or_the_line_of_the_block_that_lacks_it(make):
    manifest = """\
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata: {name: catalog}
spec:
  hosts: [catalog]
  http:
  - route: [{destination: {host: catalog}}]
    retries:
      attempts: 3
"""
    [route] = make.outbound(manifest).routes.values()
    settings = (route.retries, route.per_try_timeout, route.timeout)
    assert [(each.value, str(each.where), each.is_default) for each in settings] == [
        (3, "p.yaml:9", False),
        (None, "p.yaml:8", True),
        (None, "p.yaml:7", True),
    ]


def test_a_rules_authority_wins_over_its_only_destinations(make):
    destination = "route: [{destination: {host: catalog}, headers: {request: {set: {host: inner}}}}]"
    [route] = make.routes(make.virtual_service(f"{destination}, rewrite: {{authority: outer}}"))
    assert route["route"]["host_rewrite_literal"] == "outer"


@pytest.mark.parametrize(("version", "is_plain"), [((1, 27), False), ((1, 28), True)])
def test_up_to_1_27_a_mirrored_requests_host_is_marked(make, version, is_plain):
    [route] = make.routes(make.virtual_service("mirror: {host: catalog}"), version=version)
    assert make.dig(route, "route.request_mirror_policies.0.disable_shadow_host_suffix_append") is is_plain


def test_a_cluster_outlasts_its_route_for_as_long_as_its_subset_is_defined(make):
    to_v2 = make.virtual_service("route: [{destination: {host: catalog, subset: v2}}]")
    earlier = make.mesh(to_v2, make.versions())
    for manifests, subsets in (([make.versions()], [None, "v2"]), ([], [None])):
        later = make.mesh(*manifests).after(earlier)
        assert [each.subset for each in later.outbound(make.pod("web-1")).clusters] == subsets
