"""Retries that multiply from one hop to the next."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from chaos.analysis.call_graph import Handler
from chaos.analysis.hop import Hop
from chaos.analysis.lint.rule import LintContext, rule
from chaos.analysis.remedies import limit_retries
from chaos.policy.declared.mistakes import Mistake
from chaos.spec.errors import Location
from chaos.spec.target import EDGE

# Three layers that retry once each make 8 tries. Two retries above one make 6, which is common and bearable.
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
    own_tries = hop.own_tries_in_a_storm if own_retries else 1
    for is_own, tries in ((True, own_tries), (False, hop.tries_in_a_storm if mesh_retries else 1)):
        if tries > 1:
            above = _Layer(hop, is_own, tries, above, _product(above) * tries)
    return above


def _product(layer: _Layer | None) -> float:
    return layer.product if layer else 1


@rule("warning", "amplification", "retries", "retry_ratio", needs_calls=True)
def retry_amplification(context: LintContext) -> Iterator[Mistake]:
    # The worst stack above each handler if it answers with an error, and if it is only slow.
    # Only the worst of each is kept, so every hop is visited once however many paths there are.
    failing: dict[Handler, _Layer | None] = {}
    slow: dict[Handler, _Layer | None] = {}
    stacks: list[_Layer] = []
    for handler in reversed(context.bottom_up):
        for hop, ends in handler.hops:
            retries_slow = hop.repeats_slow_tries
            # No caller above retries because such a call failed, but one may retry because it is slow.
            is_contained = hop.call and (hop.call.hides_failure or hop.call.no_retry_above)
            above = (slow if is_contained else failing).get(handler)
            on_error = _stacked(above, hop, retries_slow or bool(hop.retried_errors))
            on_delay = _stacked(
                slow.get(handler), hop, retries_slow, hop.caller == EDGE or hop.try_limit < math.inf
            )
            for end in ends:
                failing[end] = max(failing.get(end), on_error, key=_product)
                slow[end] = max(slow.get(end), on_delay, key=_product)
            if on_error and on_error is not above and on_error.above and on_error.product >= TOO_MANY:
                stacks.append(on_error)
    # A stack that continues further down is reported only where it ends.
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
    return map(_mistake, worst.values())


def _layers(last: _Layer) -> list[_Layer]:
    layers = [last]
    while (above := layers[0].above) and len(layers) < _LAYERS_SHOWN:
        layers.insert(0, above)
    return layers


def _where(layer: _Layer) -> Location | None:
    if layer.is_own and layer.hop.caller == EDGE:
        return Location("load.retries")
    return (not layer.is_own and layer.hop.route.retries.where) or layer.hop.call_where


def _mistake(last: _Layer) -> Mistake:
    layers, hop = _layers(last), last.hop
    steps = [f"{each.tries:.3g} ({_who(each)} to {each.hop.callee})" for each in layers]
    total = f"{last.product:,.0f}" if last.product <= _MOST_COUNTED else f"over {_MOST_COUNTED:,}"
    others = ", ".join(dict.fromkeys(str(_where(each)) for each in layers[:-1]))
    return Mistake(
        _where(last),
        f"When {hop.callee} fails, one call to it can become {total} tries: "
        f"{' x '.join(['...', *steps] if layers[0].above else steps)}.",
        f"{limit_retries(hop.syntax).advice} Also retrying: {others}.",
        None if last.is_own else hop.route.rule,
        tuple(dict.fromkeys(name for each in layers for name in each.hop.services)) if hop.is_loaded else (),
    )


def _who(layer: _Layer) -> str:
    if not layer.is_own:
        return f"{layer.hop.caller}"
    return "users" if layer.hop.caller == EDGE else f"{layer.hop.caller}'s own code"
