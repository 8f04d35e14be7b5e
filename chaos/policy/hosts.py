"""Which hosts a name in a manifest stands for."""

from collections.abc import Iterator

from chaos.policy.istio.values import is_address

CLUSTER_DOMAIN = ".svc.cluster.local"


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
