"""The headers that meshdrill's own parts pass to each other."""

# This marks a response that was made without an optional call. It is passed up to the user.
DEGRADED_HEADER = "x-meshdrill-degraded"
# Every request that leaves a proxy has this, so that the server's sidecar can count by caller.
CALLER_HEADER = "x-meshdrill-caller"
# When the user request behind a call was due. The load gives seconds on the timeline. Where the header is
# missing, a sidecar gives the Unix time at which the call began.
DUE_HEADER = "x-meshdrill-due"
# Users set these two in the load or on a call. Stand-ins pass them on, and count requests by them.
TENANT_HEADER = "x-tenant"
CRITICALITY_HEADER = "x-criticality"
# The whole milliseconds that a request has left.
DEADLINE_HEADER = "x-meshdrill-deadline-ms"
# This says which call of a user's request this is. Together with x-request-id, it identifies all retries of a
# call.
CALL_HEADER = "x-meshdrill-call"
# The pod that an application wants its sidecar to use: its address, in base64.
POD_HEADER = "x-meshdrill-pod"
# Envoy does not retry a response that has this header, unless `retryOn` lists envoy-ratelimited.
NO_RETRY_HEADER = "x-envoy-ratelimited"

_NOT_FORWARDED = frozenset(["host", "transfer-encoding", "connection", "expect", POD_HEADER])
_NOT_FORWARDED_PREFIXES = (":", "content-", "x-envoy-", "x-forwarded-")

SAFE_METHODS = ("GET", "HEAD", "OPTIONS")


def is_forwarded(name: str) -> bool:
    """Whether a stand-in passes a header on to its calls, as a service does with tracing and routing headers.

    The name is in lower case.
    """
    return name not in _NOT_FORWARDED and not name.startswith(_NOT_FORWARDED_PREFIXES)
