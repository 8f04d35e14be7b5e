"""Signals that the stand-ins count: their work, and what their defences (and the sidecars' token bucket) did."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import get_args

from chaos.judge.signals.signal import HOP, Need, Reading, signal
from chaos.judge.view import Filters, NoData, View
from chaos.spec.defence_names import Refuser
from chaos.spec.units import DURATION, SHARE

_REFUSERS: tuple[str, ...] = get_args(Refuser)
_BY_SENDER = (*HOP, "tenant", "criticality")
_OWN: tuple[Need, ...] = ("own mesh",)
_STAND_IN: tuple[Need, ...] = ("own mesh", "service", "stand-in")
_BREAKER = ["circuit_breaker"]
# The signals that only add up counters: the defence of each, and the names of its counters.
_PLAIN_COUNTS = {
    "own_retries": ("retries", ["retried"]),
    "fallbacks": ("fallback", ["fell_back"]),
    "cache_hits": ("cache", ["cached", "joined"]),
    "joined_calls": ("cache", ["joined"]),
    "expired_work": ("deadline", ["expired"]),
    "quota_leases": ("fair_quota", ["leased"]),
    "writes": ("writes", ["applied"]),
    "deduplicated_writes": ("writes", ["deduplicated"]),
}


def _counters(view: View, *names: str, defences: Sequence[str | None], kind: str | None = None) -> list[int]:
    """The counters that the filters select. A defence of None means the stand-in itself."""
    filters = view.filters
    return view.recording.counters.find(
        *names,
        service=filters.service,
        caller=filters.caller,
        tenant=filters.tenant,
        criticality=filters.criticality,
        kind=kind,
        where=lambda series: series.defence in defences and series.fault is None,
    )


def _is_on(view: View, defences: Sequence[str]) -> bool:
    """A defence has an `offered` counter from the start, even before its first request."""
    counters = view.recording.counters
    found = counters.find(
        "offered", service=view.filters.service, where=lambda each: each.defence in defences
    )
    return bool(found)


def _offered(view: View, defences: Sequence[str]) -> tuple[float, str]:
    """How many requests reached these defences. If none did, the second value says why."""
    counters, filters = view.recording.counters, view.filters
    if (
        "token_bucket" in defences
        and (filters.caller or filters.tenant or filters.criticality)
        and _is_on(view, ["token_bucket"])
    ):
        raise NoData(
            "Envoy's token_bucket does not say whose requests it refused. "
            "Leave out `caller`, `tenant` and `criticality`, or name another `defence`."
        )
    for index in counters.find(
        "store_unreachable", service=filters.service, where=lambda each: each.defence in defences
    ):
        if view.increase([index]):
            series = counters.series[index]
            raise NoData(f"the store that `{series.defence}` relies on did not answer {series.source}.")
    if offered := view.increase(_counters(view, "offered", defences=defences)):
        return offered, ""
    what = f"`{defences[0]}`" if len(defences) == 1 else "defence that refuses requests"
    where = f" for {filters.service}" if filters.service else ""
    if not _is_on(view, defences):
        return 0, f"no {what} is switched on{where}. Add it to the target."
    return 0, f"no matching request reached the {what}{where} in the window. Send requests that reach it."


def _count(view: View, defences: Sequence[str], names: Sequence[str], kind: str | None = None) -> Reading:
    _, idle = _offered(view, defences)
    return Reading(view.increase(_counters(view, *names, defences=defences, kind=kind)), why_untested=idle)


def _share(view: View, defences: Sequence[str], names: Sequence[str]) -> Reading:
    offered, idle = _offered(view, defences)
    if idle:
        raise NoData(idle)
    # A request that arrived just before the window may be counted inside it, so the share is capped at 1.
    return Reading(min(1, _count(view, defences, names).value / offered), round(offered))


for _name, (_defence, _names) in _PLAIN_COUNTS.items():
    signal(filters=_BY_SENDER, needs=_OWN, name=_name)(partial(_count, defences=[_defence], names=_names))


@signal(filters=(*_BY_SENDER, "defence"), needs=_OWN)
def rejections(view: View) -> Reading:
    return _count(view, [view.filters.defence] if view.filters.defence else _REFUSERS, ["rejected"])


@signal(SHARE, filters=(*_BY_SENDER, "defence"), needs=(*_OWN, "defence"), maximum=1)
def rejection_rate(view: View) -> Reading:
    return _share(view, [view.filters.defence or ""], ["rejected"])


@signal(filters=(*HOP, "state"), needs=_OWN)
def breaker_transitions(view: View) -> Reading:
    return _count(view, _BREAKER, ["became"], kind=view.filters.state)


@signal(filters=(*_BY_SENDER, "outcome"), needs=_OWN)
def breaker_calls(view: View) -> Reading:
    outcome = view.filters.outcome
    if outcome == "rejected":
        return _count(view, _BREAKER, ["rejected"])
    return _count(view, _BREAKER, ["ended"] if outcome else ["ended", "rejected"], kind=outcome)


@signal(filters=HOP, needs=_OWN)
def open_breakers(view: View) -> Reading:
    levels = view.levels(_counters(view, "open", defences=_BREAKER))
    return Reading(float(levels.max(initial=0)), why_untested=_offered(view, _BREAKER)[1])


@signal(DURATION, filters=HOP, needs=_OWN)
def breaker_open_for(view: View) -> Reading:
    ages = [view.levels([each]) for each in _counters(view, "open_for", defences=_BREAKER)]
    return Reading(
        max((float(each.max(initial=0)) for each in ages), default=0),
        is_lower_bound=math.isinf(view.window.end.t) and any(each[-1:].any() for each in ages),
        why_untested=_offered(view, _BREAKER)[1],
    )


@signal(SHARE, filters=_BY_SENDER, needs=_OWN, maximum=1)
def cache_hit_rate(view: View) -> Reading:
    return _share(view, ["cache"], ["cached", "joined"])


@signal(filters=_BY_SENDER, needs=_OWN)
def duplicate_writes(view: View) -> Reading:
    counters = view.recording.counters
    found = counters.find("under_way", service=view.filters.service, defence="writes")
    # A write that was still in progress when the run ended could still be applied twice.
    is_pending = math.isinf(view.window.end.t) and any(counters.history(each)[1][-1:].any() for each in found)
    return replace(_count(view, ["writes"], ["duplicated"]), is_lower_bound=is_pending)


def _risen(view: View, name: str) -> float:
    return view.increase(_counters(view, name, defences=[None]))


def _work_count(view: View, name: str) -> Reading:
    idle = f"no matching request reached {view.filters.service} in the window. Send requests that reach it."
    return Reading(_risen(view, name), why_untested="" if _risen(view, "arrived") else idle)


@signal(filters=_BY_SENDER, needs=_STAND_IN)
def arrivals(view: View) -> float:
    view.require_traffic()
    if not view.recording.counters.increase(_counters(view, "arrived", defences=[None])):
        raise NoData(
            f"no matching request reached {view.filters.service} in the whole run. Send some that do."
        )
    return _risen(view, "arrived")


@signal(filters=_BY_SENDER, needs=_STAND_IN)
def served(view: View) -> Reading:
    return _work_count(view, "served")


@signal(SHARE, filters=_BY_SENDER, needs=_STAND_IN, maximum=1)
def served_share(view: View) -> Reading:
    if not (everyone := _risen(view.filtered(Filters(service=view.filters.service)), "served")):
        raise NoData(f"no request was served by {view.filters.service} in the window.")
    theirs = _work_count(view, "served")
    return Reading(theirs.value / everyone, round(everyone), why_untested=theirs.why_untested)


@signal(filters=_BY_SENDER, needs=_STAND_IN)
def wasted_work(view: View) -> Reading:
    return _work_count(view, "wasted")


@signal(SHARE, filters=("service",), needs=_STAND_IN, maximum=1)
def utilisation(view: View) -> Reading:
    seconds, busy = (
        view.increase_by_clock(_counters(view, name, defences=[None]))
        for name in ("up_seconds", "busy_seconds")
    )
    if not seconds:
        raise NoData(f"{view.filters.service} has no capacity limit. Give it `cores` or `workers`.")
    return Reading(min(1, busy / seconds), why_untested=_work_count(view, "arrived").why_untested)
