"""A resource that has been read: its identity, its spec, and who can see it."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, TypeVar

from chaos.policy.istio.base import Block
from chaos.spec.document import Document
from chaos.spec.errors import Location, spell_path

Spec = TypeVar("Spec", bound=Block, covariant=True)


@dataclass(frozen=True, eq=False)
class Resource(Generic[Spec]):
    kind: str
    name: str
    namespace: str
    created: str | None
    spec: Spec
    # The resource as it is written, with its metadata.
    document: Document
    # This is saved with a run. It has no annotations, status or managed fields.
    manifest: dict[str, Any]
    # As with `kubectl apply`, a later resource of the same kind, namespace and name takes its place.
    replaced_at: Location | None = None
    # For each rule that delegates, by position, the VirtualService that it names, if that is visible.
    delegates: "dict[int, Resource[Any]]" = field(default_factory=dict)

    def __str__(self) -> str:
        return f"{self.kind} {self.namespace}/{self.name}"

    @cached_property
    def where(self) -> Location:
        return self.document.where()

    @property
    def creation_order(self) -> tuple[bool, str, str, str]:
        """The key by which Istio sorts resources. One with no creation time is not created yet, so it is last."""
        return self.created is None, self.created or "", self.name, self.namespace

    @cached_property
    def exported_to(self) -> frozenset[str]:
        default = ["."] if getattr(self.spec, "workloadSelector", None) else ["*"]
        written = getattr(self.spec, "exportTo", None) or default
        return frozenset(self.namespace if each == "." else each for each in written)

    def is_visible_in(self, namespace: str) -> bool:
        return "*" in self.exported_to or namespace in self.exported_to

    @property
    def nearest_namespace(self) -> str:
        """Its own namespace, or another in which it is visible if it is not visible there."""
        return self.namespace if self.is_visible_in(self.namespace) else min(self.exported_to)

    @property
    def with_delegates(self) -> "list[Resource[Any]]":
        return [self, *self.delegates.values()]

    @property
    def id(self) -> str:
        return f"{self.kind}/{self.namespace}/{self.name}"

    def rule_id(self, part: Block) -> str:
        replaced = f"@{self.where}" if self.replaced_at else ""
        return f"{self.id}/{spell_path(part.key_path)}{replaced}"


def owner_of(rule_id: str) -> str:
    """The id of the resource that has the rule."""
    return "/".join(rule_id.split("/")[:3])


def is_replaced(rule_id: str) -> bool:
    return "@" in rule_id
