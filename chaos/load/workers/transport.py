"""The connection between a master and its workers: encrypted sockets, and Locust runners that use them.

With Locust's own sockets, anyone who can reach the port may read the job and report results. With CurveZMQ, a peer
has to know the master's public key. That key is derived from the shared key, and is never sent.
"""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import zmq
from locust.env import Environment
from locust.rpc import Message, rpc
from locust.runners import MasterRunner, WorkerRunner
from zmq.utils import z85

from chaos.load.workers.options import spell_address
from chaos.spec.errors import InputError

# The type of each of our own messages starts with this. Locust and the locustfile use the same sockets.
PREFIX = "meshdrill:"
# Each side counts the other as lost after this many heartbeats with no message. It counts heartbeats and not
# seconds, so that a side that was itself paused does not blame the other.
HEARTBEAT = 0.25
MOST_MISSED_HEARTBEATS = 12
SILENCE = HEARTBEAT * MOST_MISSED_HEARTBEATS
_FLUSH_MILLISECONDS = 300


def _open(endpoint: Any, kind: int, address: str, key: str) -> bytes:
    """Opens the socket, and returns the master's secret key."""
    rpc.BaseSocket.__init__(endpoint, kind, ipv4_only=":" not in address)  # type: ignore[no-untyped-call]
    # With a limit, messages would be dropped. A silent peer ends the run long before they use much memory.
    endpoint.socket.sndhwm = 0
    endpoint.socket.linger = _FLUSH_MILLISECONDS
    return bytes(z85.encode(hashlib.sha256(b"meshdrill workers\0" + key.encode(errors="replace")).digest()))


def disconnect(endpoint: Any, runner: Any = None) -> None:
    """Waits a moment, so that the last messages can leave."""
    if runner:
        runner.greenlet.kill()
    context = endpoint.socket.context
    endpoint.socket.close()
    context.term()


class MasterSocket(rpc.Server):
    def __init__(self, address: str, port: int, key: str) -> None:
        secret = _open(self, zmq.ROUTER, address, key)
        self.socket.curve_secretkey = secret
        self.socket.curve_server = True
        self.port = port
        try:
            self.socket.bind(f"tcp://{spell_address(address, port)}")
        except zmq.ZMQError as error:
            why = zmq.strerror(error.errno or 0)
            raise InputError(f"the master cannot listen on {spell_address(address, port)}: {why}.") from None

    def send_to_client(self, msg: Any) -> None:
        if msg.type == "spawn":
            # A locustfile's own arguments come from the environment, and may be secrets.
            msg.data["parsed_options"] = {}
        super().send_to_client(msg)


class WorkerSocket(rpc.Client):
    """It never reconnects, because messages could be lost between two connections without anyone noticing."""

    def __init__(self, address: str, port: int, key: str, identity: str) -> None:
        masters_key = _open(self, zmq.DEALER, address, key)
        self.identity = identity
        self.socket.identity = identity.encode()
        self.socket.curve_serverkey = zmq.curve_public(masters_key)
        self.socket.curve_publickey, self.socket.curve_secretkey = zmq.curve_keypair()
        self.socket.reconnect_ivl = -1
        self.socket.connect(f"tcp://{spell_address(address, port)}")

    def send(self, msg: Any) -> None:
        # A broken connection needs no handling here, because the missed heartbeats show it.
        with suppress(zmq.ZMQError):
            self.socket.send(msg.serialize(), zmq.NOBLOCK)


def _disabled(*_: object) -> Any:
    pass


def master_runner(
    environment: Environment, endpoint: MasterSocket, intercept: Callable[[str, Message], bool]
) -> Any:
    """`intercept` sees each message before Locust does, and returns whether it has handled the message."""

    class DrillMasterRunner(MasterRunner):
        # Locust would give a lost worker's users to the other workers and continue, which would hide the loss.
        heartbeat_worker = check_stopped = _disabled

        def handle_message(self, client_id: str, msg: Message) -> None:
            # Locust would answer "locustfile" with the file's text, and stop listening after the last "quit".
            if msg.type not in ("locustfile", "quit") and not intercept(client_id, msg):
                super().handle_message(client_id, msg)

    return _create_runner(environment, DrillMasterRunner, endpoint, endpoint.port)


def worker_runner(
    environment: Environment, endpoint: WorkerSocket, on_message: Callable[[Message], None]
) -> Any:
    """Returns once the master has given the worker its index. `on_message` gets our own messages."""

    class DrillWorkerRunner(WorkerRunner):
        # The monitor opens files, and would crash a load that has used up its file descriptors.
        monitor_cpu_and_memory = logs_reporter = heartbeat_timeout_checker = _disabled

        def connect_to_master(self) -> None:
            self.client_id = endpoint.identity
            super().connect_to_master()  # type: ignore[no-untyped-call]

        def handle_message(self, msg: Message) -> None:
            if msg.type.startswith(PREFIX):
                return on_message(msg)
            if msg.type == "spawn":
                # The target's name may resolve to another address here than on the master's machine.
                msg.data["host"] = environment.host
            return super().handle_message(msg)

    return _create_runner(environment, DrillWorkerRunner, endpoint, 0)


def _create_runner(environment: Environment, runner: type[Any], endpoint: rpc.BaseSocket, port: int) -> Any:
    """A runner opens its own socket and cannot be given one, so Locust's socket classes are replaced meanwhile."""
    originals = {"Server": rpc.Server, "Client": rpc.Client}
    vars(rpc).update(dict.fromkeys(originals, lambda *_: endpoint))
    try:
        return environment._create_runner(runner, "", port)
    finally:
        vars(rpc).update(originals)
