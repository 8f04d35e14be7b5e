"""The experiment file."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field, SkipValidation

from chaos.actions.catalogue import AnyAction
from chaos.faults.catalogue import AnyFault
from chaos.judge.check import Check, Criteria
from chaos.spec.errors import Refused, suggest
from chaos.spec.load import Load
from chaos.spec.model import Model, empty_list
from chaos.spec.originals import Redacted
from chaos.spec.target import Target, Title
from chaos.spec.units import Duration, Positive

MAX_DURATION = 86400


class Control(Model):
    """The same drill with the defence taken away."""

    policies: list[str] | None = None
    """Replaces the experiment's policies."""
    set: dict[str, Any] = Field(default_factory=dict)
    """PATH: VALUE, as for --set. A value of null takes the key away."""
    must_fail: Annotated[list[str], Field(min_length=1)] | None = None
    """The checks that have to fail, by signal or name. Default: any."""

    def check(self) -> None:
        if self.policies is None and not self.set:
            raise ValueError("a control needs `policies`, `set` or both, to take the defence away.")
        for path in self.set:
            if path.split(".")[0] in ("expect", "control"):
                raise Refused(
                    "a control is judged by the experiment's own checks, and cannot change them.", "set", path
                )


class About(Model):
    """The experiment's entry in a catalogue of defences. It changes nothing in a run."""

    incident: Title
    """What goes wrong."""
    defence: Title
    """What protects users from the incident."""
    line: Title
    """The line of a target, a manifest or the experiment that turns the defence on."""


class Experiment(Criteria):
    name: Title | None = None
    """Default: the file's name."""
    hypothesis: str = ""
    about: About | None = None
    # It is validated separately, because it may be in another file.
    target: SkipValidation[str | Target]
    """A bundled name, a path relative to this file, or the target itself."""
    policies: list[str] | None = None
    """Replaces the target's list. An empty list means Istio's defaults."""
    seed: Annotated[int, Field(ge=0, lt=2**63)] = 1
    duration: Annotated[Duration, Positive]
    load: Load | None = None
    """Default: the target's."""
    faults: Annotated[list[AnyFault], Field(max_length=1000)] = empty_list()
    actions: Annotated[list[AnyAction], Field(max_length=1000)] = empty_list()
    """What responders or their automation do, `at` a time or `when` a signal crosses a bound."""
    control: Control | None = None
    redacted: Redacted | None = None
    """In a saved experiment: where to get the values that were not saved, because they may be secret."""

    def each_watched_check(self) -> Iterator[tuple[tuple[str | int, ...], Check]]:
        """Yields every check and every action's `when`, each with its key path."""
        yield from self.each_check()
        yield from ((("actions", n, "when"), each.when) for n, each in enumerate(self.actions) if each.when)

    def check(self) -> None:
        if self.duration > MAX_DURATION:
            raise Refused("must be at most 24h.", "duration")
        for index, fault in enumerate(self.faults):
            with Refused.below("faults", index):
                fault.require_within(self.duration)
        for index, action in enumerate(self.actions):
            with Refused.below("actions", index):
                action.require_within(self.duration)
        names = dict.fromkeys(name for check in self.expect for name in (check.signal, check.name) if name)
        for index, name in enumerate((self.control and self.control.must_fail) or []):
            if name not in names:
                raise Refused(
                    f'`expect` has no check "{name}". {suggest(name, names)}', "control", "must_fail", index
                )
