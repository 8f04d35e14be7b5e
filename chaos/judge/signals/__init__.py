"""Every signal, by name. Importing a module defines its signals."""

from chaos.judge.signals import (  # noqa: F401
    actions,
    amplification,
    ejection,
    hops,
    metrics,
    registry,
    standins,
    users,
)
from chaos.judge.signals.signal import SIGNALS

__all__ = ["SIGNALS"]
