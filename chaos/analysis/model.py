"""The mesh that is analysed, how much of it is known rather than guessed, and where each part is written."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import yaml

from chaos.policy.effective.route import Route
from chaos.policy.effective.setting import Setting
from chaos.policy.read.manifests import Policies
from chaos.spec.call import Call
from chaos.spec.document import Document
from chaos.spec.errors import KeyPath, Location
from chaos.spec.load import Load
from chaos.spec.target import Target
from chaos.spec.yaml12 import node_at

if TYPE_CHECKING:
    from chaos.policy.effective.mesh import MeshPolicy


class KnownFacts(NamedTuple):
    """What bare manifests show of the target that was inferred from them. The rest of it is guessed."""

    # The services that a resource defines and does not only name, and those whose pods are given.
    defined: Container[str]
    deployed: Container[str]
    # Each call is a caller and a callee.
    calls: set[tuple[str, str]]
    # The hosts whose Service has only ports that are named for TCP or TLS.
    opaque: Container[str]


@dataclass(frozen=True)
class MeshModel:
    target: Target
    policies: Policies
    # It is None if nothing says who calls whom.
    policy: "MeshPolicy | None"
    load: Load | None = None
    # The target as it is written, for the lines of its calls.
    document: Document | None = None
    # It is None for a target that the user gave.
    known: KnownFacts | None = None

    @property
    def is_complete(self) -> bool:
        """Whether a service, zone or resource that is not here does not exist."""
        return self.known is None

    def knows_pods(self, service: str | None) -> bool:
        if service is None:
            return False
        if self.known:
            return service in self.known.deployed
        versions = self.target.services[service].versions
        counts: list[KeyPath] = (
            [("versions", name, "replicas") for name in versions] if versions else [("replicas",)]
        )
        return not any(self._is_marked(service, keys) for keys in counts)

    def knows_service(self, service: str) -> bool:
        return not self.known or service in self.known.defined or service in self.known.deployed

    def knows_ports(self, service: str) -> bool:
        return not self.known or service in self.known.defined

    def knows_call(self, caller: str, call: Call, keys: KeyPath) -> bool:
        if self.known:
            return (caller, call.service) in self.known.calls
        return not self._is_marked(caller, keys)

    def knows_latency(self, service: str) -> bool:
        return self.is_complete and not self._is_marked(service, ("latency",))

    @property
    def knows_every_call(self) -> bool:
        services = self.target.services.items()
        return self.policy is not None and all(
            self.knows_call(name, call, keys) for name, each in services for call, keys in each.every_call()
        )

    def _is_marked(self, service: str, keys: KeyPath) -> bool:
        """Whether `init` guessed the value, and its comment is still there."""
        return bool(self._marked) and self.where(service, *keys) in self._marked

    @cached_property
    def _marked(self) -> set[Location]:
        return {where for where, _ in self.document.guesses} if self.document else set()

    def where(self, service: str, *keys: str | int) -> Location:
        """The line of the target that has these keys of a service."""
        if written := self._services.get(service):
            return written.where(service, *keys)
        return Location(f'target "{self.target.name}"')

    def placed(self, service: str, settings: Mapping[str, Setting]) -> dict[str, Setting]:
        """Gives each setting that one of the service's defences made the line of that defence."""
        return {
            name: each._replace(where=self.where(service, each.defence)) if each.defence else each
            for name, each in settings.items()
        }

    def placed_route(self, route: Route) -> Route:
        if (service := route.defended) is None:
            return route
        placed = self.placed(
            service, {"retries": route.retries, "per_try": route.per_try_timeout, "on": route.retry_on}
        )
        return replace(
            route, retries=placed["retries"], per_try_timeout=placed["per_try"], retry_on=placed["on"]
        )

    @cached_property
    def _services(self) -> dict[str, Document]:
        """A document for each service, because looking each one up in the whole file takes quadratic time."""
        if not (document := self.document):
            return {}
        services = node_at(document.node, (*document.prefix, "services"))
        return {
            key.value: Document(None, document.file, yaml.MappingNode("", [(key, value)], key.start_mark))
            for key, value in (services.value if services else ())
        }
