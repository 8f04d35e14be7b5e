"""The names that a target, a stand-in and a check use for defences. The stand-in can import this cheaply."""

from typing import Literal

# The defences that can refuse a request. Each name is the key that switches it on.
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
# The levels are in order, from the first to be shed to the last.
Criticality = Literal["sheddable", "sheddable_plus", "critical", "critical_plus"]
DEFAULT_CRITICALITY: Criticality = "critical"
BreakerState = Literal["closed", "open", "half_open"]
CallOutcome = Literal["success", "failure", "timeout", "rejected"]

TENANT_PATTERN = r"[-\w.]{1,63}"
# A request counts as this tenant if it names none, or one that cannot be counted separately.
OTHER_TENANT = "other"
MAX_TENANTS = 100

# The name of a stand-in's counter is this word, its own name and these labels, with ; between them.
COUNTER_MARK = "standin"
COUNTER_LABELS = ("defence", "kind", "caller", "service", "tenant", "criticality")
GAUGES = ("open", "open_for", "under_way")
# Counters of a prefix in `routes`. The `kind` of each is the prefix, a space, and the path that was sent.
ROUTE_MATCHED = "route_matched"
URI_NEARLY_MATCHED = "uri_nearly_matched"
ROUTE_NEARLY_MATCHED = "route_nearly_matched"
# The path differs only by a plural or a last slash.
ROUTE_RELATED = "route_related"
