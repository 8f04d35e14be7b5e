"""What a timeline is played on: a mesh of our own, or an attached system.

Faults may overlap, so none of them sets a part's state directly. Each adds a hold, and the part is
brought to the state that its holds add up to.
"""

import threading
import time
from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field

from chaos.faults.injector import FaultInjector, Halt, Measured, Role
from chaos.policy.effective.route import Route
from chaos.runtime.driver import Driver, State
from chaos.runtime.layout import Address, Part
from chaos.runtime.throttling import measuring_throttling
from chaos.spec.errors import FaultError

CONFIRM_SECONDS = 5.0


@dataclass(frozen=True)
class StatsSource:
    """A part that has counters, and what their names refer to."""

    part: Part
    admin: Address
    service: str
    # By the name in a stat: the service of each cluster, the pod at each address, and each route.
    clusters: Mapping[str, str] = field(default_factory=dict)
    pods: Mapping[str, str] = field(default_factory=dict)
    routes: Mapping[str, Route] = field(default_factory=dict)
    ejections: Callable[[], list[bytes]] | None = None
    requests: Callable[[], list[bytes]] = list
    cpu_counters: Callable[[], dict[str, float]] = dict


class Runtime(FaultInjector, ABC):
    def __init__(self, machine: Driver, parts: Sequence[Part], state: State) -> None:
        self.driver = machine
        # Held while counters are read, and while a part is taken out of `up`.
        self.reading = threading.Lock()
        # The parts that are meant to be running now.
        self.up: set[Part] = set(parts) if state == "running" else set()
        # How often each part has been killed. Its counters and ejections go with it.
        self.deaths: Counter[Part] = Counter()
        self._state: dict[Part, State] = dict.fromkeys(parts, state)
        self._halts: dict[Part, list[Halt]] = defaultdict(list)
        self._limits: dict[Part, list[float]] = defaultdict(list)
        self._changing = {part: threading.Lock() for part in parts}

    @abstractmethod
    def sources(self) -> list[StatsSource]: ...

    @abstractmethod
    def _waves(self, parts: list[Part]) -> list[list[Part]]:
        """The order in which to start parts."""

    @abstractmethod
    def _await_ready(self, parts: list[Part]) -> None: ...

    def _killed(self, parts: list[Part]) -> None:
        """What else has to follow a kill."""

    def is_readable(self, part: Part) -> bool:
        # One that is short of CPU would hold up the reading of all the others.
        return part in self.up and not self._limits[part]

    @contextmanager
    def halting(self, pods: Sequence[str], roles: Sequence[Role], how: Halt) -> Iterator[Measured | None]:
        parts = [part for role in roles for pod in pods if (part := Part(pod, role)) in self._state]
        try:
            with self._locked(parts):
                for part in parts:
                    self._halts[part].append(how)
                self._settle(parts)
            yield None
        finally:
            with self._locked(parts):
                strayed = [
                    (part, now) for part in parts if (now := self.driver.state(part)) != self._state[part]
                ]
                self._state.update(strayed)
                for part in parts:
                    self._halts[part].remove(how)
                self._settle(parts)
        if strayed:
            raise FaultError(f"it did not hold: {strayed[0][0]} was {strayed[0][1]} when it was due to end.")

    @contextmanager
    def limiting_cpu(self, pods: Sequence[str], cpus: float) -> Iterator[Measured]:
        parts = [Part(pod, "application") for pod in pods]

        def change(edit: Callable[[list[float], float], None]) -> None:
            with self._locked(parts):
                with self.reading:
                    for part in parts:
                        edit(self._limits[part], cpus)
                for part in parts:
                    self.driver.limit_cpu(part, min(self._limits[part], default=None))

        try:
            change(list.append)
            with measuring_throttling(self.driver, parts) as measured:
                yield measured
        finally:
            change(list.remove)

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

        self._halt(moving(("running", "frozen"), ("dead",)), "dead", self.driver.kill)
        for wave in self._waves(moving(("dead",), ("running", "frozen"))):
            self._revive(wave, self.driver.start)
        self._revive(sorted(moving(("frozen",), ("running",)), key=lambda part: part.role), self.driver.thaw)
        self._halt(moving(("running",), ("frozen",)), "frozen", self.driver.freeze)

    def _halt(self, parts: list[Part], state: Halt, act: Callable[[Sequence[Part]], None]) -> None:
        if not parts:
            return
        for part in parts:
            if self.driver.state(part) == "dead":
                raise FaultError(f"{part} had already died.\n{self.driver.log_tail(part)}")
        with self.reading:
            self.up.difference_update(parts)
            self._state.update(dict.fromkeys(parts, state))
            self.deaths.update(parts if state == "dead" else ())
        act(parts)
        self._await_state(parts, state)
        if state == "dead":
            self._killed(parts)

    def _await_state(self, parts: list[Part], state: State) -> None:
        deadline = time.monotonic() + CONFIRM_SECONDS
        for part in parts:
            while (now := self.driver.state(part)) != state:
                if time.monotonic() > deadline:
                    raise FaultError(f"{part} is {now}, not {state}.\n{self.driver.log_tail(part)}")
                time.sleep(0.001)

    def _revive(self, parts: list[Part], act: Callable[[Sequence[Part]], None]) -> None:
        if not parts:
            return
        act(parts)
        self._state.update(dict.fromkeys(parts, "running"))
        self._await_ready(parts)
        with self.reading:
            self.up.update(parts)
