"""The arithmetic of outlier detection: which failures eject a pod, and how many pods may be ejected."""

import math
from collections.abc import Mapping
from typing import Any, Literal, Protocol

from chaos.policy.defaults import ERROR_CODES, ON_5XX, ON_GATEWAY_ERRORS, ON_NO_ANSWER, SPLIT
from chaos.spec.units import counted

# A pod answers 503, or the caller's own proxy gets no answer: it cannot connect, is reset, or times out.
Failure = Literal["503", "no answer"]

CAP = "maxEjectionPercent"


class AnySetting(Protocol):
    """A setting of the effective policy, or one that a recording kept."""

    @property
    def value(self) -> Any: ...

    @property
    def is_default(self) -> bool: ...


def number(setting: AnySetting | None) -> float:
    """The value of a numeric setting, or 0 if it is off or missing."""
    return float(setting.value or 0) if setting else 0


def ejection_cap(settings: Mapping[str, AnySetting]) -> int:
    """The cluster's maxEjectionPercent, or 0 if it has no outlier detection."""
    return int(number(settings.get(CAP)))


def most_ejected(cap: int, pods: int) -> int:
    """Envoy ejects a pod only if the ejected share, with that pod included, stays within the cap."""
    return cap * pods // 100


def cap_needed(ejected: int, pods: int) -> int:
    """The lowest maxEjectionPercent that lets this many of the pods be ejected."""
    return math.ceil(100 * ejected / pods)


def pods_needed(cap: int) -> int:
    """The fewest pods of which the cap lets one be ejected."""
    return math.ceil(100 / cap)


def describe_cap(cap: AnySetting) -> str:
    return f"{CAP} is {cap.value}{' (the default)' if cap.is_default else ''}"


def describe_share(ejected: int, pods: int) -> str:
    return f"{ejected} of {counted(pods, 'pod')} is {100 * ejected / pods:.3g}%"


def counted_by(settings: Mapping[str, AnySetting], failure: Failure) -> tuple[str, ...]:
    """The fields that count this failure. Unless they are split, Envoy counts no answer as a 503 or a 504."""
    is_split = SPLIT in settings and settings[SPLIT].value
    return (ON_NO_ANSWER,) if is_split and failure == "no answer" else (ON_5XX, ON_GATEWAY_ERRORS)


def error_codes_needed(settings: Mapping[str, AnySetting], failure: Failure) -> list[int] | None:
    """If the policy's list of error statuses leaves this failure out, the list that would count it."""
    if failure == "no answer" or ERROR_CODES not in settings:
        return None
    listed = [int(each) for each in settings[ERROR_CODES].value.split(",")]
    return None if int(failure) in listed else [*listed, int(failure)]


def streaks(settings: Mapping[str, AnySetting], *failures: Failure) -> dict[str, int]:
    """For each field that is on and counts these failures, how many in a row eject a pod."""
    seen = (each for each in failures if not error_codes_needed(settings, each))
    keys = (key for failure in seen for key in counted_by(settings, failure))
    return {key: int(settings[key].value) for key in keys if key in settings and settings[key].value}


def streak(settings: Mapping[str, AnySetting], failure: Failure) -> int:
    """How many such failures in a row eject a pod, or 0 if no number of them does."""
    return min(streaks(settings, failure).values(), default=0)


def seconds_to_eject(errors: int, pods: int, tries_a_second: float, callers: int) -> int:
    """How long to allow for every caller to see a pod fail this many times: three times the average."""
    return math.ceil(3 * errors * max(1, callers) * pods / tries_a_second)
