"""Actions that change nothing but the timeline."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from chaos.actions.action import Action, Operations
from chaos.recording.events import Kind
from chaos.spec.target import Target

_MOST_CHARACTERS = 2000


class _Mark(Action):
    text: Annotated[str, Field(max_length=_MOST_CHARACTERS)] = ""

    def take(self, mesh: Operations, target: Target) -> str:
        return self.text


class Note(_Mark):
    kind: ClassVar[Kind] = "note"
    type: Literal["note"]
    text: Annotated[str, Field(min_length=1, max_length=_MOST_CHARACTERS)]


class Detected(_Mark):
    kind: ClassVar[Kind] = "detected"
    type: Literal["detected"]


class Resolved(_Mark):
    kind: ClassVar[Kind] = "resolved"
    type: Literal["resolved"]
