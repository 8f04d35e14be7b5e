"""The headers that meshdrill's own parts pass to each other."""

# On a response that was put together without an optional call. It is passed up to the user.
DEGRADED_HEADER = "x-meshdrill-degraded"
# On every request that leaves a proxy, so that the server's sidecar can count by caller.
CALLER_HEADER = "x-meshdrill-caller"
