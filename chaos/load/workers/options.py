"""The options for a run's workers, and the key that the workers share with their master."""

import ipaddress
import os
from dataclasses import dataclass
from urllib.parse import urlsplit

from chaos.spec.errors import InputError

KEY_VARIABLE = "MESHDRILL_WORKER_KEY"
MOST_WORKERS = 256
DEFAULT_WAIT = "5m"
_LOCUSTS_PORT = 5557
_SHORTEST_KEY = 24


@dataclass(frozen=True)
class WorkerOptions:
    count: int = 1
    # Where the master listens for workers that are started elsewhere. It is None if the run starts them itself.
    listen: tuple[str, int] | None = None
    # How many seconds the master waits for the workers.
    wait: float = 60.0

    @property
    def has_master(self) -> bool:
        return self.count > 1 or self.listen is not None


def host_and_port(text: str, option: str) -> tuple[str, int]:
    try:
        parts = urlsplit(f"//{text}")
        if parts.hostname and parts.port != 0 and parts.netloc == text and "@" not in text:
            return parts.hostname, parts.port or _LOCUSTS_PORT
    except ValueError:
        pass
    raise InputError(f"{option}: {text!r} is not an address such as 10.0.0.5, 10.0.0.5:5557 or [::1]:5557.")


def listening_address(text: str, option: str) -> tuple[str, int]:
    host, port = host_and_port(text, option)
    try:
        return str(ipaddress.ip_address(host)), port
    except ValueError:
        raise InputError(f"{option}: give an IP address of this machine, not the name {host}.") from None


def spell_address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def shared_key() -> str:
    if len(key := os.environ.get(KEY_VARIABLE, "").strip()) < _SHORTEST_KEY:
        raise InputError(
            f"{KEY_VARIABLE} {f'has fewer than {_SHORTEST_KEY} characters' if key else 'is not set'}. "
            "The master and its workers need the same random value in it. `openssl rand -hex 16` prints one."
        )
    return key
