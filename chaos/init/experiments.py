"""Writes the first experiments: one to show that every route works, and one for each defence in the policies."""

import math
from collections import Counter
from collections.abc import Callable
from typing import Any

from chaos.analysis.ejection import number, seconds_to_eject, streak
from chaos.init.draft import in_cluster, slug
from chaos.init.load import LoadChooser
from chaos.init.marked_yaml import Guess
from chaos.init.requests import EntryHost, SampleHop
from chaos.init.target_file import unique
from chaos.policy.effective.cluster import Cluster
from chaos.spec.target import EDGE
from chaos.spec.units import DURATION, listed

Experiment = dict[str, Any]

_MOST_OF_A_KIND = 3
_LONGEST_TIMEOUT = 10
_BASELINE = 2
# With fewer requests, one failed request more or less decides a bound of 99%.
_REQUESTS_JUDGED = 200
_LONGEST_SLOWDOWN = 3
_AVAILABLE = Guess("99%", "the share of requests that have to succeed")


def first_experiments(loads: LoadChooser) -> dict[str, Experiment]:
    """The experiments by name."""
    experiments, taken = {}, Counter[str]()
    for entry_host in loads.traffic.entry_hosts:
        name = slug(f"all-routes {entry_host.host or ''}")
        experiments[unique(name, taken)] = _all_routes(entry_host, loads)
    # Sidecars come before the edge, because they have zones and most rules are written for their calls.
    hops = sorted(loads.traffic.hops, key=lambda hop: (not hop.is_plain, hop.caller == EDGE))
    unwritten = []
    for kind, write in _KINDS.items():
        written: dict[str, Experiment] = {}
        for hop in hops:
            if hop.callee not in written and (experiment := write(hop, loads)):
                written[hop.callee] = _completed(experiment, hop, loads)
        for service in list(written)[:_MOST_OF_A_KIND]:
            experiments[unique(f"{kind}-{service}", taken)] = written[service]
        unwritten += [f"{kind}-{service}" for service in list(written)[_MOST_OF_A_KIND:]]
    if unwritten:
        loads.draft.notes.append(
            f"At most {_MOST_OF_A_KIND} experiments of a kind are written. For these, use --service: "
            f"{listed(unwritten)}."
        )
    return experiments


def _all_routes(entry_host: EntryHost, loads: LoadChooser) -> Experiment:
    requests = entry_host.every
    load = loads.block(entry_host, requests)
    each = [{"signal": "failures", "request": request.name, "at_most": 0} for request in requests]
    slow = {
        "signal": "latency_p99",
        "at_most": Guess(f"{loads.healthy_seconds}s", "the highest p99 latency that you accept"),
    }
    return {
        "hypothesis": "With no fault injected, a request for each routing rule succeeds quickly.",
        "duration": f"{max(4, _judged(loads), math.ceil(20 * len(requests) / loads.rate))}s",
        **({} if load == loads.default else {"load": load}),
        "expect": [*(each if len(each) > 1 else [{"signal": "failures", "at_most": 0}]), slow],
    }


def _completed(experiment: Experiment, hop: SampleHop, loads: LoadChooser) -> Experiment:
    load = loads.block(hop.entry_host, [hop.request]) | experiment.pop("load", {})
    # A control with no policy has no gateway either, so its load would go to the entry and miss this hop.
    if hop.first != loads.traffic.target.entry:
        experiment.pop("control", None)
    head = {key: experiment.pop(key) for key in ("hypothesis", "duration")}
    return head | ({} if load == loads.default else {"load": load}) | experiment


def _timeline(kind: str, hop: SampleHop, seconds: int, after: int = 1, **settings: Any) -> Experiment:
    fault = {"type": kind, "at": f"{_BASELINE}s", "duration": f"{seconds}s", "service": hop.callee}
    return {"duration": f"{_BASELINE + seconds + after}s", "faults": [fault | settings]}


def one_pod(cluster: Cluster) -> dict[str, Any]:
    """The keys that, together with `service`, aim a fault at one pod of the cluster."""
    version = cluster.subset and cluster.pods[0].version
    return ({"version": version} if version else {}) | {"pods": 1}


def _one_pod(hop: SampleHop) -> dict[str, Any] | None:
    """A selector for a pod that gets some of the hop's traffic, and not all."""
    # All of a caller's requests go to one pod if they are hashed by source address.
    is_pinned = any(each.hash_key and each.hash_key.useSourceIp for each in hop.route.backends)
    if len(hop.cluster.pods) < 2 or is_pinned:
        return None
    return one_pod(hop.cluster)


def _judged(loads: LoadChooser) -> int:
    return math.ceil(_REQUESTS_JUDGED / loads.rate)


def _callers(hop: SampleHop, loads: LoadChooser) -> int:
    return max(1, sum(pod.service == hop.caller for pod in loads.traffic.target.pods))


def _without_policy(signal: str) -> Experiment:
    return {"control": {"policies": [], "must_fail": [signal]}}


def _bad_pod(hop: SampleHop, loads: LoadChooser) -> Experiment | None:
    service, errors, pod = hop.callee, streak(hop.cluster.settings, "503"), _one_pod(hop)
    if not errors or pod is None:
        return None
    noticing = seconds_to_eject(
        errors, len(hop.cluster.pods), loads.rate * hop.per_request, _callers(hop, loads)
    )
    if noticing > 60:
        return None
    seconds = noticing + _judged(loads)
    later = {"from": f"{_BASELINE + noticing}s", "to": f"{_BASELINE + seconds}s"}
    return {
        "hypothesis": f"One pod of {service} that answers 503 is ejected, and users then stop seeing errors.",
        **_timeline("errors", hop, seconds, **pod, status=503),
        "expect": [
            {"signal": "ejections", "service": service, "at_least": 1},
            {"signal": "availability", "during": later, "at_least": _AVAILABLE},
        ],
        **_without_policy("ejections"),
    }


def _retry(hop: SampleHop, loads: LoadChooser) -> Experiment | None:
    service, route = hop.callee, hop.route
    # A user who lists conditions without 503 means that. A user who lists none often expects 503 to be retried.
    is_meant = route.retry_on.is_default or {"5xx", "gateway-error", "503"} & set(hop.conditions)
    if route.retries.is_default or hop.tries == 1 or not is_meant:
        return None
    caveat = " Istio does not retry a 503 unless `retryOn` asks for it." if route.retry_on.is_default else ""
    return {
        "hypothesis": f"When {service} answers 1 try in 20 with 503, retries hide it from users.{caveat}",
        **_timeline("errors", hop, 2 * _judged(loads), status=503, every=20),
        "expect": [
            {"signal": "retries", "service": service, "at_least": 1},
            {"signal": "availability", "during": "fault", "at_least": _AVAILABLE},
        ],
        **_without_policy("availability"),
    }


def _pod_down(hop: SampleHop, loads: LoadChooser) -> Experiment | None:
    pod = _one_pod(hop)
    # An external host has no pods in the real mesh. Its pods here are only stand-ins.
    if pod is None or hop.tries == 1 or not in_cluster(loads.traffic.target.fqdn(hop.callee)):
        return None
    return {
        "hypothesis": f"Users do not notice when one pod of {hop.callee} dies.",
        **_timeline("outage", hop, 2 * _judged(loads), **pod),
        "expect": [{"signal": "availability", "during": "fault", "at_least": _AVAILABLE}],
    }


def _timeout(hop: SampleHop, loads: LoadChooser) -> Experiment | None:
    service, limit = hop.callee, hop.longest_wait
    if limit > _LONGEST_TIMEOUT:
        return None
    bound, wait = limit + loads.healthy_seconds, math.ceil(limit) + loads.healthy_seconds + 2
    return {
        "hypothesis": f"When {service} hangs, the mesh gives up on it within {DURATION.show(limit)}.",
        "load": {"timeout": f"{wait + 1}s"},
        **_timeline("latency", hop, 2, delay=f"{wait}s"),
        "expect": [
            {"signal": "timeouts", "service": service, "at_least": 1},
            {"signal": "latency_max", "during": "fault", "at_most": DURATION.spell(round(bound, 3))},
        ],
        **_without_policy("timeouts"),
    }


def _overflow(hop: SampleHop, loads: LoadChooser) -> Experiment | None:
    service, settings = hop.callee, hop.cluster.settings
    queued = number(settings["maxConnections"]) + number(settings["http1MaxPendingRequests"])
    limit = min(queued, number(settings["http2MaxRequests"]))
    # The limit holds at each caller and at each pod. This keeps twice as many requests waiting.
    room = limit * min(_callers(hop, loads), len(hop.cluster.pods))
    seconds = math.ceil(10 * 2 * room / (loads.rate * hop.per_request)) / 10
    if seconds > min(_LONGEST_SLOWDOWN, hop.try_limit):
        return None
    seconds = max(seconds, 0.2)
    drained = _BASELINE + 4 + math.ceil(seconds * (1 + limit / number(settings["maxConnections"])))
    return {
        "hypothesis": f"When {service} slows down, its pool refuses the excess, and it then recovers.",
        **_timeline(
            "slow_pod", hop, 4, drained - _BASELINE - 4 + _judged(loads), latency=DURATION.spell(seconds)
        ),
        "expect": [
            {"signal": "overflows", "service": service, "at_least": 1},
            {"signal": "availability", "during": {"from": f"{drained}s"}, "at_least": _AVAILABLE},
        ],
        **_without_policy("overflows"),
    }


def _zone_outage(hop: SampleHop, loads: LoadChooser) -> Experiment | None:
    zones = list(dict.fromkeys(pod.zone for pod in hop.cluster.pods))
    if len(zones) < 2 or "interval" not in hop.cluster.settings:
        return None
    return {
        "hypothesis": f"Users do not notice when {hop.callee} is lost in {zones[0]}.",
        **_timeline("outage", hop, 2 * _judged(loads), zone=zones[0]),
        "expect": [{"signal": "availability", "during": "fault", "at_least": _AVAILABLE}],
    }


_KINDS: dict[str, Callable[[SampleHop, LoadChooser], Experiment | None]] = {
    "bad-pod": _bad_pod,
    "overflow": _overflow,
    "pod-down": _pod_down,
    "retry": _retry,
    "timeout": _timeout,
    "zone-outage": _zone_outage,
}
