"""Which hosts a name in a manifest stands for."""

import difflib
import ipaddress
from collections.abc import Collection, Iterator, Mapping

from chaos.spec.spelling import is_alike

CLUSTER_DOMAIN = ".svc.cluster.local"
# Past this many services, looking for the nearest name for every host would take quadratic time.
MOST_TO_SUGGEST_FROM = 100


def qualify(host: str, namespace: str) -> str:
    """Only a name with no dot is short: Istio takes reviews.default literally."""
    if "." in host or host == "*" or is_address(host):
        return host
    return f"{host}.{namespace}{CLUSTER_DOMAIN}"


def covers(pattern: str, host: str) -> bool:
    """Whether everything that `host` stands for matches `pattern`."""
    return host.endswith(pattern[1:]) if pattern.startswith("*") else host == pattern


def overlap(one: str, other: str) -> str | None:
    """What two patterns both match."""
    return other if covers(one, other) else one if covers(other, one) else None


def patterns_for(host: str) -> Iterator[str]:
    """Every pattern that covers a host, the most specific first."""
    yield host
    yield from (f"*{host[start:]}" for start in range(len(host) + 1))


def slip_for(name: str, names: Collection[str]) -> str | None:
    """The service that was likely meant. Names that differ in a number, as api-v1 and api-v2 do, are no slip."""
    alike = (each for each in names if is_alike(name, each))
    return next(iter(difflib.get_close_matches(name, alike, n=1, cutoff=0)), None)


def is_address(host: str) -> bool:
    if ":" not in host and not host[-1:].isdigit():
        return False
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True


def has_labels(labels: Mapping[str, str], wanted: Mapping[str, str]) -> bool:
    return wanted.items() <= labels.items()
