"""How many failures in a row get a pod ejected, by a cluster's effective settings."""

from collections.abc import Mapping
from typing import Any, Literal, Protocol

# A pod answers 503, or the caller's own proxy gets no answer: it cannot connect, is reset, or times out.
Failure = Literal["503", "no answer"]

ON_5XX, ON_GATEWAY_ERRORS = "consecutive5xxErrors", "consecutiveGatewayErrors"
ON_NO_ANSWER = "consecutiveLocalOriginFailures"
SPLIT = "splitExternalLocalOriginErrors"
# Its setting is text, such as "429, 500". If it is there, no other status of an answer counts as an error.
ERROR_CODES = "outlierDetectionHttpErrorCodes"
# Envoy's, for 5xx and for failures of local origin. Istio passes no 0 on for the latter, so they cannot be off.
DEFAULT_STREAK = 5


class _Setting(Protocol):
    @property
    def value(self) -> Any: ...


def counted_by(settings: Mapping[str, _Setting], failure: Failure) -> tuple[str, ...]:
    """The fields that count it. Unless the two are split, Envoy takes no answer for a 503 or a 504."""
    is_split = SPLIT in settings and settings[SPLIT].value
    return (ON_NO_ANSWER,) if is_split and failure == "no answer" else (ON_5XX, ON_GATEWAY_ERRORS)


def error_codes_needed(settings: Mapping[str, _Setting], failure: Failure) -> list[int] | None:
    """If the policy's list of error statuses leaves this failure out, the list that would count it."""
    if failure == "no answer" or ERROR_CODES not in settings:
        return None
    listed = [int(each) for each in settings[ERROR_CODES].value.split(",")]
    return None if int(failure) in listed else [*listed, int(failure)]


def streaks(settings: Mapping[str, _Setting], *failures: Failure) -> dict[str, int]:
    """Of the fields that count these, those that are on."""
    counted = (each for each in failures if not error_codes_needed(settings, each))
    keys = (key for failure in counted for key in counted_by(settings, failure))
    return {key: int(settings[key].value) for key in keys if key in settings and settings[key].value}


def streak(settings: Mapping[str, _Setting], failure: Failure) -> int:
    """0 if no number of them gets a pod ejected."""
    return min(streaks(settings, failure).values(), default=0)
