"""Every action, by its `type`."""

from typing import Annotated

from pydantic import Field

from chaos.actions.action import Action
from chaos.actions.drain import Drain, Restore
from chaos.actions.fallback import SwitchFallback
from chaos.actions.marks import Detected, Note, Resolved
from chaos.actions.policy import Apply, Rollback
from chaos.actions.restart import Restart
from chaos.actions.scale import Scale
from chaos.faults.by_type import by_type, known_type
from chaos.recording.manifest import Manifest

_Union = Drain | Restore | Restart | Scale | Apply | Rollback | SwitchFallback | Note | Detected | Resolved
ACTIONS: dict[str, type[Action]] = by_type(_Union)
AnyAction = Annotated[_Union, Field(discriminator="type"), known_type("action", ACTIONS)]


def recorded_actions(manifest: Manifest) -> list[Action]:
    return [ACTIONS[settings["type"]].model_validate(settings) for settings in manifest.actions]
