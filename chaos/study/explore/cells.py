"""The cells of an exploration's matrix. A cell is one fault on one service or zone."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from chaos.spec.errors import InputError, suggest

if TYPE_CHECKING:
    # `--help` imports this module to list FAULTS, and should not have to import pydantic.
    from chaos.analysis.ejection import Failure
    from chaos.spec.target import Target

SERVICE_FAULTS = ("bad-pod", "slow-pod", "error-burst", "crash", "hang")
ZONE_OUTAGE, SPIKE = "zone-outage", "spike"
FAULTS = (*SERVICE_FAULTS, ZONE_OUTAGE, SPIKE)
# The last two matter least if --budget runs out: a slow pod is much like a hang, and a crash like a bad pod.
_RUN_ORDER = ("hang", "bad-pod", "error-burst", ZONE_OUTAGE, SPIKE, "slow-pod", "crash")


@dataclass(frozen=True)
class Cell:
    fault: str
    # A service or a zone. It is empty if the fault is on the whole target.
    on: str = ""

    @property
    def name(self) -> str:
        """It is also used as a file name. A zone's name cannot contain +, so no two cells get the same one."""
        return "-".join(filter(None, (self.fault, self.on.replace("/", "+"))))


HEALTHY = Cell("no-fault")


def failure_of(fault: str) -> "Failure":
    """How the fault looks to a caller. After a crash, the pod's sidecar is still up and answers 503."""
    return "no answer" if fault in ("hang", "slow-pod", ZONE_OUTAGE) else "503"


def every_cell(target: "Target") -> list[Cell]:
    """Lists the cells in the order in which they are run."""
    zones = list(dict.fromkeys(pod.zone for pod in target.pods))
    places = {ZONE_OUTAGE: zones if len(zones) > 1 else [], SPIKE: [""]}
    return [Cell(fault, on) for fault in _RUN_ORDER for on in places.get(fault, target.services)]


def chosen_cells(target: "Target", services: Sequence[str], faults: Sequence[str]) -> list[Cell]:
    """With --service, the zone outage and the spike are left out unless --fault names them."""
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
