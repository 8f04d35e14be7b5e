"""All that a run told its audience, kept to be told again in one piece."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from chaos.recording.events import Event
from chaos.recording.manifest import Manifest
from chaos.recording.result import Result
from chaos.run.drill import Audience
from chaos.run.timeline import Status, Watcher


@dataclass
class _Part:
    """One recording: the experiment's or its control's."""

    manifest: Manifest
    news: list[Status | Event | str] = field(default_factory=list)
    result: Result | None = None
    _next_status: int = 0

    def status(self, status: Status) -> None:
        if status.t >= self._next_status:
            self._next_status = int(status.t) + 1
            self.news.append(status)

    def event(self, event: Event) -> None:
        self.news.append(event)

    def say(self, text: str) -> None:
        self.news.append(text)


@dataclass
class Transcript:
    _parts: list[_Part] = field(default_factory=list)
    _conclusion: tuple[Result, Path] | None = None

    @contextmanager
    def watching(self, manifest: Manifest) -> Iterator[Watcher]:
        self._parts.append(_Part(manifest))
        yield self._parts[-1]

    def judged(self, manifest: Manifest, result: Result) -> None:
        self._parts[-1].result = result

    def concluded(self, result: Result, folder: Path) -> None:
        self._conclusion = result, folder

    def tell(self, audience: Audience) -> None:
        for part in self._parts:
            with audience.watching(part.manifest) as watcher:
                for news in part.news:
                    match news:
                        case Status():
                            watcher.status(news)
                        case Event():
                            watcher.event(news)
                        case _:
                            watcher.say(news)
            if part.result:
                audience.judged(part.manifest, part.result)
        if self._conclusion:
            audience.concluded(*self._conclusion)
