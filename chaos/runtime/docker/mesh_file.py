"""The file from which the registry's container works out the whole configuration of a mesh."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from chaos.faults.injector import PodLink
from chaos.policy.effective.mesh import MeshPolicy, manifests_by_use
from chaos.policy.read.documents import parse_manifests
from chaos.policy.read.manifests import Policies, policies_from
from chaos.runtime.layout import Layout
from chaos.runtime.mesh.config import MeshConfig
from chaos.spec import yaml12
from chaos.spec.document import parse_documents
from chaos.spec.originals import Original, Originals, Redacted, variables_for
from chaos.spec.redaction import Redaction
from chaos.spec.target import Target

MESH_FILE_PATH = "/mesh.yaml"
_NOT_FOR_THE_MESH = ("description", "policies", "load", "slo", "prometheus", "metrics_port", "not_secret")


@dataclass(frozen=True)
class MeshFile:
    target: Target
    # The manifests, as YAML.
    policies: str
    host: str | None
    seed: int
    links: list[PodLink]
    # In a redacted file, this maps each placeholder that the mesh needs to the environment variable with its value.
    variables: dict[str, str] = field(default_factory=dict)

    @property
    def _written_target(self) -> dict[str, Any]:
        return {key: value for key, value in self.target.as_written().items() if key not in _NOT_FOR_THE_MESH}

    @cached_property
    def _parsed_policies(self) -> Policies:
        return policies_from(parse_manifests(self.policies.encode(), MESH_FILE_PATH), self.target.namespace)

    def redacted(self) -> Self:
        """Hides secrets, for a project that is written out. The mesh then gets their values from variables."""
        used, idle = manifests_by_use(self._parsed_policies, self.compile())
        target = self._written_target
        for service in target["services"].values():
            # It is for the local driver.
            service.pop("command", None)
        redaction = Redaction({"target": target, "policies": used}, idle, self.target.not_secret)
        return replace(
            self,
            target=Target.model_validate(redaction.of(target)),
            policies=redaction.of_yaml(self.policies),
            variables=variables_for(redaction.hidden),
        )

    def as_yaml(self) -> str:
        settings = {
            "target": self._written_target,
            **({"variables": self.variables} if self.variables else {}),
            "host": self.host,
            "seed": self.seed,
            "links": list(map(list, self.links)),
        }
        return yaml12.dump(settings | {"policies": self.policies})

    @classmethod
    def from_yaml(cls, content: bytes) -> Self:
        data = parse_documents(content, MESH_FILE_PATH)[0].data
        links = [PodLink(*link) for link in data["links"]]
        given = [Original(text=text, variable=name) for text, name in data.get("variables", {}).items()]
        data = Originals(Redacted(values=given), Path()).restored(data | {"manifests": data["policies"]})
        return cls(
            Target.model_validate(data["target"]), data["manifests"], data["host"], data["seed"], links
        )

    def compile(self) -> MeshPolicy:
        return MeshPolicy(self.target, self._parsed_policies, self.host, self.target.istio_release)

    def mesh_config(self, policy: MeshPolicy, address_of: Callable[[str], str]) -> MeshConfig:
        return MeshConfig(
            self.target, policy, Layout.in_containers(self.target, address_of, self.links), self.seed
        )
