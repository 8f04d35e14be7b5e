"""Starts a run's guardian and its runtime. A runtime's libraries are imported only by the runs that use it."""

import importlib
import subprocess
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager

import psutil

from chaos.capabilities import Capabilities, capabilities_of
from chaos.plan.plan import Plan
from chaos.runtime.interface import Runtime, StartContext
from chaos.runtime.process.file_limit import raise_file_limit
from chaos.runtime.process.processes import Processes, kill_group, python_module
from chaos.runtime.undo.cleanup import open_journal
from chaos.spec.errors import FaultError, InputError, Refused
from chaos.spec.target import Target


def runtime_class(capabilities: Capabilities) -> type[Runtime]:
    found: type[Runtime] = importlib.import_module(f"chaos.runtime.{capabilities.name}.runtime").RUNTIME
    return found


def discover(target: Target, allowed_hosts: Sequence[str]) -> Capabilities:
    """Asks a system that already runs what it consists of."""
    return runtime_class(capabilities_of(target)).discover(target, allowed_hosts)


def require_runtime(plan: Plan) -> None:
    """Raises InputError if this machine lacks something that the plan's runtime needs."""
    try:
        runtime_class(plan.manifest.capabilities).require_prerequisites(plan)
    except FaultError as error:
        raise InputError(str(error)) from None


@contextmanager
def guarded() -> Iterator[Processes]:
    """No process started in this context outlives it, or outlives the runner."""
    raise_file_limit()
    with ExitStack() as guardian_stack, ExitStack() as reaping, open_journal() as journal:
        guardian = subprocess.Popen(
            python_module("chaos.runtime.undo.guardian", str(journal.folder)),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        guardian_stack.enter_context(guardian)
        guardian_stack.callback(kill_group, guardian)
        journal.set_guardian(psutil.Process(guardian.pid))
        yield Processes(journal, reaping)


@contextmanager
def start_runtime(
    plan: Plan, processes: Processes, say: Callable[[str], None], is_cancelled: Callable[[], bool], jobs: int
) -> Iterator[Runtime]:
    with ExitStack() as stack:
        context = StartContext(processes, stack, say, is_cancelled, beside_others=jobs > 1)
        try:
            runtime = runtime_class(plan.manifest.capabilities).create(plan, context)
        except (FaultError, Refused) as error:
            raise InputError(f"The run could not start: {error}") from None
        yield runtime
