"""What the load's process is told to do, and how to talk to it.

1. Start `python -P -m chaos.load` (`chaos.load.locustfile` for a locustfile) and write the job's line to it.
2. It writes READY to stdout when it can send at once.
3. Write a second line: the `time.monotonic()` of the timeline's zero.
4. From then on stdout carries one packed RESULT for each user request, in order of completion.
5. Each further line is the job again, with another rate or duration. What is already due must stay as it was.

It exits 0 when every request has ended. Closing its stdin or stdout stops it early, also with 0.

With the argument `master` it has workers send the load, and before READY writes JOINED and a line of JSON for
each. With the argument `worker` it is one of those.
"""

import json
from typing import Self

from pydantic import Field

from chaos.spec.load import Load
from chaos.spec.model import Model

READY = b"R"
JOINED = b"J"
# Exit codes, with the reason as the last line of stderr: in place of READY, and of a load that fell short.
NOT_STARTED = 2
GAVE_UP = 3
# For a locustfile's on_stop and last listeners, after the last result.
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
    address: str
    port: int
    key: str = Field(repr=False)
    wait: float
    """Seconds for the workers to be ready."""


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
    """What a locustfile may connect to besides loopback."""
    names_file: str | None = None
    """For a locustfile: where to list its requests' names, a JSON string a line, in order of index."""
    checked_names: dict[str, str] = Field(default_factory=dict)
    """For a locustfile: how each request name in the experiment's checks is saved."""
    not_secret: list[str] = Field(default_factory=list)
    """For a locustfile: the query parameters whose values other names keep."""
    report_file: str | None = None
    """For a locustfile: where to keep its LocustfileReport up to date."""
    reports_overdue: bool = False
    """For a locustfile: whether a request that is still waiting after its timeout gets an OVERDUE result."""
    workers: int = 1
    """How many processes share the load."""
    listen: MasterAddress | None = None
    """For their master."""
    attached_host: str | None = None
    """The host in an attached target's URL, which a worker on another machine looks up for itself."""
