"""Which runs can go on at the same time."""

import os
from collections.abc import Sequence

from chaos.plan.drill import Drill

# So 300 a second for each core. Timing out, each on a new connection, they use about half of it.
_ATTEMPTS_A_POD = 15
# So 300 a second for each core too. A try takes up to 2 ms, in two sidecars and a stand-in, and a mesh
# that is starting needs the rest.
_TRIES_A_POD = 15


def _claims(drill: Drill) -> set[str]:
    """What it has to have to itself."""
    claims = set()
    for plan in drill.plans:
        target = plan.manifest.target
        if target.attach:
            # Two addresses may well lead to one system, and nothing here can tell.
            claims.add("attached system")
        if target.metrics_port:
            claims.add(f"port {target.metrics_port}")
        if target.prometheus:
            # A query would add up the figures of every mesh that is being scraped.
            claims.add("Prometheus")
        if plan.manifest.runtime == "docker" and (port := os.environ.get("MESHDRILL_PORT")):
            claims.add(f"port {port}")
    return claims


def _pods(drill: Drill) -> int:
    return max(0 if plan.manifest.target.attach else len(plan.manifest.target.pods) for plan in drill.plans)


def _attempts(drill: Drill) -> float:
    """A second, at worst: when every user retries."""
    manifests = (plan.manifest for plan in drill.plans)
    return max((each.scheduled or 0) / each.duration * (each.load.retries + 1) for each in manifests)


def _tries(drill: Drill) -> float:
    """A second, on all hops of a healthy mesh."""
    manifest = drill.plan.manifest
    weights = [request.weight for request in manifest.load.requests]
    each = sum(hop.tries * weights[hop.request] / sum(weights) for hop in manifest.healthy_tries)
    return (manifest.scheduled or 0) / manifest.duration * each


def can_join(drill: Drill, running: Sequence[Drill], room: int) -> bool:
    """`room` is how many pods the machine holds side by side."""
    pods, attempts, tries = (sum(map(size, (drill, *running))) for size in (_pods, _attempts, _tries))
    fits = not running or max(pods, attempts / _ATTEMPTS_A_POD, tries / _TRIES_A_POD) <= room
    return fits and not any(_claims(drill) & _claims(other) for other in running)
