"""The formats of the counters: `series.jsonl` names them, `counters.bin` samples them, `increments.bin` logs them."""

import struct
from typing import Literal

from chaos.recording.manifest import Record

Side = Literal["caller", "server"]

# A value is written only when it has changed. `series` is a line of series.jsonl, counted from 0.
SAMPLE_FIELDS = {"t": "d", "series": "I", "value": "d"}
SAMPLE = struct.Struct("<" + "".join(SAMPLE_FIELDS.values()))

# `increments.bin`: a counter rose by one, `value` seconds after the user request that caused it was due at `t`.
INCREMENT_FIELDS = {"t": "d", "series": "I", "value": "f"}
INCREMENT = struct.Struct("<" + "".join(INCREMENT_FIELDS.values()))

# Written with every sample of all counters. Its value is how long the slowest process took to respond.
SWEEP = "sweep"
RUNNER = "runner"
# The minor version of an attached sidecar's Envoy, such as 38.
ENVOY_RELEASE = "envoy_release"

# Envoy's stats of a cluster, without the `cluster.<name>.` in front.
CONNECTED_TRIES, UNCONNECTED_TRIES = "upstream_rq_total", "upstream_rq_pending_failure_eject"
TRIES = (CONNECTED_TRIES, UNCONNECTED_TRIES)
RETRIES, RETRY_OVERFLOWS = "upstream_rq_retry", "upstream_rq_retry_overflow"
# Envoy 1.38 moved max_requests overflows to their own counter; both answer 503 UO.
PENDING_OVERFLOWS, ACTIVE_OVERFLOWS = "upstream_rq_pending_overflow", "upstream_rq_active_overflow"
OVERFLOWS = (PENDING_OVERFLOWS, ACTIVE_OVERFLOWS)
ROUTE_TIMEOUTS, TRY_TIMEOUTS = "upstream_rq_timeout", "upstream_rq_per_try_timeout"
TIMEOUTS = (ROUTE_TIMEOUTS, TRY_TIMEOUTS)
CONNECTION_BYTES = "upstream_cx_tx_bytes_total"
LISTED_PODS, LIST_UPDATES, FAILED_LIST_UPDATES = "membership_total", "update_success", "update_failure"
EJECTED_PODS = "outlier_detection.ejections_active"
EJECTIONS = "outlier_detection.ejections_enforced_total"
SUCCESS_RATE_EJECTIONS = "outlier_detection.ejections_enforced_success_rate"
REFUSED_EJECTIONS = "outlier_detection.ejections_overflow"
DETECTED_5XX_STREAKS = "outlier_detection.ejections_detected_consecutive_5xx"
# Envoy's stats of one endpoint of a cluster.
POD_REQUESTS, POD_CONNECT_FAILURES = "rq_total", "cx_connect_fail"
POD_TRIES = (POD_REQUESTS, POD_CONNECT_FAILURES)
POD_SUCCESSES, POD_ERRORS, POD_ACTIVE_REQUESTS = "rq_success", "rq_error", "rq_active"
POD_CONNECTIONS, POD_OPEN_CONNECTIONS = "cx_total", "cx_active"
# The stats of Envoy's fault filter.
INJECTED_ABORTS, INJECTED_DELAYS = "aborts_injected", "delays_injected"


class Series(Record):
    # The pod that counted it, or the edge.
    source: str
    # Envoy's name for it without the cluster, or a name of meshdrill's own.
    name: str
    # Envoy's name in full.
    stat: str | None = None
    is_gauge: bool = False
    # For a counter of a hop: which side counted, who called whom, and through which cluster.
    side: Side | None = None
    caller: str | None = None
    service: str | None = None
    cluster: str | None = None
    # The endpoint that a caller's counter is about.
    pod: str | None = None
    # For `responses`.
    status: int | None = None
    flags: tuple[str, ...] = ()
    tries: int | None = None
    rule: str | None = None
    # One rule can be several of Envoy's routes, each with counters of its own.
    route: str | None = None
    # Which of `hedge` and `gutter` its route uses.
    defences: tuple[str, ...] = ()
    # For a fault's own counters: its index.
    fault: int | None = None
    # For what a stand-in or a defence counted. `kind` is a breaker's state, or how its call ended.
    defence: str | None = None
    kind: str | None = None
    tenant: str | None = None
    criticality: str | None = None
    # For `cpu_seconds`: sidecar or application.
    part: str | None = None

    @property
    def is_error(self) -> bool:
        """For `responses`: the call got a 5xx, or no response at all."""
        return not 0 < (self.status or 0) < 500
