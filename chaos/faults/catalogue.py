"""Every fault, by its `type`."""

from collections.abc import Collection
from typing import Annotated, Any, get_args

from pydantic import BeforeValidator, Field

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
from chaos.spec.errors import Refused, suggest


def by_type(union: Any) -> dict[str, Any]:
    """Maps the `type` that users write to its model, for a union of faults or of actions."""
    return {get_args(each.__annotations__["type"])[0]: each for each in get_args(union)}


def known_type(noun: str, types: Collection[str]) -> BeforeValidator:
    def require(data: Any) -> Any:
        if isinstance(data, dict):
            if "type" not in data:
                raise Refused(f'the key "type" is required. {suggest("", types)}')
            if (written := str(data["type"])) not in types:
                raise Refused(f'no {noun} type "{written}". {suggest(written, types)}', "type")
        return data

    return BeforeValidator(require)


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
    """Returns the pods that were recorded for a fault, and those that `scale` added and it also affected."""
    planned, added = manifest.faults[index], manifest.added_pods
    affected = fault_from(planned.settings).scope(index, manifest.target, added).pods if added else []
    return [
        *planned.pods,
        *(pod.name for pod in added if pod.name in affected and pod.name not in planned.pods),
    ]
