"""Envoy config as flat fields, so that two spellings of the same behaviour are equal."""

import re
from collections.abc import Iterator, Mapping
from copy import deepcopy

# Values by a path such as "route.retry_policy.num_retries".
Fields = dict[str, object]

HTTP_OPTIONS = "envoy.extensions.upstreams.http.v3.HttpProtocolOptions"

# Keys that are not compared, at any depth.
IGNORED_KEYS = {
    # Labels and telemetry.
    *("@type", "alt_stat_name", "decorator", "metadata", "runtime_key", "stat_prefix", "track_remaining"),
    # meshdrill applies neither mutual TLS nor CORS.
    *("transport_socket", "transport_socket_matches", "envoy.filters.http.cors"),
}
IGNORED_CLUSTER_KEYS = {
    "name",
    # Istio's exchange of peer metadata, which is for telemetry.
    "filters",
    # How the endpoints are found. The endpoints themselves are compared.
    *("cleanup_interval", "eds_cluster_config", "load_assignment", "type", "upstream_bind_config"),
}
# Envoy treats each of these like a field that is left out.
DEFAULTS = {
    "append_action": ["APPEND_IF_EXISTS_OR_ADD"],
    "case_sensitive": [True],
    "disable_shadow_host_suffix_append": [False],
    "lb_policy": ["ROUND_ROBIN"],
    "minimum_ring_size": [1024],
    "path_redirect": [""],
    "percentage": [0],
    "port_redirect": [0],
    "response_code": ["MOVED_PERMANENTLY"],
    "value": [0, ""],
}
# These messages mean nothing when they are empty. Others, such as outlier_detection, switch a feature on.
OPTIONAL_MESSAGES = {
    "common_lb_config",
    "http",
    "http.common_http_protocol_options",
    "http.explicit_http_config.http_protocol_options",
    "maglev_lb_config",
    "ring_hash_lb_config",
    "typed_per_filter_config",
}
# Protobuf's JSON writes a 64-bit integer as a string.
LONG_INTEGERS = {"host_selection_retry_max_attempts", "minimum_ring_size", "table_size"}
# The keys of Envoy's FractionalPercent: in a fault, and in a mirror.
FRACTIONS = {"percentage", "default_value"}
DENOMINATORS = {"HUNDRED": 100, "TEN_THOUSAND": 10_000, "MILLION": 1_000_000}
NO_STREAM_LIMIT = {"max_stream_duration": "0s", "grpc_timeout_header_max": "0s"}


def cluster_fields(cluster: dict) -> Fields:
    kept = {key: value for key, value in cluster.items() if key not in IGNORED_CLUSTER_KEYS}
    kept["http"] = kept.pop("typed_extension_protocol_options", {}).get(HTTP_OPTIONS, {})
    return flatten(kept)


def route_fields(route: dict) -> Fields:
    route = deepcopy(route)
    route.pop("name", None)
    action = route.get("route", {})
    # It applies only to requests with a gRPC content type, which meshdrill does not send.
    action.pop("max_grpc_timeout", None)
    if action.get("max_stream_duration") == NO_STREAM_LIMIT:
        del action["max_stream_duration"]
    weighted = action.get("weighted_clusters", {}).get("clusters", [])
    if len(weighted) == 1 and weighted[0].keys() == {"name", "weight"}:
        del action["weighted_clusters"]
        action["cluster"] = weighted[0]["name"]
    return flatten(route)


def endpoint_fields(assignment: dict, pod_names: Mapping[str, str]) -> Fields:
    """The pods and weight of each locality at each priority. `pod_names` is by address."""
    fields = {}
    for group in assignment.get("endpoints", []):
        sockets = [each["endpoint"]["address"]["socket_address"] for each in group.get("lb_endpoints", [])]
        if not sockets:
            continue
        locality = "/".join(group.get("locality", {}).get(key, "") for key in ("region", "zone", "sub_zone"))
        path = f"endpoints[{locality.rstrip('/')}].priority[{group.get('priority', 0)}]"
        fields[f"{path}.pods"] = " ".join(sorted(pod_names[each["address"]] for each in sockets))
        fields[f"{path}.weight"] = group.get("load_balancing_weight")
    return fields


def flatten(message: dict) -> Fields:
    leaves = _leaves(message, "")
    return {path: value for path, value in leaves if not (value == {} and path in OPTIONAL_MESSAGES)}


def _leaves(value, path: str) -> Iterator[tuple[str, object]]:
    if isinstance(value, list):
        for index, each in enumerate(value):
            yield from _leaves(each, f"{path}[{index}]")
    elif not isinstance(value, dict):
        yield path, value
    elif entries := _significant_entries(value):
        for key, each in entries.items():
            yield from _leaves(each, f"{path}.{key}" if path else key)
    else:
        yield path, {}


def _significant_entries(message: dict) -> dict:
    entries = {key: _canonical(key, value) for key, value in message.items() if key not in IGNORED_KEYS}
    return {
        key: value for key, value in entries.items() if value != [] and value not in DEFAULTS.get(key, ())
    }


def _canonical(key: str, value):
    if key in LONG_INTEGERS:
        return int(value)
    if key in FRACTIONS and isinstance(value, dict):
        return round(value.get("numerator", 0) / DENOMINATORS[value.get("denominator", "HUNDRED")], 7)
    if key == "query_parameters":
        return sorted(value, key=lambda parameter: parameter["name"])
    if key == "retry_on":
        return ",".join(sorted(set(value.split(",")) - {""}))
    if isinstance(value, str) and re.fullmatch(r"\d+\.\d+s", value):
        # A duration, which protobuf pads with zeros.
        return value.removesuffix("s").rstrip("0").removesuffix(".") + "s"
    return value
