"""What the page may ask of a game day. Each is checked as the same keys in an experiment would be."""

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


class _Act(Model):
    action: AnyAction
    name: Annotated[str, matching(r"[^\x00-\x1f\x7f]{0,40}", "a name of up to 40 characters")] = ""


class _Start(Model):
    offered: Annotated[int, Field(ge=0)] | None = None
    # Or else a fault as an experiment has it, in YAML.
    written: str = ""


class _AdHoc(Model):
    fault: AnyFault


class _Stop(Model):
    index: int


class _Load(Model):
    rate: Annotated[Rate, Positive]


def _act(game: GameDay, role: Role, body: Document) -> None:
    asked = body.validate(_Act)
    for key in asked.action.model_fields_set & {"at", "when"}:
        raise Refused("is for scripts. An action from the page is taken at once.", "action", key)
    # The role is always there, so that nobody can sign as the facilitator or the script.
    name = asked.name.strip()
    by = FACILITATOR if role == "facilitator" else f"{name} ({role})" if name else role
    game.take(asked.action, by)


def _start(game: GameDay, role: Role, body: Document) -> None:
    asked, offered = body.validate(_Start), game.plan.manifest.offered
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
        raise Refused("is for scripts. A fault from the page starts at once.", "at")
    game.start_fault(Document({"fault": written[0] | {"at": "0s"}}, body.file).validate(_AdHoc).fault)


FOR_EVERYONE: dict[str, Command] = {"act": _act}
FOR_THE_FACILITATOR: dict[str, Command] = {
    "start": _start,
    "stop": lambda game, _, body: game.stop_fault(body.validate(_Stop).index),
    "load": lambda game, _, body: game.set_rate(body.validate(_Load).rate),
    "undo": lambda game, *_: game.undo_everything(),
    "end": lambda game, *_: game.end(),
}
