"""Reads calls, rates and service times from Istio's request metrics, in saved results of Prometheus queries."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from chaos.init.draft import NO_WORKLOAD, DraftLink, DraftService, MeshDraft, Workload, slug
from chaos.policy.hosts import is_address, qualify
from chaos.policy.read.fields import items, text, texts, value
from chaos.spec.document import Document

_KEEP = "Sum by source_workload, source_workload_namespace, destination_service and reporter"
# As in the name of a recording rule, such as job:istio_requests_total:rate5m.
_RATE = re.compile(r":(.*[_:])?i?rate(?![a-z])")
_NO_VALUE = ("", "unknown", "PassthroughCluster", "BlackHoleCluster")
_SHORTEST = 0.001

_Points = list[tuple[float, float]]
# A caller's host and a callee's. The caller is None for users: a gateway, a job, or anything but a service.
_Pair = tuple[str | None, str]


class _Scale(NamedTuple):
    """What an amount is measured in. Amounts are added or divided only if they have the same scale."""

    # False for a counter's total since some unknown time.
    is_rate: bool
    # Whether its name says what it is. The results of rate() and increase() have no name, and look alike.
    is_certain: bool
    # Two query results may cover different times, whatever their names say.
    result: int
    # The end of a recording rule's name, such as rate5m.
    operation: str


_Amounts = dict[_Scale, dict[_Pair, float]]


class _Series(NamedTuple):
    labels: dict[str, str]
    amount: float
    scale: _Scale

    @property
    def identity(self) -> frozenset[tuple[str, str]]:
        """The labels that say which requests it counts."""
        return frozenset(each for each in self.labels.items() if each[0] not in ("__name__", "reporter"))

    def label(self, *names: str) -> str:
        """The value of the first of these labels that has one."""
        return next((self.labels[name] for name in names if self.labels.get(name, "") not in _NO_VALUE), "")


def read_prometheus(draft: MeshDraft, documents: Sequence[Document]) -> None:
    requests: dict[str, list[_Series]] = defaultdict(list)
    buckets: dict[str, list[_Series]] = defaultdict(list)
    for number, result in enumerate(_query_results(documents)):
        for each in _read_result(result, number):
            if (each.amount > 0 or "le" in each.labels) and (host := _destination(draft, each)):
                (buckets if "le" in each.labels else requests)[host].append(each)
    for host, found in buckets.items():
        if host not in requests:
            requests[host] = [each for each in found if float(each.labels["le"]) == math.inf]
    for host in requests:
        service = draft.add(host)
        service.guess = service.why_left_out = None
        service.workloads = service.workloads or [Workload(service.name, {}, guess=NO_WORKLOAD)]
    labels = (key for found in requests.values() for each in found for key in each.labels)
    if any(key.startswith("source_") for key in labels):
        _set_calls(draft, *_amounts(draft, requests))
    elif any(map(_is_query_result, documents)):
        draft.notes.append("The Prometheus result names no source_workload, so it gives no calls.")
    _set_latencies(draft, buckets)


def _is_query_result(document: Document) -> bool:
    data = document.data
    return "kind" not in data and bool(
        value(data, "data", "resultType") or value(data, "errorType") or ("metric" in data and _samples(data))
    )


def _samples(series: Any) -> list[Any]:
    return items(series, "values") or list(filter(None, [items(series, "value")]))


def _query_results(documents: Sequence[Document]) -> Iterator[list[Document]]:
    """The series of each result. promtool prints them with nothing around them, so a file is one result."""
    bare: dict[str, list[Document]] = defaultdict(list)
    for each in filter(_is_query_result, documents):
        if value(each.data, "errorType"):
            raise each.error(f"the query failed: {text(each.data, 'error')[:200]}. Save one that succeeds.")
        if "metric" in each.data:
            bare[each.file].append(each)
        elif count := len(items(each.data, "data", "result")):
            yield [each.part("data", "result", index) for index in range(count)]
        else:
            raise each.error(
                "the query matched no series. Query istio_requests_total over a time with traffic."
            )
    yield from bare.values()


def _read_result(result: list[Document], number: int) -> Iterator[_Series]:
    read: list[tuple[dict[str, str], _Points]] = []
    for each in result:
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
    unknown = [points for labels, points in read if not _is_certain(labels)]
    are_sums = all(amount.is_integer() for points in unknown for _, amount in points)
    for labels, points in read:
        _, colon, operation = labels.get("__name__", "").rpartition(":")
        is_certain = _is_certain(labels)
        is_counter = not colon if is_certain else are_sums
        rate = _counter_rate(points, is_sum=not is_certain) if is_counter else _mean(points)
        scale = _Scale(rate is not None, is_certain, number, operation if colon else "")
        yield _Series(labels, points[-1][1] if rate is None else rate, scale)


def _is_certain(labels: dict[str, str]) -> bool:
    name = labels.get("__name__", ":")
    return ":" not in name or bool(_RATE.search(name))


def _mean(points: _Points) -> float:
    return sum(amount for _, amount in points) / len(points)


def _counter_rate(points: _Points, *, is_sum: bool) -> float | None:
    """A counter that falls has restarted from 0. A sum of counters that falls says nothing about that step."""
    steps = [
        (end - start, after - before if after >= before else after)
        for (start, before), (end, after) in pairwise(points)
        if after >= before or not is_sum
    ]
    seconds = sum(length for length, _ in steps)
    return sum(rise for _, rise in steps) / seconds if seconds > 0 else None


def _destination(draft: MeshDraft, series: _Series) -> str | None:
    namespace = series.label("destination_service_namespace", "destination_workload_namespace")
    keys = ("service", "service_name", "canonical_service", "app", "workload")
    name = series.label(*(f"destination_{key}" for key in keys)).lower().partition(":")[0]
    if not name or is_address(name) or not all(label == slug(label) for label in name.split(".")):
        return None
    service = draft.resolve(name, namespace or draft.namespace)
    return service.host if service else qualify(name, slug(namespace or draft.namespace))


def _amounts(draft: MeshDraft, requests: dict[str, list[_Series]]) -> tuple[list[_Pair], _Amounts]:
    """Every caller and callee, and their requests in each scale that has all of them, the most useful first."""
    owners = {
        (service.namespace, workload.name): service
        for service in reversed(draft.services.values())
        for workload in service.workloads
        if not service.why_left_out
    }

    def source(series: _Series) -> DraftService | None:
        namespace = series.label("source_workload_namespace") or draft.namespace
        workload = series.label("source_workload")
        names = series.label("source_canonical_service", "source_app"), workload, workload.rpartition("-v")[0]
        named = (draft.resolve(name, namespace) for name in names if name)
        return owners.get((namespace, workload)) or next(filter(None, named), None)

    by_pair: dict[_Pair, dict[_Scale, list[_Series]]] = defaultdict(lambda: defaultdict(list))
    for host, found in requests.items():
        for each in (each for each in found if each.amount > 0):
            caller = source(each)
            by_pair[caller.host if caller else None, host][each.scale].append(each)
    amounts: _Amounts = defaultdict(dict)
    for pair, by_scale in by_pair.items():
        # A result may hold only some of a pair's requests, such as those from one version of the caller.
        every = {each.identity for found in by_scale.values() for each in found}
        for scale, found in by_scale.items():
            if {each.identity for each in found} == every:
                by_reporter = defaultdict[str, float](float)
                for each in found:
                    by_reporter[each.label("reporter")] += each.amount
                # Both ends of a hop count each request.
                amounts[scale][pair] = max(by_reporter.values())
    return list(by_pair), {scale: amounts[scale] for scale in sorted(amounts, reverse=True)}


def _set_calls(draft: MeshDraft, pairs: list[_Pair], amounts: _Amounts) -> None:
    users = [pair for pair in pairs if pair[0] is None]
    into: dict[str, list[_Pair]] = defaultdict(list)
    for pair in pairs:
        into[pair[1]].append(pair)
    used: set[_Scale | None] = set()

    def scale_of(*needed: _Pair) -> _Scale | None:
        scale = next((each for each in amounts if all(pair in amounts[each] for pair in needed)), None)
        used.add(scale)
        return scale

    def total(scale: _Scale, host: str) -> float:
        return sum(amounts[scale][pair] for pair in into[host])

    of_users = scale_of(*users) if pairs else None
    draft.arrivals = {pair[1]: amounts[of_users][pair] if of_users else 1 for pair in users}
    for host in into:
        scale = scale_of(*into[host])
        draft.services[host].links.clear()
        if scale and scale.is_rate and of_users and of_users.is_rate:
            draft.services[host].received = total(scale, host)
    for caller, host in pairs:
        if caller and caller != host:
            scale = scale_of((caller, host), *into[caller]) if caller in into else None
            share = amounts[scale][caller, host] / total(scale, caller) if scale else None
            draft.services[caller].links[host] = DraftLink("Prometheus", per_request=share)
    draft.rates_are_assumed = not all(scale.is_certain for scale in used if scale)
    if None in used:
        draft.notes.append(
            "No single Prometheus result has all the requests to and from a service. Results may differ in "
            "function or window, so they are not compared, and what depends on both is marked as a guess. "
            "Save one query of istio_requests_total for the whole mesh."
        )
    if not all(scale.is_rate for scale in used if scale):
        draft.notes.append(
            "The Prometheus result holds totals (whole numbers), which give no rate. Query rate(...[1h]) instead."
        )
    elif draft.rates_are_assumed:
        draft.notes.append(
            "The Prometheus result does not show whether it is of rate() or of increase(), so the load's rate is a "
            "guess. Check it, or name the result istio_requests_total:rate1h with label_replace()."
        )


def _set_latencies(draft: MeshDraft, buckets: dict[str, list[_Series]]) -> None:
    """A measured duration includes the service's own calls. The stand-in makes those too, so they are taken off."""
    durations = {}
    for host, found in buckets.items():
        chosen = [each for each in found if each.label("reporter") == "destination"] or found
        best = max((each.scale for each in chosen if each.amount > 0), default=None)
        if measured := _percentiles([each for each in chosen if each.scale == best]):
            durations[host] = measured
    for host, (median, tail) in durations.items():
        service = draft.services[host]
        waiting = sum(
            durations[each][0] * link.times for each, link in service.links.items() if each in durations
        )
        own = max(median - waiting, _SHORTEST)
        service.latency = own, max(own, own * tail / max(median, _SHORTEST))


def _percentiles(buckets: Sequence[_Series]) -> tuple[float, float] | None:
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
