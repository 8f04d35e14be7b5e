"""Locust's master and worker runners, less the parts that would mend a run in silence."""

from collections.abc import Callable
from typing import Any
from unittest.mock import patch

from locust.env import Environment
from locust.rpc import Message, rpc
from locust.runners import MasterRunner, WorkerRunner

from chaos.load.workers.wire import PREFIX, MastersEnd, WorkersEnd


def _nothing(*_: object) -> Any:
    pass


def master_runner(environment: Environment, end: MastersEnd, is_ours: Callable[[str, Message], bool]) -> Any:
    """`is_ours` sees each message first, and says whether it has dealt with it."""

    class Runner(MasterRunner):
        # Locust would give a lost worker's users to the others, and carry on.
        heartbeat_worker = check_stopped = _nothing

        def handle_message(self, client_id: str, msg: Message) -> None:
            # It would answer the one with the file's text, and stop listening after the last of the other.
            if msg.type not in ("locustfile", "quit") and not is_ours(client_id, msg):
                super().handle_message(client_id, msg)

    with patch.object(rpc, "Server", lambda *_: end):
        return environment._create_runner(Runner, "", end.port)


def worker_runner(environment: Environment, end: WorkersEnd, hear: Callable[[Message], None]) -> Any:
    """Returns once the master has given it an index. `hear` gets our own messages."""

    class Runner(WorkerRunner):
        # The monitor opens files, and would crash a load that has used up its descriptors.
        monitor_cpu_and_memory = logs_reporter = heartbeat_timeout_checker = _nothing

        def connect_to_master(self) -> None:
            self.client_id = end.identity
            super().connect_to_master()  # type: ignore[no-untyped-call]

        def handle_message(self, msg: Message) -> None:
            if msg.type.startswith(PREFIX):
                return hear(msg)
            if msg.type == "spawn":
                # The target's name may stand for another address here than at the master.
                msg.data["host"] = environment.host
            return super().handle_message(msg)

    with patch.object(rpc, "Client", lambda *_: end):
        return environment._create_runner(Runner, "", 0)
