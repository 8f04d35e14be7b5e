"""The services of a target, by the hosts that manifests give them."""

from collections import defaultdict
from functools import cached_property

from chaos.policy.hosts import patterns_for
from chaos.spec.target import Pod, Target


class Services:
    def __init__(self, target: Target) -> None:
        self.target = target
        self.by_host = {target.fqdn(name): name for name in target.services}
        self.pods: dict[str, list[Pod]] = {name: [] for name in target.services}
        for pod in target.pods:
            self.pods[pod.service].append(pod)

    def matching(self, pattern: str) -> list[str]:
        if pattern.startswith("*"):
            return self._by_wildcard.get(pattern, [])
        return [self.by_host[pattern]] if pattern in self.by_host else []

    @cached_property
    def _by_wildcard(self) -> dict[str, list[str]]:
        index = defaultdict(list)
        for host, name in self.by_host.items():
            for pattern in patterns_for(host):
                index[pattern].append(name)
        return index

    def domains(self, service: str, port: int, caller_namespace: str) -> list[str]:
        """The Host headers that reach a port. One listener serves all ports, so they carry the port."""
        fqdn, namespace = self.target.fqdn(service), self.target.namespace_of(service)
        names = [fqdn, f"{fqdn}.", f"{service}.{namespace}.svc", f"{service}.{namespace}"]
        if namespace == caller_namespace:
            names.append(service)
        spec = self.target.services[service]
        is_default = port == (80 if 80 in spec.protocols else spec.first_port)
        return [f"{name}:{port}" for name in names] + (names if is_default else [])
