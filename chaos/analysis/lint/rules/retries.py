"""Retries that do not happen, and retries that should not."""

import math
from collections.abc import Iterator

from chaos.analysis.hop import Hop
from chaos.analysis.lint.rule import ERRORS, LintContext, rule
from chaos.analysis.remedies import make_room_for_retries, retry_slow_tries
from chaos.analysis.timeouts import VIRTUAL_SERVICE, seconds
from chaos.policy.declared.mistakes import Mistake
from chaos.policy.effective.matching import RouteMatch
from chaos.spec.units import counted

_RETRYING = ("retries", "retry_ratio", "retry_success_rate")
# PUT and DELETE are safe to repeat, by HTTP's definition.
_WRITES = ("POST", "PATCH")


@rule("warning", *_RETRYING, "timeouts")
def retries_exceed_timeout(context: LintContext) -> Iterator[Mistake]:
    for hop in context.hops:
        needed = round(hop.tries * hop.per_try, 9)
        if hop.tries == 1 or hop.route.retries.is_default or not hop.timeout < needed < math.inf:
            continue
        fitting = int(round(hop.timeout / hop.per_try, 9))
        room = f"only {fitting} of them" if fitting else "none of them"
        yield Mistake(
            hop.route.timeout.where,
            f"The first try and {counted(hop.tries - 1, 'retry', 'retries')} to {hop.callee} can take "
            f"{hop.tries} x {seconds(hop.per_try)} = {seconds(needed)}, but the timeout is "
            f"{seconds(hop.timeout)}: {room} can run in full.",
            make_room_for_retries(hop).advice,
            hop.route.rule,
            hop.services,
        )


@rule("warning", *_RETRYING, *ERRORS)
def per_try_timeout_not_retried(context: LintContext) -> Iterator[Mistake]:
    for hop in context.hops:
        if hop.tries == 1 or hop.per_try >= hop.timeout or hop.retries_slow_tries:
            continue
        conditions = "the default retryOn" if hop.route.retry_on.is_default else "this retryOn"
        if hop.syntax is not VIRTUAL_SERVICE:
            conditions = "`retry`"
        yield Mistake(
            hop.route.per_try_timeout.where,
            f"A try to {hop.callee} that takes over {seconds(hop.per_try)} ends the request with 504 after "
            f"1 of its {hop.tries} tries: {conditions} does not cover a per-try timeout.",
            retry_slow_tries(hop).advice,
            hop.route.rule,
            hop.services,
        )


@rule("advice")
def retried_writes(context: LintContext) -> Iterator[Mistake]:
    for hop in context.hops:
        after_arrival = [*hop.retried_errors, *(each for each in hop.conditions if each == "reset")]
        if (hop.route.hedge or after_arrival) and (method := _write_on(context, hop)):
            fix = f"Put a rule for writes first, with {hop.syntax.safe_retries}, unless they are safe to repeat."
            where, how = hop.route.retry_on.where or hop.call_where, f"retried on {','.join(after_arrival)}"
            if hop.route.hedge:
                where, how = hop.route.per_try_timeout.where, "hedged"
                fix = f"Take {method} out of the hedge's `methods`, unless it is safe to repeat."
            elif hop.route.retry_on.defence:
                fix = "Use a gutter only where writes are safe to repeat, or where a 503 means that no write began."
            yield Mistake(
                where,
                f"A {method} to {hop.callee} can be carried out {hop.tries} times: it is {how}, when it "
                "may already have taken effect.",
                fix,
                hop.route.rule,
                hop.services,
            )


def _write_on(context: LintContext, hop: Hop) -> str | None:
    """The method of a write that can take this hop and is not known to be safe to repeat."""
    written = context.declared.rules.get(hop.route.rule or "")
    matches = written.matches if written else []
    if matches and all(map(_needs_idempotency_key, matches)):
        return None
    if hop.call and context.model.is_complete:
        return hop.call.method if hop.call.method in _WRITES else None
    if not written:
        return None
    # If another rule routes writes by their method, the author has thought about them.
    has_rule_for_writes = any(
        each.tests_method and each.accepts_method("POST") for each in written.other_matches
    )
    if has_rule_for_writes and not any(each.tests_method for each in matches):
        return None
    accepted = (name for name in _WRITES if not matches or any(each.accepts_method(name) for each in matches))
    return next(accepted, None)


def _needs_idempotency_key(match: RouteMatch) -> bool:
    return any("idempotency" in each.name.lower() and not each.is_inverted for each in match.headers)


@rule("warning", *_RETRYING)
def fault_skips_retries(context: LintContext) -> Iterator[Mistake]:
    for hop in context.hops:
        limit = min(hop.timeout, hop.per_try)
        for fault in (each for each in hop.route.faults if each.percent):
            if fault.kind == "abort" and hop.tries > 1 and not hop.route.retries.is_default:
                instead, signals = "errors", ERRORS
                effect = (
                    f"fail with {fault.value} and get 0 of their "
                    f"{counted(hop.tries - 1, 'retry', 'retries')}: an injected abort is never retried"
                )
            elif fault.kind == "delay" and float(fault.value) >= limit:
                instead, signals = "latency", ("timeouts",)
                effect = (
                    f"wait {seconds(float(fault.value))} and then go ahead: an injected delay does not count "
                    f"toward the timeout of {seconds(limit)}, so none times out or is retried"
                )
            else:
                continue
            yield Mistake(
                fault.where,
                f"{fault.percent:g}% of requests to {hop.callee} {effect}.",
                f"Inject it at the server, as an experiment's `{instead}` fault does. A VirtualService fault "
                "acts in the caller's own proxy, before the route.",
                hop.route.rule,
                hop.services,
                signals=(*_RETRYING, *signals),
            )
