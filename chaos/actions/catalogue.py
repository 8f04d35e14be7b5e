"""Every action by its `type`, and the actions of a saved run or a game day."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import Field

from chaos.actions.action import Action
from chaos.actions.drain import Drain, Restore
from chaos.actions.fallback import SwitchFallback
from chaos.actions.notes import AddNote, Detected, Resolved
from chaos.actions.policy import Apply, Rollback
from chaos.actions.restart import Restart
from chaos.actions.scale import Scale
from chaos.faults.catalogue import by_type, known_type
from chaos.recording.manifest import Manifest

_Union = Drain | Restore | Restart | Scale | Apply | Rollback | SwitchFallback | AddNote | Detected | Resolved
ACTIONS: dict[str, type[Action]] = by_type(_Union)
AnyAction = Annotated[_Union, Field(discriminator="type"), known_type("action", ACTIONS)]


def recorded_actions(manifest: Manifest) -> list[Action]:
    return [ACTIONS[settings["type"]].model_validate(settings) for settings in manifest.actions]


def as_script(
    by_hand: Sequence[Action], triggered: Sequence[Action], duration: float
) -> list[dict[str, Any]]:
    """Turns a game day's actions into a script that an experiment accepts.

    It leaves out those that could never be taken in a run of this length, and lists every rollback after an apply.
    """
    # A game day can pass without them, and so can its replay.
    triggered = [each.model_copy(update={"optional": True}) for each in triggered]
    applies = [each for each in triggered if isinstance(each, Apply)]
    others = [each for each in triggered if not isinstance(each, Apply)]
    actions = [each for each in (*applies, *by_hand, *others) if each.earliest < duration]
    can_roll_back = any(isinstance(each, Apply) for each in actions)
    return [each.as_written() for each in actions if can_roll_back or not isinstance(each, Rollback)]
