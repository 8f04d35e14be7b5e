"""Puts the page beside a run, and tells the facilitator's terminal of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from chaos.console.auth import ConsoleAuth
from chaos.console.board import describe
from chaos.console.server import serving
from chaos.judge.result import Result
from chaos.recording.events import Event
from chaos.recording.manifest import Manifest
from chaos.run.drill import Audience
from chaos.run.game_day import GameDay
from chaos.run.timeline import Status, Watcher


class _Host:
    def __init__(self, terminal: Watcher, door: ConsoleAuth, *, is_blind: bool) -> None:
        self._terminal, self._door, self._is_blind = terminal, door, is_blind
        self._game: GameDay | None = None
        self._has_invited = False

    @contextmanager
    def hosting(self, game: GameDay) -> Iterator[None]:
        self._game = game
        with serving(game, self._door, is_blind=self._is_blind):
            yield

    def status(self, status: Status) -> None:
        if not self._has_invited:
            self._has_invited = True
            self.say(f"facilitator  {self._door.link('facilitator')}")
            self.say(f"responders   {self._door.link('responder')}")
            self.say("Ctrl-C ends the drill and writes its report.")
        self._terminal.status(status)

    def event(self, event: Event) -> None:
        if self._game and event.kind in ("fault_started", "fault_ended"):
            self.say(f"at {event.t:.1f}s, {describe(event, self._game.recorder.manifest)}")

    def say(self, text: str) -> None:
        self._terminal.say(text)


@dataclass(frozen=True)
class Hosted:
    """An audience, with the page added."""

    terminal: Audience
    door: ConsoleAuth
    is_blind: bool

    @contextmanager
    def watching(self, manifest: Manifest) -> Iterator[Watcher]:
        with self.terminal.watching(manifest) as watcher:
            yield _Host(watcher, self.door, is_blind=self.is_blind)

    def judged(self, manifest: Manifest, result: Result) -> None:
        self.terminal.judged(manifest, result)

    def concluded(self, result: Result, folder: Path) -> None:
        self.terminal.concluded(result, folder)
