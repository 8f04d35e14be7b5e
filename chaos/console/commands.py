"""The commands that the page can send to a game day. They are validated like the same keys in an experiment."""

from collections.abc import Callable
from typing import Annotated, Any

from pydantic import Field

from chaos.actions.catalogue import AnyAction
from chaos.console.auth import Role
from chaos.faults.catalogue import AnyFault, fault_from
from chaos.run.game_day import FACILITATOR, GameDay
from chaos.spec.document import Document, parse_documents
from chaos.spec.errors import Refused
from chaos.spec.model import Model, matching
from chaos.spec.units import Positive, Rate

Command = Callable[[GameDay, Role, Document], None]


class _ActBody(Model):
    action: AnyAction
    name: Annotated[str, matching(r"[^\x00-\x1f\x7f]{0,40}", "a name of up to 40 characters")] = ""


class _StartBody(Model):
    # The index of one of the experiment's faults.
    offered: Annotated[int, Field(ge=0)] | None = None
    # Used if there is no index: a fault in YAML, written as in an experiment.
    written: str = ""


class _WrittenFault(Model):
    fault: AnyFault


class _StopBody(Model):
    index: int


class _LoadBody(Model):
    rate: Annotated[Rate, Positive]


def _take_action(game: GameDay, role: Role, body: Document) -> None:
    asked = body.validate(_ActBody)
    for key in asked.action.model_fields_set & {"at", "when"}:
        raise Refused(
            "can be used only in an experiment file. An action from the page is taken at once.", "action", key
        )
    # The role is always added to the name, so that nobody can pose as the facilitator or the script.
    name = asked.name.strip()
    by = FACILITATOR if role == "facilitator" else f"{name} ({role})" if name else role
    game.take(asked.action, by)


def _start_fault(game: GameDay, role: Role, body: Document) -> None:
    asked, offered = body.validate(_StartBody), game.plan.manifest.offered
    if asked.offered is not None:
        if asked.offered >= len(offered):
            raise Refused(f"the experiment has no fault {asked.offered}.")
        settings = {key: value for key, value in offered[asked.offered].settings.items() if key != "duration"}
        game.start_fault(fault_from(settings))
        return
    written: list[Any] = [
        each.data for each in parse_documents(asked.written.encode(errors="replace"), "fault")
    ]
    if len(written) != 1 or not isinstance(written[0], dict):
        raise Refused("write one fault, such as {type: errors, service: catalog, pods: 1}.")
    if "at" in written[0]:
        raise Refused("can be used only in an experiment file. A fault from the page starts at once.", "at")
    game.start_fault(Document({"fault": written[0] | {"at": "0s"}}, body.file).validate(_WrittenFault).fault)


FOR_EVERYONE: dict[str, Command] = {"act": _take_action}
FOR_THE_FACILITATOR: dict[str, Command] = {
    "start": _start_fault,
    "stop": lambda game, _, body: game.stop_fault(body.validate(_StopBody).index),
    "load": lambda game, _, body: game.set_rate(body.validate(_LoadBody).rate),
    "undo": lambda game, *_: game.undo_everything(),
    "end": lambda game, *_: game.end(),
}
