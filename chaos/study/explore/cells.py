"""The cells of the matrix: one fault, on one service or zone."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from chaos.analysis.ejection import Failure
from chaos.spec.errors import InputError, suggest

if TYPE_CHECKING:
    # `--help` lists FAULTS, and loads no model for that.
    from chaos.spec.target import Target

SERVICE_FAULTS = ("bad-pod", "slow-pod", "error-burst", "crash", "hang")
ZONE_OUTAGE, SPIKE = "zone-outage", "spike"
FAULTS = (*SERVICE_FAULTS, ZONE_OUTAGE, SPIKE)
# For a budget that does not reach: a crash is much like a bad pod, and a slow pod like a hang.
_MOST_TELLING_FIRST = ("hang", "bad-pod", "error-burst", ZONE_OUTAGE, SPIKE, "slow-pod", "crash")


@dataclass(frozen=True)
class Cell:
    fault: str
    # A service or a zone. Empty for what is about the whole target.
    on: str = ""

    @property
    def name(self) -> str:
        """Also a file's name. No zone has a + in it."""
        return "-".join(filter(None, (self.fault, self.on.replace("/", "+"))))


HEALTHY = Cell("no-fault")


def failure_of(fault: str) -> Failure:
    """What callers see of it. A crashed application's sidecar lives, and answers."""
    return "no answer" if fault in ("hang", "slow-pod", ZONE_OUTAGE) else "503"


def every_cell(target: "Target") -> list[Cell]:
    """In the order in which they are run."""
    zones = list(dict.fromkeys(pod.zone for pod in target.pods))
    places = {ZONE_OUTAGE: zones if len(zones) > 1 else [], SPIKE: [""]}
    return [Cell(fault, on) for fault in _MOST_TELLING_FIRST for on in places.get(fault, target.services)]


def chosen_cells(target: "Target", services: Sequence[str], faults: Sequence[str]) -> list[Cell]:
    """Naming services leaves out the faults that are on no service, unless those are named too."""
    for name in services:
        if name not in target.services:
            advice = suggest(name, target.services)
            raise InputError(f'--service {name}: no such service in target "{target.name}". {advice}')
    faults = faults or (SERVICE_FAULTS if services else FAULTS)
    cells = [
        cell
        for cell in every_cell(target)
        if cell.fault in faults and (cell.fault not in SERVICE_FAULTS or not services or cell.on in services)
    ]
    if not cells:
        raise InputError(f'--fault {ZONE_OUTAGE}: every pod of target "{target.name}" is in one zone.')
    return cells
