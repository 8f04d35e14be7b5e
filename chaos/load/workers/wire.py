"""Locust's sockets between master and worker, closed to whoever lacks the key.

As Locust makes them, anyone who can reach the port may read the job and report results. With CurveZMQ a peer
has to know the master's public key, which never crosses the wire and here derives from the shared key.
"""

import hashlib
from contextlib import suppress
from typing import Any

import zmq
from locust.rpc import rpc
from zmq.utils import z85

from chaos.load.workers.options import spell_address
from chaos.spec.errors import InputError

# Our own messages. Locust's, and a locustfile's, go beside them.
PREFIX = "meshdrill:"
# Each side counts the other as gone after this many beats with no word. Beats, and not seconds, so that
# a side which was itself paused does not blame the other.
BEAT = 0.25
SILENT_BEATS = 12
SILENCE = BEAT * SILENT_BEATS
_FLUSH_MILLISECONDS = 300


def _open(end: Any, kind: int, address: str, key: str) -> bytes:
    """Returns the master's secret key."""
    rpc.BaseSocket.__init__(end, kind, ipv4_only=":" not in address)  # type: ignore[no-untyped-call]
    # Past a limit, messages would be dropped. Silence ends a run long before they add up.
    end.socket.sndhwm = 0
    end.socket.linger = _FLUSH_MILLISECONDS
    return bytes(z85.encode(hashlib.sha256(b"meshdrill workers\0" + key.encode(errors="replace")).digest()))


def hang_up(end: Any, runner: Any = None) -> None:
    """Waits a moment for what was sent to leave."""
    if runner:
        runner.greenlet.kill()
    context = end.socket.context
    end.socket.close()
    context.term()


class MastersEnd(rpc.Server):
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


class WorkersEnd(rpc.Client):
    """It connects once. Messages could be lost between two connections, and nobody would know."""

    def __init__(self, address: str, port: int, key: str, identity: str) -> None:
        masters = _open(self, zmq.DEALER, address, key)
        self.identity = identity
        self.socket.identity = identity.encode()
        self.socket.curve_serverkey = zmq.curve_public(masters)
        self.socket.curve_publickey, self.socket.curve_secretkey = zmq.curve_keypair()
        self.socket.reconnect_ivl = -1
        self.socket.connect(f"tcp://{spell_address(address, port)}")

    def send(self, msg: Any) -> None:
        # The connection has broken, which shows as silence.
        with suppress(zmq.ZMQError):
            self.socket.send(msg.serialize(), zmq.NOBLOCK)
