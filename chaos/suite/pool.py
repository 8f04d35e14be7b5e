"""Starts a worker process for each run, and decides which runs can go at the same time."""

import os
import pickle
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from multiprocessing.connection import Pipe, wait
from pathlib import Path
from typing import Literal

import psutil

from chaos.plan.plan import Drill
from chaos.run.options import Options
from chaos.run.progress import Listener, Progress, RunEnded, RunStarted
from chaos.runtime.journal import guardians_of
from chaos.runtime.process.capacity import meshes_to_start, pods_side_by_side
from chaos.runtime.process.processes import LOG_TAIL_LINES, is_alive, python_module
from chaos.suite.plan import RunRequest

# How long the guardian of a dead worker gets to undo its faults and see the containers healthy again.
_GUARDIAN_SECONDS = 180.0
# That is 300 attempts a second for each core. If all time out on new connections, they use about half a core.
_ATTEMPTS_A_POD = 15
# That is also 300 a second for each core. A try takes up to 2 ms in two sidecars and a stand-in, and a mesh
# that is starting needs the rest of the core.
_TRIES_A_POD = 15

# Starting a mesh takes a lot of CPU, so only a few workers may do it at a time. A new worker may start its
# first mesh at once. For each later one it reports "waiting", and the pool answers "starting".
WorkerState = Literal["starting", "running", "waiting"]


@dataclass(frozen=True)
class Stop:
    """Tells a worker to interrupt its run."""

    by: str


class _Worker:
    def __init__(self, index: int, request: RunRequest, options: Options, folder: Path) -> None:
        self.index, self.request = index, request
        self.state: WorkerState = "starting"
        self.is_connected = True
        self._events: list[Progress] = []
        self._guardians: list[psutil.Process] = []
        self._give_up_at = 0.0
        # The plan holds secrets, so it goes through a pipe, and never into a file or the command line.
        assignment = pickle.dumps((index, request, options))
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        its_in, self._outgoing = Pipe(duplex=False)
        self.incoming, its_out = Pipe(duplex=False)
        with its_in, its_out:
            pipes = its_in.fileno(), its_out.fileno()
            # It has its own session, so it can still undo its faults if our process group is killed.
            self._process = subprocess.Popen(
                python_module("chaos.suite.worker", *map(str, pipes), str(os.getpid())),
                stdin=subprocess.DEVNULL,
                stdout=self._log,
                stderr=self._log,
                pass_fds=pipes,
                start_new_session=True,
                cwd=folder,
            )
        # A plan may not fit in the pipe, and the pool must not wait until the worker reads it.
        # If the worker has died, writing fails, and `receive` reports the death.
        self._sender = ThreadPoolExecutor(1)
        self._sender.submit(self._outgoing.send_bytes, assignment)

    def send(self, message: WorkerState | Stop) -> None:
        self._sender.submit(self._outgoing.send, message)

    def receive(self) -> None:
        """A worker sends its new state, or, at the end, the list of its progress events."""
        try:
            message = self.incoming.recv()
        except (EOFError, OSError):
            self.is_connected, self._give_up_at = False, time.monotonic() + _GUARDIAN_SECONDS
            self._guardians = guardians_of(self._process.pid)
            return
        if isinstance(message, list):
            self._events = message
        else:
            self.state = message

    @property
    def is_over(self) -> bool:
        """A dead worker is over only when its guardian has finished. The next run may use the same system."""
        if self.is_connected:
            return False
        return (
            bool(self._events)
            or time.monotonic() > self._give_up_at
            or not any(map(is_alive, self._guardians))
        )

    def disconnect(self) -> None:
        """The worker then stops by itself within a few seconds."""
        self.incoming.close()
        self._sender.submit(self._outgoing.close)

    def finish(self) -> list[Progress]:
        """Waits for the process to exit, and returns the events of its run."""
        self.disconnect()
        code = self._process.wait()
        self._sender.shutdown()
        with self._log:
            self._log.seek(0)
            log = self._log.read().decode(errors="replace").splitlines()[-LOG_TAIL_LINES:]
        why = "\n".join([f"The process of this run exited unexpectedly (exit code {code}).", *log])
        return self._events or [RunEnded(self.index, self.request.manifest.name, self.request.not_run(why))]


class Pool:
    def __init__(
        self,
        requests: Sequence[RunRequest],
        options: Options,
        listener: Listener,
        is_wanted: Callable[[int], bool] = lambda _: True,
    ) -> None:
        """`is_wanted` gets the index of a request. A request that is no longer wanted is never started."""
        # The caller may lower this while the pool runs.
        self.jobs = options.jobs
        self._waiting, self._total = dict(enumerate(requests)), len(requests)
        self._options, self._listener, self._is_wanted = options, listener, is_wanted
        self._workers: list[_Worker] = []
        self._room, self._folder = pods_side_by_side(), Path.cwd()

    def run(self, interrupted_by: Callable[[], str | None]) -> None:
        """Returns, or raises, only when no worker is left."""
        by = None
        try:
            while (self._waiting or self._workers) and not (by := interrupted_by()):
                self._start_meshes()
                self._listen()
        except BaseException as error:
            by = type(error).__name__
            raise
        finally:
            self._stop(by or "")

    def _stop(self, by: str) -> None:
        try:
            for worker in self._workers:
                worker.send(Stop(by))
            while self._workers:
                self._listen()
        finally:
            # Workers are left only after a second Ctrl-C, or if the listener raised again.
            for worker in self._workers:
                worker.disconnect()
            for worker in self._workers:
                worker.finish()

    def _start_meshes(self) -> None:
        most = meshes_to_start()
        while sum(worker.state == "starting" for worker in self._workers) < most:
            if worker := next((each for each in self._workers if each.state == "waiting"), None):
                worker.state = "starting"
                worker.send(worker.state)
            elif (index := self._next()) is not None:
                request = self._waiting.pop(index)
                self._workers.append(_Worker(index, request, self._options, self._folder))
                self._listener(RunStarted(index, request.manifest.name, self._total))
            else:
                return

    def _next(self) -> int | None:
        self._waiting = {n: request for n, request in self._waiting.items() if self._is_wanted(n)}
        running = [worker.request.drill for worker in self._workers]
        if len(running) >= self.jobs:
            return None
        return next(
            (n for n, each in self._waiting.items() if can_join(each.drill, running, self._room)), None
        )

    def _listen(self) -> None:
        ready = wait([worker.incoming for worker in self._workers if worker.is_connected], 0.1)
        for worker in list(self._workers):
            if worker.incoming in ready:
                worker.receive()
            if worker.is_over:
                self._workers.remove(worker)
                for event in worker.finish():
                    self._listener(event)


def can_join(drill: Drill, running: Sequence[Drill], room: int) -> bool:
    """Whether a drill can start beside the running ones. `room` is how many pods the machine can run."""
    pods, attempts, tries = (sum(map(size, (drill, *running))) for size in (_pods, _attempts, _tries))
    fits = not running or max(pods, attempts / _ATTEMPTS_A_POD, tries / _TRIES_A_POD) <= room
    return fits and not any(_exclusive_resources(drill) & _exclusive_resources(other) for other in running)


def _exclusive_resources(drill: Drill) -> set[str]:
    """What the drill cannot share with another run."""
    resources = set()
    for plan in drill.plans:
        target, capabilities = plan.manifest.target, plan.manifest.capabilities
        if not capabilities.owns_mesh:
            # Two addresses may lead to the same system, and there is no way to tell.
            resources.add("attached system")
        if target.metrics_port:
            resources.add(f"port {target.metrics_port}")
        if target.prometheus:
            # A query would add up the figures of every mesh that is being scraped.
            resources.add("Prometheus")
        if capabilities.starts_containers and (port := os.environ.get("MESHDRILL_PORT")):
            resources.add(f"port {port}")
    return resources


def _pods(drill: Drill) -> int:
    manifests = (plan.manifest for plan in drill.plans)
    return max(len(each.target.pods) if each.capabilities.owns_mesh else 0 for each in manifests)


def _attempts(drill: Drill) -> float:
    """The attempts that the load makes each second if every user retries."""
    manifests = (plan.manifest for plan in drill.plans)
    return max((each.scheduled or 0) / each.duration * (each.load.retries + 1) for each in manifests)


def _tries(drill: Drill) -> float:
    """The tries each second on all hops of a healthy mesh."""
    manifest = drill.plan.manifest
    weights = [request.weight for request in manifest.load.requests]
    each = sum(hop.tries * weights[hop.request] / sum(weights) for hop in manifest.healthy_tries)
    return (manifest.scheduled or 0) / manifest.duration * each
