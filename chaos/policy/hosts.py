"""The hosts that manifests name, and the services and pods of a target that they stand for."""

import difflib
import ipaddress
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from functools import cached_property
from itertools import product

from chaos.policy.defaults import TCP
from chaos.spec.errors import InputError
from chaos.spec.spelling import is_alike
from chaos.spec.target import Pod, Target

CLUSTER_DOMAIN = ".svc.cluster.local"
# This starts each entry of a target's `ignore` that names a service.
IGNORED_SERVICE = "Service/"
# With more services than this, looking for the nearest name for every host would take too long.
MOST_TO_SUGGEST_FROM = 100


def qualify(host: str, namespace: str) -> str:
    """The full name of a host. Only a name with no dot is short: Istio takes reviews.default literally."""
    if "." in host or host == "*" or is_address(host):
        return host
    return f"{host}.{namespace}{CLUSTER_DOMAIN}"


def covers(pattern: str, host: str) -> bool:
    """Whether everything that `host` stands for matches `pattern`."""
    return host.endswith(pattern[1:]) if pattern.startswith("*") else host == pattern


def overlap(one: str, other: str) -> str | None:
    """The narrower of two patterns, or None if no host matches both."""
    return other if covers(one, other) else one if covers(other, one) else None


def patterns_for(host: str) -> Iterator[str]:
    """Every pattern that covers a host, the most specific first."""
    yield host
    yield from (f"*{host[start:]}" for start in range(len(host) + 1))


def nearest_name(name: str, names: Collection[str]) -> str | None:
    """The service that was probably meant. Names that differ in a number, such as v1 and v2, do not count."""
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


def ignore_entry(host: str, namespace: str) -> str:
    """The entry for a host in the `ignore` list of a target in this namespace."""
    return IGNORED_SERVICE + host.removesuffix(f".{namespace}{CLUSTER_DOMAIN}")


class Services:
    def __init__(self, target: Target) -> None:
        self.target = target
        self.by_host: dict[str, str] = {}
        for name in target.services:
            if (first := self.by_host.setdefault(target.fqdn(name), name)) != name:
                raise InputError(
                    f'target "{target.name}": {first} and {name} both have the host {target.fqdn(name)}. '
                    "Give each a `host` of its own."
                )
        self.pods: dict[str, list[Pod]] = {name: [] for name in target.services}
        for pod in target.pods:
            self.pods[pod.service].append(pod)

    def is_tcp(self, service: str, port: int | None = None) -> bool:
        """Whether this port of the service, or else any of its ports, is plain TCP."""
        protocols = self.target.services[service].protocols
        return protocols[port] == TCP if port else TCP in protocols.values()

    def is_external(self, service: str) -> bool:
        return not self.target.fqdn(service).endswith(CLUSTER_DOMAIN)

    def matching(self, *patterns: str) -> list[str]:
        """The services that these hosts or wildcards stand for."""
        return [name for pattern in patterns for name in self._by_pattern.get(pattern, ())]

    @cached_property
    def _by_pattern(self) -> dict[str, list[str]]:
        index = defaultdict(list)
        for host, name in self.by_host.items():
            for pattern in patterns_for(host):
                index[pattern].append(name)
        return index

    def pods_with(self, service: str, labels: Mapping[str, str]) -> list[Pod]:
        return [pod for pod in self.pods[service] if has_labels(pod.labels, labels)]

    def pods_within(self, namespace: str | None, app: str | None) -> list[Pod]:
        """The pods in a namespace that have this `app` label. None stands for any."""
        return self._by_scope.get((namespace, app), [])

    @cached_property
    def _by_scope(self) -> dict[tuple[str | None, str | None], list[Pod]]:
        index = defaultdict(list)
        for pod in self.target.pods:
            for scope in product((None, pod.namespace), (None, pod.labels["app"])):
                index[scope].append(pod)
        return index

    def domains(self, service: str, port: int, caller_namespace: str) -> list[str]:
        """The Host headers that reach a port. One listener serves all ports, so they carry the port."""
        fqdn = self.target.fqdn(service)
        names = [fqdn, f"{fqdn}."]
        if not self.is_external(service):
            name, _, namespace = (local := fqdn.removesuffix(CLUSTER_DOMAIN)).rpartition(".")
            names += [f"{local}.svc", local, *([name] if name and namespace == caller_namespace else [])]
        # A short name is left out if it is the full host of another service.
        names = [each for each in names if self.by_host.get(each, service) == service]
        spec = self.target.services[service]
        is_default = port == (80 if 80 in spec.protocols else spec.first_port)
        return [f"{name}:{port}" for name in names] + (names if is_default else [])
