"""Istio's defaults and limits, and how they differ between its releases."""

# The major and minor version. None is the current release.
IstioVersion = tuple[int, int] | None

ROOT_NAMESPACE = "istio-system"
# This label is on the pods of the proxy that Istio deploys for a Gateway of the Gateway API.
GATEWAY_LABEL = "gateway.networking.k8s.io/gateway-name"
TCP = "tcp"
UNLIMITED = 2**32 - 1
CONNECT_TIMEOUT = 10.0
MAX_REGEX_PROGRAM = 32768
MAX_DIRECT_BODY = 2**20

RETRIES = 2
# The base interval between retries, in seconds. This one is Envoy's own default.
BASE_BACKOFF = 0.025
RETRY_ON = "connect-failure,refused-stream,unavailable,cancelled,retriable-status-codes"

# The fields of outlierDetection that say which failures eject a pod.
ON_5XX, ON_GATEWAY_ERRORS = "consecutive5xxErrors", "consecutiveGatewayErrors"
ON_NO_ANSWER = "consecutiveLocalOriginFailures"
SPLIT = "splitExternalLocalOriginErrors"
# The value of this setting is text, such as "429, 500". If it is set, no other status counts as an error.
ERROR_CODES = "outlierDetectionHttpErrorCodes"
# Envoy's default for 5xx and for local failures. Istio does not pass on a 0 for local failures, so they always
# count.
DEFAULT_STREAK = 5
# The default of maxEjectionPercent.
EJECTION_CAP = 10


def has_old_retries(version: IstioVersion) -> bool:
    """Up to 1.23, callers retried a 503 by default and a server's sidecar retried nothing."""
    return version is not None and version <= (1, 23)


def default_retry_on(version: IstioVersion) -> str:
    """The default conditions, as one would write them in `retryOn`."""
    return f"{RETRY_ON},503" if has_old_retries(version) else RETRY_ON


def inbound_retries(version: IstioVersion, protocol: str) -> int:
    return 0 if has_old_retries(version) or protocol == "grpc" else RETRIES


def marks_mirrors(version: IstioVersion) -> bool:
    """Up to 1.27, a mirrored request's host ended in -shadow."""
    return version is not None and version <= (1, 27)


def status_without_backend(kind: str) -> int:
    """The status with which a rule of this kind of resource answers if its destination does not exist."""
    return 500 if kind == "HTTPRoute" else 503
