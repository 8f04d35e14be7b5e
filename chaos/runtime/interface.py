"""The one interface between a run and what it drills.

A runtime is a subclass of `Runtime`, named `RUNTIME` in `chaos/runtime/NAME/runtime.py`. What it can do is declared in
`chaos/capabilities.py`. It stops, starts and limits its parts through a `Driver`.

Faults may overlap, so none of them sets a part's state directly. Each adds a halt or a limit to the part, and the
part is then brought to the state that all of them add up to.
"""

import threading
import time
from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Any, Protocol, Self

from chaos.capabilities import Capabilities
from chaos.faults.injector import FaultInjector, Halt, Measured, Role
from chaos.plan.plan import Plan
from chaos.recording.series import Series
from chaos.runtime.layout import Part, PartState
from chaos.runtime.probe import Probe, StatsSource
from chaos.runtime.process.processes import Processes
from chaos.spec.errors import FaultError
from chaos.spec.target import Target

# How long a part has to confirm a change.
CONFIRM_SECONDS = 5.0
_THROTTLING_PERIOD = 0.25

# Returns running totals of the traffic to services.
TrafficCounter = Callable[[], Mapping[Series, int]]


@dataclass(frozen=True)
class StartContext:
    processes: Processes
    # It is closed when the run ends.
    stack: ExitStack
    say: Callable[[str], None]
    is_cancelled: Callable[[], bool]
    # Other runs share the machine.
    beside_others: bool


class Driver(Protocol):
    """Starts, stops and limits processes or containers."""

    def start(self, parts: Sequence[Part]) -> None: ...

    def kill(self, parts: Sequence[Part]) -> None: ...

    def freeze(self, parts: Sequence[Part]) -> None: ...

    def thaw(self, parts: Sequence[Part]) -> None: ...

    def limit_cpu(self, part: Part, cpus: float | None) -> None:
        """None puts back the limit that the part had."""

    def throttling(self, parts: Sequence[Part]) -> Measured:
        """The parts' total number of scheduling periods, and of those in which they were throttled."""

    def state(self, part: Part) -> PartState:
        """The state that the operating system reports, which may not be the one that was asked for."""

    def log_tail(self, part: Part) -> str: ...

    def is_short_of_files(self, part: Part) -> bool:
        """Whether the part is close to its limit of open files."""


class Runtime(FaultInjector, ABC):
    # The fields of the load's job that say where to send it. `create` sets this.
    load_destination: dict[str, Any]

    def __init__(self, driver: Driver, parts: Sequence[Part], state: PartState) -> None:
        self.driver = driver
        # This is held while counters are read, and while a part is taken out of `up`.
        self.reading = threading.Lock()
        # The parts that are meant to be running now.
        self.up: set[Part] = set(parts) if state == "running" else set()
        # How often each part has been killed. A kill resets its counters and ends its ejections.
        self.deaths: Counter[Part] = Counter()
        self._state: dict[Part, PartState] = dict.fromkeys(parts, state)
        self._halts: dict[Part, list[Halt]] = defaultdict(list)
        self._limits: dict[Part, list[float]] = defaultdict(list)
        self._changing = {part: threading.Lock() for part in parts}

    @classmethod
    def discover(cls, target: Target, allowed_hosts: Sequence[str]) -> Capabilities:
        """Asks a system that already runs what it consists of, and changes nothing. Raises Refused."""
        raise NotImplementedError

    @classmethod
    def require_prerequisites(cls, plan: Plan) -> None:
        """Raises InputError or FaultError for whatever is known to be missing before anything is started."""

    @classmethod
    @abstractmethod
    def create(cls, plan: Plan, context: StartContext) -> Self:
        """Returns once the target is ready for load."""

    @abstractmethod
    def sources(self) -> list[StatsSource]: ...

    @abstractmethod
    def traffic_counters(self) -> list[TrafficCounter]:
        """The judge uses their counts to tell the load's traffic from that of other clients and background jobs."""

    @abstractmethod
    def _await_ready(self, parts: list[Part]) -> None: ...

    def _start_order(self, parts: list[Part]) -> list[list[Part]]:
        """Each group is started when the one before it is ready."""
        return [parts]

    def _after_kill(self, parts: list[Part]) -> None:
        pass

    def probes(self, stats_filter: str) -> list[Probe]:
        return [Probe(source, stats_filter) for source in self.sources()]

    def is_readable(self, part: Part) -> bool:
        # A part with a CPU limit would delay the reading of all the others.
        return part in self.up and not self._limits[part]

    def readable_sidecars(self) -> Iterator[StatsSource]:
        return (
            each for each in self.sources() if each.part.role == "sidecar" and self.is_readable(each.part)
        )

    @contextmanager
    def halting(self, pods: Sequence[str], roles: Sequence[Role], how: Halt) -> Iterator[Measured | None]:
        parts = [part for role in roles for pod in pods if (part := Part(pod, role)) in self._state]
        try:
            with self._locked(parts):
                for part in parts:
                    self._halts[part].append(how)
                self._reconcile(parts)
            yield None
        finally:
            with self._locked(parts):
                unexpected = [
                    (part, now) for part in parts if (now := self.driver.state(part)) != self._state[part]
                ]
                self._state.update(unexpected)
                for part in parts:
                    self._halts[part].remove(how)
                self._reconcile(parts)
        if unexpected:
            raise FaultError(
                f"it did not last until its end: {unexpected[0][0]} was {unexpected[0][1]} at that time."
            )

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
            with _measuring_throttling(self.driver, parts) as measured:
                yield measured
        finally:
            change(list.remove)

    @contextmanager
    def _locked(self, parts: Sequence[Part]) -> Iterator[None]:
        with ExitStack() as stack:
            for part in sorted(parts):
                stack.enter_context(self._changing[part])
            yield

    def _wanted(self, part: Part) -> PartState:
        halts = self._halts[part]
        return "dead" if "dead" in halts else "frozen" if halts else "running"

    def _reconcile(self, parts: Sequence[Part]) -> None:
        def moving(state: Sequence[PartState], wanted: Sequence[PartState]) -> list[Part]:
            return [part for part in parts if self._state[part] in state and self._wanted(part) in wanted]

        self._halt(moving(("running", "frozen"), ("dead",)), "dead", self.driver.kill)
        for group in self._start_order(moving(("dead",), ("running", "frozen"))):
            self._resume(group, self.driver.start)
        self._resume(sorted(moving(("frozen",), ("running",)), key=lambda part: part.role), self.driver.thaw)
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
            self._after_kill(parts)

    def _await_state(self, parts: list[Part], state: PartState) -> None:
        deadline = time.monotonic() + CONFIRM_SECONDS
        for part in parts:
            while (now := self.driver.state(part)) != state:
                if time.monotonic() > deadline:
                    raise FaultError(f"{part} is {now}, not {state}.\n{self.driver.log_tail(part)}")
                time.sleep(0.001)

    def _resume(self, parts: list[Part], act: Callable[[Sequence[Part]], None]) -> None:
        if not parts:
            return
        act(parts)
        self._state.update(dict.fromkeys(parts, "running"))
        self._await_ready(parts)
        with self.reading:
            self.up.update(parts)


@contextmanager
def _measuring_throttling(driver: Driver, parts: Sequence[Part]) -> Iterator[Measured]:
    """At the end, fills what it yields with the rise from the first reading to the last.

    Docker can take a second to answer. It is asked in the background, so that the fault starts and ends on time.
    """
    readings: list[Measured] = []
    ended = threading.Event()

    def keep_reading() -> None:
        while len(readings) < 2 or not ended.is_set():
            readings.append(driver.throttling(parts))
            ended.wait(_THROTTLING_PERIOD)

    thread = ThreadPoolExecutor(1)
    reading = thread.submit(keep_reading)
    thread.shutdown(wait=False)
    measured: Measured = {}
    try:
        yield measured
    finally:
        ended.set()
    if wait([reading], None if len(readings) < 2 else 0).done:
        reading.result()
    measured.update({name: now - readings[0][name] for name, now in readings[-1].items()})
