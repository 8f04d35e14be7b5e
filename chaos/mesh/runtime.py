"""What a mesh needs from whatever runs its parts."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, Protocol

from chaos.mesh.blueprint import Blueprint
from chaos.mesh.layout import Address, Part

State = Literal["running", "frozen", "dead"]


class Runtime(Protocol):
    blueprint: Blueprint
    # Where the runner finds the files that the parts write.
    folder: Path

    @property
    def entrance(self) -> Address:
        """Where the load reaches the edge."""

    def admin(self, part: Part) -> Address:
        """Where the runner reaches a part's admin port."""

    def start(self, parts: Sequence[Part]) -> None: ...

    def kill(self, parts: Sequence[Part]) -> None: ...

    def freeze(self, parts: Sequence[Part]) -> None: ...

    def thaw(self, parts: Sequence[Part]) -> None: ...

    def state(self, part: Part) -> State:
        """As the operating system has it, not as it was asked to be."""

    def cpu_seconds(self, part: Part) -> float | None: ...

    def log_tail(self, part: Part) -> str: ...
