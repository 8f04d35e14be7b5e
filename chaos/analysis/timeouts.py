"""The arithmetic of timeouts and retries, and how each kind of route spells them. Times are in seconds."""

import math
from collections.abc import Callable
from typing import NamedTuple

from chaos.policy.defaults import BASE_BACKOFF
from chaos.spec.units import DURATION


def longest_backoff(retries: int, base: float = BASE_BACKOFF) -> float:
    """The most that Envoy waits before all these retries: 1, 3 and 7 times the base, and then 10 times."""
    return base * (sum((1, 3, 7)[:retries]) + 10 * max(0, retries - 3))


def time_for_tries(tries: int, per_try: float, base: float = BASE_BACKOFF) -> float:
    """The timeout that lets every try run in full, with the backoff between them."""
    return round(tries * per_try + longest_backoff(tries - 1, base), 9)


def per_try_that_fits(tries: int, timeout: float, base: float = BASE_BACKOFF) -> float:
    """The longest per-try timeout, in whole milliseconds, that lets every try run. 0 if there is none."""
    return max(0, math.floor(round((timeout - longest_backoff(tries - 1, base)) / tries * 1000, 6)) / 1000)


def seconds(value: float) -> str:
    """Spells a time as a VirtualService accepts it: whole milliseconds, and no days."""
    return f"{value:.0f}s" if value >= 86400 else DURATION.spell(round(value, 3))


def in_whole_units(value: float) -> str:
    """Spells a time as both kinds of route accept it. The Gateway API takes no fractions, and at most five digits."""
    milliseconds = round(value * 1000)
    if milliseconds % 1000 and milliseconds < 100_000:
        return f"{milliseconds}ms"
    hours, rest = divmod(milliseconds, 3_600_000)
    parts = zip((hours, *divmod(rest, 1000)), ("h", "s", "ms"), strict=True)
    return "".join(f"{count}{unit}" for count, unit in parts if count) or "0s"


class RouteSyntax(NamedTuple):
    """The parts of a piece of advice that differ between a VirtualService and an HTTPRoute."""

    timeout: str
    per_try: str
    # How to keep a rule from repeating a request that may have arrived.
    safe_retries: str
    duration: Callable[[float], str]


VIRTUAL_SERVICE = RouteSyntax(
    "the timeout",
    "the per-try timeout",
    "`retryOn: connect-failure,refused-stream,reset-before-request`",
    seconds,
)
HTTP_ROUTE = RouteSyntax(
    "timeouts.request", "timeouts.backendRequest", "no `codes` in its `retry`", in_whole_units
)


def syntax_of(rule_id: str | None) -> RouteSyntax:
    return HTTP_ROUTE if (rule_id or "").startswith("HTTPRoute/") else VIRTUAL_SERVICE
