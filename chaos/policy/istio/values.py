"""The types of the single values in Istio's resources, such as durations, hosts and percentages."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from chaos.policy.hosts import is_address
from chaos.policy.read.fields import read_duration
from chaos.policy.regex import check_regex
from chaos.spec.model import matching, refuse_repeats

_LABEL = r"[A-Za-z0-9]([-A-Za-z0-9]{0,61}[A-Za-z0-9])?"


def _refuse_zero(seconds: float) -> float:
    if not seconds:
        raise ValueError("Istio needs at least 1ms here. For the default, leave the key out.")
    return seconds


def _check_host(host: str) -> str:
    is_name = re.fullmatch(rf"(\*|(\*-?)?{_LABEL})(\.{_LABEL})*\.?", host) and len(host) <= 255
    if not (is_name or is_address(host)):
        raise ValueError(f'"{host[:80]}" is not a host: write a DNS name with no port, and * only first.')
    return host


def _check_export(namespaces: list[str]) -> list[str]:
    refuse_repeats(namespaces, '"{}" is listed twice.', None)
    if "*" in namespaces and len(namespaces) > 1:
        raise ValueError('"*" is every namespace, so it cannot be listed with others.')
    return namespaces


DurationOrZero = Annotated[float, BeforeValidator(read_duration)]
Duration = Annotated[DurationOrZero, AfterValidator(_refuse_zero)]
Count = Annotated[int, Field(ge=0, le=2**31 - 1)]
UnsignedCount = Annotated[int, Field(ge=0, le=2**32 - 1)]
WholePercent = Annotated[int, Field(ge=0, le=100)]
Percent = Annotated[float, Field(ge=0, le=100)]
Regex = Annotated[str, AfterValidator(check_regex)]
Host = Annotated[str, AfterValidator(_check_host)]
DnsLabel = Annotated[str, matching(_LABEL, "a DNS label: use letters, digits and -")]
OneLine = Annotated[str, matching(r"[^\x00-\x08\x0a-\x1f\x7f]*", "one line of text")]
HeaderName = Annotated[str, matching(r":?[-!#$%&'*+.^_`|~0-9A-Za-z]{1,16000}", "a header name")]
Labels = dict[str, str]
ExportTo = Annotated[
    list[Annotated[str, matching(rf"\.|\*|{_LABEL}", 'a namespace, "." or "*"')]],
    AfterValidator(_check_export),
]
