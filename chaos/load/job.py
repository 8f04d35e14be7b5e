"""The job of a load process, and the protocol between that process and its parent.

1. The parent starts `python -P -m` with `load_arguments`, and writes the job to it as one line.
2. The process writes READY to stdout when it can start sending at once.
3. The parent writes a second line: the `time.monotonic()` at which the timeline starts, which is called its zero.
4. From then on, stdout carries one packed RESULT for each user request, in order of completion.
5. Each further line is the job again, with another rate or duration. Requests that are already due must not change.

The process exits with 0 when every request has ended, or early if the parent closes its stdin or stdout.

With the argument `master`, the process has workers send the load. Before READY, it writes JOINED and a line of JSON
for each worker. With the argument `worker`, the process is one of those workers.
"""

import json
from typing import Self

from pydantic import Field

from chaos.spec.load import Load
from chaos.spec.model import Model

READY = b"R"
JOINED = b"J"
# The exit codes of a load that could not start, and of one that gave up. The last line of stderr is the reason.
NOT_STARTED = 2
GAVE_UP = 3
# The time that a locustfile's `on_stop` and final listeners may take after the last result.
TEARDOWN_SECONDS = 10.0


def load_arguments(locustfile: str | None) -> list[str]:
    """What follows `python -m` in the command that starts a load process."""
    return ["chaos.load", "locustfile"] if locustfile else ["chaos.load"]


class JsonLine(Model):
    def to_line(self) -> bytes:
        return json.dumps(self.as_written()).encode() + b"\n"

    @classmethod
    def from_line(cls, line: bytes) -> Self:
        return cls.model_validate(json.loads(line))


class MasterAddress(Model):
    """Where a master and its workers meet."""

    address: str
    port: int
    key: str = Field(repr=False)
    wait: float
    """How many seconds each side waits for the other."""


class Job(JsonLine):
    load: Load
    duration: float
    seed: int
    address: str
    """The IP address to connect to."""
    port: int
    host: str
    """The Host header."""
    tls_name: str | None = None
    """For https: the name that the server's certificate must have."""
    ca_file: str | None = None
    """For https: the authorities to trust, instead of the system's."""
    allowed_hosts: list[str] = Field(default_factory=list)
    """The hosts that a locustfile may connect to, besides loopback."""
    names_file: str | None = None
    """For a locustfile: the file that lists its request names by index, with one JSON string on each line."""
    checked_names: dict[str, str] = Field(default_factory=dict)
    """For a locustfile: how each request name in the experiment's checks is saved."""
    not_secret: list[str] = Field(default_factory=list)
    """For a locustfile: the query parameters whose values are not masked in the other names."""
    report_file: str | None = None
    """For a locustfile: where to keep its LocustfileReport up to date."""
    reports_overdue: bool = False
    """For a locustfile: whether a request that is still waiting after its timeout gets an OVERDUE result."""
    workers: int = 1
    """How many processes share the load."""
    listen: MasterAddress | None = None
    """Where the master listens for the workers."""
    attached_host: str | None = None
    """The host in an attached target's URL, which a worker on another machine looks up for itself."""
