"""The calls, rates and service times that production's metrics show."""

from collections import defaultdict
from collections.abc import Sequence

from chaos.init.draft import NO_WORKLOAD, Draft, Link, Member, Workload, slug
from chaos.init.prometheus import Series, percentiles
from chaos.policy.hosts import is_address, qualify

_NO_VALUE = ("", "unknown", "PassthroughCluster", "BlackHoleCluster")
_SHORTEST = 0.001


def _label(series: Series, *names: str) -> str:
    return next((series.labels[name] for name in names if series.labels.get(name, "") not in _NO_VALUE), "")


def measure(draft: Draft, series: Sequence[Series]) -> None:
    requests: dict[str, list[Series]] = defaultdict(list)
    buckets: dict[str, list[Series]] = defaultdict(list)
    for each in series:
        if each.amount > 0 or "le" in each.labels:
            host = _destination(draft, each)
            if host:
                (buckets if "le" in each.labels else requests)[host].append(each)
    for host, found in buckets.items():
        if host not in requests:
            requests[host] = [each for each in found if float(each.labels["le"]) == float("inf")]
    for host in requests:
        member = draft.add(host)
        member.guess = member.unfit = None
        member.workloads = member.workloads or [Workload(member.name, {}, guess=NO_WORKLOAD)]
    counts = [each for found in requests.values() for each in found]
    draft.rates_are_assumed = not all(each.is_of_known_kind for each in counts)
    _link(draft, requests, are_rates=all(each.is_rate for each in counts))
    _time(draft, buckets)


def _destination(draft: Draft, series: Series) -> str | None:
    namespace = _label(series, "destination_service_namespace", "destination_workload_namespace")
    keys = ("service", "service_name", "canonical_service", "app", "workload")
    name = _label(series, *(f"destination_{key}" for key in keys)).lower().partition(":")[0]
    if not name or is_address(name) or not all(label == slug(label) for label in name.split(".")):
        return None
    member = draft.resolve(name, namespace or draft.namespace)
    return member.host if member else qualify(name, slug(namespace or draft.namespace))


def _link(draft: Draft, requests: dict[str, list[Series]], *, are_rates: bool) -> None:
    owners = {
        (member.namespace, workload.name): member
        for member in reversed(draft.members.values())
        for workload in member.workloads
        if not member.unfit
    }

    def source(series: Series) -> Member | None:
        namespace = _label(series, "source_workload_namespace") or draft.namespace
        workload = _label(series, "source_workload")
        names = (
            _label(series, "source_canonical_service", "source_app"),
            workload,
            workload.rpartition("-v")[0],
        )
        named = (draft.resolve(name, namespace) for name in names if name)
        return owners.get((namespace, workload)) or next(filter(None, named), None)

    # By callee, then by caller. None stands for users: a gateway, a job, or anything else that is no service.
    rates: dict[str, dict[str | None, float]] = {}
    for host, found in requests.items():
        reported: dict[str | None, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        for each in found:
            caller = source(each)
            reported[caller.host if caller else None][_label(each, "reporter")] += each.amount
        # Both ends of a hop count each request.
        rates[host] = {caller: max(counts.values()) for caller, counts in reported.items()}
    if not any(
        key.startswith("source_") for found in requests.values() for each in found for key in each.labels
    ):
        draft.notes.append("The Prometheus result names no source_workload, so it gives no calls.")
        rates = {}
    received = {host: sum(by_caller.values()) for host, by_caller in rates.items()}
    for host in filter(received.get, received):
        draft.members[host].links.clear()
        draft.members[host].received = received[host] if are_rates else None
    for host, by_caller in rates.items():
        for origin, rate in by_caller.items():
            if origin is None:
                draft.arrivals[host] = rate
            elif origin != host:
                share = rate / received[origin] if received.get(origin) else None
                draft.members[origin].links[host] = Link("Prometheus", per_request=share)
    if rates and are_rates and draft.rates_are_assumed:
        draft.notes.append(
            "The Prometheus result does not show whether it is of rate() or of increase(), so the load's rate is a "
            "guess. Check it, or name the result istio_requests_total:rate1h with label_replace()."
        )
    if rates and not are_rates:
        draft.notes.append(
            "The Prometheus result holds totals (whole numbers), which give no rate. Query rate(...[1h]) instead."
        )


def _time(draft: Draft, buckets: dict[str, list[Series]]) -> None:
    """A duration includes the service's own calls, which the stand-in makes as well."""
    durations = {}
    for host, found in buckets.items():
        at_server = [each for each in found if _label(each, "reporter") == "destination"]
        if measured := percentiles(at_server or found):
            durations[host] = measured
    for host, (median, tail) in durations.items():
        member = draft.members[host]
        waiting = sum(
            durations[each][0] * link.times for each, link in member.links.items() if each in durations
        )
        own = max(median - waiting, _SHORTEST)
        member.latency = own, max(own, own * tail / max(median, _SHORTEST))
