"""Tells a host that is wrong from one that is only defined in other files, or outside the cluster."""

from chaos.analysis.model import MeshModel
from chaos.policy.hosts import CLUSTER_DOMAIN, MOST_TO_SUGGEST_FROM, patterns_for, slip_for


class Hosts:
    def __init__(self, model: MeshModel, left_out: set[str]) -> None:
        self._model, target = model, model.target
        self._real = {target.fqdn(name): name for name in target.services if model.knows_service(name)}
        self._by_name = {host.partition(".")[0]: host for host in self._real if host.endswith(CLUSTER_DOMAIN)}
        self._homes = {host.partition(".")[2] for host in self._real}
        self._namespaces = {each.namespace for each in model.policies.resources}
        self._namespaces |= {target.namespace_of(name) for name in target.services}
        self._entries = {host for gap, _ in model.policies.gaps for host in gap.hosts} | left_out

    def is_absent(self, host: str) -> bool:
        """Whether the files that were given should have it, and do not."""
        if host in self._real or host.startswith("*") or not self._entries.isdisjoint(patterns_for(host)):
            return False
        is_expected = self._model.is_whole or host.partition(".")[2] in self._homes
        return self.is_partial(host) or (is_expected and host.endswith(CLUSTER_DOMAIN))

    def is_partial(self, host: str) -> bool:
        """Such as reviews.default, which works in a URL but not in a rule."""
        _, *rest = host.split(".")
        return rest[1:] == ["svc"] or (len(rest) == 1 and rest[0] in self._namespaces)

    def correction(self, host: str, kind: str = "") -> str | None:
        """`kind` is that of the resource which names it."""
        name = host.partition(".")[0]
        if self.is_partial(host):
            full = host.removesuffix(".svc") + CLUSTER_DOMAIN
            return f"Write {full}: Istio takes a host with a dot literally."
        if name in self._by_name and kind == "HTTPRoute":
            home = self._by_name[name].split(".")[1]
            return f"Write `name: {name}` and `namespace: {home}`, if that is meant."
        if name in self._by_name:
            return f"Write {self._by_name[name]}, if that is meant: a short host is in the rule's namespace."
        nearest = len(self._by_name) <= MOST_TO_SUGGEST_FROM and slip_for(name, self._by_name)
        return f'Did you mean "{nearest}"?' if nearest else None

    def lack(self, host: str) -> str:
        if self.is_partial(host):
            return f"{host} names no service"
        return (
            f"{host} is no service of the target"
            if self._model.is_whole
            else f"These files do not define {host}"
        )

    def is_sure(self, host: str) -> bool:
        return self._model.is_whole or self.is_partial(host)
