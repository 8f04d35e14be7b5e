"""Serves the page and its API, from a thread of its own."""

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
from chaos.console.board import Board
from chaos.console.orders import FOR_EVERYONE, FOR_THE_FACILITATOR
from chaos.faults.failure import FaultError
from chaos.run.game_day import GameDay
from chaos.spec.document import Document
from chaos.spec.errors import InputError, Refused

_REFRESH_EVERY = 0.35
# Reading a policy competes with the sampler.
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


class _Server:
    def __init__(self, game: GameDay, door: ConsoleAuth, *, is_blind: bool) -> None:
        self._game, self._door, self._board = game, door, Board(game, is_blind=is_blind)
        self._files = _files()
        # Apart, so that responders' actions that wait their turn cannot hold up the undoing of a fault.
        self._threads = {role: ThreadPoolExecutor(8) for role in door.tokens}

    async def serve(self, until: threading.Event) -> None:
        @web.middleware
        async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
            if not self._door.admits(request.headers):
                return _refusal(
                    403, "This is another origin. For a tunnel, start the drill with --public-url."
                )
            response = await handler(request)
            response.headers.update(_HEADERS)
            return response

        application = web.Application(middlewares=[guard], client_max_size=_MOST_BYTES)
        application.add_routes(
            [
                web.get("/api/state", self._state),
                web.post("/api/{order}", self._order),
                web.get("/{file:[^/]*}", self._file),
            ]
        )
        runner = web.AppRunner(application, access_log=None, shutdown_timeout=0.5)
        await runner.setup()
        try:
            self._board.refresh()
            await web.SockSite(runner, self._door.listener).start()
            while not await asyncio.to_thread(until.wait, _REFRESH_EVERY):
                self._board.refresh()
        finally:
            await runner.cleanup()
            for threads in self._threads.values():
                threads.shutdown(cancel_futures=True)

    async def _file(self, request: web.Request) -> web.StreamResponse:
        """The same for everyone, and with nothing of the drill in it."""
        path = self._files.get(request.match_info["file"])
        return web.FileResponse(path) if path else _refusal(404, "There is no such page.")

    def _role(self, request: web.Request) -> Role:
        if role := self._door.role_of(request.headers):
            return role
        error = {"error": "This link is not for this drill. Ask the facilitator for a new one."}
        raise web.HTTPUnauthorized(text=json.dumps(error), content_type="application/json")

    async def _state(self, request: web.Request) -> web.Response:
        role = self._role(request)
        try:
            seen = [int(request.query.get(key, 0)) for key in ("points", "events")]
        except ValueError:
            return _refusal(400, "`points` and `events` are the numbers of the last ones seen.")
        return web.json_response(self._board.state(role, *seen))

    async def _order(self, request: web.Request) -> web.Response:
        role, name = self._role(request), request.match_info["order"]
        order = (FOR_EVERYONE | (FOR_THE_FACILITATOR if role == "facilitator" else {})).get(name)
        if order is None:
            return _refusal(403, f"A {role} cannot do that.")
        try:
            body = Document(json.loads(await request.read() or b"{}"), _REQUEST)
            # Half a surrogate pair is valid JSON, and could not be written down afterwards.
            json.dumps(body.data, ensure_ascii=False).encode()
        except web.HTTPRequestEntityTooLarge:
            return _refusal(413, f"That is more than {_MOST_BYTES // 1024} KiB. Send only what changes.")
        except (ValueError, RecursionError):
            return _refusal(400, "The request is not JSON.")
        try:
            with body.blamed():
                await asyncio.wrap_future(self._threads[role].submit(order, self._game, role, body))
        except (InputError, Refused) as error:
            return _refusal(400, self._without_names(str(error), role).replace(f"{_REQUEST}: ", ""))
        except FaultError as error:
            # It may quote a log, or say that a pod is frozen.
            why = "The facilitator can see why." if self._board.is_blind(role) else str(error)
            return _refusal(502, f"That did not work. {why}")
        return web.json_response({})

    def _without_names(self, text: str, role: Role) -> str:
        """A target that was written for one drill may be named after it."""
        named = f'target "{self._game.plan.manifest.target.name}"'
        return text.replace(named, "the target") if self._board.is_blind(role) else text


@contextmanager
def serving(game: GameDay, door: ConsoleAuth, *, is_blind: bool) -> Iterator[None]:
    server, over = _Server(game, door, is_blind=is_blind), threading.Event()
    with ThreadPoolExecutor(1) as thread:
        served = thread.submit(asyncio.run, server.serve(over))
        # With no page, nobody could stop a fault.
        served.add_done_callback(lambda _: game.clock.stopped.set())
        try:
            yield
        finally:
            over.set()
    served.result()
