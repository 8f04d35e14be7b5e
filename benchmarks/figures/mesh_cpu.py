"""CPU per request through shop, beside the same hops through as many Envoys with no application behind them."""

import time
from collections.abc import Sequence

import psutil

from benchmarks.bench import Bench, Goal, Readings, cpu_seconds
from benchmarks.drills import attached, drill
from benchmarks.envoys import Listeners, envoys
from chaos.runtime.process.ports import Ports

_RATE = 200
_LOAD = {"rate": f"{_RATE}/s", "requests": [{"path": "/products"}]}
# The services that a request for /products passes through, in order.
_TIERS = ("frontend", "catalog", "inventory")
_OURS, _CHAIN = "shop, with its runner and without the load, ms", "Envoys alone, ms"
ROUNDS = 7
GOALS = [Goal(_OURS, _CHAIN, at_most=3)]


def measure(bench: Bench) -> Readings:
    seconds = bench.sized(20, 4)
    with drill(bench, "shop", seconds, load=_LOAD) as run:
        run.wait_for_load()
        mesh = list(set(run.processes) - set(run.load))
        parts: dict[str, list[psutil.Process]] = {
            "its Envoys": [each for each in mesh if each.name() == "envoy"],
            "its runner": [run.process],
        }
        ours, *shares = _per_request([mesh, *parts.values()], seconds)
        manifest = run.finish().manifest
    with (
        Ports() as ports,
        envoys(bench, ports, _chain(ports, [len(manifest.pods_of(each)) for each in _TIERS])) as chain,
        drill(bench, attached(chain[0].url), seconds, load=_LOAD) as run,
    ):
        run.wait_for_load()
        (alone,) = _per_request([[envoy.process for envoy in chain]], seconds)
        run.finish()
    return {
        _OURS: ours,
        **{f"  of that, {name}, ms": share for name, share in zip(parts, shares, strict=True)},
        _CHAIN: alone,
    }


def _per_request(groups: Sequence[Sequence[psutil.Process]], seconds: int) -> list[float]:
    time.sleep(0.5)
    before, began = list(map(cpu_seconds, groups)), time.monotonic()
    time.sleep(seconds - 1.5)
    requests = _RATE * (time.monotonic() - began)
    return [1000 * (cpu_seconds(group) - was) / requests for group, was in zip(groups, before, strict=True)]


def _chain(ports: Ports, replicas: Sequence[int]) -> list[Listeners]:
    """The edge first. A sidecar's inbound side passes straight to its outbound side, and the last ones answer."""
    sidecars: list[Listeners] = []
    onward: list[int] = []
    for count in reversed(replicas):
        inbound = [ports.take() for _ in range(count)]
        for port in inbound:
            outbound = ports.take()
            sidecars.append({port: [outbound], outbound: onward} if onward else {port: []})
        onward = inbound
    return [{ports.take(): onward}, *sidecars]
