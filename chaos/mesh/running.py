"""A running mesh, and what faults do to it.

Faults may overlap, so none of them sets a part's state directly. Each adds a hold, and the part is
brought to the state that its holds add up to.
"""

import json
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager

from chaos.faults.controls import FaultError, Halt, Injection, Role, Slowdown
from chaos.mesh.admin import UNANSWERED, ask
from chaos.mesh.layout import REGISTRY_PART, Part
from chaos.mesh.runtime import Runtime, State

_CONFIRM_SECONDS = 5.0
_START_SECONDS = 60.0


class Mesh:
    def __init__(self, runtime: Runtime) -> None:
        self.runtime = runtime
        # Held while counters are read, and while a part is taken out of `up`.
        self.reading = threading.Lock()
        # The parts that are meant to be answering now.
        self.up: set[Part] = set()
        # How often each part has been killed. Its counters and ejections go with it.
        self.deaths: dict[Part, int] = defaultdict(int)
        self._state: dict[Part, State] = dict.fromkeys(runtime.blueprint.parts, "dead")
        self._halts: dict[Part, list[Halt]] = defaultdict(list)
        self._changes: dict[Part, list[Injection | Slowdown]] = defaultdict(list)
        self._changing = {part: threading.Lock() for part in self._state}

    def start(self) -> None:
        """Returns once every part is ready and has acknowledged its configuration."""
        # Envoy would spin on a registry that is not there yet.
        self._settle([REGISTRY_PART])
        self._settle(list(self._state))

    def injecting(self, pods: Sequence[str], injection: Injection) -> AbstractContextManager[None]:
        return self._changed([Part(pod, "sidecar") for pod in pods], injection)

    def slowing(self, pods: Sequence[str], slowdown: Slowdown) -> AbstractContextManager[None]:
        return self._changed([Part(pod, "application") for pod in pods], slowdown)

    @contextmanager
    def _changed(self, parts: list[Part], change: Injection | Slowdown) -> Iterator[None]:
        def publish(edit: Callable[[list[Injection | Slowdown], Injection | Slowdown], None]) -> None:
            with self._locked(parts):
                for part in parts:
                    edit(self._changes[part], change)
                blueprint = self.runtime.blueprint
                self._tell_registry(
                    "/publish", {part.owner: blueprint.under(part, self._changes[part]) for part in parts}
                )
                # The others catch up when they are back, and confirm it then.
                self._confirm([part for part in parts if part in self.up])

        try:
            publish(list.append)
            yield
        finally:
            publish(list.remove)

    @contextmanager
    def halting(self, pods: Sequence[str], roles: Sequence[Role], how: Halt) -> Iterator[None]:
        parts = [Part(pod, role) for role in roles for pod in pods]
        try:
            with self._locked(parts):
                for part in parts:
                    self._halts[part].append(how)
                self._settle(parts)
            yield
        finally:
            with self._locked(parts):
                strayed = [
                    (part, now) for part in parts if (now := self.runtime.state(part)) != self._state[part]
                ]
                for part in parts:
                    self._halts[part].remove(how)
                self._settle(parts)
        if strayed:
            raise FaultError(f"did not hold: {strayed[0][0]} was {strayed[0][1]} when it was due to end.")

    @contextmanager
    def _locked(self, parts: Sequence[Part]) -> Iterator[None]:
        with ExitStack() as stack:
            for part in sorted(parts):
                stack.enter_context(self._changing[part])
            yield

    def _wanted(self, part: Part) -> State:
        halts = self._halts[part]
        return "dead" if "dead" in halts else "frozen" if halts else "running"

    def _settle(self, parts: Sequence[Part]) -> None:
        def moving(state: Sequence[State], wanted: Sequence[State]) -> list[Part]:
            return [part for part in parts if self._state[part] in state and self._wanted(part) in wanted]

        self._halt(moving(("running", "frozen"), ("dead",)), "dead", self.runtime.kill)
        # An application is back before its sidecar lets traffic in, as a readiness probe would see to.
        for role in ("registry", "application", "sidecar"):
            starting = [part for part in moving(("dead",), ("running", "frozen")) if part.role == role]
            self._revive(starting, self.runtime.start)
        self._revive(sorted(moving(("frozen",), ("running",)), key=lambda part: part.role), self.runtime.thaw)
        self._halt(moving(("running",), ("frozen",)), "frozen", self.runtime.freeze)

    def _halt(self, parts: list[Part], state: Halt, act: Callable[[Sequence[Part]], None]) -> None:
        if not parts:
            return
        for part in parts:
            if self.runtime.state(part) == "dead":
                raise FaultError(f"{part} had already died.\n{self.runtime.log_tail(part)}")
        with self.reading:
            self.up.difference_update(parts)
            for part in parts:
                self._state[part] = state
                self.deaths[part] += state == "dead"
        act(parts)
        deadline = time.monotonic() + _CONFIRM_SECONDS
        for part in parts:
            while self.runtime.state(part) != state:
                if time.monotonic() > deadline:
                    raise FaultError(f"{part} is still {self.runtime.state(part)}, not {state}.")
                time.sleep(0.001)

    def _revive(self, parts: list[Part], act: Callable[[Sequence[Part]], None]) -> None:
        if not parts:
            return
        act(parts)
        for part in parts:
            self._state[part] = "running"
        for part in parts:
            self._await_ready(part)
        self._confirm(parts)
        with self.reading:
            self.up.update(parts)

    def _await_ready(self, part: Part) -> None:
        deadline = time.monotonic() + _START_SECONDS
        while True:
            try:
                ask(self.runtime.admin(part), "/ready", timeout=_CONFIRM_SECONDS)
            except UNANSWERED:
                if self.runtime.state(part) == "dead":
                    raise FaultError(f"{part} ended as it started.\n{self.runtime.log_tail(part)}") from None
                if time.monotonic() > deadline:
                    said = self.runtime.log_tail(part)
                    raise FaultError(f"{part} was not ready after {_START_SECONDS:.0f} s.\n{said}") from None
                time.sleep(0.01)
            else:
                return

    def _confirm(self, parts: Sequence[Part]) -> None:
        subscribers = {
            (part.owner, name): part for part in parts for name in self.runtime.blueprint.subscriptions(part)
        }
        behind = self._tell_registry(
            "/confirm", {"subscriptions": list(subscribers), "timeout": _CONFIRM_SECONDS}
        )
        for node, name in behind:
            part = subscribers[node, name]
            raise FaultError(
                f'{part} did not take "{name}" from the registry.\n{self.runtime.log_tail(part)}'
            )

    def _tell_registry(self, path: str, body: object) -> list[tuple[str, str]]:
        try:
            return list(
                json.loads(ask(self.runtime.admin(REGISTRY_PART), path, body, timeout=2 * _CONFIRM_SECONDS))
            )
        except UNANSWERED as error:
            raise FaultError(f"the registry did not answer: {error}") from None
