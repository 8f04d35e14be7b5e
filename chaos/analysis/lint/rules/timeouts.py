"""Callers that wait for ever, and callers that do not wait long enough."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from chaos.analysis.call_graph import Handler
from chaos.analysis.hop import Hop
from chaos.analysis.lint.rule import LATENCIES, LintContext, rule
from chaos.analysis.remedies import set_timeout
from chaos.analysis.timeouts import seconds
from chaos.policy.declared.mistakes import Mistake
from chaos.spec.errors import Location
from chaos.spec.service import Spread


@rule("advice", *LATENCIES, "timeouts")
def no_timeout(context: LintContext) -> Iterator[Mistake]:
    for hop in context.hops:
        has_rule = hop.route.rule is not None
        if hop.try_limit == math.inf and (has_rule or context.model.is_complete):
            yield Mistake(
                hop.route.timeout.where if has_rule else context.model.where(hop.callee),
                f"Requests to {hop.callee} have no timeout, which is Istio's default: if a pod hangs, 100% "
                "of the requests that it gets keep their callers waiting for as long as it hangs.",
                set_timeout(hop.syntax, hop.callee, has_rule=has_rule).advice,
                hop.route.rule,
                hop.services,
            )


class _Wait(NamedTuple):
    """The longest that a handler can take, by its own limits."""

    seconds: float
    # The hop that it waits on. None if its own work takes that long.
    hop: Hop | None


@rule("warning", "timeouts", "degraded", needs_calls=True)
def caller_gives_up_first(context: LintContext) -> Iterator[Mistake]:
    longest: dict[Handler, _Wait] = {}
    worst: dict[tuple[Location | None, str], tuple[Hop, _Wait]] = {}
    for handler in context.bottom_up:
        is_known = handler.behaviour.latency and context.model.knows_latency(handler.service)
        work = handler.behaviour.latency if is_known else None
        waits = [_Wait(work.p50 if isinstance(work, Spread) else work or 0, None)]
        for hop, ends in handler.hops:
            below = max((longest[end] for end in ends if end in longest), key=_length, default=_Wait(0, None))
            waits.append(below if hop.longest_wait == math.inf else _Wait(hop.longest_wait, hop))
            key = _limit(hop)[1], hop.callee
            # An application's deadline is sent with its call, and shortens the waits of callees that honour it.
            if hop.deadline and hop.try_limit == hop.own_timeout and below.hop and below.hop.deadline:
                continue
            if below.seconds > (worst[key][1].seconds if key in worst else hop.try_limit):
                worst[key] = hop, below
        longest[handler] = max(waits, key=_length)
    for hop, below in worst.values():
        yield _gives_up(hop, below)


def _length(wait: _Wait) -> float:
    return wait.seconds


def _limit(hop: Hop) -> tuple[str, Location | None, str | None]:
    """The name of the limit that ends a try first, its line, and the policy rule that has it."""
    if hop.try_limit == hop.timeout:
        return "timeout", hop.route.timeout.where, hop.route.rule
    if hop.try_limit == hop.per_try:
        return "per-try timeout", hop.route.per_try_timeout.where, hop.route.rule
    return "deadline" if hop.try_limit == hop.budget else "timeout", hop.call_where, None


def _gives_up(hop: Hop, below: _Wait) -> Mistake:
    name, where, blames = _limit(hop)
    lead = f"{hop.caller} gives up on {hop.callee} after {seconds(hop.try_limit)}, but"
    fix = f"Raise this {name} above {seconds(below.seconds)}"
    if inner := below.hop:
        message = (
            f"{lead} {inner.caller} waits up to {seconds(below.seconds)} for {inner.callee}: it works for "
            f"{seconds(below.seconds - hop.try_limit)} more on an answer that nobody reads."
        )
        fix += f", or bring the wait at {_limit(inner)[1]} below {seconds(hop.try_limit)}"
    else:
        message = f"{lead} the work takes {seconds(below.seconds)}: it times out with no fault at all."
    return Mistake(where, message, f"{fix}.", blames, hop.services)
