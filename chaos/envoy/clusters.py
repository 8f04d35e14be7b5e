"""Writes the clusters and endpoints of the effective policy as Envoy config."""

from collections.abc import Mapping

from chaos.envoy.proto import Config, duration, message, typed
from chaos.policy.defaults import CONNECT_TIMEOUT, TCP, UNLIMITED
from chaos.policy.effective.cluster import Cluster, EffectiveTrafficPolicy, Inbound
from chaos.policy.effective.locality import locality_of
from chaos.policy.effective.outbound import Outbound
from chaos.policy.istio.destination_rule import HttpPool, LoadBalancer, OutlierDetection

HTTP_OPTIONS = "envoy.extensions.upstreams.http.v3.HttpProtocolOptions"


def cluster_config(cluster: Cluster) -> Config:
    """A Cluster without "type" and "eds_cluster_config"."""
    traffic, outliers = cluster.traffic, cluster.traffic.outliers
    options = _protocol_choice(traffic.http, cluster.protocol)
    if outliers and outliers.outlierDetectionHttpErrorCodes:
        options["outlier_detection"] = {"error_matcher": _any_status(outliers.outlierDetectionHttpErrorCodes)}
    return message(
        **_pooled(cluster.name, traffic, None if cluster.protocol == TCP else options),
        **_balancer(traffic.balancer or LoadBalancer.unwritten()),
        outlier_detection=(_outlier_detection(outliers) if outliers else {}) | _success_rate(cluster) or None,
        common_lb_config=message(
            healthy_panic_threshold={"value": outliers.minHealthPercent if outliers else 0},
            locality_weighted_lb_config={} if cluster.placement.weighs_localities else None,
        ),
    )


def inbound_cluster(inbound: Inbound) -> Config:
    """A Cluster without "type" and "load_assignment"."""
    options: Config = {"explicit_http_config": {"http_protocol_options": {}}}
    return _pooled(inbound.name, inbound.traffic, None if inbound.protocol == TCP else options)


def composite_clusters(outbound: Outbound) -> list[Config]:
    """Envoy applies a composite's own limits to retries, so each one copies those of its main cluster."""
    shared = ("connect_timeout", "circuit_breakers", "typed_extension_protocol_options")
    configs = []
    for main in outbound.clusters:
        if composite := outbound.gutters.get(main.name):
            order = [{"name": each} for each in composite.clusters]
            own = {
                "name": composite.name,
                "lb_policy": "CLUSTER_PROVIDED",
                "cluster_type": {
                    "name": "envoy.clusters.composite",
                    "typed_config": typed("extensions.clusters.composite.v3.ClusterConfig", clusters=order),
                },
            }
            configs.append({key: value for key, value in cluster_config(main).items() if key in shared} | own)
    return configs


def load_assignment(cluster: Cluster, addresses: Mapping[str, tuple[str, int]]) -> Config:
    """The ClusterLoadAssignment of those pods that have an address."""
    endpoints = [
        {
            "locality": dict(zip(("region", "zone", "sub_zone"), locality_of(group.zone), strict=True)),
            "priority": group.priority,
            "load_balancing_weight": group.weight,
            "lb_endpoints": [_endpoint(pod.name, *addresses[pod.name]) for pod in group.pods],
        }
        for group in cluster.placement.groups(pod for pod in cluster.pods if pod.name in addresses)
    ]
    return {"cluster_name": cluster.name, "endpoints": endpoints}


def _endpoint(name: str, address: str, port: int) -> Config:
    socket = {"socket_address": {"address": address, "port_value": port}}
    return {"endpoint": {"address": socket, "hostname": name}, "load_balancing_weight": 1}


def tcp_proxy_fields(cluster: Cluster) -> Config:
    """The fields that the policy sets in the caller's TcpProxy filter."""
    if not (options := cluster.tcp_options):
        return {}
    return message(
        idle_timeout=duration(options.idle_timeout),
        max_downstream_connection_duration=duration(options.max_duration),
        hash_policy=[{"source_ip": {}}] if options.hashes_on_source else None,
    )


def _pooled(name: str, traffic: EffectiveTrafficPolicy, options: Config | None) -> Config:
    """The fields that apply on both sides of a hop. `options` is None for a TCP port."""
    tcp, http = traffic.tcp, traffic.http
    budget, keepalive = traffic.budget, tcp.tcpKeepalive
    thresholds = message(
        max_connections=tcp.maxConnections or UNLIMITED,
        max_pending_requests=http.http1MaxPendingRequests or UNLIMITED,
        max_requests=http.http2MaxRequests or UNLIMITED,
        max_retries=http.maxRetries or UNLIMITED,
    )
    if budget:
        thresholds["retry_budget"] = message(
            budget_percent={"value": budget.percent},
            min_retry_concurrency=budget.minRetryConcurrency or 3,
            budget_interval=duration(budget.budgetInterval or None),
        )
    lifetime = message(
        max_requests_per_connection=http.maxRequestsPerConnection or None,
        idle_timeout=duration(http.idleTimeout or tcp.idleTimeout),
        max_connection_duration=duration(tcp.maxConnectionDuration),
    )
    cluster: Config = {
        "name": name,
        "connect_timeout": duration(tcp.connectTimeout or CONNECT_TIMEOUT),
        "circuit_breakers": {"thresholds": [thresholds]},
    }
    if options is not None:
        cluster["typed_extension_protocol_options"] = {
            HTTP_OPTIONS: typed(
                HTTP_OPTIONS.removeprefix("envoy."), common_http_protocol_options=lifetime or None, **options
            )
        }
    if keepalive:
        probing = message(
            keepalive_probes=keepalive.probes or None,
            keepalive_time=keepalive.time and int(keepalive.time),
            keepalive_interval=keepalive.interval and int(keepalive.interval),
        )
        cluster["upstream_connection_options"] = {"tcp_keepalive": probing}
    return cluster


def _protocol_choice(http: HttpPool, protocol: str) -> Config:
    if http.useClientProtocol:
        return {"use_downstream_protocol_config": {"http_protocol_options": {}, "http2_protocol_options": {}}}
    if protocol == "http" and http.h2UpgradePolicy != "UPGRADE":
        return {"explicit_http_config": {"http_protocol_options": {}}}
    ping = http.http2KeepAlive
    http2 = message(
        max_concurrent_streams=http.maxConcurrentStreams or None,
        connection_keepalive=ping
        and {"interval": duration(ping.interval), "timeout": duration(ping.timeout)},
    )
    return {"explicit_http_config": {"http2_protocol_options": http2}}


def _any_status(statuses: list[int]) -> Config:
    rules = [
        {
            "http_response_headers_match": {
                "headers": [{"name": ":status", "string_match": {"exact": str(status)}}]
            }
        }
        for status in statuses
    ]
    return rules[0] if len(rules) == 1 else {"or_match": {"rules": rules}}


def _outlier_detection(outliers: OutlierDetection) -> Config:
    config = message(
        enforcing_success_rate=0,
        interval=duration(outliers.interval),
        base_ejection_time=duration(outliers.baseEjectionTime),
        max_ejection_percent=outliers.maxEjectionPercent or None,
    )
    streaks = {
        "consecutive_5xx": outliers.consecutive5xxErrors,
        "consecutive_gateway_failure": outliers.consecutiveGatewayErrors,
        "consecutive_local_origin_failure": outliers.consecutiveLocalOriginFailures or None,
    }
    for name, length in message(**streaks).items():
        config |= {name: length, f"enforcing_{name}": 100 if length else 0}
    if outliers.splitExternalLocalOriginErrors:
        config |= {"split_external_local_origin_errors": True, "enforcing_local_origin_success_rate": 0}
    return config


def _success_rate(cluster: Cluster) -> Config:
    if not (wanted := cluster.success_rate_ejection):
        return {}
    config = message(
        enforcing_success_rate=100,
        success_rate_request_volume=wanted.min_requests,
        success_rate_minimum_hosts=wanted.min_pods,
        success_rate_stdev_factor=round(wanted.deviations * 1000),
        interval=duration(wanted.interval or None),
    )
    if not cluster.traffic.outliers:
        cap = cluster.settings["maxEjectionPercent"].value
        config |= {"enforcing_consecutive_5xx": 0, "max_ejection_percent": cap}
    return config


def _balancer(balancer: LoadBalancer) -> Config:
    tuning: Config = {}
    if hashing := balancer.consistentHash:
        ring = (hashing.ringHash and hashing.ringHash.minimumRingSize) or hashing.minimumRingSize or 1024
        tuning = {"table_size": hashing.maglev.tableSize} if hashing.maglev else {"minimum_ring_size": ring}
    elif balancer.can_warm_up and (warmup := balancer.warmup):
        tuning["slow_start_config"] = {
            "slow_start_window": duration(warmup.duration),
            "min_weight_percent": {"value": warmup.minimumPercent},
            "aggression": {"default_value": warmup.aggression, "runtime_key": "warmup.aggression"},
        }
    elif balancer.can_warm_up and balancer.warmupDurationSecs:
        tuning["slow_start_config"] = {"slow_start_window": duration(balancer.warmupDurationSecs)}
    return message(
        lb_policy=balancer.algorithm, **{f"{balancer.algorithm.lower()}_lb_config": tuning or None}
    )
