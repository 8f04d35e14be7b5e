"""Finds what a label selector picks without looking at everything."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Generic, TypeVar

from chaos.policy.hosts import has_labels

T = TypeVar("T")


class LabelIndex(Generic[T]):
    def __init__(self) -> None:
        self._having: dict[tuple[str, str], list[tuple[Mapping[str, str], T]]] = defaultdict(list)

    def add(self, labels: Mapping[str, str], item: T) -> None:
        for label in labels.items():
            self._having[label].append((labels, item))

    def select(self, wanted: Mapping[str, str]) -> list[T]:
        """An empty selector picks nothing."""
        rarest = min((self._having.get(label, []) for label in wanted.items()), key=len, default=[])
        return [item for labels, item in rarest if has_labels(labels, wanted)]
