# ruff: noqa: E501 (a table keeps each row on one line)
import pytest

from chaos.envoy.clusters import (
    cluster_config,
    inbound_cluster,
)
from chaos.envoy.routes import inbound_route
from chaos.spec.errors import InputError

MAX = 4294967295
LIMITS = "circuit_breakers.thresholds.0"
OPTIONS = "envoy.extensions.upstreams.http.v3.HttpProtocolOptions"
POOL = "connectionPool: {tcp: {maxConnections: 1}}"
EJECT = "outlierDetection: {maxEjectionPercent: 50}"
RANDOM = "loadBalancer: {simple: RANDOM}"


def test_with_no_destination_rule_a_cluster_has_istios_defaults_and_not_envoys(make):
    cluster = make.cluster()
    limits = ("max_connections", "max_pending_requests", "max_requests", "max_retries")
    assert make.dig(cluster_config(cluster), LIMITS) == dict.fromkeys(limits, MAX)
    assert (cluster_config(cluster)["connect_timeout"], cluster_config(cluster)["lb_policy"]) == (
        "10s",
        "LEAST_REQUEST",
    )
    assert cluster_config(cluster)["common_lb_config"] == {"healthy_panic_threshold": {"value": 0}}
    assert "outlier_detection" not in cluster_config(cluster)
    assert "maxEjectionPercent" not in cluster.settings
    assert all(each.is_default and each.where is None for each in cluster.settings.values())


@pytest.mark.parametrize(
    ("policy", "path", "expected"),
    [
        (POOL, f"{LIMITS}.max_connections", 1),
        ("connectionPool: {tcp: {maxConnections: 0}}", f"{LIMITS}.max_connections", MAX),
        ("connectionPool: {http: {http1MaxPendingRequests: 2}}", f"{LIMITS}.max_pending_requests", 2),
        ("connectionPool: {http: {http2MaxRequests: 3}}", f"{LIMITS}.max_requests", 3),
        ("connectionPool: {http: {maxRetries: 4}}", f"{LIMITS}.max_retries", 4),
        ("connectionPool: {tcp: {connectTimeout: 30ms}}", "connect_timeout", "0.03s"),
        ("connectionPool: {tcp: {tcpKeepalive: {time: 2h}}}", "upstream_connection_options.tcp_keepalive", {"keepalive_time": 7200}),
        ("retryBudget: {}", f"{LIMITS}.retry_budget", {"budget_percent": {"value": 20}, "min_retry_concurrency": 3}),
        ("retryBudget: {budgetInterval: 1s}", f"{LIMITS}.retry_budget.budget_interval", "1s"),
        ("outlierDetection: {}", "outlier_detection", {"enforcing_success_rate": 0}),
        ("outlierDetection: {consecutiveErrors: 1, maxEjectionPercent: 0}", "outlier_detection", {"enforcing_success_rate": 0}),
        ("outlierDetection: null, tls: {}", "outlier_detection", None),
        ("outlierDetection: {consecutive5xxErrors: 0}", "outlier_detection.enforcing_consecutive_5xx", 0),
        ("outlierDetection: {consecutive5xxErrors: 2}", "outlier_detection.consecutive_5xx", 2),
        ("outlierDetection: {consecutiveGatewayErrors: 9}", "outlier_detection.enforcing_consecutive_gateway_failure", 100),
        ("outlierDetection: {baseEjectionTime: 3m}", "outlier_detection.base_ejection_time", "180s"),
        ("outlierDetection: {minHealthPercent: 30}", "common_lb_config.healthy_panic_threshold.value", 30),
        ("outlierDetection: {splitExternalLocalOriginErrors: true}", "outlier_detection.enforcing_local_origin_success_rate", 0),
        (EJECT, "outlier_detection.max_ejection_percent", 50),
        (RANDOM, "lb_policy", "RANDOM"),
        ("loadBalancer: {simple: LEAST_CONN}", "lb_policy", "LEAST_REQUEST"),
        ("loadBalancer: {consistentHash: {useSourceIp: true}}", "ring_hash_lb_config.minimum_ring_size", 1024),
        ("loadBalancer: {consistentHash: {maglev: {tableSize: 7}}}", "maglev_lb_config.table_size", 7),
        ("loadBalancer: {warmup: {duration: 5s}}", "least_request_lb_config.slow_start_config.min_weight_percent.value", 10),
        ("loadBalancer: {simple: ROUND_ROBIN, warmupDurationSecs: 5s}", "round_robin_lb_config.slow_start_config", {"slow_start_window": "5s"}),
    ],
)  # fmt: skip
def test_a_traffic_policy_maps_to_envoy(make, policy, path, expected):
    assert make.dig(cluster_config(make.cluster(make.destination_rule(policy))), path) == expected


@pytest.mark.parametrize(
    ("pool", "path", "expected"),
    [
        ("http: {maxRequestsPerConnection: 1}", "common_http_protocol_options.max_requests_per_connection", 1),
        ("tcp: {idleTimeout: 0s}", "common_http_protocol_options.idle_timeout", "0s"),
        ("tcp: {idleTimeout: 1s}, http: {idleTimeout: 2s}", "common_http_protocol_options.idle_timeout", "2s"),
        ("http: {maxConcurrentStreams: 5}", "explicit_http_config", {"http_protocol_options": {}}),
        ("http: {maxConcurrentStreams: 5, h2UpgradePolicy: UPGRADE}", "explicit_http_config.http2_protocol_options", {"max_concurrent_streams": 5}),
        ("http: {useClientProtocol: true}", "use_downstream_protocol_config.http2_protocol_options", {}),
    ],
)  # fmt: skip
def test_a_pool_maps_to_protocol_options(make, pool, path, expected):
    config = cluster_config(make.cluster(make.destination_rule(f"connectionPool: {{{pool}}}")))
    assert make.dig(config["typed_extension_protocol_options"][OPTIONS], path) == expected


def port_entry(blocks, port=8080):
    return f"portLevelSettings: [{{port: {{number: {port}}}, {blocks}}}]"


@pytest.mark.parametrize(
    ("top", "subset", "in_force"),
    [
        (f"{POOL}, {EJECT}", RANDOM, "pool eject random"),
        (f"{POOL}, {EJECT}", "connectionPool: {http: {maxRetries: 1}}", "eject"),
        (f"{POOL}, retryBudget: {{}}, {port_entry(EJECT)}", RANDOM, "eject random"),
        (f"{POOL}, {port_entry(EJECT, 9)}", RANDOM, "pool random"),
        (f"{POOL}, retryBudget: {{}}", f"{EJECT}, {port_entry(RANDOM)}", "random budget"),
    ],
)
def test_blocks_are_replaced_whole_and_a_port_entry_drops_those_it_lacks(make, top, subset, in_force):
    settings = make.cluster(
        make.virtual_service("route: [{destination: {host: catalog, subset: a}}]"),
        make.destination_rule(top, more=f"subsets: [{{name: a, trafficPolicy: {{{subset}}}}}]"),
    ).settings
    found = {
        "pool": settings["maxConnections"].value == 1,
        "eject": "maxEjectionPercent" in settings,
        "random": settings["loadBalancer"].value == "RANDOM",
        "budget": "retryBudget" in settings,
    }
    assert [name for name in found if found[name]] == in_force.split()


def test_the_pool_applies_to_the_server_too_but_over_http_1_and_with_no_ejection(make):
    policy = f"connectionPool: {{http: {{http2MaxRequests: 2, h2UpgradePolicy: UPGRADE}}}}, {EJECT}"
    inbound = make.mesh(make.destination_rule(policy)).inbound(make.pod("catalog-1"), 8080)
    assert inbound_cluster(inbound)["name"] == inbound_route(inbound)["route"]["cluster"] == "inbound|8080||"
    assert (
        make.dig(inbound_cluster(inbound), f"{LIMITS}.max_requests")
        == inbound.settings["http2MaxRequests"].value
        == 2
    )
    assert "outlier_detection" not in inbound_cluster(inbound)
    options = inbound_cluster(inbound)["typed_extension_protocol_options"][OPTIONS]
    assert options["explicit_http_config"] == {"http_protocol_options": {}}
    assert inbound_route(inbound)["route"]["retry_policy"] == {
        "num_retries": 2,
        "retry_on": "reset-before-request",
    }


@pytest.mark.parametrize(
    "more",
    [
        f"subsets: [{{name: a, trafficPolicy: {{{POOL}}}}}]",
        f"trafficPolicy: {{{POOL}}}, workloadSelector: {{matchLabels: {{app: catalog}}}}",
        f"trafficPolicy: {{{POOL}}}, workloadSelector: {{}}",
    ],
)
def test_subset_and_selector_policies_do_not_apply_to_the_server(make, more):
    inbound = make.mesh(make.destination_rule(more=more)).inbound(make.pod("catalog-1"), 8080)
    assert inbound.settings["maxConnections"].value == MAX


def test_a_hash_key_goes_on_the_route_and_keeps_retries_on_the_same_pod(make):
    sticky = make.destination_rule("loadBalancer: {consistentHash: {httpHeaderName: x-user}}")
    action = make.routes(sticky, make.virtual_service(""))[0]["route"]
    assert action["hash_policy"] == [{"header": {"header_name": "x-user"}}]
    assert "retry_host_predicate" not in action["retry_policy"]


@pytest.mark.parametrize(("port", "is_hashed"), [("", False), ("port: {number: 8080}", True)])
def test_a_port_entrys_hash_key_counts_only_if_the_destination_states_the_port(make, port, is_hashed):
    sticky = make.destination_rule(port_entry("loadBalancer: {consistentHash: {useSourceIp: true}}"))
    [route] = make.routes(
        sticky, make.virtual_service(f"route: [{{destination: {{host: catalog, {port}}}}}]")
    )
    assert ("hash_policy" in route["route"]) == is_hashed


def test_passthrough_is_refused_where_it_would_be_used_and_only_there(make):
    make.mesh(make.destination_rule("loadBalancer: {simple: PASSTHROUGH}", host="example.com"))
    with pytest.raises(InputError, match=r"p.yaml:\d+: spec.trafficPolicy.loadBalancer.simple: PASSTHROUGH"):
        make.mesh(make.destination_rule("loadBalancer: {simple: PASSTHROUGH}"))
