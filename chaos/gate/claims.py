"""Which runs can go on at the same time."""

import os
from collections.abc import Sequence

from chaos.plan.drill import Drill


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


def can_join(drill: Drill, running: Sequence[Drill], room: int) -> bool:
    """`room` is how many pods the machine holds side by side."""
    fits = not running or sum(map(_pods, (drill, *running))) <= room
    return fits and not any(_claims(drill) & _claims(other) for other in running)
