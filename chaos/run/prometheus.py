"""Sends the queries of `promql` checks to Prometheus, and checks that each answer covers its window."""

import math
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import requests

from chaos.judge.check import Criteria
from chaos.judge.signals.metrics import query_key
from chaos.judge.window import baseline_window, window
from chaos.recording.events import Event
from chaos.recording.recording import Recording
from chaos.run.clock import Clock
from chaos.run.promql_text import (
    Selector,
    UnreadableRange,
    duration,
    for_window,
    lookback,
    selectors,
    with_any_outcome,
    with_calls_replaced,
)
from chaos.runtime.http_client import Endless, read_whole
from chaos.spec.attach import Prometheus
from chaos.spec.errors import Refused
from chaos.spec.http import read_headers
from chaos.spec.units import DURATION

# The share by which a scrape may come later than its interval says.
_JITTER = 0.1
# Prometheus keeps times in whole milliseconds.
_ROUNDING = 0.002
_MOST_CLOCK_ERROR = 1.0


class _NoAnswer(Exception):
    pass


class _Incomplete(_NoAnswer):
    """The query is valid, and may get a complete answer at another time."""


def _call(prometheus: Prometheus, path: str, form: dict[str, str | None] | None = None) -> Any:
    with requests.Session() as session:
        session.trust_env = False
        try:
            response = session.request(
                "POST" if form else "GET",
                f"{prometheus.url.rstrip('/')}/api/v1/{path}",
                data=form,
                headers=read_headers(prometheus.headers_from_env),
                verify=prometheus.ca_file or True,
                allow_redirects=False,
                timeout=30,
                hooks={"response": read_whole},
            )
            return response.json()
        except requests.JSONDecodeError:
            raise _NoAnswer(
                f"{prometheus.url} answered {response.status_code}, and not as Prometheus does, "
                f"at /api/v1/{path}."
            ) from None
        except (requests.RequestException, Endless) as error:
            raise _NoAnswer(
                f"Prometheus at {prometheus.url} does not answer ({type(error).__name__})."
            ) from None


def _recording_rules(prometheus: Prometheus) -> list[tuple[str, str, float]]:
    """Returns the name, the query and the interval of each recording rule."""
    try:
        groups = _call(prometheus, "rules?type=record")["data"]["groups"] or []
        return [
            (rule["name"], rule["query"], float(group["interval"]))
            for group in groups
            for rule in group["rules"]
            if rule["type"] == "recording"
        ]
    except (KeyError, TypeError, ValueError):
        raise _NoAnswer(f"{prometheus.url} does not list its recording rules. Allow /api/v1/rules.") from None


def _ask(prometheus: Prometheus, query: str, at: float | None) -> list[float]:
    """If `at` is None, Prometheus uses its own clock."""
    match _call(prometheus, "query", {"query": query, "time": None if at is None else f"{at:.3f}"}):
        case {"error": error}:
            raise _NoAnswer(f"Prometheus refused the query: {error}")
        case {"warnings": [warning, *_]}:
            raise _Incomplete(f"Prometheus warned that its answer may be wrong: {warning}")
        case {"data": {"resultType": "scalar", "result": [_, value]}}:
            return [float(value)]
        case {"data": {"resultType": "vector", "result": series}}:
            return [float(each.get("value", [0, "nan"])[1]) for each in series]
    raise _NoAnswer("the query has to give one number, not a range or a text.")


def require_answerable(prometheus: Prometheus, criteria: Criteria) -> None:
    """Refuses a query that Prometheus cannot answer, before anything is started."""
    for keys, check in criteria.each_check():
        if check.query:
            try:
                with suppress(_Incomplete):
                    _ask(prometheus, for_window(check.query, 60), time.time())
                if list(selectors(for_window(check.query, 60))):
                    _recording_rules(prometheus)
            except (_NoAnswer, UnreadableRange) as error:
                raise Refused(str(error), *keys, "query") from None


def answers(
    prometheus: Prometheus, criteria: Criteria, recording: Recording, clock: Clock
) -> Iterator[Event]:
    for keys, check in criteria.each_check():
        if check.query:
            is_steady_state = keys[0] == "steady_state"
            span = baseline_window(recording) if is_steady_state else window(recording, check.during)
            zero = time.time() - clock.now()
            query = WindowQuery(
                prometheus,
                check.query,
                zero + span.start.t,
                zero + min(span.end.t, recording.end),
                ends_with_run=span.end.t >= recording.end,
                is_baseline=is_steady_state or check.during == "baseline",
                scrapes_to_show=2 if recording.manifest.target.metrics_port else 1,
            )
            measured, detail = answer(query)
            yield Event(
                t=recording.end,
                kind="queried",
                source=query_key(check.query, span),
                measured=measured,
                detail=detail,
            )


@dataclass(frozen=True)
class WindowQuery:
    prometheus: Prometheus
    written: str
    # Unix times.
    start: float
    end: float
    ends_with_run: bool = False
    # The scrape after a baseline shows the effect of the first fault, so it is left out.
    is_baseline: bool = False
    # meshdrill's own metrics give a new series as 0 the first time.
    scrapes_to_show: int = 1

    def values(self) -> Iterator[float]:
        """Yields the query's value, and then its value with the scrapes around the window if that may differ."""
        self._require_two_scrapes()
        self._require_same_clock()
        values = _ask(self.prometheus, self._query, self._at)
        self._require_samples_of_the_window()
        yield _one_number(values)
        if (widened := with_calls_replaced(self._query, self._widened)) != self._query:
            yield _one_number(_ask(self.prometheus, widened, self._at))

    @cached_property
    def _at(self) -> float:
        """The time to query. A count needs the run's last scrape, but that wait would lower a rate."""
        ranges = [each for each in selectors(for_window(self.written, 1)) if each.range]
        only_counts = all(each.function == "increase" for each in ranges)
        return time.time() if self.ends_with_run and only_counts else self.end

    @property
    def _seconds(self) -> float:
        return self._at - self.start

    @cached_property
    def _query(self) -> str:
        return for_window(self.written, self._seconds)

    @property
    def _scrape(self) -> float:
        """The longest time from one scrape to the next."""
        return self.prometheus.scrape_interval * (1 + _JITTER)

    def _has_any(self, expression: str) -> bool:
        return bool(_ask(self.prometheus, f"count({expression})", self._at))

    def _require_two_scrapes(self) -> None:
        interval = self.prometheus.scrape_interval
        if self.end - self.start + _ROUNDING < 2 * interval:
            raise _NoAnswer(
                f"the window of {DURATION.show(self.end - self.start)} is shorter than two scrapes. "
                f"Lengthen it to {DURATION.spell(2 * interval)}, or scrape more often and set `scrape_interval`."
            )

    def _require_same_clock(self) -> None:
        asked = time.time()
        theirs = _one_number(_ask(self.prometheus, "time()", None))
        ahead, behind = theirs - time.time(), asked - theirs
        if max(ahead, behind) > min(_MOST_CLOCK_ERROR, self.prometheus.scrape_interval / 2):
            raise _NoAnswer(
                f"Prometheus' clock is {DURATION.show(max(ahead, behind))} {'ahead of' if ahead > 0 else 'behind'} "
                "this machine's, so it would answer for another time. Synchronise the two clocks."
            )

    def _require_samples_of_the_window(self) -> None:
        found = list(selectors(self._query))
        # A query may well compare the window with another time.
        current = [each for each in found if not each.is_shifted]
        if found and not current:
            raise _NoAnswer("the query reads only other times than the window. Remove its `offset` or `@`.")
        for selector in current:
            if self._reads_before_the_window(selector):
                advice = "Write [$window] as its range." if selector.range else "Check that it is scraped."
                raise _NoAnswer(
                    f"{selector.series or 'a subquery'} reads samples from before the window. {advice}"
                )
            if selector.series:
                self._require_scraped(selector)
                self._require_no_long_rule(
                    selector, around=sum(each.range or 0 for each in found if not each.series)
                )

    def _require_no_long_rule(self, selector: Selector, around: float) -> None:
        """`around` is the total range of the subqueries that may contain the selector."""
        hidden = self._hidden_range(selector)
        if hidden and hidden + (selector.range or 0) + around > self._seconds + _ROUNDING:
            reads = (
                "may read" if math.isinf(hidden) else f"goes back {DURATION.show(hidden)}, so the query reads"
            )
            raise _NoAnswer(
                f"{selector.series} comes from a recording rule that {reads} samples from before the window. "
                "Write the rule's expression in the query, with [$window] as its range."
            )

    @cached_property
    def _rules(self) -> list[tuple[str, str, float]]:
        return _recording_rules(self.prometheus)

    def _hidden_range(self, selector: Selector, inside: tuple[str, ...] = ()) -> float:
        """How many seconds back the recording rules behind its samples read. Infinite if that is unknown."""
        longest = 0.0
        for name in self._names(selector):
            rules = [(query, interval) for recorded, query, interval in self._rules if recorded == name]
            # Colons are reserved for recording rules, so another server has this one.
            if name in inside or (":" in name and not rules):
                return math.inf
            for query, interval in rules:
                try:
                    seconds = lookback(query, partial(self._hidden_range, inside=(*inside, name)))
                except UnreadableRange:
                    return math.inf
                longest = max(longest, seconds and seconds + interval)
        return longest

    def _names(self, selector: Selector) -> list[str]:
        if selector.name:
            return [selector.name]
        query = f"count by (__name__) (last_over_time({selector.series}[{duration(self._seconds)}]))"
        match _call(self.prometheus, "query", {"query": query, "time": f"{self._at:.3f}"}):
            case {"data": {"result": series}}:
                return [each["metric"].get("__name__", "") for each in series]
        raise _NoAnswer(f"Prometheus did not list the metrics of {selector.series}. Name one in the query.")

    def _reads_before_the_window(self, selector: Selector) -> bool:
        series, seconds = selector.series, duration(self._seconds)
        if selector.range is None:
            return self._has_any(f"{series} unless last_over_time({series}[{seconds}])")
        before = selector.range - self._seconds
        return before > _ROUNDING and (
            not series or self._has_any(f"last_over_time({series}[{duration(before)}] offset {seconds})")
        )

    def _require_scraped(self, selector: Selector) -> None:
        """`or vector(0)` must not turn a scrape that failed, or a misspelt name or label, into a zero."""
        # These two ask about series that may rightly be missing.
        if selector.name == "ALERTS" or (selector.function or "").startswith("absent"):
            return
        # A scrape is stored only when it has ended.
        recent, series = duration(1.5 * self.prometheus.scrape_interval), selector.series
        if self._has_any(f"last_over_time({series}[{recent}])"):
            return
        if not self._has_any(f"last_over_time({series}[{duration(self._seconds)}])"):
            # Istio has no series for a status that never occurred, but it has one for some other status.
            series = with_any_outcome(series)
            if self._has_any(f"last_over_time({series}[{recent}])"):
                return
        raise _NoAnswer(
            f"{series} matched no series in the last scrape of the window. "
            "Check its name and labels, that it is scraped, and that `scrape_interval` is right."
        )

    def _widened(self, selector: Selector) -> str | None:
        """Rewrites a `rate` or `increase` to include what Prometheus leaves out.

        That is what happened between each end of the window and the nearest scrape inside it, and the
        value that a new series starts with.
        """
        if selector.function not in ("rate", "increase") or selector.is_shifted or not selector.range:
            return None
        after = 0 if self.is_baseline or self._at > self.end else self._scrape * self.scrapes_to_show
        seconds, series = self._scrape + selector.range + after, selector.series
        samples = f"{series}[{duration(seconds)}]" + (f" offset -{duration(after)}" if after else "")
        known = f"last_over_time({series}[{duration(2 * self._scrape)}] offset {duration(selector.range)})"
        first = f"(min_over_time({samples}) unless {known})"
        if selector.function == "rate":
            first = f"({first} / {selector.range:.3f})"
        rest = f"{selector.function}({samples})"
        return f"({rest} + {first} or {rest} or {first})"


def answer(query: WindowQuery) -> tuple[dict[str, float], str]:
    """Returns the `value` with the `least` and `most` that the scrapes allow, or the reason for no value."""
    try:
        values = list(query.values())
    except _NoAnswer as error:
        return {}, str(error)
    return {"value": values[0], "least": min(values), "most": max(values)}, ""


def _one_number(values: list[float]) -> float:
    if not values:
        raise _NoAnswer(
            "the query matched no series. Check its labels. If no series means 0, add `or vector(0)`."
        )
    if len(values) > 1:
        raise _NoAnswer(f"the query gave {len(values)} series. Wrap it in sum() or max().")
    if not math.isfinite(values[0]):
        raise _NoAnswer(f"the query gave {values[0]}.")
    return values[0]
