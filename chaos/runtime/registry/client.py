"""The runner's end of the registry."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict

from chaos.faults.injector import HeartbeatLoss
from chaos.policy.defaults import Config
from chaos.runtime.driver import MeshDriver
from chaos.runtime.http_client import UNANSWERED, ask
from chaos.runtime.interface import CONFIRM_SECONDS
from chaos.runtime.layout import REGISTRY_PART, Part
from chaos.spec.errors import FaultError

# A fault on the registry. None is an outage.
Trouble = HeartbeatLoss | None


class RegistryClient:
    def __init__(self, driver: MeshDriver) -> None:
        self._driver = driver

    def publish(self, resources: Mapping[Part, Config]) -> None:
        self._tell("/publish", {part.owner: each for part, each in resources.items()})

    def confirm(self, subscriptions: Mapping[Part, Sequence[str]]) -> None:
        """Returns once each part holds what was last published under each of these names."""
        subscribers = {(part.owner, name): part for part, names in subscriptions.items() for name in names}
        for node, name in self._tell(
            "/confirm", {"subscriptions": list(subscribers), "timeout": CONFIRM_SECONDS}
        ):
            part = subscribers[node, name]
            raise FaultError(
                f'{part} did not take "{name}" from the registry.\n{self._driver.log_tail(part)}'
            )

    def set_troubles(self, troubles: Sequence[Trouble]) -> None:
        self._tell(
            "/faults", {"is_down": None in troubles, "silences": [asdict(each) for each in troubles if each]}
        )

    def _tell(self, path: str, body: object) -> list[tuple[str, str]]:
        try:
            answer = ask(self._driver.admin(REGISTRY_PART), path, body, timeout=2 * CONFIRM_SECONDS)
        except UNANSWERED as error:
            raise FaultError(f"the registry did not answer: {error}") from None
        return list(json.loads(answer))
