"""The headers that meshdrill's own parts pass to each other."""

# On a response that was put together without an optional call. It is passed up to the user.
DEGRADED_HEADER = "x-meshdrill-degraded"
# On every request that leaves a proxy, so that the server's sidecar can count by caller.
CALLER_HEADER = "x-meshdrill-caller"
# When the user request behind a call was due. The load gives seconds on the timeline. Where the header is
# missing, a sidecar gives the Unix time at which the call began.
DUE_HEADER = "x-meshdrill-due"
# Users' own, in the load or on a call. Stand-ins pass them on, and count by them.
TENANT_HEADER = "x-tenant"
CRITICALITY_HEADER = "x-criticality"
# The whole milliseconds that a request has left.
DEADLINE_HEADER = "x-meshdrill-deadline-ms"
# Which of the calls below a user's request this is. With x-request-id, it is the same in every retry.
CALL_HEADER = "x-meshdrill-call"
# The pod that an application wants its sidecar to use: its address, in base64.
POD_HEADER = "x-meshdrill-pod"
# Envoy's own. It retries no response that has it, unless `retryOn` lists envoy-ratelimited.
NO_RETRY_HEADER = "x-envoy-ratelimited"

_NOT_FORWARDED = frozenset(["host", "transfer-encoding", "connection", "expect", POD_HEADER])
_NOT_FORWARDED_PREFIXES = (":", "content-", "x-envoy-", "x-forwarded-")

SAFE_METHODS = ("GET", "HEAD", "OPTIONS")


def is_forwarded(name: str) -> bool:
    """Whether a stand-in passes a header on to its calls, as a service does with tracing and routing headers.

    The name is in lower case.
    """
    return name not in _NOT_FORWARDED and not name.startswith(_NOT_FORWARDED_PREFIXES)
