"""A timeline that people control. Their decisions are written into the manifest, as if they had been scripted."""

import math
import threading
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager, nullcontext

from chaos.actions.action import Action
from chaos.actions.catalogue import as_script, recorded_actions
from chaos.actions.drain import Restore
from chaos.actions.fallback import SwitchFallback
from chaos.actions.policy import Apply, Rollback
from chaos.actions.scale import Scale
from chaos.faults.catalogue import recorded_faults
from chaos.faults.fault import Fault, FaultScope
from chaos.load.schedule import count, cut_at, final_rate, with_rate_from
from chaos.plan.game_day import with_real_windows
from chaos.plan.plan import amended
from chaos.plan.policy_summary import applied_near_misses
from chaos.recording.manifest import PlannedFault
from chaos.run.clock import Interruption
from chaos.run.folder import save_inputs
from chaos.run.progress import Listener
from chaos.run.timeline import Timeline
from chaos.runtime.mesh.runtime import MeshRuntime
from chaos.spec.errors import Refused
from chaos.spec.load import Load
from chaos.spec.units import RATE

FACILITATOR = "facilitator"
# A change is scheduled this far ahead. A fault needs time for its sample, and the load to get the message.
_FAULT_LEAD, _LOAD_LEAD = 0.1, 0.3
_MOST_FAULTS = 1000


class GameDay(Timeline):
    """Any thread may call the public methods. They raise Refused for what cannot be done."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.is_ending = False
        self._lock = threading.RLock()
        # The faults that will end too soon for their end to be changed.
        self._ending: set[int] = set()
        self._faults: list[Fault] = []
        self._taken: list[Action] = []

    def run(self, listener: Listener, interruption: Interruption) -> bool:
        finished = super().run(listener, interruption)
        self.recorder.amend(**with_real_windows(self.plan, self.recorder.manifest))
        self._save_as_script()
        return finished

    def _is_interrupted(self, interruption: Interruption) -> bool:
        """The first Ctrl-C ends the drill in the ordinary way."""
        if interruption.by == "SIGINT" and not self.is_ending:
            # The load reads its start time through a buffer, which would swallow a line sent right after it.
            if self.clock.now() < _LOAD_LEAD:
                return False
            interruption.by = None
            self.end()
        return super()._is_interrupted(interruption)

    def _time_for_change(self, lead: float) -> float:
        """Returns the time `lead` seconds from now, or refuses if the drill cannot be changed."""
        t = round(self.clock.now() + lead, 3)
        if not self._begun.is_set():
            raise Refused("the drill has not begun yet.")
        if (
            self.is_ending
            or self.clock.stopped.is_set()
            or t + _FAULT_LEAD >= self.recorder.manifest.duration
        ):
            raise Refused("the drill is ending.")
        return t

    def start_fault(self, fault: Fault) -> None:
        """Starts the fault now, whatever its `at`. A fault with no `duration` holds until it is stopped."""
        manifest = self.plan.manifest
        pods = fault.select(manifest.target)
        assert self.plan.capabilities is not None
        fault.require_capabilities(manifest.target, pods, self.plan.capabilities)
        self._require_links(self.plan.scope(fault, 0))
        with self._lock:
            if (index := len(self._faults)) >= _MOST_FAULTS:
                raise Refused(f"a drill holds at most {_MOST_FAULTS:,} faults.")
            fault = fault.model_copy(update={"at": self._time_for_change(_FAULT_LEAD)})
            planned = PlannedFault(settings=fault.as_written(), pods=[pod.name for pod in pods])
            self.recorder.amend(faults=[*self.recorder.manifest.faults, planned])
            self._faults.append(fault)
            in_place = self._schedule_fault(fault, self.plan.scope(fault, index))
        in_place.wait()

    def _require_links(self, scope: FaultScope) -> None:
        if scope.links and isinstance(self.runtime, MeshRuntime):
            mesh_config = self.runtime.mesh_config
            if not mesh_config.has_toxiproxy_links(scope.links, mesh_config.policy):
                raise Refused(
                    "these links do not go through Toxiproxy, and that is decided when the mesh starts. "
                    "List a fault on them in the experiment."
                )

    def stop_fault(self, index: int) -> None:
        with self._lock:
            if not 0 <= index < len(self._faults):
                raise Refused(f"there is no fault {index}.")
            t, fault = self._time_for_change(_FAULT_LEAD), self._faults[index]
            if index not in self._ending and t < fault.ends_at(math.inf):
                self._set_duration(index, max(round(t - fault.at, 3), 0.001))

    def _set_duration(self, index: int, duration: float | None) -> None:
        self._faults[index] = self._faults[index].model_copy(update={"duration": duration})
        faults = list(self.recorder.manifest.faults)
        faults[index] = faults[index].model_copy(update={"settings": self._faults[index].as_written()})
        self.recorder.amend(faults=faults)

    def _end_of(self, fault: Fault, index: int) -> float:
        while not self._drained.wait(0.01):
            with self._lock:
                end = self._faults[index].ends_at(self.recorder.manifest.duration)
                if end <= self.clock.now() + _FAULT_LEAD:
                    self._ending.add(index)
                    return end
        return math.inf

    def set_rate(self, rate: float) -> None:
        with self._lock:
            manifest, t = self.recorder.manifest, self._time_for_change(_LOAD_LEAD)
            if manifest.load.locustfile:
                raise Refused("a locustfile sets its own pace, so there is no rate to change.")
            self._reschedule(with_rate_from(manifest.load, t, rate), manifest.duration)
            self._record_event("note", t, source=FACILITATOR, detail=f"Set the load to {RATE.spell(rate)}.")

    def _reschedule(self, load: Load, duration: float) -> None:
        self.load.change(load, duration)
        scheduled = None if load.locustfile else count(load, duration, self.plan.manifest.seed)
        self.recorder.amend(load=load, duration=duration, scheduled=scheduled)

    def take(self, action: Action, by: str) -> None:
        with self._delaying_the_end():
            # No other action may change the policy before its near misses are read.
            with self.actions.busy if isinstance(action, Apply) else nullcontext():
                began = self.actions.take(action, by)
                if isinstance(action, Apply) and isinstance(self.runtime, MeshRuntime):
                    manifest = self.recorder.manifest
                    near_misses = applied_near_misses(action, self.runtime.mesh_config.policy, manifest.load)
                    self.recorder.amend(slips=[*manifest.slips, *near_misses])
            if isinstance(action, Apply):
                action = action.stripped(self.plan.manifest.target.namespace)
            self._taken.append(action.model_copy(update={"at": round(began, 3)}))

    @contextmanager
    def _delaying_the_end(self) -> Iterator[None]:
        """Keeps the mesh running until the action has finished."""
        done: Future[None] = Future()
        with self._lock:
            self._time_for_change(0)
            self._tasks.append(done)
        try:
            yield
        finally:
            done.set_result(None)

    def undo_everything(self) -> None:
        """Stops the faults first, without waiting for any action that is in progress."""
        for index in range(len(self._faults)):
            self.stop_fault(index)
        load, planned = self.recorder.manifest.load, self.plan.manifest.load
        if load != planned and final_rate(load) != final_rate(planned):
            self.set_rate(final_rate(planned))
        operator = self.actions.operator
        with self.actions.busy:
            # The quickest steps come first, because a pod may take seconds to start.
            # Pods are restored by service: a drained zone has spare pods, which a script cannot name.
            drained = (
                pod.service for pod in self.plan.target_with_spares.pods if pod.name in operator.drained
            )
            for service in dict.fromkeys(drained):
                self.take(Restore(type="restore", service=service), FACILITATOR)
            for service in sorted(operator.switched):
                self.take(SwitchFallback(type="fallback", service=service, switch="off"), FACILITATOR)
            for _ in operator.applied:
                self.take(Rollback(type="rollback"), FACILITATOR)
            groups = [(pod.service, pod.version) for pod in self.plan.manifest.target.pods]
            scaled = operator.stopped ^ {pod.name for pod in self.plan.spares}
            for service, version in dict.fromkeys(
                (pod.service, pod.version) for pod in self.plan.target_with_spares.pods if pod.name in scaled
            ):
                replicas = groups.count((service, version))
                self.take(
                    Scale(type="scale", service=service, version=version, replicas=replicas), FACILITATOR
                )

    def end(self) -> None:
        """Stops the load. The remaining faults are undone when its last requests have ended."""
        with self._lock:
            manifest, t = self.recorder.manifest, round(self.clock.now() + _LOAD_LEAD, 3)
            if not self.is_ending and t < manifest.duration:
                self._reschedule(cut_at(manifest.load, t) if manifest.load.stages else manifest.load, t)
            self.is_ending = True

    def _save_as_script(self) -> None:
        """Saves an experiment with which `meshdrill run` repeats the game day without people."""
        manifest = self.recorder.manifest
        for index, fault in enumerate(recorded_faults(manifest)):
            if fault.duration and math.isinf(fault.ends_at(manifest.duration)):
                self._set_duration(index, None)
        fields = {
            key: getattr(self.recorder.manifest, key) for key in ("duration", "load", "faults", "criteria")
        }
        actions = as_script(self._taken, recorded_actions(manifest), manifest.duration)
        save_inputs(self.recorder.folder, amended(self.plan, actions=actions, **fields))
