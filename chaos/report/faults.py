"""The faults that a run really had, at the times at which it had them."""

from dataclasses import dataclass

from chaos.faults.catalogue import recorded_faults
from chaos.recording.recording import Recording


@dataclass(frozen=True)
class PlayedFault:
    kind: str
    text: str
    pods: list[str]
    start: float
    # The end of the recording, for one that was not seen to be undone.
    end: float
    was_undone: bool


def played_faults(recording: Recording) -> list[PlayedFault]:
    planned = dict(
        enumerate(zip(recorded_faults(recording.manifest), recording.manifest.faults, strict=True))
    )
    played = []
    for event in recording.happened("fault_started"):
        ends = [each.t for each in recording.happened("fault_ended", fault=event.fault) if each.t >= event.t]
        kind, text, pods = "fault", event.detail or "a fault", list[str]()
        if event.fault in planned:
            fault, plan = planned[event.fault]
            kind, text, pods = fault.type, fault.describe(plan.pods), plan.pods
        played.append(PlayedFault(kind, text, pods, event.t, min(ends, default=recording.end), bool(ends)))
    return played


def faulted_pods(recording: Recording) -> set[str]:
    return {pod for fault in played_faults(recording) for pod in fault.pods}


def faulted_services(recording: Recording) -> list[str]:
    pods, manifest = faulted_pods(recording), recording.manifest
    return [
        name for name in manifest.target.services if any(pod.name in pods for pod in manifest.pods_of(name))
    ]
