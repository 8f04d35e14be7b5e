"""The Envoy configuration of a sidecar or the edge: the compiled policy, with listeners around it."""

from collections.abc import Sequence
from typing import Any

from chaos.faults.controls import Injection
from chaos.mesh.injection import fault_filter, injection_filters, turned_on
from chaos.mesh.layout import Address, Layout
from chaos.mesh.ports import LOOPBACK
from chaos.policy.defaults import CONNECTION_MANAGER, RUNTIME
from chaos.policy.envoy.proto import typed
from chaos.policy.mesh import MeshPolicy
from chaos.spec.headers import CALLER_HEADER
from chaos.spec.target import EDGE, Pod

Json = dict[str, Any]

_FROM_REGISTRY = {
    "api_config_source": {
        "api_type": "REST",
        "cluster_names": ["registry"],
        # The registry holds a poll until something changes.
        "refresh_delay": "0.001s",
        "request_timeout": "604800s",
    },
    "initial_fetch_timeout": "0s",
}
_OUTCOME = "%RESPONSE_CODE%;%RESPONSE_FLAGS%;%UPSTREAM_REQUEST_ATTEMPT_COUNT%"


def inbound_name(port: int) -> str:
    return f"inbound_{port}"


def inbound_routes(policy: MeshPolicy, pod: Pod, port: int, injections: Sequence[Injection]) -> Json:
    host = {"name": "inbound", "domains": ["*"], "routes": [policy.inbound(pod, port).route]}
    return typed(
        "config.route.v3.RouteConfiguration",
        name=inbound_name(port),
        validate_clusters=False,
        virtual_hosts=[host | {"typed_per_filter_config": turned_on(injections)}],
    )


def bootstrap(policy: MeshPolicy, layout: Layout, pod: Pod | None, seed: int, ejection_log: str) -> Json:
    """`pod` is None for the edge."""
    name, service = (pod.name, pod.service) if pod else (EDGE, EDGE)
    ports, outbound = layout.ports[name], policy.outbound(pod)
    who_calls = {
        "header": {"key": CALLER_HEADER, "value": service},
        "append_action": "OVERWRITE_IF_EXISTS_OR_ADD",
    }
    listeners = [
        _listener(
            "outbound",
            (LOOPBACK, ports.outbound),
            [fault_filter()],
            f"caller;%ROUTE_NAME%;%UPSTREAM_CLUSTER%;{_OUTCOME}",
            route_config=outbound.route_config | {"name": "outbound", "request_headers_to_add": [who_calls]},
            use_remote_address=pod is None and policy.edge_is_gateway,
        )
    ]
    clusters = [_static({"name": "registry", "connect_timeout": "5s"}, layout.registry)]
    clusters += [
        cluster.config
        | {
            "type": "EDS",
            "eds_cluster_config": {"eds_config": _FROM_REGISTRY},
            "track_cluster_stats": {"per_endpoint_stats": True},
        }
        for cluster in outbound.clusters
    ]
    for port, listening in ports.inbound.items():
        assert pod is not None
        listeners.append(
            _listener(
                inbound_name(port),
                (LOOPBACK, listening),
                injection_filters(pod.name, seed),
                f"server;%REQ({CALLER_HEADER})%;;{_OUTCOME}",
                rds={"route_config_name": inbound_name(port), "config_source": _FROM_REGISTRY},
            )
        )
        clusters.append(_static(policy.inbound(pod, port).cluster, (LOOPBACK, ports.application)))
    return {
        "node": {"id": name, "cluster": service},
        "admin": {"address": _socket((LOOPBACK, ports.admin))},
        "layered_runtime": {"layers": [{"name": "istio", "static_layer": RUNTIME}]},
        "cluster_manager": {"outlier_detection": {"event_log_path": ejection_log}},
        "static_resources": {"listeners": listeners, "clusters": clusters},
    }


def _socket(address: Address) -> Json:
    return {"socket_address": {"address": address[0], "port_value": address[1]}}


def _static(cluster: Json, address: Address) -> Json:
    endpoints = [{"lb_endpoints": [{"endpoint": {"address": _socket(address)}}]}]
    return cluster | {
        "type": "STATIC",
        "load_assignment": {"cluster_name": cluster["name"], "endpoints": endpoints},
    }


def _listener(name: str, address: Address, filters: list[Json], counted_by: str, **settings: Any) -> Json:
    # What Istio's own filter does for istio_requests_total: one counter per kind of response.
    counter = {
        "stat": {"name": "responses", "tags": [{"name": "by", "value_format": counted_by}]},
        "value_fixed": 1,
    }
    responses = typed(
        "extensions.access_loggers.stats.v3.Config", stats_scope={"prefix": "meshdrill"}, counters=[counter]
    )
    router = {
        "name": "envoy.filters.http.router",
        "typed_config": typed("extensions.filters.http.router.v3.Router"),
    }
    manager = typed(
        "extensions.filters.network.http_connection_manager.v3.HttpConnectionManager",
        **(CONNECTION_MANAGER | settings),
        stat_prefix=name,
        access_log=[{"name": "envoy.access_loggers.stats", "typed_config": responses}],
        http_filters=[*filters, router],
    )
    return {
        "name": name,
        "address": _socket(address),
        # A port that something else holds must be an error, not a share of its traffic.
        "enable_reuse_port": False,
        "filter_chains": [
            {"filters": [{"name": "envoy.filters.network.http_connection_manager", "typed_config": manager}]}
        ],
    }
