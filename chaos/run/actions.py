"""Takes the responders' actions on a running mesh, one at a time, and records each."""

import threading
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace

from chaos.actions.action import Action
from chaos.actions.catalogue import recorded_actions
from chaos.actions.policy import Apply, applied_over
from chaos.actions.restart import Restart
from chaos.judge.evaluate import first_triggered
from chaos.plan.plan import Plan
from chaos.plan.policy_summary import applied_rules
from chaos.policy.effective.mesh import MeshPolicy
from chaos.policy.read.manifests import Policies
from chaos.policy.resource import is_replaced, owner_of
from chaos.recording.manifest import RecordedRule, Revision
from chaos.recording.recording import Recording
from chaos.recording.writer import Recorder
from chaos.run.clock import Clock
from chaos.run.live_recording import LiveRecording, LiveRequests, poll_recording
from chaos.run.sampler import Sampler
from chaos.runtime.interface import Runtime
from chaos.runtime.mesh.runtime import MeshRuntime
from chaos.runtime.process.capacity import pods_that_fit
from chaos.spec.errors import FaultError, InputError, Refused
from chaos.spec.target import Pod

# The source of an action that the experiment file asked for.
SCRIPT = "script"
_EVIDENCE_FOLDER = "evidence"


@dataclass(frozen=True)
class _AppliedPolicy:
    name: str
    policies: Policies
    # What was in force before it was applied.
    policy_before: MeshPolicy
    suffix_before: str
    # Maps the id of each resource applied so far to the route suffix of the action that applied it.
    origins: dict[str, str]


class LiveMeshOperator:
    """Takes one action at a time. Other threads read its attributes, so those are replaced and never mutated."""

    def __init__(self, plan: Plan, runtime: Runtime, recorder: Recorder, sampler: Sampler) -> None:
        self._plan, self._runtime, self._recorder, self._sampler = plan, runtime, recorder, sampler
        self.drained: frozenset[str] = frozenset()
        self.switched: frozenset[str] = frozenset()
        self.stopped = frozenset(pod.name for pod in plan.spares)
        self.applied: tuple[_AppliedPolicy, ...] = ()
        self._revisions = 0

    @property
    def _mesh(self) -> MeshRuntime:
        assert isinstance(self._runtime, MeshRuntime)
        return self._runtime

    @property
    def policies(self) -> Policies:
        return self.applied[-1].policies if self.applied else self._plan.policies

    def recent(self, seconds: float) -> Recording:
        now = self._sampler.sweep()
        return LiveRecording(self._recorder, seconds).read(now)

    def _update_endpoints(self, *, also_without: Sequence[str] = ()) -> None:
        # Envoy drops the counters of a host when the host is removed, so they are read first.
        self._sampler.sweep()
        unlisted = self.drained | self.stopped | set(also_without)
        self._mesh.reconfigure(replace(self._mesh.mesh_config, unlisted=unlisted))

    def drain(self, pods: Sequence[str]) -> None:
        self.drained |= set(pods)
        self._update_endpoints()

    def restore(self, pods: Sequence[str]) -> None:
        self.drained -= set(pods)
        self._update_endpoints()

    def _retire(self, pods: list[str]) -> None:
        self._update_endpoints(also_without=pods)
        self._mesh.await_idle(pods)
        self._sampler.sweep()

    def restart(self, pod: str) -> bool:
        if pod in self.stopped:
            raise Refused(f"{pod} is not running: its service is scaled below it.", "pod")
        t = self._sampler.sweep()
        folder = self._recorder.folder / _EVIDENCE_FOLDER / f"{pod}-{t:.3f}s"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            for name, text in self._mesh.logs_and_stats(pod).items():
                (folder / name).write_text(self._recorder.without_secrets(text), encoding="utf-8")
        except OSError as error:
            raise FaultError(f"the logs and stats of {pod} could not be saved: {error}") from None
        self._retire([pod])
        is_back = self._mesh.restart(pod)
        self._update_endpoints()
        return is_back

    def scale(self, pods: Sequence[Pod], replicas: int) -> None:
        starting = [pod.name for pod in pods[:replicas] if pod.name in self.stopped]
        stopping = [pod.name for pod in pods[replicas:] if pod.name not in self.stopped]
        if len(starting) > (room := pods_that_fit()):
            raise Refused(f"this machine has room for only {room} more pods.", "replicas")
        if stopping:
            self._retire(stopping)
        known = self._recorder.manifest.added_pods
        if added := [pod for pod in self._plan.spares if pod.name in starting and pod not in known]:
            self._recorder.amend(added_pods=[*known, *added])
        self._mesh.set_stopped(stopping, is_stopped=True)
        self._mesh.set_stopped(starting, is_stopped=False)
        self.stopped = (self.stopped | set(stopping)) - set(starting)
        self._update_endpoints()

    def switch_fallback(self, service: str, *, is_on: bool) -> None:
        self.switched = self.switched | {service} if is_on else self.switched - {service}
        self._mesh.switch_fallbacks(self.switched)

    def apply(self, name: str, manifests: str) -> None:
        before = self._mesh.mesh_config
        policies, policy = applied_over(
            self.policies, before.policy, name, manifests, before.target, self._plan.manifest.load.host
        )
        if not before.has_toxiproxy_links(self._plan.links, policy):
            raise InputError(
                f"{name}: this policy routes to pods whose links were not put through Toxiproxy when the mesh started."
            )
        self._recorder.hide_values_of(manifests)
        self._revisions += 1
        suffix = f"_r{self._revisions}"
        applied = Apply(type="apply", manifests=manifests).policies(before.target.namespace).resources
        origins = (self.applied[-1].origins if self.applied else {}) | {each.id: suffix for each in applied}
        self._put_in_force(policy, suffix, origins)
        self.applied += (_AppliedPolicy(name, policies, before.policy, before.route_suffix, origins),)
        rules = [
            RecordedRule(id=rule.id + suffix, description=rule.description, where=name)
            for rule in policy.rules
            if origins.get(owner_of(rule.id)) == suffix and not is_replaced(rule.id)
        ]
        self._recorder.amend(rules=[*self._recorder.manifest.rules, *rules])

    @property
    def can_roll_back(self) -> bool:
        return bool(self.applied)

    def roll_back(self) -> str:
        if not self.can_roll_back:
            raise Refused("no policy has been applied, so there is none to roll back.")
        last = self.applied[-1]
        origins = self.applied[-2].origins if len(self.applied) > 1 else {}
        self._put_in_force(last.policy_before, last.suffix_before, origins)
        self.applied = self.applied[:-1]
        return last.name

    def _put_in_force(self, policy: MeshPolicy, suffix: str, origins: dict[str, str]) -> None:
        before = self._mesh.mesh_config
        began = self._sampler.sweep()
        try:
            self._mesh.reconfigure(
                replace(before, policy=policy.after(before.policy), route_suffix=suffix), self._sampler.sweep
            )
        except FaultError:
            # Some sidecars may have accepted the policy, and one that rejected it would ask for it in a tight loop.
            self._mesh.reconfigure(before)
            raise
        since, rules = self._sampler.sweep(), applied_rules(policy, origins, suffix)
        revision = Revision(began=began, since=since, rules=rules)
        self._recorder.amend(revisions=[*self._recorder.manifest.revisions, revision])


class ActionRunner:
    """Takes each action when it is due, and records it."""

    def __init__(
        self,
        plan: Plan,
        operator: LiveMeshOperator,
        recorder: Recorder,
        live: LiveRequests,
        clock: Clock,
        record_event: Callable[..., None],
    ) -> None:
        self.operator, self._live = operator, live
        self._plan, self._recorder, self._clock = plan, recorder, clock
        self._record_event = record_event
        self._script = list(enumerate(recorded_actions(plan.manifest)))
        # Held while the mesh is being changed.
        self.busy = threading.RLock()

    def _lock_for(self, action: Action) -> AbstractContextManager[object]:
        # A note or a mark belongs to one moment, so it does not wait for another action to finish.
        return self.busy if action.kind == "action" else nullcontext()

    def take(self, action: Action, by: str, index: int | None = None, because: str | None = None) -> float:
        """Returns the time at which the action began. Raises the same errors as `MeshOperator`."""
        action.require_capabilities(self._plan.target_with_spares, self._plan.manifest.capabilities)
        with self._lock_for(action):
            began, about = self._clock.now(), {"source": by, "action": index, "because": because}
            pod = None
            if isinstance(action, Restart):
                action = action.with_pod_chosen(self.operator)
                pod = action.pod
            try:
                done = action.take(self.operator, self._plan.target_with_spares)
            except FaultError as error:
                self._record_event("action_failed", began, detail=f"{action.type}: {error}".strip(), **about)
                raise
            about |= {"deed": action.type, "pod": pod}
            self._record_event(action.kind, began, detail=done, took=self._clock.now() - began, **about)
        return began

    def _take_scripted(self, index: int, action: Action, because: str | None = None) -> None:
        try:
            self.take(action, SCRIPT, index, because)
        except (Refused, InputError) as error:
            self._record_event("action_failed", source=SCRIPT, action=index, detail=f"{action.type}: {error}")
            self._clock.stopped.set()
        except FaultError:
            self._clock.stopped.set()

    def run_timed(self) -> None:
        timed = [(action.at or 0, index, action) for index, action in self._script if not action.when]
        for at, index, action in sorted(timed):
            if not self._clock.wait_until(at):
                return
            self._take_scripted(index, action)

    def run_triggered(self, until: threading.Event) -> None:
        armed = {index: (action, action.when) for index, action in self._script if action.when}
        if not armed:
            return
        triggers = [when for _, when in armed.values()]
        for recording, now in poll_recording(self._recorder, self._live, self._clock, triggers, until):
            # Every rate falls when the load ends, and that must not trigger an action.
            if not armed or now > recording.manifest.duration:
                return
            for index, (action, when) in list(armed.items()):
                if now < (action.at or 0) or action.has_to_wait(self.operator):
                    continue
                if reason := first_triggered(recording, [when], self._plan.experiment.slo, now):
                    with self._lock_for(action):
                        # This is checked again, because another action may have run while we waited for the lock.
                        if not (self._clock.stopped.is_set() or action.has_to_wait(self.operator)):
                            del armed[index]
                            self._take_scripted(index, action, reason)
