"""Retries that do not happen, and retries that should not."""

import math
from collections.abc import Iterator

from chaos.analysis.hop import Hop
from chaos.analysis.lint.rule import ERRORS, Problem, rule
from chaos.analysis.lint.view import View
from chaos.analysis.timeouts import VIRTUAL_SERVICE, seconds
from chaos.policy.envoy import matching
from chaos.policy.envoy.matches import route_match
from chaos.policy.istio.match import Match
from chaos.spec.units import counted

_RETRYING = ("retries", "retry_ratio", "retry_success_rate")
_BASE_BACKOFF = 0.025
# PUT and DELETE are safe to repeat, by HTTP's definition.
_WRITES = ("POST", "PATCH")


@rule("warning", *_RETRYING, "timeouts")
def retries_exceed_timeout(view: View) -> Iterator[Problem]:
    for hop in view.hops:
        needed = round(hop.tries * hop.per_try, 9)
        if hop.tries == 1 or hop.route.retries.is_default or not hop.timeout < needed < math.inf:
            continue
        fitting, backoff = int(round(hop.timeout / hop.per_try, 9)), _longest_backoff(view, hop)
        shorter = math.floor(round((hop.timeout - backoff) / hop.tries * 1000, 6)) / 1000
        terms = hop.syntax
        room = f"only {fitting} of them" if fitting else "none of them"
        yield Problem(
            hop.route.timeout.where,
            f"The first try and {counted(hop.tries - 1, 'retry', 'retries')} to {hop.callee} can take "
            f"{hop.tries} x {seconds(hop.per_try)} = {seconds(needed)}, but the timeout is "
            f"{seconds(hop.timeout)}: {room} can run in full.",
            f"Raise {terms.timeout} to {terms.duration(needed + backoff)}, which leaves room for backoff"
            + (f", or lower {terms.per_try} to {terms.duration(shorter)}." if shorter > 0 else "."),
            hop.route.rule,
            hop.services,
        )


def _longest_backoff(view: View, hop: Hop) -> float:
    """Envoy's ceilings are 1, 3 and 7 times the base, and then 10 times."""
    written = view.written[hop.route.rule or ""][1].retries
    bases = sum((1, 3, 7)[: hop.tries - 1]) + 10 * max(0, hop.tries - 4)
    return bases * ((written and written.backoff) or _BASE_BACKOFF)


@rule("warning", *_RETRYING, *ERRORS)
def per_try_timeout_not_retried(view: View) -> Iterator[Problem]:
    for hop in view.hops:
        if hop.tries == 1 or hop.per_try >= hop.timeout or hop.retries_slow_tries:
            continue
        conditions = "the default retryOn" if hop.route.retry_on.is_default else "this retryOn"
        is_istio = hop.syntax is VIRTUAL_SERVICE
        yield Problem(
            hop.route.per_try_timeout.where,
            f"A try to {hop.callee} that takes over {seconds(hop.per_try)} ends the request with 504 after "
            f"1 of its {hop.tries} tries: {conditions if is_istio else '`retry`'} does not cover a per-try timeout.",
            f"Write `retryOn: {hop.route.retry_on.value},reset`, or take perTryTimeout out if a slow "
            "request must not be sent twice."
            if is_istio
            else "Take timeouts.backendRequest out, or use a VirtualService: only that can retry a slow try.",
            hop.route.rule,
            hop.services,
        )


@rule("advice")
def retried_writes(view: View) -> Iterator[Problem]:
    for hop in view.hops:
        after_arrival = [*hop.retried_errors, *(each for each in hop.conditions if each == "reset")]
        if (hop.route.hedge or after_arrival) and (method := _write_on(view, hop)):
            fix = f"Put a rule for writes first, with {hop.syntax.safe_retries}, unless they are safe to repeat."
            where, how = hop.route.retry_on.where or hop.call_where, f"retried on {','.join(after_arrival)}"
            if hop.route.hedge:
                where, how = hop.route.per_try_timeout.where, "hedged"
                fix = f"Take {method} out of the hedge's `methods`, unless it is safe to repeat."
            elif hop.route.retry_on.defence:
                fix = "Use a gutter only where writes are safe to repeat, or where 503 means that none began."
            yield Problem(
                where,
                f"A {method} to {hop.callee} can be carried out {hop.tries} times: it is {how}, when it "
                "may already have taken effect.",
                fix,
                hop.route.rule,
                hop.services,
            )


def _write_on(view: View, hop: Hop) -> str | None:
    resource, written = view.written.get(hop.route.rule or "", (None, None))
    matches = written.match if written else []
    if matches and all(any("idempotency" in name.lower() for name in each.headers) for each in matches):
        return None
    if hop.call and view.model.is_whole:
        return hop.call.method if hop.call.method in _WRITES else None
    if not resource or not written:
        return None
    # A policy that routes writes by their method has been thought about.
    others = [each for other in resource.spec.http if other is not written for each in other.match]
    if any(each.method and _admits(each, "POST") for each in others) and not any(m.method for m in matches):
        return None
    return next((name for name in _WRITES if not matches or any(_admits(m, name) for m in matches)), None)


def _admits(match: Match, method: str) -> bool:
    tests = [each for each in route_match(match).get("headers", ()) if each["name"] == ":method"]
    return matching.matches({"prefix": "/", "headers": tests}, matching.Sent("/", {":method": method}))


@rule("warning", *_RETRYING)
def fault_skips_retries(view: View) -> Iterator[Problem]:
    fix = (
        "Inject it at the server, as an experiment's `{}` fault does. A VirtualService fault acts in the "
        "caller's own proxy, before the route."
    )
    for hop in view.hops:
        written = view.written.get(hop.route.rule or "", (None, None))[1]
        if not written or not written.fault:
            continue
        abort, delay = written.fault.abort, written.fault.delay
        status = abort and (abort.httpStatus or abort.grpcStatus)
        if (
            abort
            and status
            and abort.percentage
            and abort.percentage.value
            and written.retries
            and hop.tries > 1
        ):
            yield Problem(
                abort.where(),
                f"{abort.percentage.value:g}% of requests to {hop.callee} fail with {status} and get 0 of "
                f"their {counted(hop.tries - 1, 'retry', 'retries')}: an injected abort is never retried.",
                fix.format("errors"),
                hop.route.rule,
                hop.services,
                signals=(*_RETRYING, *ERRORS),
            )
        percent = delay and delay.share
        limit = min(hop.timeout, hop.per_try)
        if delay and percent and delay.fixedDelay and delay.fixedDelay >= limit:
            yield Problem(
                delay.where(),
                f"{percent:g}% of requests to {hop.callee} wait {seconds(delay.fixedDelay)} and then go "
                f"ahead: an injected delay does not count toward the timeout of {seconds(limit)}, so none "
                "times out or is retried.",
                fix.format("latency"),
                hop.route.rule,
                hop.services,
                signals=(*_RETRYING, "timeouts"),
            )
