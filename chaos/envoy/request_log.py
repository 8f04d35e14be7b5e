"""A sidecar's log of calls and tries, which tells which user request raised each of its counters.

A line has the due time of the user request, the Unix time at which the call or try began, the milliseconds
since then, and a description of what happened. `counters_raised_by` reads the description.
"""

from collections.abc import Iterator, Mapping

from chaos.envoy.counting import AS_SENT, OUTCOME
from chaos.policy.defaults import Config
from chaos.policy.effective.route import Route
from chaos.policy.envoy.proto import typed
from chaos.spec.headers import DUE_HEADER

_TRY = "%ROUTE_NAME%\t%UPSTREAM_CLUSTER%\t%UPSTREAM_HOST%\t%REQ(x-envoy-attempt-count)%"
# By the flag of a try that failed: its cluster's counter.
_FAILED_TRIES = {
    "UT": "upstream_rq_per_try_timeout",
    "UF": "upstream_rq_pending_failure_eject",
    # The log does not say which of a pool's limits it was. Signals add up the counters of both.
    "UO": "upstream_rq_pending_overflow",
}


def _logger(path: str, description: str) -> Config:
    line = f"%REQ({DUE_HEADER}):32%\t%START_TIME(%s.%6f)%\t%DURATION%\t{description}\n"
    config = typed(
        "extensions.access_loggers.file.v3.FileAccessLog",
        path=path,
        log_format={"text_format_source": {"inline_string": line}},
    )
    return {"name": "envoy.access_loggers.file", "typed_config": config}


def log_calls(path: str, side: str, whose: str) -> Config:
    return _logger(path, f"call\t%UPSTREAM_CLUSTER%\t%RESPONSE_CODE_DETAILS%\t{side};{whose};{OUTCOME}")


def log_sent_tries(path: str) -> Config:
    return _logger(path, f"sent\t{_TRY}\t%REQ(x-envoy-is-timeout-retry)%") | {"filter": AS_SENT}


def log_failed_tries(path: str) -> Config:
    failed = {"response_flag_filter": {"flags": list(_FAILED_TRIES)}}
    return _logger(path, f"failed\t{_TRY}\t%RESPONSE_FLAGS%") | {"filter": failed}


def counters_raised_by(description: str, routes: Mapping[str, Route]) -> Iterator[str]:
    """The names of Envoy's counters that rose by one. None for a line that a kill has cut short."""
    match description.split("\t"):
        case ["call", cluster, details, response]:
            yield f"meshdrill.responses.by.{response}"
            flags = response.split(";")[-2].split(",")
            if details == "response_timeout":
                yield f"cluster.{cluster}.upstream_rq_timeout"
            if "UO" in flags and "overflow" not in details:
                yield f"cluster.{cluster}.upstream_rq_retry_overflow"
            if "RL" in flags:
                yield "token_bucket.http_local_rate_limit.rate_limited"
        case ["sent", route, cluster, host, attempt, is_backup]:
            yield f"cluster.{cluster}.upstream_rq_total"
            yield f"cluster.{cluster}.endpoint.{host.replace(':', '_')}.rq_total"
            if attempt not in ("1", "-"):
                yield f"cluster.{cluster}.upstream_rq_retry"
            if is_backup == "true":
                yield f"meshdrill.slow_retries.by.{route};{cluster}"
        case ["failed", route, *_, "UT"] if route in routes and routes[route].hedge:
            # A slow try that got a backup has this flag too, but it was not cut short.
            pass
        case ["failed", _, cluster, host, attempt, flag] if flag in _FAILED_TRIES:
            yield f"cluster.{cluster}.{_FAILED_TRIES[flag]}"
            if flag == "UF":
                yield f"cluster.{cluster}.endpoint.{host.replace(':', '_')}.cx_connect_fail"
            # A try that timed out was logged when it was sent. The others never were.
            if flag != "UT" and attempt not in ("1", "-"):
                yield f"cluster.{cluster}.upstream_rq_retry"
