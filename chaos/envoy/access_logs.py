"""A sidecar's logs: how they are configured, and how their lines are read.

The stats logger makes the counters that Envoy does not keep by itself. The request log tells which user request raised
each counter. The ejection log is Envoy's own.
"""

import json
from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import NamedTuple

from chaos.envoy.proto import Config, typed
from chaos.policy.effective.route import Route
from chaos.recording.series import (
    CONNECTED_TRIES,
    PENDING_OVERFLOWS,
    POD_CONNECT_FAILURES,
    POD_REQUESTS,
    RETRIES,
    RETRY_OVERFLOWS,
    ROUTE_TIMEOUTS,
    TRY_TIMEOUTS,
    UNCONNECTED_TRIES,
)
from chaos.spec.headers import DUE_HEADER

# A response header that says how long the server's side took, so that the caller can work out the time on the link.
# It counts from the request's last byte, because the wait for a request that arrives slowly is time on the link.
SERVER_TIME = ("x-meshdrill-server-ms", "%COMMON_DURATION(DS_RX_END:US_RX_BEG:ms)%")
_OUTCOME = "%RESPONSE_CODE%;%RESPONSE_FLAGS%;%UPSTREAM_REQUEST_ATTEMPT_COUNT%"
_TRY = "%ROUTE_NAME%\t%UPSTREAM_CLUSTER%\t%UPSTREAM_HOST%\t%REQ(x-envoy-attempt-count)%"
# This filter logs a try when it is sent, and not again when it ends.
_WHEN_SENT = {"log_type_filter": {"types": ["UpstreamPoolReady"]}}
# The cluster counter that a failed try raises, by its response flag.
_FAILED_TRIES = {
    "UT": TRY_TIMEOUTS,
    "UF": UNCONNECTED_TRIES,
    # The log does not say which of a pool's limits was reached. Signals add up the counters of both.
    "UO": PENDING_OVERFLOWS,
}


def _stats_logger(by: str, counters: dict[str, Config]) -> Config:
    stats = [
        {"stat": {"name": name, "tags": [{"name": "by", "value_format": by}]}, **value}
        for name, value in counters.items()
    ]
    config = typed(
        "extensions.access_loggers.stats.v3.Config", stats_scope={"prefix": "meshdrill"}, counters=stats
    )
    return {"name": "envoy.access_loggers.stats", "typed_config": config}


def count_responses(side: str, labels: str) -> Config:
    """Keeps one counter for each kind of response, as Istio's own filter does for istio_requests_total."""
    return _stats_logger(f"{side};{labels};{_OUTCOME}", {"responses": {"value_fixed": 1}})


def count_link_time() -> Config:
    """Counts the tries that each endpoint answered, and how long they took in total and at the server."""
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
    return _stats_logger("%UPSTREAM_HOST%", counters) | {"filter": answered}


def count_hedges() -> Config:
    """Counts, for each route, the tries that were sent because the previous one was slow."""
    header = {"name": "x-envoy-is-timeout-retry", "string_match": {"exact": "true"}}
    # A request's tries share their headers, so this header describes a try only at the moment when it is sent.
    filters = [_WHEN_SENT, {"header_filter": {"header": header}}]
    return _stats_logger("%ROUTE_NAME%;%UPSTREAM_CLUSTER%", {"slow_retries": {"value_fixed": 1}}) | {
        "filter": {"and_filter": {"filters": filters}}
    }


def _file_logger(path: str, description: str) -> Config:
    line = f"%REQ({DUE_HEADER}):32%\t%START_TIME(%s.%6f)%\t%DURATION%\t{description}\n"
    config = typed(
        "extensions.access_loggers.file.v3.FileAccessLog",
        path=path,
        log_format={"text_format_source": {"inline_string": line}},
    )
    return {"name": "envoy.access_loggers.file", "typed_config": config}


def log_calls(path: str, side: str, labels: str) -> Config:
    return _file_logger(
        path, f"call\t%UPSTREAM_CLUSTER%\t%RESPONSE_CODE_DETAILS%\t{side};{labels};{_OUTCOME}"
    )


def log_sent_tries(path: str) -> Config:
    return _file_logger(path, f"sent\t{_TRY}\t%REQ(x-envoy-is-timeout-retry)%") | {"filter": _WHEN_SENT}


def log_failed_tries(path: str) -> Config:
    failed = {"response_flag_filter": {"flags": list(_FAILED_TRIES)}}
    return _file_logger(path, f"failed\t{_TRY}\t%RESPONSE_FLAGS%") | {"filter": failed}


def counters_raised_by(description: str, routes: Mapping[str, Route]) -> Iterator[str]:
    """Yields the names of the counters that rose by one. A line that a kill has cut short yields nothing."""
    match description.split("\t"):
        case ["call", cluster, details, response]:
            yield f"meshdrill.responses.by.{response}"
            flags = response.split(";")[-2].split(",")
            if details == "response_timeout":
                yield f"cluster.{cluster}.{ROUTE_TIMEOUTS}"
            if "UO" in flags and "overflow" not in details:
                yield f"cluster.{cluster}.{RETRY_OVERFLOWS}"
            if "RL" in flags:
                yield "token_bucket.http_local_rate_limit.rate_limited"
        case ["sent", route, cluster, host, attempt, is_backup]:
            yield f"cluster.{cluster}.{CONNECTED_TRIES}"
            yield f"cluster.{cluster}.endpoint.{host.replace(':', '_')}.{POD_REQUESTS}"
            if attempt not in ("1", "-"):
                yield f"cluster.{cluster}.{RETRIES}"
            if is_backup == "true":
                yield f"meshdrill.slow_retries.by.{route};{cluster}"
        case ["failed", route, *_, "UT"] if route in routes and routes[route].hedge:
            # A slow try that got a backup has this flag too, but it was not cut short.
            pass
        case ["failed", _, cluster, host, attempt, flag] if flag in _FAILED_TRIES:
            yield f"cluster.{cluster}.{_FAILED_TRIES[flag]}"
            if flag == "UF":
                yield f"cluster.{cluster}.endpoint.{host.replace(':', '_')}.{POD_CONNECT_FAILURES}"
            # A try that timed out was logged when it was sent. The others never were.
            if flag != "UT" and attempt not in ("1", "-"):
                yield f"cluster.{cluster}.{RETRIES}"


def read_request_line(line: bytes) -> tuple[str, float, str]:
    """Returns the user request's due time, the Unix time of the event, and its description. Raises ValueError."""
    due, start, milliseconds, description = line.decode().split("\t", 3)
    # Envoy rounds a duration down.
    return due, float(start) + (1 if milliseconds == "-" else int(milliseconds) + 1) / 1000, description


class EjectionRecord(NamedTuple):
    unix_time: float
    cluster: str
    address: str
    # False if the host has returned.
    is_ejected: bool


def read_ejection_log(lines: list[bytes]) -> list[EjectionRecord]:
    """Leaves out the outliers that Envoy detected but did not eject."""
    return [
        EjectionRecord(
            datetime.fromisoformat(entry["timestamp"]).timestamp(),
            entry["cluster_name"],
            entry["upstream_url"],
            entry["action"] != "UNEJECT",
        )
        for entry in map(json.loads, lines)
        if entry["action"] == "UNEJECT" or entry["enforced"]
    ]
