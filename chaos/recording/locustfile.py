"""What a locustfile did besides its requests: its exceptions, its exit code, and where its requests went."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, Self

from pydantic import Field

from chaos.recording.manifest import Record
from chaos.spec.originals import slow_digest

# Why a request's result may say nothing about the target:
# it went to another server, a custom client reported it, or it was redirected to another page.
SuspectReason = Literal["other_server", "custom_client", "redirected"]


class RaisedException(Record):
    """All the exceptions of one type from one line."""

    type: str
    # Relative to the locustfile's folder.
    file: str
    line: int | None = None
    # The message of the first one that did not follow a failed request, or else of the very first.
    message: str = ""
    count: int = 1
    after_failed_request: int = 0
    users_ended: int = 0

    @property
    def unexplained(self) -> int:
        return self.count - self.after_failed_request

    def __str__(self) -> str:
        where = f"{self.file}:{self.line}" if self.line else self.file
        return f"{where}: {self.type}: {self.message}".removesuffix(": ")


class SuspectRequests(Record):
    doubt: SuspectReason
    # The other server's origin, or the other page's path.
    place: str = ""
    # Their indexes in `names.jsonl`. Requests that have the same name but are not suspect get another index.
    requests: list[int]


class LocustfileReport(Record):
    exceptions: list[RaisedException] = Field(default_factory=list)
    doubted: list[SuspectRequests] = Field(default_factory=list)
    # The names of requests that were redirected to a login page, where the user then logged in.
    expected_logins: list[str] = Field(default_factory=list)
    # Whether the load's process was seen to connect to the target.
    connected: bool = False
    # The name and hash of each data file and module that it read. A saved run has only one slow digest of them all.
    files_read: list[str] = Field(default_factory=list)
    # Locust's `process_exit_code`.
    exit_code: int = 0
    # The exit code that a `quitting` listener set on a worker. By then, a worker has none of the run's statistics.
    worker_exit_code: int = 0
    # The file has a `quitting` listener that did not finish.
    quitting_is_pending: bool = False
    # The file stopped Locust before the end.
    quit_early: bool = False
    # Why the load stopped early, if it did.
    gave_up: str | None = None

    @classmethod
    def of_all(cls, master: Self, workers: Sequence[Self]) -> Self:
        """Merges the reports of all processes. It leaves out `doubted`, because each process has its own indexes."""
        reports = [master, *workers]
        return cls(
            exceptions=add_up(raised for each in reports for raised in each.exceptions),
            expected_logins=sorted({name for each in reports for name in each.expected_logins}),
            files_read=sorted({file for each in reports for file in each.files_read}),
            connected=any(each.connected for each in workers),
            exit_code=next((each.exit_code for each in reports if each.exit_code), 0),
            worker_exit_code=next((each.worker_exit_code for each in workers if each.worker_exit_code), 0),
            quitting_is_pending=master.quitting_is_pending,
            quit_early=any(each.quit_early for each in reports),
            gave_up=master.gave_up,
        )

    def redacted(self, redact: Callable[[str], str], salt: str) -> Self:
        """Runs that are to be compared need the same salt."""
        doubted = [each.model_copy(update={"place": redact(each.place)}) for each in self.doubted]
        exceptions = [each.model_copy(update={"message": redact(each.message)}) for each in self.exceptions]
        return self.model_copy(
            update={
                "exceptions": exceptions,
                "doubted": doubted,
                "files_read": self.files_read and [slow_digest(self.files_read, salt)],
                "gave_up": self.gave_up and redact(self.gave_up),
            }
        )


def add_up(exceptions: Iterable[RaisedException]) -> list[RaisedException]:
    """One entry for each type and line, the most frequent first."""
    kinds: dict[tuple[str, str, int | None], list[RaisedException]] = {}
    for each in exceptions:
        kinds.setdefault((each.type, each.file, each.line), []).append(each)
    totals = [
        next((each for each in alike if each.unexplained), alike[0]).model_copy(
            update={
                field: sum(getattr(each, field) for each in alike)
                for field in ("count", "after_failed_request", "users_ended")
            }
        )
        for alike in kinds.values()
    ]
    return sorted(totals, key=lambda each: -each.count)
