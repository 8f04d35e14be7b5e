"""All that it takes to work out a mesh's configuration, as the registry's container is given it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from chaos.faults.controls import Link
from chaos.mesh.blueprint import Blueprint
from chaos.mesh.layout import Layout
from chaos.policy.manifests import policies_from
from chaos.policy.mesh import MeshPolicy
from chaos.policy.sources import parse_manifests
from chaos.spec import yaml12
from chaos.spec.document import parse_documents
from chaos.spec.target import Target

RECIPE_FILE = "/mesh.yaml"
_NOT_FOR_THE_MESH = ("description", "policies", "load", "slo", "prometheus", "metrics_port")


@dataclass(frozen=True)
class Recipe:
    target: Target
    # As manifests.
    policies: str
    host: str | None
    seed: int
    links: list[Link]

    def as_yaml(self) -> str:
        target = {
            key: value for key, value in self.target.as_written().items() if key not in _NOT_FOR_THE_MESH
        }
        settings = {
            "target": target,
            "host": self.host,
            "seed": self.seed,
            "links": list(map(list, self.links)),
        }
        return yaml12.dump(settings | {"policies": self.policies})

    @classmethod
    def from_yaml(cls, content: bytes) -> Self:
        data = parse_documents(content, RECIPE_FILE)[0].data
        links = [Link(*link) for link in data["links"]]
        return cls(Target.model_validate(data["target"]), data["policies"], data["host"], data["seed"], links)

    def compile(self) -> MeshPolicy:
        policies = policies_from(parse_manifests(self.policies.encode(), RECIPE_FILE), self.target.namespace)
        return MeshPolicy(self.target, policies, self.host, self.target.istio_release)

    def blueprint(self, policy: MeshPolicy, address_of: Callable[[str], str]) -> Blueprint:
        return Blueprint(
            self.target, policy, Layout.in_containers(self.target, address_of, self.links), self.seed
        )
