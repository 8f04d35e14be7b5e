"""Every fault, by its `type`."""

from typing import Annotated, Any, get_args

from pydantic import BeforeValidator, Field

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
from chaos.spec.errors import Refused, suggest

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
FAULTS: dict[str, type[Fault]] = {
    get_args(each.__annotations__["type"])[0]: each for each in get_args(_Union)
}


def _require_known_type(data: Any) -> Any:
    if isinstance(data, dict):
        if "type" not in data:
            raise Refused(f'the key "type" is required. {suggest("", FAULTS)}')
        if str(data["type"]) not in FAULTS:
            raise Refused(f'no fault type "{data["type"]}". {suggest(str(data["type"]), FAULTS)}', "type")
    return data


AnyFault = Annotated[_Union, Field(discriminator="type"), BeforeValidator(_require_known_type)]


def recorded_faults(manifest: Manifest) -> list[Fault]:
    return [FAULTS[fault.settings["type"]].model_validate(fault.settings) for fault in manifest.faults]


def aimed_faults(manifest: Manifest) -> list[tuple[Fault, Aim]]:
    return [
        (fault, Aim(index, planned.pods, fault.links(manifest.target, planned.pods)))
        for index, (fault, planned) in enumerate(zip(recorded_faults(manifest), manifest.faults, strict=True))
    ]
