"""Every fault, by its `type`."""

from typing import Annotated, Any

from pydantic import Field

from chaos.faults.by_type import by_type, known_type
from chaos.faults.cold_start import ColdStart
from chaos.faults.cpu_limit import CpuLimit
from chaos.faults.crash import Crash
from chaos.faults.errors import Errors
from chaos.faults.fault import Fault
from chaos.faults.flapping import Flapping
from chaos.faults.latency import Latency
from chaos.faults.outage import Outage
from chaos.faults.partition import Partition
from chaos.faults.registry_outage import RegistryOutage
from chaos.faults.slow_pod import SlowPod
from chaos.faults.toxic import Toxic
from chaos.recording.manifest import Manifest

_Union = (
    Latency
    | Errors
    | SlowPod
    | ColdStart
    | Outage
    | Crash
    | Toxic
    | Partition
    | CpuLimit
    | RegistryOutage
    | Flapping
)
FAULTS: dict[str, type[Fault]] = by_type(_Union)
AnyFault = Annotated[_Union, Field(discriminator="type"), known_type("fault", FAULTS)]


def fault_from(settings: dict[str, Any]) -> Fault:
    return FAULTS[settings["type"]].model_validate(settings)


def recorded_faults(manifest: Manifest) -> list[Fault]:
    return [fault_from(fault.settings) for fault in manifest.faults]


def pods_under(manifest: Manifest, index: int) -> list[str]:
    """Those that were recorded for a fault, and the added ones on which it held too."""
    planned, added = manifest.faults[index], manifest.added_pods
    aimed = fault_from(planned.settings).scope(index, manifest.target, added).pods if added else []
    return [*planned.pods, *(pod.name for pod in added if pod.name in aimed and pod.name not in planned.pods)]
