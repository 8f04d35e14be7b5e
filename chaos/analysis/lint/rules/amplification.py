"""Retries that multiply from one hop to the next."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from chaos.analysis.call_graph import Handler
from chaos.analysis.hop import Hop
from chaos.analysis.lint.rule import Problem, rule
from chaos.analysis.lint.view import View
from chaos.spec.errors import Location
from chaos.spec.target import EDGE

# Three layers that retry once each. Two retries above one, which make 6, are common and bearable.
TOO_MANY = 8
_MOST_COUNTED = 10**9
_LAYERS_SHOWN = 6


@dataclass(frozen=True, eq=False)
class _Layer:
    """A proxy or an application that repeats a call, below the layers that repeat the call to it."""

    hop: Hop
    is_own: bool
    tries: float
    above: "_Layer | None"
    product: float


def _stacked(above: _Layer | None, hop: Hop, mesh_retries: bool, own_retries: bool = True) -> _Layer | None:
    own_tries = _under_defences(hop) if own_retries else 1
    for is_own, tries in ((True, own_tries), (False, _under_budget(hop) if mesh_retries else 1)):
        if tries > 1:
            above = _Layer(hop, is_own, tries, above, _product(above) * tries)
    return above


def _product(layer: _Layer | None) -> float:
    return layer.product if layer else 1


def _under_defences(hop: Hop) -> float:
    """In a storm, a breaker or a throttle refuses the application's tries, and it does not retry those."""
    return 1 if hop.call and (hop.call.circuit_breaker or hop.call.throttle) else hop.own_tries


def _under_budget(hop: Hop) -> float:
    """In a storm, a budget holds retries to its share of all the tries in flight."""
    budgets = [each.settings.get("retryBudget") for each in hop.clusters]
    share = max((float(each.value or 0) / 100 if each else 1 for each in budgets), default=1)
    return min(hop.tries, 1 / (1 - share)) if share < 1 else hop.tries


@rule("warning", "amplification", "retries", "retry_ratio", needs_calls=True)
def retry_amplification(view: View) -> Iterator[Problem]:
    # The worst stack above each handler if it answers with an error, and if it is only slow.
    # Keeping one of each, callers first, visits every hop once however many paths there are.
    failing: dict[Handler, _Layer | None] = {}
    slow: dict[Handler, _Layer | None] = {}
    stacks: list[_Layer] = []
    for handler in reversed(view.bottom_up):
        for hop, ends in handler.hops:
            retries_slow = hop.repeats_slow_tries
            # Nobody above retries for the failure of such a call, but they may for the time that it takes.
            is_contained = hop.call and (hop.call.hides_failure or hop.call.no_retry_above)
            above = (slow if is_contained else failing).get(handler)
            on_error = _stacked(above, hop, retries_slow or bool(hop.retried_errors))
            on_delay = _stacked(
                slow.get(handler), hop, retries_slow, hop.caller == EDGE or hop.patience < math.inf
            )
            for end in ends:
                failing[end] = max(failing.get(end), on_error, key=_product)
                slow[end] = max(slow.get(end), on_delay, key=_product)
            if on_error and on_error is not above and on_error.above and on_error.product >= TOO_MANY:
                stacks.append(on_error)
    # A stack that goes on is told where it ends.
    continued = {
        (layer.hop.callee, each.hop.is_loaded)
        for each in stacks
        for layer in _layers(each)
        if layer.hop.callee != each.hop.callee
    }
    worst: dict[tuple[Location | None, str], _Layer] = {}
    for each in sorted(stacks, key=lambda stack: (stack.hop.is_loaded, stack.product)):
        if continued.isdisjoint([(each.hop.callee, True), (each.hop.callee, each.hop.is_loaded)]):
            worst[_where(each), each.hop.callee] = each
    return map(_problem, worst.values())


def _layers(last: _Layer) -> list[_Layer]:
    layers = [last]
    while (above := layers[0].above) and len(layers) < _LAYERS_SHOWN:
        layers.insert(0, above)
    return layers


def _where(layer: _Layer) -> Location | None:
    if layer.is_own and layer.hop.caller == EDGE:
        return Location("load.retries")
    return (not layer.is_own and layer.hop.route.retries.where) or layer.hop.call_where


def _problem(last: _Layer) -> Problem:
    layers, hop = _layers(last), last.hop
    steps = [f"{each.tries:.3g} ({_who(each)} to {each.hop.callee})" for each in layers]
    total = f"{last.product:,.0f}" if last.product <= _MOST_COUNTED else f"over {_MOST_COUNTED:,}"
    others = ", ".join(dict.fromkeys(str(_where(each)) for each in layers[:-1]))
    return Problem(
        _where(last),
        f"When {hop.callee} fails, one call to it can become {total} tries: "
        f"{' x '.join(['...', *steps] if layers[0].above else steps)}.",
        f"Retry errors at one layer only, or give the DestinationRules a retryBudget. "
        f"Also retrying: {others}.",
        None if last.is_own else hop.route.rule,
        tuple(dict.fromkeys(name for each in layers for name in each.hop.services)) if hop.is_loaded else (),
    )


def _who(layer: _Layer) -> str:
    if not layer.is_own:
        return f"{layer.hop.caller}"
    return "users" if layer.hop.caller == EDGE else f"{layer.hop.caller}'s own code"
