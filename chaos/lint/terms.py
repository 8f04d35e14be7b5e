"""What a fix has to say differently for each kind of route."""

from collections.abc import Callable
from typing import NamedTuple

from chaos.lint.wording import seconds


class Terms(NamedTuple):
    timeout: str
    per_try: str
    # How a rule is kept from repeating a request that may have arrived.
    safe_retries: str
    duration: Callable[[float], str]


def _whole_units(value: float) -> str:
    """The Gateway API takes no fractions, and no number of more than five digits."""
    whole, milliseconds = divmod(round(value * 1000), 1000)
    return f"{whole}s" * bool(whole) + f"{milliseconds}ms" * bool(milliseconds)


VIRTUAL_SERVICE = Terms(
    "the timeout",
    "the per-try timeout",
    "`retryOn: connect-failure,refused-stream,reset-before-request`",
    seconds,
)
HTTP_ROUTE = Terms("timeouts.request", "timeouts.backendRequest", "no `codes` in its `retry`", _whole_units)
