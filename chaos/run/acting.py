"""Takes actions, one at a time, and writes each down."""

import math
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext

from chaos.actions.action import Action
from chaos.actions.catalogue import recorded_actions
from chaos.judge.check import Trigger
from chaos.judge.evaluate import first_triggered
from chaos.plan.plan import Plan
from chaos.recording.recording import Recording
from chaos.recording.writer import Recorder
from chaos.run.clock import Clock
from chaos.run.live_requests import LiveRequests
from chaos.run.operator import Operator
from chaos.run.tail import Tail
from chaos.spec.errors import FaultError, InputError, Refused

SCRIPT = "script"
_WATCH_EVERY = 0.1


def watch(
    recorder: Recorder,
    live: LiveRequests,
    clock: Clock,
    tripwires: Iterable[Trigger],
    until: threading.Event,
) -> Iterator[tuple[Recording, float]]:
    """As much of the recording as the tripwires look at, and the time, again and again."""
    tail, pause = Tail(recorder, max(each.over or math.inf for each in tripwires)), _WATCH_EVERY
    while not until.wait(pause):
        began, now = time.thread_time(), clock.now()
        yield live.added_to(tail.read(now), now), now
        # One with no `over` takes ever longer to judge, and that must not starve the sampling.
        pause = max(_WATCH_EVERY, 4 * (time.thread_time() - began))


class Actor:
    def __init__(
        self,
        plan: Plan,
        operator: Operator,
        recorder: Recorder,
        live: LiveRequests,
        clock: Clock,
        note: Callable[..., None],
    ) -> None:
        self.operator, self._live = operator, live
        self._plan, self._recorder, self._clock, self._note = plan, recorder, clock, note
        self._capabilities = plan.manifest.capabilities
        self._script = list(enumerate(recorded_actions(plan.manifest)))
        # Held while the mesh is being changed.
        self.busy = threading.RLock()

    def _turn(self, action: Action) -> AbstractContextManager[object]:
        # A mark is about a moment, and does not wait for someone else's restart.
        return self.busy if action.kind == "action" else nullcontext()

    def take(self, action: Action, by: str, index: int | None = None, because: str | None = None) -> float:
        """Returns when it began. Raises as `MeshOperator` do."""
        action.require_capabilities(self._plan.grown_target, self._capabilities)
        with self._turn(action):
            began, about = self._clock.now(), {"source": by, "action": index, "because": because}
            action = action.with_pod_chosen(self.operator)
            try:
                done = action.take(self.operator, self._plan.grown_target)
            except FaultError as error:
                self._note("action_failed", began, detail=f"{action.type}: {error}".strip(), **about)
                raise
            about |= {"deed": action.type, "pod": action.only_pod}
            self._note(action.kind, began, detail=done, took=self._clock.now() - began, **about)
        return began

    def _take_scripted(self, index: int, action: Action, because: str | None = None) -> None:
        try:
            self.take(action, SCRIPT, index, because)
        except (Refused, InputError) as error:
            self._note("action_failed", source=SCRIPT, action=index, detail=f"{action.type}: {error}")
            self._clock.stopped.set()
        except FaultError:
            self._clock.stopped.set()

    def play_timed(self) -> None:
        timed = [(action.at or 0, index, action) for index, action in self._script if not action.when]
        for at, index, action in sorted(timed):
            if not self._clock.wait_until(at):
                return
            self._take_scripted(index, action)

    def play_triggered(self, until: threading.Event) -> None:
        armed = {index: (action, action.when) for index, action in self._script if action.when}
        if not armed:
            return
        tripwires = [when for _, when in armed.values()]
        for recording, now in watch(self._recorder, self._live, self._clock, tripwires, until):
            # Once the load has ended, every rate falls, and that is no reason to act.
            if not armed or now > recording.manifest.duration:
                return
            for index, (action, when) in list(armed.items()):
                if now < (action.at or 0) or action.has_to_wait(self.operator):
                    continue
                if reason := first_triggered(recording, [when], self._plan.experiment.slo, now):
                    with self._turn(action):
                        # Whoever had the turn before may have changed that.
                        if not (self._clock.stopped.is_set() or action.has_to_wait(self.operator)):
                            del armed[index]
                            self._take_scripted(index, action, reason)
