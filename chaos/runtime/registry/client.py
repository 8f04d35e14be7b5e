"""The runner's client for the registry."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from chaos.faults.injector import HeartbeatLoss
from chaos.runtime.http_client import UNANSWERED, ask
from chaos.runtime.layout import Part
from chaos.spec.errors import FaultError
from chaos.spec.hosts import Address

# None is an outage of the registry.
RegistryFault = HeartbeatLoss | None


@dataclass(frozen=True)
class RegistryClient:
    address: Address
    log_tail: Callable[[Part], str]
    confirm_seconds: float

    def publish(self, resources: Mapping[Part, dict[str, Any]]) -> None:
        self._put("/publish", {part.owner: each for part, each in resources.items()})

    def confirm(self, subscriptions: Mapping[Part, Sequence[str]]) -> None:
        """Returns once each part holds what was last published under each of these names."""
        subscribers = {(part.owner, name): part for part, names in subscriptions.items() for name in names}
        late = self._put("/confirm", {"subscriptions": list(subscribers), "timeout": self.confirm_seconds})
        for node, name in late:
            part = subscribers[node, name]
            raise FaultError(f'{part} did not take "{name}" from the registry.\n{self.log_tail(part)}')

    def set_faults(self, faults: Sequence[RegistryFault]) -> None:
        self._put("/faults", {"is_down": None in faults, "losses": [asdict(each) for each in faults if each]})

    def _put(self, path: str, body: object) -> list[tuple[str, str]]:
        try:
            return list(json.loads(ask(self.address, path, body, timeout=2 * self.confirm_seconds)))
        except UNANSWERED as error:
            raise FaultError(f"the registry did not answer: {error}") from None
