"""The callers of a service stop calling it and use their fallbacks, or go back to calling it."""

from typing import Literal

from chaos.actions.action import Action, MeshOperator
from chaos.capabilities import Capabilities
from chaos.spec.errors import Refused
from chaos.spec.target import Target


class SwitchFallback(Action):
    type: Literal["fallback"]
    service: str
    """The service that is called."""
    switch: Literal["on", "off"] = "on"

    def require_capabilities(self, target: Target, capabilities: Capabilities) -> None:
        super().require_capabilities(target, capabilities)
        target.require_service(self.service, "service")
        if self.service not in target.with_fallbacks:
            raise Refused(f"no call to {self.service} has a fallback. Give one `fallback: true`.", "service")

    def take(self, mesh: MeshOperator, target: Target) -> str:
        mesh.switch_fallback(self.service, is_on=self.switch == "on")
        return f"switched {self.switch} the fallback for {self.service}"
