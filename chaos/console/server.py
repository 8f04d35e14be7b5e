"""Serves a game day's page and its API, on a thread of its own."""

import asyncio
import json
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from chaos.console.auth import ConsoleAuth, Role
from chaos.console.commands import FOR_EVERYONE, FOR_THE_FACILITATOR
from chaos.console.page_state import PageState, describe
from chaos.recording.events import Event
from chaos.run.game_day import GameDay
from chaos.run.progress import Listener, Message, Progress, Status
from chaos.spec.document import Document
from chaos.spec.errors import FaultError, InputError, Refused

_REFRESH_EVERY = 0.35
# Parsing a large policy would take CPU time from the sampler.
_MOST_BYTES = 256 * 1024
_REQUEST = "request"
_HEADERS = {
    # Plotly writes style attributes.
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "frame-ancestors 'none'; base-uri 'none'; form-action 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


def _files() -> dict[str, Path]:
    page, plotly = Path(__file__).with_name("page"), find_spec("plotly")
    assert plotly is not None and plotly.origin is not None
    return {
        "": page / "index.html",
        "plotly.js": Path(plotly.origin).parent / "package_data" / "plotly.min.js",
        **{path.name: path for path in page.iterdir()},
    }


def _refusal(status: int, text: str) -> web.Response:
    return web.json_response({"error": text}, status=status)


class _ConsoleServer:
    def __init__(self, game: GameDay, auth: ConsoleAuth, *, is_blind: bool) -> None:
        self._game, self._auth, self._page = game, auth, PageState(game, is_blind=is_blind)
        self._files = _files()
        # Each role has its own threads, so that queued actions of responders cannot delay the undoing of a fault.
        self._threads = {role: ThreadPoolExecutor(8) for role in auth.tokens}

    async def serve(self, until: threading.Event) -> None:
        @web.middleware
        async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
            if not self._auth.admits(request.headers):
                return _refusal(
                    403,
                    "The request came from another origin. To use a tunnel, start the drill with --public-url.",
                )
            response = await handler(request)
            response.headers.update(_HEADERS)
            return response

        application = web.Application(middlewares=[guard], client_max_size=_MOST_BYTES)
        application.add_routes(
            [
                web.get("/api/state", self._state),
                web.post("/api/{command}", self._command),
                web.get("/{file:[^/]*}", self._file),
            ]
        )
        runner = web.AppRunner(application, access_log=None, shutdown_timeout=0.5)
        await runner.setup()
        try:
            self._page.refresh()
            await web.SockSite(runner, self._auth.listener).start()
            while not await asyncio.to_thread(until.wait, _REFRESH_EVERY):
                self._page.refresh()
        finally:
            await runner.cleanup()
            for threads in self._threads.values():
                threads.shutdown(cancel_futures=True)

    async def _file(self, request: web.Request) -> web.StreamResponse:
        """The files need no token, because they say nothing about the drill."""
        path = self._files.get(request.match_info["file"])
        return web.FileResponse(path) if path else _refusal(404, "There is no such page.")

    def _role(self, request: web.Request) -> Role:
        if role := self._auth.role_of(request.headers):
            return role
        error = {"error": "This link is not for this drill. Ask the facilitator for a new one."}
        raise web.HTTPUnauthorized(text=json.dumps(error), content_type="application/json")

    async def _state(self, request: web.Request) -> web.Response:
        role = self._role(request)
        try:
            seen = [int(request.query.get(key, 0)) for key in ("points", "events")]
        except ValueError:
            return _refusal(
                400, "`points` and `events` must be the numbers of the last point and event seen."
            )
        return web.json_response(self._page.state(role, *seen))

    async def _command(self, request: web.Request) -> web.Response:
        role, name = self._role(request), request.match_info["command"]
        command = (FOR_EVERYONE | (FOR_THE_FACILITATOR if role == "facilitator" else {})).get(name)
        if command is None:
            return _refusal(403, f"A {role} cannot do that.")
        try:
            body = Document(json.loads(await request.read() or b"{}"), _REQUEST)
            # Half a surrogate pair is valid JSON, but it could not be written to the recording.
            json.dumps(body.data, ensure_ascii=False).encode()
        except web.HTTPRequestEntityTooLarge:
            return _refusal(
                413, f"The request is larger than {_MOST_BYTES // 1024} KiB. Send only what changes."
            )
        except (ValueError, RecursionError):
            return _refusal(400, "The request is not JSON.")
        try:
            with body.blamed():
                await asyncio.wrap_future(self._threads[role].submit(command, self._game, role, body))
        except (InputError, Refused) as error:
            return _refusal(400, self._without_target_name(str(error), role).replace(f"{_REQUEST}: ", ""))
        except FaultError as error:
            # The message may reveal the fault, for example by saying that a pod is frozen.
            why = "The facilitator can see why." if self._page.is_blind(role) else str(error)
            return _refusal(502, f"That did not work. {why}")
        return web.json_response({})

    def _without_target_name(self, text: str, role: Role) -> str:
        """Hides the target's name in a blind drill, because the name may reveal the fault."""
        named = f'target "{self._game.plan.manifest.target.name}"'
        return text.replace(named, "the target") if self._page.is_blind(role) else text


class GameDayHost:
    """Serves the page during a game day, and adds its links and its faults to the progress events."""

    def __init__(self, terminal: Listener, auth: ConsoleAuth, *, is_blind: bool) -> None:
        self._terminal, self._auth, self._is_blind = terminal, auth, is_blind
        self._game: GameDay | None = None
        self._has_shown_links = False

    @contextmanager
    def serve(self, game: GameDay) -> Iterator[None]:
        self._game = game
        server, over = _ConsoleServer(game, self._auth, is_blind=self._is_blind), threading.Event()
        with ThreadPoolExecutor(1) as thread:
            served = thread.submit(asyncio.run, server.serve(over))
            # The drill ends if the server does, because nobody could stop a fault without the page.
            served.add_done_callback(lambda _: game.clock.stopped.set())
            try:
                yield
            finally:
                over.set()
        served.result()

    def listen(self, event: Progress) -> None:
        if isinstance(event, Status) and not self._has_shown_links:
            self._has_shown_links = True
            self._terminal(Message(f"facilitator  {self._auth.link('facilitator')}"))
            self._terminal(Message(f"responders   {self._auth.link('responder')}"))
            self._terminal(Message("Ctrl-C ends the drill and writes its report."))
        if not isinstance(event, Event):
            self._terminal(event)
        elif self._game and event.kind in ("fault_started", "fault_ended"):
            # The terminal knows only the faults that were planned, and a game day has none.
            self._terminal(Message(f"at {event.t:.1f}s, {describe(event, self._game.recorder.manifest)}"))
