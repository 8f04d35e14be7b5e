"""Free loopback ports that stay ours while their pod is down."""

import random
import socket
from contextlib import ExitStack

from chaos.spec.errors import InputError
from chaos.spec.hosts import LOOPBACK, Address

# Below the range from which Linux and macOS give ports to outgoing connections.
_RANGE = range(20000, 32000)
_CLOSED_WITHIN_SECONDS = 0.1


class Ports(ExitStack):
    """A run reserves a TCP port against other runs by holding the UDP port of the same number, until this context ends.

    It cannot hold the TCP port itself, because a pod that is down has to refuse connections.
    """

    def __init__(self) -> None:
        super().__init__()
        self._untried = random.SystemRandom().sample(_RANGE, len(_RANGE))

    def take(self) -> int:
        while self._untried:
            port = self._untried.pop()
            claim = socket.socket(type=socket.SOCK_DGRAM)
            with socket.socket() as trial:
                try:
                    claim.bind((LOOPBACK, port))
                    trial.bind((LOOPBACK, port))
                except OSError:
                    claim.close()
                    continue
            self.enter_context(claim)
            return port
        raise InputError(f"No free port is left on {LOOPBACK} between {_RANGE.start} and {_RANGE.stop}.")


def try_binding(host: str, port: int) -> None:
    """Raises OSError as a server would. It does not listen, because a waiting client would take it for the server."""
    with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as trial:
        trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        trial.bind((host, port))


def accepts_connections(address: Address, timeout: float) -> bool:
    """Raises OSError if the connection is refused.

    Docker accepts a connection to a published port itself, and closes it at once if the container refuses it.
    """
    with socket.create_connection(address, timeout) as connection:
        connection.settimeout(_CLOSED_WITHIN_SECONDS)
        try:
            return bool(connection.recv(1))
        except TimeoutError:
            return True


def require_free(port: int | str, setting: str) -> None:
    """Raises InputError unless a port that the user chose is free."""
    try:
        try_binding(LOOPBACK, int(port))
    except (OSError, ValueError, OverflowError) as error:
        why = error.strerror if isinstance(error, OSError) else "not a port"
        raise InputError(
            f"Port {port} on {LOOPBACK} cannot be used: {why}. Free it, or change {setting}."
        ) from None
