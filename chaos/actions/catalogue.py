"""Every action, by its `type`."""

from typing import Annotated, Any, get_args

from pydantic import BeforeValidator, Field

from chaos.actions.action import Action
from chaos.actions.drain import Drain, Restore
from chaos.actions.fallback import SwitchFallback
from chaos.actions.marks import Detected, Note, Resolved
from chaos.actions.policy import Apply, Rollback
from chaos.actions.restart import Restart
from chaos.actions.scale import Scale
from chaos.recording.manifest import Manifest
from chaos.spec.errors import Refused, suggest

_Union = Drain | Restore | Restart | Scale | Apply | Rollback | SwitchFallback | Note | Detected | Resolved
ACTIONS: dict[str, type[Action]] = {
    get_args(each.__annotations__["type"])[0]: each for each in get_args(_Union)
}


def _require_known_type(data: Any) -> Any:
    if isinstance(data, dict) and (written := str(data.get("type", ""))) not in ACTIONS:
        raise Refused(f'no action type "{written}". {suggest(written, ACTIONS)}', "type")
    return data


AnyAction = Annotated[_Union, Field(discriminator="type"), BeforeValidator(_require_known_type)]


def recorded_actions(manifest: Manifest) -> list[Action]:
    return [ACTIONS[settings["type"]].model_validate(settings) for settings in manifest.actions]
