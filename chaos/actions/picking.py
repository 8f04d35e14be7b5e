"""An action on some of the pods."""

from chaos.actions.action import Action, Reach
from chaos.faults.picking import matching_pods
from chaos.spec.errors import Refused, suggest
from chaos.spec.target import Target


def require_pod(target: Target, name: str) -> None:
    if name not in (names := [pod.name for pod in target.pods]):
        raise Refused(f'no pod "{name}". {suggest(name, names)}', "pod")


class Picking(Action):
    pod: str | None = None
    """One pod by its name, such as catalog-1. Or else all that match `service`, `zone` and `version`."""
    service: str | None = None
    zone: str | None = None
    version: str | None = None

    def require_means(self, reach: Reach) -> None:
        super().require_means(reach)
        self.select(reach.target)

    def select(self, target: Target) -> list[str]:
        if (self.pod is None) == ((self.service, self.zone, self.version) == (None, None, None)):
            raise Refused(
                "say which pods it is for: either `pod`, or any of `service`, `zone` and `version`."
            )
        if self.pod is None:
            return [pod.name for pod in matching_pods(target, self.service, self.zone, self.version)]
        require_pod(target, self.pod)
        return [self.pod]

    @property
    def picked(self) -> str:
        version, zone = self.version and f"version {self.version}", self.zone and f"zone {self.zone}"
        return ", ".join(filter(None, (self.pod, self.service, version, zone)))
