"""`note`, `detected` and `resolved` add a line to the timeline, and change nothing in the mesh."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from chaos.actions.action import Action, MeshOperator
from chaos.recording.events import Kind
from chaos.spec.target import Target

_MOST_CHARACTERS = 2000


class _TimelineEntry(Action):
    text: Annotated[str, Field(max_length=_MOST_CHARACTERS)] = ""

    def take(self, mesh: MeshOperator, target: Target) -> str:
        return self.text


class AddNote(_TimelineEntry):
    kind: ClassVar[Kind] = "note"
    type: Literal["note"]
    text: Annotated[str, Field(min_length=1, max_length=_MOST_CHARACTERS)]


class Detected(_TimelineEntry):
    kind: ClassVar[Kind] = "detected"
    type: Literal["detected"]


class Resolved(_TimelineEntry):
    kind: ClassVar[Kind] = "resolved"
    type: Literal["resolved"]
