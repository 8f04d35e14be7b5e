"""Counters that Envoy does not keep by itself, made with its stats access logger."""

from chaos.policy.defaults import Config
from chaos.policy.envoy.proto import typed

# How long the server's side took, so that its caller can tell how long the link did. From the request's
# last byte: the wait for a request that trickles in is the link's.
SERVER_TIME = ("x-meshdrill-server-ms", "%COMMON_DURATION(DS_RX_END:US_RX_BEG:ms)%")
OUTCOME = "%RESPONSE_CODE%;%RESPONSE_FLAGS%;%UPSTREAM_REQUEST_ATTEMPT_COUNT%"
# For a log of tries: as each is sent, and not again as it ends.
AS_SENT = {"log_type_filter": {"types": ["UpstreamPoolReady"]}}


def _logger(by: str, counters: dict[str, Config]) -> Config:
    stats = [
        {"stat": {"name": name, "tags": [{"name": "by", "value_format": by}]}, **value}
        for name, value in counters.items()
    ]
    config = typed(
        "extensions.access_loggers.stats.v3.Config", stats_scope={"prefix": "meshdrill"}, counters=stats
    )
    return {"name": "envoy.access_loggers.stats", "typed_config": config}


def count_responses(side: str, whose: str) -> Config:
    """What Istio's own filter does for istio_requests_total: one counter for each kind of response."""
    return _logger(f"{side};{whose};{OUTCOME}", {"responses": {"value_fixed": 1}})


def count_link_time() -> Config:
    """For each endpoint: the tries that it answered, and how long they took in all and at the server."""
    counters: dict[str, Config] = {
        "link_tries": {"value_fixed": 1},
        "link_ms": {"value_format": "%DURATION%"},
        "link_server_ms": {"value_format": f"%RESP({SERVER_TIME[0]})%"},
    }
    answered = {
        "status_code_filter": {
            "comparison": {"op": "GE", "value": {"default_value": 200, "runtime_key": "none"}}
        }
    }
    return _logger("%UPSTREAM_HOST%", counters) | {"filter": answered}


def count_hedges() -> Config:
    """For each route: the tries that were sent because the one before was slow."""
    header = {"name": "x-envoy-is-timeout-retry", "string_match": {"exact": "true"}}
    # A request's tries share their headers, so only as one is sent does this header belong to it.
    filters = [AS_SENT, {"header_filter": {"header": header}}]
    return _logger("%ROUTE_NAME%;%UPSTREAM_CLUSTER%", {"slow_retries": {"value_fixed": 1}}) | {
        "filter": {"and_filter": {"filters": filters}}
    }
