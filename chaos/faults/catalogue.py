"""Every fault, by its `type`."""

from typing import Annotated, Any

from pydantic import Field

from chaos.faults.by_type import by_type, known_type
from chaos.faults.cold_start import ColdStart
from chaos.faults.cpu_limit import CpuLimit
from chaos.faults.crash import Crash
from chaos.faults.errors import Errors
from chaos.faults.fault import Aim, Fault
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


def aimed_faults(manifest: Manifest) -> list[tuple[Fault, Aim]]:
    return [
        (fault, fault.aim(index, manifest.target, manifest.added_pods))
        for index, fault in enumerate(recorded_faults(manifest))
    ]
