"""What the stand-ins of a service worked on, whatever their defences."""

from chaos.judge.scope import Narrowing
from chaos.judge.signals.defences import WHOSE, counters_of
from chaos.judge.signals.signal import Need, NoData, Reading, View, signal
from chaos.spec.units import SHARE

_STAND_IN: tuple[Need, ...] = ("own mesh", "service", "stand-in")


def _risen(view: View, name: str) -> float:
    return view.increase(counters_of(view, name, defences=[None]))


def _count(view: View, name: str) -> Reading:
    idle = f"no such request came to {view.scope.service} in the window. Send requests that reach it."
    return Reading(_risen(view, name), vacuous="" if _risen(view, "arrived") else idle)


@signal(narrows=WHOSE, needs=_STAND_IN)
def arrivals(view: View) -> float:
    view.require_traffic()
    if not view.recording.counters.increase(counters_of(view, "arrived", defences=[None])):
        raise NoData(f"no such request came to {view.scope.service} in the whole run. Send some that do.")
    return _risen(view, "arrived")


@signal(narrows=WHOSE, needs=_STAND_IN)
def served(view: View) -> Reading:
    return _count(view, "served")


@signal(SHARE, narrows=WHOSE, needs=_STAND_IN, most=1)
def served_share(view: View) -> Reading:
    if not (everyone := _risen(view.narrowed(Narrowing(service=view.scope.service)), "served")):
        raise NoData(f"no request was served by {view.scope.service} in the window.")
    theirs = _count(view, "served")
    return Reading(theirs.value / everyone, round(everyone), vacuous=theirs.vacuous)


@signal(narrows=WHOSE, needs=_STAND_IN)
def wasted_work(view: View) -> Reading:
    return _count(view, "wasted")


@signal(SHARE, narrows=("service",), needs=_STAND_IN, most=1)
def utilisation(view: View) -> Reading:
    seconds, busy = (
        view.rise(counters_of(view, name, defences=[None])) for name in ("up_seconds", "busy_seconds")
    )
    if not seconds:
        raise NoData(
            f"there is no limit to the capacity of {view.scope.service}. Give it `cores` or `workers`."
        )
    return Reading(min(1, busy / seconds), vacuous=_count(view, "arrived").vacuous)
