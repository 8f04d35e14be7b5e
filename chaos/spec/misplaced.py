"""Some defences go on a service and others on a call. One in the wrong place is told where it belongs."""

from collections.abc import Iterator
from typing import Any

from chaos.spec.admission import Admission
from chaos.spec.call_defences import CallDefences
from chaos.spec.errors import KeyPath, Refused
from chaos.spec.sidecar import SidecarDefences

_OF_A_CALL = {*CallDefences.model_fields, "timeout", "retries"}
_OF_A_SERVICE = {*Admission.model_fields, *SidecarDefences.model_fields}


def refuse_misplaced_defences(services: Any) -> Any:
    """Takes them as they are written. Whatever else is wrong with them is for the models to say."""
    for name, service in _entries(services):
        for key, _ in _entries(service):
            if key in _OF_A_CALL:
                raise Refused(
                    f"goes on a call, and not on a service. To guard calls to {name}, write "
                    f"`{{service: {name}, {key}: ...}}` in the `calls` of a service that calls it.",
                    name,
                    key,
                )
        for keys, call in _calls(service):
            for key, _ in _entries(call):
                if key in _OF_A_SERVICE:
                    advice = "Write it beside that service's `replicas` or `latency`."
                    raise Refused(f"goes on a service, and not on a call. {advice}", name, *keys, key)
    return services


def _entries(data: Any) -> list[tuple[Any, Any]]:
    return list(data.items()) if isinstance(data, dict) else []


def _steps(data: Any, key: str) -> list[tuple[KeyPath, Any]]:
    steps = data.get(key) if isinstance(data, dict) else None
    return [((key, n), step) for n, step in enumerate(steps)] if isinstance(steps, list) else []


def _calls(service: Any) -> Iterator[tuple[KeyPath, Any]]:
    behaviours: list[tuple[KeyPath, Any]] = [((), service)]
    for section, named in _entries(service):
        if section in ("routes", "versions"):
            behaviours += [((section, name), behaviour) for name, behaviour in _entries(named)]
    for above, behaviour in behaviours:
        for keys, step in _steps(behaviour, "calls"):
            yield above + keys, step
            yield from ((above + keys + below, call) for below, call in _steps(step, "parallel"))
