"""Tells whether the files of a drill changed between two readings."""

import hashlib
import json

from chaos.plan.drill import Drill


def drill_digest(drill: Drill) -> str:
    """Equal for two drills that would run the same experiment, target, policies and locustfile."""
    inputs = [
        (each.resolved([]), each.policies.as_yaml(), each.manifest.locustfile_digest) for each in drill.plans
    ]
    return hashlib.sha256(json.dumps(inputs, sort_keys=True, default=str).encode()).hexdigest()
