"""An Envoy that is set up as an Istio sidecar is, for tests of attached targets."""

import json

from chaos.envoy.binary import envoy_arguments, envoy_path
from chaos.envoy.proto import typed
from tests.outside import LOOPBACK, serving


def cluster_name(service, subset=""):
    return f"outbound|80|{subset}|{service}.shop.svc.cluster.local"


def _at(port, host=LOOPBACK):
    return {"socket_address": {"address": host, "port_value": int(port)}}


def cluster(name, port, host=LOOPBACK, **settings):
    endpoints = [{"lb_endpoints": [{"endpoint": {"address": _at(port, host)}}]}]
    assignment = {"cluster_name": name, "endpoints": endpoints}
    return {"name": name, "alt_stat_name": f"{name};", "load_assignment": assignment, **settings}


def route(prefix, name, **action):
    return {"match": {"prefix": prefix}, "route": {"cluster": name, **action}}


def bootstrap(admin, entry, routes, clusters, host=LOOPBACK, **more):
    manager = typed(
        "extensions.filters.network.http_connection_manager.v3.HttpConnectionManager",
        stat_prefix="in",
        route_config={
            "virtual_hosts": [{"name": "all", "domains": ["*"], "routes": routes}],
            "validate_clusters": False,
        },
        http_filters=[{"name": "router", "typed_config": typed("extensions.filters.http.router.v3.Router")}],
    )
    listener = {
        "address": _at(entry, host),
        "filter_chains": [{"filters": [{"name": "http", "typed_config": manager}]}],
    }
    return {
        "node": {"id": "web", "cluster": "web"},
        "admin": {"address": _at(admin, host)},
        "deferred_stat_options": {"enable_deferred_creation_stats": True},
        "static_resources": {"listeners": [listener], "clusters": clusters},
        **more,
    }


def sidecar(folder, config):
    (folder / "envoy.json").write_text(json.dumps(config))
    admin = config["admin"]["address"]["socket_address"]["port_value"]
    return serving([envoy_path(), *envoy_arguments(str(folder / "envoy.json"))], admin, "/ready")
