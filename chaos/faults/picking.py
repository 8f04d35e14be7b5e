"""Which pods the keys `service`, `zone`, `version` and `pods` pick, in a fault or an action."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import BeforeValidator, WithJsonSchema

from chaos.spec.errors import Refused, suggest
from chaos.spec.target import Pod, Target
from chaos.spec.units import SHARE


def _count_or_share(value: Any) -> Any:
    if type(value) is int and value > 0:
        return value
    if isinstance(value, str) and value.endswith("%") and 0 < SHARE.parse(value) <= 1:
        return value
    raise ValueError("write a count of 1 or more, or a share such as 50%.")


PodCount = Annotated[
    int | str,
    BeforeValidator(_count_or_share),
    WithJsonSchema({"anyOf": [{"type": "integer", "minimum": 1}, {"type": "string", "pattern": "%$"}]}),
]


def with_spares(target: Target, spares: Sequence[Pod]) -> Target:
    grown = target.model_copy()
    # Raising `replicas` instead would renumber the pods of every later version.
    vars(grown)["pods"] = [*target.pods, *spares]
    return grown


def matching_pods(target: Target, service: str | None, zone: str | None, version: str | None) -> list[Pod]:
    if (service, zone, version) == (None, None, None):
        raise Refused("say which pods it is for, with `service`, `zone` or `version`.")
    pods = target.pods
    if service is not None:
        target.require_service(service, "service")
        pods = [pod for pod in pods if pod.service == service]
    if version is not None:
        versions = dict.fromkeys(pod.version for pod in pods if pod.version)
        if version not in versions:
            raise Refused(f"matches no pod. {suggest(version, versions)}", "version")
        pods = [pod for pod in pods if pod.version == version]
    if zone is not None:
        target.require_zone(zone, "zone")
        zones = ", ".join(dict.fromkeys(pod.zone for pod in pods))
        if not (pods := [pod for pod in pods if pod.is_in(zone)]):
            raise Refused(f"matches no pod: those picked so far are in {zones}.", "zone")
    if not pods:
        raise Refused("matches no pod: the service has none.", "service")
    return pods


def first_of(pods: list[Pod], wanted: int | str) -> list[Pod]:
    count = math.ceil(round(SHARE.parse(wanted) * len(pods), 9)) if isinstance(wanted, str) else wanted
    if count > len(pods):
        raise Refused(f"asks for {count} pods, but only {len(pods)} match.", "pods")
    # One pod of each service before a second of any, so that half a zone is not all of one service.
    seen: Counter[str] = Counter()
    turn = {}
    for pod in pods:
        turn[pod.name] = seen[pod.service]
        seen[pod.service] += 1
    return sorted(pods, key=lambda pod: turn[pod.name])[:count]
