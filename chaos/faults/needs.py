"""What a fault needs of its pods in order to be made, and what to use where that is missing."""

from collections.abc import Collection

from chaos.capabilities import Capabilities, ContainerService
from chaos.spec.errors import Refused, suggest
from chaos.spec.target import Pod, Target


def require_sidecar(target: Target, pods: list[Pod], means: Capabilities, instead: str) -> None:
    """For a fault that an HTTP filter of the server's sidecar makes."""
    if not means.owns_mesh:
        raise Refused(
            f"this fault needs a sidecar of meshdrill's own. On an attached target, use {instead}.", "type"
        )
    for pod in pods:
        if target.services[pod.service].speaks_only_tcp:
            raise Refused(
                f"this fault is for HTTP, and {pod.service} speaks plain TCP. Use {instead}.", "type"
            )


def require_registry(means: Capabilities) -> None:
    if not means.owns_mesh:
        raise Refused(
            "this fault needs meshdrill's own registry. On an attached target, put an `outage` on yours.",
            "type",
        )


def require_stand_in(fault: str, target: Target, pods: list[Pod], instead: str) -> None:
    for pod in pods:
        if target.attach or target.services[pod.service].is_own:
            message = f"{fault} changes the stand-in, and {pod.service} runs code of your own. Use {instead}."
            raise Refused(message, "type")


def require_container(pods: list[Pod], means: Capabilities) -> dict[str, ContainerService]:
    """Returns the pods' services in an attached project, by name."""
    _require_attached(pods, means, means.containers, "running service of `attach.compose_project`")
    return {pod.service: means.containers[pod.service] for pod in pods if pod.service in means.containers}


def require_killable(pods: list[Pod], means: Capabilities) -> dict[str, ContainerService]:
    services = require_container(pods, means)
    for name, service in services.items():
        if service.why_not_to_kill:
            raise Refused(
                f"{name} cannot be killed and put back as it was: {service.why_not_to_kill}. "
                "Use an `outage` with `mode: hang`.",
                "service",
            )
    return services


def require_proxy(pods: list[Pod], means: Capabilities) -> None:
    _require_attached(pods, means, means.proxies, "enabled proxy of `attach.toxiproxy`")


def _require_attached(pods: list[Pod], means: Capabilities, found: Collection[str], what: str) -> None:
    for pod in pods:
        if not means.owns_mesh and pod.service not in found:
            advice = suggest(pod.service, sorted(found)) if found else "Name one in the target."
            raise Refused(f"{pod.service} is no {what}. {advice}", "service")
