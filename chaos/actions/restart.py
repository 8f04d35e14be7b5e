"""A pod's logs and stats are saved, and it is drained, killed, started and listed again."""

from typing import Literal, Self

from chaos.actions.action import Action, MeshOperator
from chaos.capabilities import Capabilities
from chaos.recording.recording import Recording
from chaos.recording.series import POD_ACTIVE_REQUESTS, POD_REQUESTS
from chaos.spec.errors import Refused
from chaos.spec.target import Target

# Pods are compared over this many seconds, unless `when` has an `over`.
_RECENT = 2.0


class Restart(Action):
    type: Literal["restart"]
    pod: str | None = None
    """Its name, such as catalog-1."""
    slowest_of: str | None = None
    """Instead of `pod`: a service. The pod that its callers have recently waited longest for is restarted."""

    def check(self) -> None:
        if (self.pod is None) == (self.slowest_of is None):
            raise ValueError("give either `pod`, such as catalog-1, or `slowest_of`, such as catalog.")

    def require_capabilities(self, target: Target, capabilities: Capabilities) -> None:
        super().require_capabilities(target, capabilities)
        if self.slowest_of is None:
            target.require_pod(self.pod or "")
        else:
            target.require_service(self.slowest_of, "slowest_of")

    def with_pod_chosen(self, mesh: MeshOperator) -> Self:
        """Returns a copy that names its pod. The slowest one is chosen only when the action is taken."""
        if self.slowest_of is None:
            return self
        over = (self.when and self.when.over) or _RECENT
        pod = slowest_pod(mesh.recent(over), self.slowest_of, over)
        return self.model_copy(update={"pod": pod, "slowest_of": None})

    def take(self, mesh: MeshOperator, target: Target) -> str:
        assert self.pod is not None
        is_back = mesh.restart(self.pod)
        return f"restarted {self.pod}" + ("" if is_back else ", which did not come back")


def slowest_pod(recording: Recording, service: str, seconds: float) -> str:
    """Callers keep no times for each pod, so this uses Little's law: tries in flight, divided by tries sent."""
    counters = recording.counters
    until = float(counters.sweeps.max(initial=0))

    def waited(pod: str) -> float:
        waiting, sent = (
            counters.find(name, pod=pod, side="caller") for name in (POD_ACTIVE_REQUESTS, POD_REQUESTS)
        )
        in_flight = float(counters.levels(waiting, until - seconds, until).sum())
        return in_flight / max(1, counters.increase(sent, until - seconds, until))

    waits = {pod.name: waited(pod.name) for pod in recording.manifest.pods_of(service)}
    if not any(waits.values()):
        raise Refused(
            f"no caller was seen waiting for {service}, so no pod of it is the slowest.", "slowest_of"
        )
    return max(waits, key=waits.__getitem__)
