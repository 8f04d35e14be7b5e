"""The experiment for each cell: its fault, and what has to hold."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from chaos.init.doses import one_pod
from chaos.lint.rules.amplification import TOO_MANY
from chaos.policy.ejection import streak
from chaos.spec.units import DURATION, RATE, SHARE
from chaos.study.explore.cells import SPIKE, ZONE_OUTAGE, Cell, failure_of
from chaos.study.explore.dosing import FEWEST_TRIES, Dosing, Untriable, judged_seconds
from chaos.study.explore.survey import Traffic

Data = dict[str, Any]

# The most tries for each of a healthy mesh: just short of what lint warns of.
MOST_AMPLIFICATION = TOO_MANY - 1
# The name of the check that a failure does not outlast its cause.
RECOVERS = "it recovers"
_SPIKE_FACTOR = 2
# What a container or a user's own code is given to start again, which is part of the fault.
_SLOW_RESTART = 10


@dataclass(frozen=True)
class Derived:
    experiment: Data
    # The services that requests need, and of which the fault leaves some caller no pod.
    lost: Sequence[str] = ()


def _slo_holds(start: int, end: int) -> Data:
    span = {"from": f"{start}s", "to": f"{end}s"}
    return {"name": "the SLO holds", "signal": "burn_rate", "during": span, "at_most": 1}


def healthy(seconds: int) -> Derived:
    """The first second is left out: connections are being opened."""
    return Derived(
        {
            "hypothesis": "With no fault, the SLO holds.",
            "duration": f"{1 + seconds}s",
            "expect": [_slo_holds(1, 1 + seconds)],
        }
    )


class Deriver:
    def __init__(self, traffic: Traffic, runtime: str = "local") -> None:
        self._traffic, self._subject, self._runtime = traffic, traffic.subject, runtime
        self._target, self._load, self._dosing = self._subject.target, self._subject.load, Dosing(traffic)
        self._window, self._baseline = self._dosing.window, self._dosing.baseline

    def derive(self, cell: Cell) -> Derived:
        """Raises Untriable."""
        if cell.fault == SPIKE:
            return self._spike()
        if cell.fault == ZONE_OUTAGE:
            return self._zone_outage(cell.on)
        if not self._traffic.links_to(cell.on):
            raise Untriable(
                f"No request of the load reaches {cell.on}. Add one that does to `load.requests`."
            )
        return self._error_burst(cell.on) if cell.fault == "error-burst" else self._on_one_pod(cell)

    def _on_one_pod(self, cell: Cell) -> Derived:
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
                fault, what, wait = {"type": "outage", "mode": "hang"}, "hangs", self._dosing.wait(service)
            case _:
                wait, delay = self._dosing.wait(service), self._dosing.delay(service)
                fault, what = self._slowing(service, delay), f"takes {DURATION.spell(delay)} to answer"
        failure = failure_of(cell.fault)
        grace = self._dosing.grace(links, failure, wait)
        seconds = self._dosing.with_return(
            links, failure, grace, grace + self._dosing.window_for(service, links)
        )
        # Retries can hide a bad pod from users, and with it an ejection that never acts.
        if (
            cell.fault == "bad-pod"
            and len(cluster.pods) > 1
            and any(streak(each.cluster.settings, failure) for each in links)
        ):
            checks = [{"name": "it is ejected", "signal": "ejections", "service": service, "at_least": 1}]
        is_alone = len(cluster.pods) == 1
        experiment = self._timeline(
            f"When {'the only' if is_alone else 'one'} pod of {service} {what}, the SLO holds{_after(grace)}.",
            fault | {"service": service} | one_pod(cluster),
            seconds + (self._dosing.thaw if cell.fault == "hang" else 0),
            [_slo_holds(self._baseline + grace, self._baseline + seconds), *checks],
            backlog=delay,
            restarts=[service] if cell.fault == "crash" else [],
        )
        return Derived(experiment, [service] if is_alone and service in self._traffic.required else [])

    def _slowing(self, service: str, delay: float) -> Data:
        written, spelt = self._target.services[service], DURATION.spell(delay)
        if written.speaks_only_tcp:
            return {"type": "toxic", "toxic": "latency", "attributes": {"latency": round(delay * 1000)}}
        return (
            {"type": "latency", "delay": spelt} if written.is_own else {"type": "slow_pod", "latency": spelt}
        )

    def _error_burst(self, service: str) -> Derived:
        """No policy can hide it from those who need the service. It can keep it from spreading."""
        seconds = self._dosing.burst(service)
        if service in self._traffic.required:
            checks = self._spared(service, seconds)
            others = ", requests that do not use it succeed," if checks else ""
        else:
            seconds = max(seconds, self._window)
            checks, others = [_slo_holds(self._baseline, self._baseline + seconds)], ", the SLO holds,"
        check: Data = {"name": "retries do not multiply", "service": service, "during": "fault"}
        if self._load.locustfile:
            most = SHARE.spell(round(1 - 1 / MOST_AMPLIFICATION, 2))
            check |= {"signal": "retry_ratio", "at_most": most}
        else:
            usual = max(1, round(self._traffic.survey.excess.get(service, 1)))
            check |= {"signal": "amplification", "at_most": MOST_AMPLIFICATION * usual}
        hypothesis = (
            f"When every pod of {service} answers 503 for {seconds}s, retries do not multiply its load{others} "
            "and the failure ends with its cause."
        )
        fault = {"type": "errors", "status": 503, "service": service}
        return Derived(self._timeline(hypothesis, fault, seconds, [check, *checks]))

    def _spared(self, service: str, seconds: int) -> list[Data]:
        """A count, since the burst is too short to judge a share."""
        load, policy, checks = self._load, self._traffic.view.subject.policy, {}
        assert policy
        if not load.rate or self._subject.unseen_input:
            return []
        using = {
            request.label
            for request in load.requests
            if any(callee == service for _, callee in policy.healthy_tries(request))
        }
        for request in load.requests:
            sent = seconds * load.rate * request.weight / sum(each.weight for each in load.requests)
            if request.label not in using and sent >= FEWEST_TRIES:
                allowed = math.floor(round(sent * self._subject.slo.budget, 9))
                checks[request.label] = {"request": request.label, "during": "fault", "at_most": allowed}
        return [{"signal": "failures"} | each for each in checks.values()]

    def _zone_outage(self, zone: str) -> Derived:
        inside = {pod for pod in self._target.pods if pod.is_in(zone)}
        links = [link for link in self._traffic.links if inside & set(link.cluster.pods)]
        if not links:
            raise Untriable(f"No request of the load reaches {zone}. Add one that does to `load.requests`.")
        # Envoy holds back a change to a cluster's pods that comes within a second of the last.
        is_merged = any(1 < len(inside & set(each.cluster.pods)) < len(each.cluster.pods) for each in links)
        failure = failure_of(ZONE_OUTAGE)
        grace = self._dosing.grace(links, failure, 0) + is_merged
        seconds = self._dosing.with_return(links, failure, grace, grace + self._window)
        experiment = self._timeline(
            f"When every pod in {zone} is lost, the SLO holds{_after(grace)}.",
            {"type": "outage", "zone": zone},
            seconds,
            [_slo_holds(self._baseline + grace, self._baseline + seconds)],
            restarts=[pod.service for pod in inside],
        )
        lost = {link.cluster.service: None for link in links if inside >= set(link.cluster.pods)}
        return Derived(experiment, [service for service in lost if service in self._traffic.required])

    def _spike(self) -> Derived:
        if not (rate := self._load.rate):
            raise Untriable("A locustfile's users wait for each answer, so they cannot spike. Use a `rate`.")
        peak = round(_SPIKE_FACTOR * rate, 6)
        seconds = judged_seconds(self._subject, peak)
        calm = self._baseline + seconds
        end = calm + 1 + self._window
        stages = [(self._baseline, rate), (seconds, peak), (end - calm, rate)]
        load = {key: value for key, value in self._subject.written_load.items() if key != "rate"}
        load["stages"] = [{"duration": f"{length}s", "rate": RATE.spell(each)} for length, each in stages]
        return Derived(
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
        """`backlog` is for how long work that was begun under the fault can go on after it."""
        recovery = max(1, math.ceil(backlog))
        is_slow = any(self._runtime == "docker" or self._target.services[each].is_own for each in restarts)
        after = recovery + max(2, math.ceil(2 / self._traffic.survey.rate)) + _SLOW_RESTART * is_slow
        timing = {"type": fault["type"], "at": f"{self._baseline}s", "duration": f"{seconds}s"}
        return {
            "hypothesis": hypothesis,
            "duration": f"{self._baseline + seconds + after}s",
            "faults": [timing | fault],
            "expect": [*checks, {"name": RECOVERS, "signal": "time_to_recover", "at_most": f"{recovery}s"}],
        }


def _after(grace: int) -> str:
    return f" once ejection has had {grace}s to act" if grace else ""
