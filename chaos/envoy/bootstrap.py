"""The bootstrap config of a sidecar or the edge: its listeners and their filters, which never change in a run."""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from chaos.envoy.access_logs import (
    count_hedges,
    count_link_time,
    count_responses,
    log_calls,
    log_failed_tries,
    log_sent_tries,
)
from chaos.envoy.clusters import tcp_proxy_fields
from chaos.envoy.injection import fault_filter, injection_filters
from chaos.envoy.proto import Config, typed
from chaos.envoy.proxy import Proxy, socket_address, static_cluster
from chaos.envoy.xds import CLUSTERS, FROM_REGISTRY, OUTBOUND
from chaos.policy.defaults import MAX_REGEX_PROGRAM
from chaos.spec.headers import CALLER_HEADER, POD_HEADER
from chaos.spec.service import Service
from chaos.spec.sidecar import TokenBucket

_SERVICE_HOST = r"[^.]+\.[^.]+\.svc\.cluster\.local"

# Istio sets these in every sidecar. Its gateways differ in one field: use_remote_address is true.
CONNECTION_MANAGER: Config = {
    "stream_idle_timeout": "0s",
    "normalize_path": True,
    "use_remote_address": False,
}

RUNTIME: Config = {"re2.max_program_size.error_level": MAX_REGEX_PROGRAM}


def bootstrap(proxy: Proxy, ejection_log: str, request_log: str) -> Config:
    registry = static_cluster({"name": "registry", "connect_timeout": "5s"}, proxy.registry)
    return {
        "node": {"id": proxy.name, "cluster": proxy.service},
        "admin": {"address": _listening(proxy, proxy.ports.admin)},
        "layered_runtime": {"layers": [{"name": "istio", "static_layer": RUNTIME}]},
        "cluster_manager": {"outlier_detection": {"event_log_path": ejection_log}},
        "stats_config": _istio_tags([proxy.target.fqdn(each.service) for each in proxy.outbound.clusters]),
        "dynamic_resources": {"cds_config": FROM_REGISTRY},
        "static_resources": {
            "listeners": [*_outbound_listeners(proxy, request_log), *_inbound_listeners(proxy, request_log)],
            "clusters": [registry],
        },
    }


def self_contained(config: Mapping[str, Any], resources: Config) -> Config:
    """Inlines the clusters and routes that a run gets from the registry, so that Envoy can validate them."""

    def untyped(resource: Config) -> Config:
        return {key: value for key, value in resource.items() if key != "@type"}

    inlined = {key: value for key, value in config.items() if key != "dynamic_resources"}
    static = inlined["static_resources"]
    static["clusters"] += map(untyped, resources.pop(CLUSTERS)[CLUSTERS])
    listener = next(each for each in static["listeners"] if each["name"] == OUTBOUND)
    manager = listener["filter_chains"][0]["filters"][0]["typed_config"]
    manager["route_config"] = untyped(resources.pop(manager.pop("rds")["route_config_name"]))
    return {"bootstrap": inlined, "resources": resources}


def _outbound_listeners(proxy: Proxy, log: str) -> Iterator[Config]:
    failover = _failover_filters(proxy.target.services[proxy.pod.service]) if proxy.pod else []
    logs = [
        log_sent_tries(log),
        log_failed_tries(log),
        *([count_link_time()] if proxy.times_links else []),
    ]
    # A policy that is applied later may route to any service, and a listener cannot be changed then.
    hedges = any(service.hedge for service in proxy.target.services.values())
    manager = _connection_manager(
        OUTBOUND,
        [fault_filter(), *failover, _router([*logs, count_hedges()] if hedges else logs, at_start=True)],
        access_log=_response_logs(log, "caller", "%ROUTE_NAME%;%UPSTREAM_CLUSTER%"),
        rds={"route_config_name": OUTBOUND, "config_source": FROM_REGISTRY},
        use_remote_address=proxy.pod is None and proxy.policy.edge_is_gateway,
    )
    yield _listener(
        proxy, OUTBOUND, manager, proxy.ports.outbound, *dict.fromkeys(proxy.outbound_http_ports.values())
    )
    for cluster in proxy.outbound.clusters:
        if proxy.is_tcp(cluster.service, cluster.port):
            name = f"outbound_{cluster.service}_{cluster.port}"
            listening = proxy.ports.callee_ports[cluster.service, cluster.port]
            yield _listener(
                proxy, name, _tcp_proxy(name, cluster.name, **tcp_proxy_fields(cluster)), listening
            )


def _failover_filters(service: Service) -> list[Config]:
    """Lets an application with `failover` tell its sidecar which pod to use."""
    if all(call.failover is None for call, _ in service.every_call()):
        return []
    state = {
        "name": "envoy.http.stateful_session.header",
        "typed_config": typed(
            "extensions.http.stateful_session.header.v3.HeaderBasedSessionState", name=POD_HEADER
        ),
    }
    config = typed("extensions.filters.http.stateful_session.v3.StatefulSession", session_state=state)
    return [{"name": "envoy.filters.http.stateful_session", "typed_config": config}]


def _inbound_listeners(proxy: Proxy, log: str) -> Iterator[Config]:
    for port, listening in proxy.ports.inbound.items():
        assert proxy.pod is not None
        name = f"inbound_{port}"
        if proxy.is_tcp(proxy.pod.service, port):
            cluster = proxy.policy.inbound(proxy.pod, port).name
            yield _listener(proxy, name, _tcp_proxy(name, cluster), listening)
            continue
        bucket = proxy.target.services[proxy.pod.service].token_bucket
        limits = [token_bucket_filter(bucket)] if bucket else []
        manager = _connection_manager(
            name,
            [*limits, *injection_filters(proxy.pod.name, proxy.seed), _router([log_failed_tries(log)])],
            access_log=_response_logs(log, "server", f"%REQ({CALLER_HEADER})%;"),
            rds={"route_config_name": name, "config_source": FROM_REGISTRY},
        )
        yield _listener(proxy, name, manager, listening)


def _response_logs(log: str, side: str, labels: str) -> list[Config]:
    return [count_responses(side, labels), log_calls(log, side, labels)]


def _listening(proxy: Proxy, port: int) -> Config:
    return socket_address((proxy.listen, port))


def _listener(proxy: Proxy, name: str, network_filter: Config, port: int, *more_ports: int) -> Config:
    return {
        "name": name,
        "address": _listening(proxy, port),
        "additional_addresses": [{"address": _listening(proxy, each)} for each in more_ports],
        # If another process holds the port, Envoy has to fail instead of sharing the traffic with it.
        "enable_reuse_port": False,
        "filter_chains": [{"filters": [network_filter]}],
    }


def _router(logs: list[Config], *, at_start: bool = False) -> Config:
    """Logs each try when it ends. With `at_start`, also logs it when it is sent."""
    options = {"flush_upstream_log_on_upstream_stream": True} if at_start else None
    config = typed(
        "extensions.filters.http.router.v3.Router", upstream_log=logs, upstream_log_options=options
    )
    return {"name": "envoy.filters.http.router", "typed_config": config}


def _connection_manager(name: str, filters: list[Config], **settings: object) -> Config:
    config = typed(
        "extensions.filters.network.http_connection_manager.v3.HttpConnectionManager",
        **(CONNECTION_MANAGER | settings),
        stat_prefix=name,
        http_filters=filters,
    )
    return {"name": "envoy.filters.network.http_connection_manager", "typed_config": config}


def _tcp_proxy(name: str, cluster: str, **settings: object) -> Config:
    config = typed(
        "extensions.filters.network.tcp_proxy.v3.TcpProxy", stat_prefix=name, cluster=cluster, **settings
    )
    return {"name": "envoy.filters.network.tcp_proxy", "typed_config": config}


def _istio_tags(hosts: list[str]) -> Config:
    """The labels that Istio's sidecars give Prometheus. Envoy's own would cut a cluster's name at its first dot."""
    # Envoy allows a regex 1,024 bytes, so each host outside the cluster has its own. The first match counts.
    outside = {host for host in hosts if not re.fullmatch(_SERVICE_HOST, host)}
    patterns = [_SERVICE_HOST, *map(re.escape, sorted(outside, key=lambda host: (-len(host), host)))]
    tags = [
        ("cluster_name", r"^cluster\.((registry|inbound\|\d+\|\|)\.)"),
        # This matches any subset, because a policy that is applied later may bring new ones.
        *(("cluster_name", rf"^cluster\.((outbound\|\d+\|[^|]*\|{host})\.)") for host in patterns),
        ("response_code", r"_rq(_(\d{3}))$"),
        ("response_code_class", r"_rq(_(\dxx))$"),
        ("http_conn_manager_prefix", r"^http\.((\w+)\.)"),
    ]
    return {
        "use_all_default_tags": False,
        "stats_tags": [{"tag_name": name, "regex": regex} for name, regex in tags],
    }


def token_bucket_filter(bucket: TokenBucket) -> Config:
    # Envoy takes whole tokens for each interval, and adds them smoothly at the resulting rate.
    rate = Fraction(round(bucket.rate * 1000), 1000)
    always = {"default_value": {"numerator": 100}, "runtime_key": "none"}
    config = typed(
        "extensions.filters.http.local_ratelimit.v3.LocalRateLimit",
        stat_prefix="token_bucket",
        token_bucket={
            "max_tokens": bucket.size,
            "tokens_per_fill": rate.numerator,
            "fill_interval": f"{rate.denominator}s",
        },
        filter_enabled=always,
        filter_enforced=always,
    )
    return {"name": "envoy.filters.http.local_ratelimit", "typed_config": config}
