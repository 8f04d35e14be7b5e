"""What a mesh needs from whatever runs its parts."""

from collections.abc import Sequence
from typing import Literal, Protocol

from chaos.faults.injector import Measured
from chaos.runtime.layout import Address, Part
from chaos.runtime.mesh.config import MeshConfig

State = Literal["running", "frozen", "dead"]


class Driver(Protocol):
    """Starts and stops parts."""

    def start(self, parts: Sequence[Part]) -> None: ...

    def kill(self, parts: Sequence[Part]) -> None: ...

    def freeze(self, parts: Sequence[Part]) -> None: ...

    def thaw(self, parts: Sequence[Part]) -> None: ...

    def limit_cpu(self, part: Part, cpus: float | None) -> None:
        """None puts back the limit that it had."""

    def throttling(self, parts: Sequence[Part]) -> Measured:
        """How many scheduling periods have passed, and in how many one was held back, summed."""

    def state(self, part: Part) -> State:
        """As the operating system has it, not as it was asked to be."""

    def log_tail(self, part: Part) -> str: ...


class MeshDriver(Driver, Protocol):
    mesh_config: MeshConfig

    @property
    def entrance(self) -> Address:
        """Where the load reaches the edge."""

    def admin(self, part: Part) -> Address:
        """Where the runner reaches a part's admin port."""

    def became_ready(self, part: Part) -> None: ...

    def cpu_counters(self, part: Part) -> dict[str, float]:
        """What the operating system has counted of the part's use of the CPU, by name."""

    def ejections(self, part: Part) -> list[bytes]:
        """The lines of a sidecar's ejection log that have not been asked for yet."""

    def requests(self, part: Part) -> list[bytes]:
        """The same of its request log."""
