"""One run, from nothing running to nothing running, with a recording in between."""

from contextlib import ExitStack
from datetime import UTC, datetime
from pathlib import Path

from chaos.faults.controls import FaultError
from chaos.judge.signals.stats import require_known_stat
from chaos.load.job import Job
from chaos.mesh.blueprint import Blueprint
from chaos.mesh.layout import Layout
from chaos.mesh.local import LocalRuntime
from chaos.mesh.ports import Ports
from chaos.mesh.processes import guarded
from chaos.mesh.running import Mesh
from chaos.plan.plan import Plan
from chaos.recording.writer import Recorder
from chaos.run.clock import Clock, Interruption
from chaos.run.folder import save_inputs
from chaos.run.load_process import LoadProcess
from chaos.run.sampler import Sampler
from chaos.run.timeline import Timeline, Watcher
from chaos.run.versions import versions
from chaos.spec.errors import InputError, Refused


def record(plan: Plan, folder: Path, watcher: Watcher, interruption: Interruption) -> None:
    started_at = datetime.now(UTC).isoformat(timespec="seconds")
    manifest = plan.manifest.model_copy(update={"started_at": started_at, "versions": versions()})
    save_inputs(folder, plan)
    with ExitStack() as stack:
        recorder = stack.enter_context(Recorder(folder, manifest))
        ports = stack.enter_context(Ports())
        processes = stack.enter_context(guarded())
        load = LoadProcess(processes)
        blueprint = Blueprint(
            manifest.target, plan.policy, Layout.on_loopback(manifest.target, ports.take), manifest.seed
        )
        mesh = Mesh(LocalRuntime(blueprint, processes))
        try:
            mesh.start()
        except FaultError as error:
            raise InputError(f"The mesh did not start: {error}") from None
        clock = Clock()
        stats = [check.stat for _, check in plan.experiment.each_check() if check.stat]
        sampler = stack.enter_context(Sampler(mesh, recorder, clock, stats))
        if stats:
            _require_known_stats(plan, sampler)
        address, port = mesh.runtime.entrance
        load.prepare(
            Job(
                load=manifest.load,
                duration=manifest.duration,
                seed=manifest.seed,
                address=address,
                port=port,
                host=plan.policy.edge_host,
            )
        )
        Timeline(plan, mesh, load, recorder, sampler, clock).play(watcher, interruption)


def _require_known_stats(plan: Plan, sampler: Sampler) -> None:
    """Only a running Envoy knows which stats it has."""
    known = [series for probe in sampler.probes for series in probe.every_stat()]
    for keys, check in plan.experiment.each_check():
        if check.stat:
            with plan.document.blamed(), Refused.below(*keys):
                require_known_stat(check, known)
