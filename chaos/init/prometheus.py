"""Istio's request metrics, from a saved answer of Prometheus' query API."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from chaos.policy.read.fields import items, text, texts, value
from chaos.spec.document import Document

_KEEP = "Sum by source_workload, source_workload_namespace, destination_service and reporter"
# As in the name of a recording rule, such as job:istio_requests_total:rate5m.
_RATE = re.compile(r":(.*[_:])?i?rate(?![a-z])")
_Points = list[tuple[float, float]]


@dataclass(frozen=True)
class Series:
    labels: dict[str, str]
    amount: float
    # False for a counter's total since some unknown time.
    is_rate: bool

    @property
    def is_of_known_kind(self) -> bool:
        """Whether its name says what it is. The results of rate() and increase() have none, and look alike."""
        return _is_of_known_kind(self.labels)


def _is_of_known_kind(labels: dict[str, str]) -> bool:
    name = labels.get("__name__", ":")
    return ":" not in name or bool(_RATE.search(name))


def is_query_result(document: Document) -> bool:
    data = document.data
    return "kind" not in data and bool(
        value(data, "data", "resultType") or value(data, "errorType") or ("metric" in data and _samples(data))
    )


def _samples(series: Any) -> list[Any]:
    return items(series, "values") or list(filter(None, [items(series, "value")]))


def read_series(document: Document) -> Iterator[Series]:
    if value(document.data, "errorType"):
        raise document.error(
            f"the query failed: {text(document.data, 'error')[:200]}. Save one that succeeds."
        )
    # promtool prints the series with nothing around them.
    found = [document]
    if "metric" not in document.data:
        found = [
            document.part("data", "result", n) for n in range(len(items(document.data, "data", "result")))
        ]
    if not found:
        raise document.error(
            "the query matched no series. Query istio_requests_total over a time with traffic."
        )
    read: list[tuple[dict[str, str], _Points]] = []
    for each in found:
        labels = texts(each.data, "metric")
        name = labels.get("__name__", "")
        if name and "requests_total" not in name and not ("request_duration" in name and "le" in labels):
            continue
        if not any(key.startswith("destination_") for key in labels):
            raise each.error(f"the series names no destination. {_KEEP}, and le for the histogram.")
        try:
            points = [(float(time), float(amount)) for time, amount in _samples(each.data)]
            float(labels.get("le", 0))
        except (TypeError, ValueError):
            raise each.error("not a series of numbers. Save the answer of /api/v1/query as it is.") from None
        if points := [point for point in points if math.isfinite(point[1])]:
            read.append((labels, points))
    # sum() drops the name as rate() does. Only the values tell the two apart: a count is a whole number.
    unknown = [points for labels, points in read if not _is_of_known_kind(labels)]
    are_sums = all(amount.is_integer() for points in unknown for _, amount in points)
    for labels, points in read:
        if not _is_of_known_kind(labels):
            yield _of_summed_counters(labels, points) if are_sums else _of_rate(labels, points)
        else:
            yield (_of_rate if ":" in labels["__name__"] else _of_counter)(labels, points)


def _of_rate(labels: dict[str, str], points: _Points) -> Series:
    return Series(labels, sum(amount for _, amount in points) / len(points), is_rate=True)


def _of_counter(labels: dict[str, str], points: _Points) -> Series:
    amounts, seconds = [amount for _, amount in points], points[-1][0] - points[0][0]
    if seconds <= 0:
        return Series(labels, amounts[-1], is_rate=False)
    increase = sum(after - before if after >= before else after for before, after in pairwise(amounts))
    return Series(labels, increase / seconds, is_rate=True)


def _of_summed_counters(labels: dict[str, str], points: _Points) -> Series:
    """A sum falls when one of its counters restarts, and then says nothing of that step."""
    steps = [
        (end - start, after - before) for (start, before), (end, after) in pairwise(points) if after >= before
    ]
    if (seconds := sum(length for length, _ in steps)) <= 0:
        return Series(labels, points[-1][1], is_rate=False)
    return Series(labels, sum(rise for _, rise in steps) / seconds, is_rate=True)


def percentiles(buckets: Sequence[Series]) -> tuple[float, float] | None:
    """The median and 99th percentile in seconds, linear within a bucket as in histogram_quantile."""
    below: dict[float, float] = defaultdict(float)
    for each in buckets:
        unit = 1 if "_seconds" in each.labels.get("__name__", "") else 0.001
        below[float(each.labels["le"]) * unit] += each.amount
    points = [(0.0, 0.0), *sorted(below.items())]
    if points[-1][1] <= 0:
        return None

    def at(share: float) -> float:
        rank = share * points[-1][1]
        (low, under), (high, upto) = next(pair for pair in pairwise(points) if pair[1][1] >= rank)
        return low if math.isinf(high) else low + (high - low) * (rank - under) / (upto - under)

    return at(0.5), at(0.99)
