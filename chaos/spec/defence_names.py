"""The words that a target, a stand-in and a check share about defences. A stand-in imports no model."""

from typing import Literal

# Each is the key that switches it on.
Refuser = Literal[
    "token_bucket",
    "fair_quota",
    "leaky_bucket",
    "adaptive_shedding",
    "concurrency_limit",
    "queue",
    "circuit_breaker",
    "throttle",
    "bulkhead",
]
# From the first to be shed to the last.
Criticality = Literal["sheddable", "sheddable_plus", "critical", "critical_plus"]
DEFAULT_CRITICALITY: Criticality = "critical"
BreakerState = Literal["closed", "open", "half_open"]
CallOutcome = Literal["success", "failure", "timeout", "rejected"]

TENANT_PATTERN = r"[-\w.]{1,63}"
# Requests that name no tenant, or none that can be told apart, are all this one.
OTHER_TENANT = "other"
MAX_TENANTS = 100

# A stand-in's counter is named by this word, its own name, and these labels, with ; between them.
COUNTER_MARK = "standin"
COUNTER_LABELS = ("defence", "kind", "caller", "service", "tenant", "criticality")
GAUGES = ("open", "open_for", "under_way")
# Counters of a prefix in `routes`. The `kind` of each is the prefix, a space, and the path that was sent.
ROUTE_MATCHED = "route_matched"
URI_NEARLY_MATCHED = "uri_nearly_matched"
ROUTE_NEARLY_MATCHED = "route_nearly_matched"
# The path differs only by a plural or a last slash.
ROUTE_RELATED = "route_related"
