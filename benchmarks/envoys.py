"""Bare Envoys: the server that generators are measured against, and the peers of a mesh."""

import json
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

import psutil

from benchmarks.bench import Bench, running, wait_until
from chaos.envoy.binary import envoy_arguments, envoy_path
from chaos.envoy.proto import typed
from chaos.runtime.http_client import UNANSWERED, ask
from chaos.runtime.process.ports import Ports
from chaos.spec.hosts import LOOPBACK

# Maps each port to listen on to its upstream ports. A listener with none answers 200 itself.
Listeners = dict[int, Sequence[int]]


@dataclass(frozen=True)
class Envoy:
    process: psutil.Process
    admin: int
    url: str

    def answered(self) -> int:
        return int(
            ask((LOOPBACK, self.admin), "/stats?filter=^http.bench.downstream_rq_2xx", timeout=5).split()[1]
        )


def answers(port: int, path: str = "/ready") -> bool:
    with suppress(*UNANSWERED):
        ask((LOOPBACK, port), path, timeout=5)
        return True
    return False


@contextmanager
def envoys(bench: Bench, ports: Ports, each: Sequence[Listeners]) -> Iterator[list[Envoy]]:
    """Starts all the Envoys first, and then waits for them."""
    with ExitStack() as stack:
        started = []
        for listeners in each:
            folder, admin = bench.new_folder(), ports.take()
            (folder / "envoy.json").write_text(json.dumps(_config(admin, listeners)))
            process = stack.enter_context(running([envoy_path(), *envoy_arguments("envoy.json")], folder))
            started.append((process, folder, admin, f"http://{LOOPBACK}:{next(iter(listeners))}"))
        for process, folder, admin, _ in started:
            wait_until(partial(answers, admin), process, folder)
        yield [Envoy(process, admin, url) for process, _, admin, url in started]


@contextmanager
def server(bench: Bench) -> Iterator[Envoy]:
    with Ports() as ports, envoys(bench, ports, [{ports.take(): []}]) as (envoy,):
        yield envoy


def _address(port: int) -> dict[str, Any]:
    return {"address": {"socket_address": {"address": LOOPBACK, "port_value": port}}}


def _config(admin: int, listeners: Listeners) -> dict[str, Any]:
    clusters = [
        {
            "name": str(port),
            "load_assignment": {
                "cluster_name": str(port),
                "endpoints": [{"lb_endpoints": [{"endpoint": _address(each)} for each in onward]}],
            },
        }
        for port, onward in listeners.items()
        if onward
    ]
    return {
        "admin": _address(admin),
        "static_resources": {
            "listeners": [_listener(port, bool(onward)) for port, onward in listeners.items()],
            "clusters": clusters,
        },
    }


def _listener(port: int, passes_on: bool) -> dict[str, Any]:
    answer = {"direct_response": {"status": 200, "body": {"inline_string": "ok"}}}
    route = {"match": {"prefix": "/"}, **({"route": {"cluster": str(port)}} if passes_on else answer)}
    http = typed(
        "extensions.filters.network.http_connection_manager.v3.HttpConnectionManager",
        stat_prefix="bench",
        route_config={"virtual_hosts": [{"name": "all", "domains": ["*"], "routes": [route]}]},
        http_filters=[{"name": "router", "typed_config": typed("extensions.filters.http.router.v3.Router")}],
    )
    return {**_address(port), "filter_chains": [{"filters": [{"name": "http", "typed_config": http}]}]}
