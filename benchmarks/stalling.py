"""A server that can hold its replies back.

It goes on accepting and reading. A frozen process would take tens of milliseconds to catch up on those, which no
arithmetic predicts and which would be counted against the generator.
"""

import asyncio
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

import uvloop

from chaos.runtime.process.file_limit import raise_file_limit
from chaos.spec.hosts import LOOPBACK

_REPLY = b"HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n"


class StallingServer:
    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.url = ""
        self.requests = 0
        self._loop = loop
        self._held: list[asyncio.StreamWriter] | None = None

    def stall(self, seconds: float) -> float:
        """Returns how long the stall really lasted."""
        return asyncio.run_coroutine_threadsafe(self._stall(seconds), self._loop).result()

    async def _stall(self, seconds: float) -> float:
        self._held, began = [], time.monotonic()
        await asyncio.sleep(seconds)
        held, self._held, ended = self._held, None, time.monotonic()
        for writer in held:
            writer.write(_REPLY)
        return ended - began

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            while await reader.readuntil(b"\r\n\r\n"):
                self.requests += 1
                if self._held is None:
                    writer.write(_REPLY)
                else:
                    self._held.append(writer)
        except (asyncio.IncompleteReadError, ConnectionError):
            writer.close()


@contextmanager
def stalling() -> Iterator[StallingServer]:
    raise_file_limit()
    with asyncio.Runner(loop_factory=uvloop.new_event_loop) as runner:
        server, stop = StallingServer(loop := runner.get_loop()), asyncio.Event()
        listener = runner.run(asyncio.start_server(server.serve, LOOPBACK, 0, backlog=4096))
        server.url = f"http://{LOOPBACK}:{listener.sockets[0].getsockname()[1]}"
        thread = threading.Thread(target=runner.run, args=[stop.wait()])
        thread.start()
        try:
            yield server
        finally:
            loop.call_soon_threadsafe(stop.set)
            thread.join()
            listener.close()
