"""Every signal, by name. Importing a module defines its signals."""

from chaos.judge.signals import (
    amplification,
    defences,
    ejection,
    hops,
    operations,
    promql,
    registry,
    sidecars,
    slo,
    stats,
    users,
    work,
)
from chaos.judge.signals.signal import SIGNALS

__all__ = [
    "SIGNALS",
    "amplification",
    "defences",
    "ejection",
    "hops",
    "operations",
    "promql",
    "registry",
    "sidecars",
    "slo",
    "stats",
    "users",
    "work",
]
