"""Every signal, by name. Importing a module defines its signals."""

from chaos.judge.signals import ejection, hops, promql, slo, stats, users
from chaos.judge.signals.signal import SIGNALS

__all__ = ["SIGNALS", "ejection", "hops", "promql", "slo", "stats", "users"]
