"""Wall time of `run` on shop beyond its timeline, beside starting and stopping as many bare processes."""

import sys
import time
from contextlib import ExitStack
from functools import partial

from benchmarks.bench import Bench, Goal, Readings, failure, running, wait_until
from benchmarks.drills import drill
from benchmarks.envoys import answers, envoys
from chaos.runtime.process.ports import Ports
from chaos.runtime.process.processes import python_module

_OURS, _BARE = "meshdrill, s", "bare Envoys, Python servers and Locust, s"
GOALS = [Goal(_OURS, _BARE, at_most=1.5)]
# On aiohttp, as the stand-in is.
_SERVER = """
import sys
from aiohttp import web
async def ready(_): return web.Response()
app = web.Application()
app.router.add_get("/ready", ready)
web.run_app(app, host="127.0.0.1", port=int(sys.argv[1]))
"""


def measure(bench: Bench) -> Readings:
    seconds, began = bench.sized(10, 1), time.monotonic()
    with drill(bench, "shop", seconds) as run:
        run.process.wait()
        ours = time.monotonic() - began - seconds
        pods = len(run.finish().manifest.target.pods)
    began = time.monotonic()
    _start_and_stop(bench, pods)
    return {_OURS: ours, _BARE: time.monotonic() - began}


def _start_and_stop(bench: Bench, pods: int) -> None:
    folder = bench.new_folder()
    (folder / "server.py").write_text(_SERVER)
    with Ports() as ports, ExitStack() as stack:
        locust = stack.enter_context(running(python_module("locust", "--version"), folder))
        servers = {
            port: stack.enter_context(running([sys.executable, "server.py", str(port)], folder))
            for port in [ports.take() for _ in range(pods)]
        }
        stack.enter_context(envoys(bench, ports, [{ports.take(): []} for _ in range(pods + 1)]))
        for port, process in servers.items():
            wait_until(partial(answers, port), process, folder)
        if locust.wait():
            raise failure(folder)
