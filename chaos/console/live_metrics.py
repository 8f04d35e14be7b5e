"""The numbers that a team's dashboards would show during an incident.

They come only from what users saw and from what callers and defences counted. They never name a fault.
"""

import math
from collections import Counter, defaultdict
from typing import Any

from chaos.judge.evaluate import as_seen_live
from chaos.judge.signals import SIGNALS
from chaos.judge.signals.users import DEFAULT_SLO, PAGING_BURN, budget_spent, is_bad
from chaos.judge.view import Filters, View
from chaos.judge.window import Boundary, Window
from chaos.recording.recording import Recording
from chaos.recording.series import POD_ACTIVE_REQUESTS, POD_SUCCESSES, POD_TRIES
from chaos.recording.writer import Recorder
from chaos.run.live_recording import LiveRecording
from chaos.spec.target import Slo
from chaos.spec.units import DURATION, SHARE

Json = dict[str, Any]

_CHART_SECONDS, _TOPOLOGY_SECONDS, _BURN_SECONDS = 1.0, 2.0, 10.0
# Results reach the recording in batches, so the very last moment always looks empty.
_BATCH_DELAY = 0.08
_USER_SIGNALS = ("requests", "failures", "latency_p50", "latency_p99")
_MESH_SIGNALS = ("retries", "timeouts", "overflows")
_DEFENCE_SIGNALS = (
    "rejections",
    "fallbacks",
    "cache_hits",
    "expired_work",
    "duplicate_writes",
    "hedges",
    "gutter_tries",
    "wasted_work",
)
_POD_COUNTERS = (*POD_TRIES, POD_SUCCESSES, POD_ACTIVE_REQUESTS)


class LiveMetrics:
    # As of the last reading.
    recording: Recording

    def __init__(self, recorder: Recorder, slo: Slo | None) -> None:
        self.tail = LiveRecording(recorder, _BURN_SECONDS)
        self._slo = slo or DEFAULT_SLO
        self._requests = self._bad = 0
        # For each pod, the sidecars and clusters that have ejected it.
        self._ejected_by: dict[str | None, set[tuple[str | None, str | None]]] = defaultdict(set)

    def read(self, now: float) -> tuple[Json, Json]:
        """Returns the next point of the charts, and the numbers for the SLO tiles and the topology."""
        self.recording = recording = self.tail.read(now)
        self._requests += len(self.tail.new_results)
        self._bad += int(is_bad(self.tail.new_results, self._slo).sum())
        for event in self.tail.new_events:
            if event.kind in ("ejected", "returned"):
                callers = self._ejected_by[event.pod]
                (callers.add if event.kind == "ejected" else callers.discard)((event.source, event.cluster))
        live = as_seen_live(recording, now := now - _BATCH_DELAY)
        second = self._last(_CHART_SECONDS, live, now)
        point: Json = {name: _measure(name, second) for name in _USER_SIGNALS}
        point |= {name: _per_second(_measure(name, second), second) for name in _MESH_SIGNALS}
        services = recording.manifest.target.services.values()
        if recording.counters.find("offered") or any(each.hedge or each.gutter for each in services):
            point["defences"] = _defences(second)
        point |= {"t": round(now, 2), "ejected": sum(map(bool, self._ejected_by.values()))}
        recent = self._last(_TOPOLOGY_SECONDS, live, now)
        budget = self._budget(self._last(_BURN_SECONDS, live, now), now)
        return point, {"budget": budget, "hops": _hops(recent), "traffic": self._traffic(recent)}

    def _last(self, seconds: float, recording: Recording, now: float) -> View:
        counters = recording.counters
        latest = float(counters.sweeps.max(initial=0))
        window = Window(
            Boundary(now - seconds, counters.nearest_sweep(latest - seconds)), Boundary(now, latest)
        )
        return View(recording, window, Filters(), self._slo)

    def _budget(self, view: View, now: float) -> Json:
        slo = self._slo
        within = f" within {DURATION.spell(slo.latency)}" if slo.latency else ""
        return {
            "slo": f"{SHARE.spell(slo.availability)}{within}",
            "window": DURATION.spell(slo.window),
            "availability": _measure("availability", view),
            "burn": _measure("burn_rate", view),
            "paging_burn": PAGING_BURN,
            "spent": budget_spent(self._bad / max(1, self._requests), max(0, now), slo),
            "bad": self._bad,
            "requests": self._requests,
        }

    def _traffic(self, view: View) -> dict[str, Json]:
        """The traffic of each pod, as its callers count it."""
        counters, (start, end) = view.recording.counters, (view.window.start.sampled, view.window.end.sampled)
        found: dict[tuple[str, str], list[int]] = defaultdict(list)
        for index in counters.find(*_POD_COUNTERS, side="caller"):
            found[counters.series[index].pod or "", counters.series[index].name].append(index)
        traffic = {}
        for pod in {pod for pod, _ in found}:
            sent, refused, good = (view.increase(found[pod, name]) for name in _POD_COUNTERS[:3])
            waiting = counters.levels(found[pod, POD_ACTIVE_REQUESTS], start, end).tolist() or [0]
            ended = sent + refused - (waiting[-1] - waiting[0])
            traffic[pod] = {
                "rate": _per_second(sent + refused, view),
                # A try may be counted between the reading of one counter and the next.
                "failing": (ended - good) / ended if ended - good > 1 else 0,
                "waiting": waiting[-1],
                "ejected": bool(self._ejected_by[pod]),
            }
        return traffic


def _measure(signal: str, view: View) -> float | None:
    value = SIGNALS[signal].value(view)
    return round(value, 6) if value is not None and math.isfinite(value) else None


def _per_second(count: float | None, view: View) -> float | None:
    seconds = view.window.end.sampled - view.window.start.sampled
    return round(count / seconds, 1) if count is not None and seconds > 0 else None


def _defences(view: View) -> Json:
    rates = {name: _per_second(_measure(name, view), view) for name in _DEFENCE_SIGNALS}
    return rates | {"open_breakers": _measure("open_breakers", view)}


def _hops(view: View) -> list[Json]:
    counters = view.recording.counters
    calls, failed = Counter[tuple[str | None, str | None]](), Counter[tuple[str | None, str | None]]()
    for index in counters.find("responses", side="caller"):
        series, count = counters.series[index], round(view.increase([index]))
        calls[series.caller, series.service] += count
        failed[series.caller, series.service] += count if series.is_error else 0
    return [
        {
            "caller": hop[0],
            "service": hop[1],
            "rate": _per_second(count, view),
            "failing": failed[hop] / count,
        }
        for hop, count in (+calls).items()
    ]
