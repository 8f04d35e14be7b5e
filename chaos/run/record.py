"""Makes one recording: starts the mesh and the load, runs the timeline, and stops everything again."""

import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, closing, nullcontext
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from chaos.judge.check import Criteria
from chaos.judge.regression import load_digest
from chaos.judge.signals.metrics import require_known_stat
from chaos.load.job import Job
from chaos.plan.plan import Plan, scrubber_of
from chaos.recording.events import Event
from chaos.recording.saved_run import SavedRun
from chaos.recording.writer import NAMES, Recorder
from chaos.run.clock import Clock, Interruption
from chaos.run.folder import save_inputs, versions
from chaos.run.game_day import GameDay
from chaos.run.load_process import LoadProcess
from chaos.run.options import Options
from chaos.run.progress import Listener, Message
from chaos.run.sampler import Sampler
from chaos.run.timeline import Timeline
from chaos.run.traffic import TrafficCount
from chaos.runtime.interface import Runtime
from chaos.runtime.launch import guarded, start_runtime
from chaos.runtime.process.ports import Ports
from chaos.runtime.process.processes import Processes
from chaos.spec.errors import FaultError, InputError, Refused
from chaos.spec.units import DURATION

# A scrape takes a moment to be stored.
_SCRAPE_MARGIN = 0.5
_NOT_SCRAPED = "Prometheus did not scrape `metrics_port`. Check its config and `scrape_interval`."


@dataclass(frozen=True)
class RunContext:
    """What a run needs besides its plan."""

    options: Options
    listener: Listener
    interruption: Interruption
    # For a game day: serves the page while the timeline runs.
    serve: Callable[[GameDay], AbstractContextManager[object]] = nullcontext

    def is_cancelled(self) -> bool:
        return bool(self.interruption.by)

    def say(self, text: str) -> None:
        self.listener(Message(text))


def record(plan: Plan, folder: Path, context: RunContext) -> None:
    started_at = datetime.now(UTC).isoformat(timespec="seconds")
    manifest = plan.manifest.model_copy(
        update={"started_at": started_at, "versions": versions(plan.manifest.runtime)}
    )
    if digest := load_digest(manifest.load):
        manifest = manifest.model_copy(update={"load_digest": digest})
    save_inputs(folder, plan)
    clock = Clock()
    with Recorder(folder, manifest, plan.redaction, scrubber_of(plan)) as recorder:
        try:
            with guarded() as processes, Ports() as ports:
                load = LoadProcess(processes, manifest.load, ports, context.options.wanted_workers)
                _run(plan, context, recorder, clock, processes, load)
        except (InputError, FaultError) as error:
            error.args = (recorder.without_secrets(str(error)),)
            raise
        for problem in processes.journal.undone.left:
            recorder.event(Event(t=clock.now(), kind="left_behind", detail=problem))


def _run(
    plan: Plan, context: RunContext, recorder: Recorder, clock: Clock, processes: Processes, load: LoadProcess
) -> None:
    def say_without_secrets(text: str) -> None:
        """The output of an image build may show its arguments."""
        context.say(recorder.without_secrets(text))

    manifest, target, options = plan.manifest, plan.manifest.target, context.options
    with ExitStack() as stack:
        runtime = stack.enter_context(
            start_runtime(plan, processes, say_without_secrets, context.is_cancelled, options.jobs)
        )
        sampler = stack.enter_context(closing(Sampler(runtime, recorder, clock, plan)))
        _require_known_stats(plan, runtime, sampler)
        traffic = stack.enter_context(
            TrafficCount(manifest, runtime, context.is_cancelled).counting(recorder, clock)
        )
        scraped = None
        if target.metrics_port:
            from chaos.run.metrics import serving_metrics

            scraped = stack.enter_context(serving_metrics(target.metrics_port, target, runtime, sampler))
        job = Job(
            load=manifest.load,
            duration=manifest.duration,
            seed=manifest.seed,
            allowed_hosts=list(options.allow_hosts),
            names_file=str((recorder.folder / NAMES).absolute()),
            checked_names=_checked_names(plan),
            not_secret=list(target.not_secret),
            **runtime.load_destination,
        )
        load.prepare(job, context.say, context.is_cancelled)
        if load.joined:
            recorder.amend(workers=load.joined)
        traffic.await_count_before_load(context.say)
        if change := plan.code.change():
            raise InputError(change)
        timeline = (GameDay if manifest.is_game_day else Timeline)(
            plan, runtime, load, recorder, sampler, clock
        )
        with context.serve(timeline) if isinstance(timeline, GameDay) else nullcontext():
            finished = timeline.run(context.listener, context.interruption)
        # A pod that restarts reads its code again, and a locustfile may import a module late.
        if change := plan.code.change():
            recorder.event(Event(t=clock.now(), kind="unreadable", detail=change))
        load.let_workers_finish()
        if finished:
            traffic.await_count_after_load()
            _ask_prometheus(plan, context, recorder, clock, scraped)


def _ask_prometheus(
    plan: Plan, context: RunContext, recorder: Recorder, clock: Clock, scraped: threading.Event | None
) -> None:
    prometheus, experiment = plan.manifest.target.prometheus, plan.experiment
    if not prometheus or not any(check.query for _, check in experiment.each_check()):
        return
    from chaos.run.prometheus import answers

    # Our own metrics give a new series as 0 the first time.
    pause = prometheus.scrape_interval * (2 if scraped else 1)
    context.say(f"waiting {DURATION.spell(pause)} for Prometheus to scrape the end of the run")
    if scraped:
        scraped.clear()
    until = time.monotonic() + pause + _SCRAPE_MARGIN
    while time.monotonic() < until:
        if context.is_cancelled():
            return
        time.sleep(0.05)
    # After a game day, the manifest's checks have the windows as they really were.
    criteria = Criteria.model_validate(recorder.manifest.criteria)
    for event in answers(prometheus, criteria, SavedRun(recorder.folder).recording(), clock):
        # Without a scrape, any data that Prometheus has is from an earlier run.
        if scraped and not scraped.is_set():
            event = event.model_copy(update={"measured": {}, "detail": _NOT_SCRAPED})
        recorder.event(event)


def _checked_names(plan: Plan) -> dict[str, str]:
    """Maps each request name in the checks to its redacted form in `run.json`."""
    names = [check.request for _, check in plan.experiment.each_watched_check() if check.request]
    return {name: plan.redaction.of(name, ("expect", 0, "request")) for name in names}


def _require_known_stats(plan: Plan, runtime: Runtime, sampler: Sampler) -> None:
    """Only a running Envoy knows which stats it has."""
    if checks := [(keys, check) for keys, check in plan.experiment.each_watched_check() if check.stat]:
        probes = [probe for probe in sampler.probes if runtime.is_readable(probe.part)]
        known = [series for probe in probes for series in probe.every_stat()]
        for keys, check in checks:
            with plan.document.blamed(), Refused.below(*keys):
                require_known_stat(check, known)
