"""The actions of a game day, as a script that an experiment accepts."""

from collections.abc import Sequence
from typing import Any

from chaos.actions.action import Action
from chaos.actions.policy import Apply, Rollback


def as_script(
    by_hand: Sequence[Action], triggered: Sequence[Action], duration: float
) -> list[dict[str, Any]]:
    """Less those that could never be taken in a run of this length. A rollback is listed after an apply."""
    # A game day can pass without them, and so can its replay.
    triggered = [each.model_copy(update={"optional": True}) for each in triggered]
    applies = [each for each in triggered if isinstance(each, Apply)]
    others = [each for each in triggered if not isinstance(each, Apply)]
    actions = [each for each in (*applies, *by_hand, *others) if each.earliest < duration]
    can_roll_back = any(isinstance(each, Apply) for each in actions)
    return [each.as_written() for each in actions if can_roll_back or not isinstance(each, Rollback)]
