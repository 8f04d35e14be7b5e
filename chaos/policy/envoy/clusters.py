"""A traffic policy as an Envoy Cluster."""

from chaos.policy.defaults import CONNECT_TIMEOUT, TCP, UNLIMITED, Config
from chaos.policy.effective.traffic import EffectiveTrafficPolicy
from chaos.policy.envoy.proto import duration, message, typed
from chaos.policy.istio.balancer import LoadBalancer
from chaos.policy.istio.destination_rule import HttpPool, OutlierDetection

HTTP_OPTIONS = "envoy.extensions.upstreams.http.v3.HttpProtocolOptions"


def inbound_cluster(name: str, traffic: EffectiveTrafficPolicy, protocol: str) -> Config:
    options: Config = {"explicit_http_config": {"http_protocol_options": {}}}
    return _pooled(name, traffic, None if protocol == TCP else options)


def tcp_proxy_fields(traffic: EffectiveTrafficPolicy) -> Config:
    """The parts of a policy that Istio puts on a TCP port's listener, not on its cluster."""
    tcp = traffic.tcp
    hashing = traffic.balancer and traffic.balancer.consistentHash
    return message(
        idle_timeout=duration(tcp.idleTimeout),
        max_downstream_connection_duration=duration(tcp.maxConnectionDuration),
        hash_policy=[{"source_ip": {}}] if hashing and hashing.useSourceIp else None,
    )


def outbound_cluster(
    name: str, traffic: EffectiveTrafficPolicy, protocol: str, *, weighs_localities: bool
) -> Config:
    outliers = traffic.outliers
    options = _protocol_choice(traffic.http, protocol)
    if outliers and outliers.outlierDetectionHttpErrorCodes:
        options["outlier_detection"] = {"error_matcher": _any_status(outliers.outlierDetectionHttpErrorCodes)}
    return message(
        **_pooled(name, traffic, None if protocol == TCP else options),
        **_balancer(traffic.balancer or LoadBalancer.unwritten()),
        outlier_detection=outliers and _outlier_detection(outliers),
        common_lb_config=message(
            healthy_panic_threshold={"value": outliers.minHealthPercent if outliers else 0},
            locality_weighted_lb_config={} if weighs_localities else None,
        ),
    )


def _pooled(name: str, traffic: EffectiveTrafficPolicy, options: Config | None) -> Config:
    """What applies on both sides of a hop. A TCP port has no HTTP `options`."""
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
