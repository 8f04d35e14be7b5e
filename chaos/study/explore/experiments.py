"""Builds the experiment for each cell: its fault, how strong and how long the fault is, and the checks."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from chaos.analysis.call_graph import Link
from chaos.analysis.ejection import Failure, number, seconds_to_eject, streak
from chaos.analysis.lint.rules.amplification import TOO_MANY
from chaos.init.experiments import one_pod
from chaos.judge.evaluate import sample_needed
from chaos.policy.defaults import DEFAULT_STREAK
from chaos.spec.errors import InputError
from chaos.spec.units import DURATION, RATE, SHARE
from chaos.study.explore.cells import SPIKE, ZONE_OUTAGE, Cell, failure_of
from chaos.study.explore.target import ExploredTarget
from chaos.study.explore.traffic import MeasuredTraffic

Data = dict[str, Any]

# A service may get this many times as many tries as in a healthy mesh. Lint warns from one more.
MOST_AMPLIFICATION = TOO_MANY - 1
# The name of the check that the failure ends when the fault does.
RECOVERS = "it recovers"

_SHORTEST_WINDOW, _LONGEST_WINDOW, _LONGEST_GRACE = 2, 300, 20
# A pod that gets fewer tries than this in the judged window could pass by luck.
_FEWEST_TRIES = 10
_PAST_THE_TIMEOUT = 1.2
_SPIKE_FACTOR = 2
# The extra seconds that a container or the user's own code gets to start again.
_SLOW_RESTART = 10


def judged_seconds(explored: ExploredTarget, rate: float) -> int:
    """How long it takes to send enough requests to show that the SLO holds, even with random arrivals."""
    needed = sample_needed(None, explored.slo.budget)
    seconds = math.ceil((needed + 4 * math.sqrt(needed)) / rate)
    if seconds > _LONGEST_WINDOW:
        raise InputError(
            f"{explored.source.where('slo')}: an SLO of {SHARE.spell(explored.slo.availability)} takes "
            f"{needed:,} requests to judge, which at {RATE.show(rate)} takes over {_LONGEST_WINDOW}s a cell. "
            "Raise the load or lower the SLO, for example with --set load.rate=200/s or --set slo.availability=99.9%."
        )
    # Closed-loop users send less when the mesh is slow.
    return max(_SHORTEST_WINDOW, seconds * (2 if explored.load.locustfile else 1))


class FaultTiming:
    """Works out the times of a fault from the policy, the load and the SLO. All are in seconds."""

    def __init__(self, traffic: MeasuredTraffic) -> None:
        self._traffic, self._explored, healthy_run = traffic, traffic.explored, traffic.healthy_run
        self.window = judged_seconds(self._explored, healthy_run.rate)
        self.baseline = math.ceil(max(1, 10 / healthy_run.rate, healthy_run.shortest_safe_timeout))

    def _timeouts_to(self, service: str) -> list[float]:
        """How long each caller waits for one try. A timeout longer than the user's own counts as none."""
        timeouts = [hop.try_limit for hop in self._traffic.hops_to(service)] or [math.inf]
        return [each if each < self._explored.load.timeout else math.inf for each in timeouts]

    def wait(self, service: str) -> float:
        """How long a caller takes to see that a try hangs. With no timeout, it assumes one that fits the SLO."""
        fitting = self._traffic.fitting_timeout(service)
        return max(each if each < math.inf else fitting for each in self._timeouts_to(service))

    def delay(self, service: str) -> float:
        """The delay of a slow pod: a little over the longest timeout, or over what users accept if there is none."""
        accepted = min(self._explored.slo.latency or math.inf, self._explored.load.timeout)
        limit = max(each if each < math.inf else accepted for each in self._timeouts_to(service))
        return math.ceil(round(100 * _PAST_THE_TIMEOUT * limit, 6)) / 100

    @property
    def extra_hang(self) -> int:
        """How long a hang goes on after the judged window, so that no judged request can simply wait it out."""
        load = self._explored.load
        return math.ceil(min(self._explored.slo.latency or math.inf, load.timeout * (load.retries + 1)))

    def grace(self, links: list[Link], failure: Failure, wait: float) -> int:
        """How long every caller needs to eject the pod. The SLO is not judged during this time.

        A policy with no outlier detection gets the time that the default would need, so that adding it is a cure.
        """

        def needed(link: Link) -> int:
            pods = len(link.cluster.pods)
            # Envoy picks the less busy of two random pods, so a pod that is stuck gets fewer tries.
            tries = link.tries / max(1, pods / 2) if wait else link.tries
            return math.ceil(wait) + seconds_to_eject(
                streak(link.cluster.settings, failure) or DEFAULT_STREAK, pods, tries, link.callers
            )

        return min(
            _LONGEST_GRACE, max((needed(each) for each in links if len(each.cluster.pods) > 1), default=0)
        )

    def covering_the_return(self, links: list[Link], failure: Failure, grace: int, seconds: int) -> int:
        """If an ejection might end during the fault, lengthens the fault until it surely does, to rule out luck."""
        for link in links:
            out, interval = (
                number(link.cluster.settings.get(key)) for key in ("baseEjectionTime", "interval")
            )
            if grace and streak(link.cluster.settings, failure) and out < seconds:
                seconds = max(seconds, math.ceil(out + min(interval, _LONGEST_GRACE)) + 2 * grace)
        return seconds

    def window_for(self, service: str, links: list[Link]) -> int:
        at_the_pod = sum(link.tries / len(link.cluster.pods) for link in links)
        return max(self.window, self._seconds_to_get(_FEWEST_TRIES, at_the_pod, service))

    def burst(self, service: str) -> int:
        return max(_SHORTEST_WINDOW, self._seconds_to_get(4 * _FEWEST_TRIES, self._rate_of(service), service))

    def _rate_of(self, service: str) -> float:
        return sum(link.tries for link in self._traffic.links_to(service))

    def _seconds_to_get(self, tries: int, rate: float, service: str) -> int:
        seconds = math.ceil(tries / rate)
        if seconds > max(self.window, _LONGEST_WINDOW):
            raise InputError(
                f"{service} gets only {RATE.show(self._rate_of(service))}, which is too little to judge. "
                "Send it more of the load."
            )
        return seconds


@dataclass(frozen=True)
class CellExperiment:
    experiment: Data
    # The services that requests need, and that some caller cannot reach at all during the fault.
    lost: Sequence[str] = ()


def _slo_holds(start: int, end: int) -> Data:
    span = {"from": f"{start}s", "to": f"{end}s"}
    return {"name": "the SLO holds", "signal": "burn_rate", "during": span, "at_most": 1}


def healthy_experiment(seconds: int) -> CellExperiment:
    """The first second is not judged, because connections are still being opened."""
    return CellExperiment(
        {
            "hypothesis": "With no fault, the SLO holds.",
            "duration": f"{1 + seconds}s",
            "expect": [_slo_holds(1, 1 + seconds)],
        }
    )


class ExperimentBuilder:
    def __init__(self, traffic: MeasuredTraffic) -> None:
        self._traffic, self._explored, self._timing = traffic, traffic.explored, FaultTiming(traffic)
        self._target, self._load = self._explored.target, self._explored.load
        self._window, self._baseline = self._timing.window, self._timing.baseline

    def build(self, cell: Cell) -> CellExperiment:
        """Raises an InputError that says what to change, if the cell can have no experiment."""
        if cell.fault == SPIKE:
            return self._spike()
        if cell.fault == ZONE_OUTAGE:
            return self._zone_outage(cell.on)
        if not self._traffic.links_to(cell.on):
            raise InputError(
                f"No request of the load reaches {cell.on}. Add one that does to `load.requests`."
            )
        return self._error_burst(cell.on) if cell.fault == "error-burst" else self._on_one_pod(cell)

    def _on_one_pod(self, cell: Cell) -> CellExperiment:
        service, cluster = cell.on, self._traffic.links_to(cell.on)[0].cluster
        links = [link for link in self._traffic.links_to(service) if cluster.pods[0] in link.cluster.pods]
        fault: Data
        wait, delay, checks = 0.0, 0.0, []
        match cell.fault:
            case "bad-pod":
                fault, what = {"type": "errors", "status": 503}, "answers 503"
            case "crash":
                fault, what = {"type": "crash"}, "crashes"
            case "hang":
                fault, what, wait = {"type": "outage", "mode": "hang"}, "hangs", self._timing.wait(service)
            case _:
                wait, delay = self._timing.wait(service), self._timing.delay(service)
                fault, what = self._slow_pod_fault(service, delay), f"takes {DURATION.spell(delay)} to answer"
        failure = failure_of(cell.fault)
        grace = self._timing.grace(links, failure, wait)
        seconds = self._timing.covering_the_return(
            links, failure, grace, grace + self._timing.window_for(service, links)
        )
        # Retries can hide a bad pod from users, so the SLO alone would not show that ejection is broken.
        if (
            cell.fault == "bad-pod"
            and len(cluster.pods) > 1
            and any(streak(each.cluster.settings, failure) for each in links)
        ):
            checks = [{"name": "it is ejected", "signal": "ejections", "service": service, "at_least": 1}]
        is_alone = len(cluster.pods) == 1
        experiment = self._timeline(
            f"When {'the only' if is_alone else 'one'} pod of {service} {what}, the SLO holds{_grace_clause(grace)}.",
            fault | {"service": service} | one_pod(cluster),
            seconds + (self._timing.extra_hang if cell.fault == "hang" else 0),
            [_slo_holds(self._baseline + grace, self._baseline + seconds), *checks],
            backlog=delay,
            restarts=[service] if cell.fault == "crash" else [],
        )
        return CellExperiment(experiment, [service] if is_alone and service in self._traffic.required else [])

    def _slow_pod_fault(self, service: str, delay: float) -> Data:
        written, spelt = self._target.services[service], DURATION.spell(delay)
        if written.speaks_only_tcp:
            return {"type": "toxic", "toxic": "latency", "attributes": {"latency": round(delay * 1000)}}
        return (
            {"type": "latency", "delay": spelt} if written.is_own else {"type": "slow_pod", "latency": spelt}
        )

    def _error_burst(self, service: str) -> CellExperiment:
        """No policy can hide it from requests that need the service, so the checks test that it does not spread."""
        seconds = self._timing.burst(service)
        if service in self._traffic.required:
            checks = self._checks_on_other_requests(service, seconds)
            others = ", requests that do not use it succeed," if checks else ""
        else:
            seconds = max(seconds, self._window)
            checks, others = [_slo_holds(self._baseline, self._baseline + seconds)], ", the SLO holds,"
        check: Data = {"name": "retries do not multiply", "service": service, "during": "fault"}
        if self._load.locustfile:
            most = SHARE.spell(round(1 - 1 / MOST_AMPLIFICATION, 2))
            check |= {"signal": "retry_ratio", "at_most": most}
        else:
            usual = max(1, round(self._traffic.healthy_run.amplification.get(service, 1)))
            check |= {"signal": "amplification", "at_most": MOST_AMPLIFICATION * usual}
        hypothesis = (
            f"When every pod of {service} answers 503 for {seconds}s, retries do not multiply its load{others} "
            "and the system recovers when the fault ends."
        )
        fault = {"type": "errors", "status": 503, "service": service}
        return CellExperiment(self._timeline(hypothesis, fault, seconds, [check, *checks]))

    def _checks_on_other_requests(self, service: str, seconds: int) -> list[Data]:
        """Checks the requests that do not use the service. A burst is too short to judge a share, so they count."""
        load, checks = self._load, {}
        if not load.rate or self._explored.unseen_input:
            return []
        using = {
            request.label
            for request in load.requests
            if any(callee == service for _, callee in self._traffic.graph.healthy_tries(request))
        }
        for request in load.requests:
            sent = seconds * load.rate * request.weight / sum(each.weight for each in load.requests)
            if request.label not in using and sent >= _FEWEST_TRIES:
                allowed = math.floor(round(sent * self._explored.slo.budget, 9))
                checks[request.label] = {"request": request.label, "during": "fault", "at_most": allowed}
        return [{"signal": "failures"} | each for each in checks.values()]

    def _zone_outage(self, zone: str) -> CellExperiment:
        inside = {pod for pod in self._target.pods if pod.is_in(zone)}
        links = [link for link in self._traffic.links if inside & set(link.cluster.pods)]
        if not links:
            raise InputError(f"No request of the load reaches {zone}. Add one that does to `load.requests`.")
        # Envoy delays a change to a cluster's pods if it comes within a second of the previous change.
        is_merged = any(1 < len(inside & set(each.cluster.pods)) < len(each.cluster.pods) for each in links)
        failure = failure_of(ZONE_OUTAGE)
        grace = self._timing.grace(links, failure, 0) + is_merged
        seconds = self._timing.covering_the_return(links, failure, grace, grace + self._window)
        experiment = self._timeline(
            f"When every pod in {zone} is lost, the SLO holds{_grace_clause(grace)}.",
            {"type": "outage", "zone": zone},
            seconds,
            [_slo_holds(self._baseline + grace, self._baseline + seconds)],
            restarts=[pod.service for pod in inside],
        )
        lost = {link.cluster.service: None for link in links if inside >= set(link.cluster.pods)}
        return CellExperiment(experiment, [service for service in lost if service in self._traffic.required])

    def _spike(self) -> CellExperiment:
        if not (rate := self._load.rate):
            raise InputError(
                "A locustfile's users wait for each answer, so their load cannot spike. Use a `rate`."
            )
        peak = round(_SPIKE_FACTOR * rate, 6)
        seconds = judged_seconds(self._explored, peak)
        calm = self._baseline + seconds
        end = calm + 1 + self._window
        stages = [(self._baseline, rate), (seconds, peak), (end - calm, rate)]
        load = {key: value for key, value in self._explored.written_load.items() if key != "rate"}
        load["stages"] = [{"duration": f"{length}s", "rate": RATE.spell(each)} for length, each in stages]
        return CellExperiment(
            {
                "hypothesis": f"When the load doubles to {RATE.spell(peak)} for {seconds}s, the SLO holds.",
                "duration": f"{end}s",
                "load": load,
                "expect": [_slo_holds(self._baseline, calm), _slo_holds(calm + 1, end) | {"name": RECOVERS}],
            }
        )

    def _timeline(
        self,
        hypothesis: str,
        fault: Data,
        seconds: int,
        checks: list[Data],
        backlog: float = 0,
        restarts: Sequence[str] = (),
    ) -> Data:
        """`backlog` is how long work that began during the fault can go on after the fault has ended."""
        recovery = max(1, math.ceil(backlog))
        in_containers = self._explored.capabilities.has_containers
        is_slow = any(in_containers or self._target.services[each].is_own for each in restarts)
        after = recovery + max(2, math.ceil(2 / self._traffic.healthy_run.rate)) + _SLOW_RESTART * is_slow
        timing = {"type": fault["type"], "at": f"{self._baseline}s", "duration": f"{seconds}s"}
        return {
            "hypothesis": hypothesis,
            "duration": f"{self._baseline + seconds + after}s",
            "faults": [timing | fault],
            "expect": [*checks, {"name": RECOVERS, "signal": "time_to_recover", "at_most": f"{recovery}s"}],
        }


def _grace_clause(grace: int) -> str:
    return f" once ejection has had {grace}s to act" if grace else ""
