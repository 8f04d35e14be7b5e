"""What a sidecar or the edge starts with, and keeps for as long as it runs: its listeners and their filters."""

import re
from collections.abc import Iterator

from chaos.envoy.counting import count_hedges, count_link_time, count_responses
from chaos.envoy.injection import fault_filter, injection_filters
from chaos.envoy.proxy import FROM_REGISTRY, OUTBOUND, Proxy, socket_address, static_cluster
from chaos.envoy.request_log import log_calls, log_failed_tries, log_sent_tries
from chaos.policy.defaults import CONNECTION_MANAGER, RUNTIME, Config
from chaos.policy.envoy.proto import typed
from chaos.policy.envoy.token_bucket import token_bucket_filter
from chaos.runtime.mesh.standin_config import pod_picking_filters
from chaos.spec.headers import CALLER_HEADER

_SERVICE_HOST = r"[^.]+\.[^.]+\.svc\.cluster\.local"


def bootstrap(proxy: Proxy, ejection_log: str, request_log: str) -> Config:
    registry = static_cluster({"name": "registry", "connect_timeout": "5s"}, proxy.layout.registry)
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


def _outbound_listeners(proxy: Proxy, log: str) -> Iterator[Config]:
    picking = pod_picking_filters(proxy.target.services[proxy.pod.service]) if proxy.pod else []
    logs = [
        log_sent_tries(log),
        log_failed_tries(log),
        *([count_link_time()] if proxy.layout.toxiproxy_ports else []),
    ]
    # A policy that is applied later may route to any service, and a listener stays as it is.
    hedges = any(service.hedge for service in proxy.target.services.values())
    manager = _connection_manager(
        OUTBOUND,
        [fault_filter(), *picking, _router([*logs, count_hedges()] if hedges else logs, at_start=True)],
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
            door = proxy.ports.callee_ports[cluster.service, cluster.port]
            yield _listener(proxy, name, _tcp_proxy(name, cluster.name, **cluster.tcp_proxy), door)


def _inbound_listeners(proxy: Proxy, log: str) -> Iterator[Config]:
    for port, listening in proxy.ports.inbound.items():
        assert proxy.pod is not None
        name = f"inbound_{port}"
        if proxy.is_tcp(proxy.pod.service, port):
            cluster = proxy.policy.inbound(proxy.pod, port).cluster["name"]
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


def _response_logs(log: str, side: str, whose: str) -> list[Config]:
    return [count_responses(side, whose), log_calls(log, side, whose)]


def _listening(proxy: Proxy, port: int) -> Config:
    return socket_address((proxy.layout.listen, port))


def _listener(proxy: Proxy, name: str, network_filter: Config, port: int, *more_ports: int) -> Config:
    return {
        "name": name,
        "address": _listening(proxy, port),
        "additional_addresses": [{"address": _listening(proxy, each)} for each in more_ports],
        # A port that something else holds must be an error, not a share of its traffic.
        "enable_reuse_port": False,
        "filter_chains": [{"filters": [network_filter]}],
    }


def _router(logs: list[Config], *, at_start: bool = False) -> Config:
    """Logs each try as it ends, and with `at_start` also as it is sent."""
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
        # Of any subset, since a policy that is applied later may bring new ones.
        *(("cluster_name", rf"^cluster\.((outbound\|\d+\|[^|]*\|{host})\.)") for host in patterns),
        ("response_code", r"_rq(_(\d{3}))$"),
        ("response_code_class", r"_rq(_(\dxx))$"),
        ("http_conn_manager_prefix", r"^http\.((\w+)\.)"),
    ]
    return {
        "use_all_default_tags": False,
        "stats_tags": [{"tag_name": name, "regex": regex} for name, regex in tags],
    }
