"""How hard and how long each fault has to be, by the effective policy, the load and the SLO."""

import math

from chaos.init.doses import number, seconds_to_see
from chaos.judge.evaluate import sample_needed
from chaos.policy.ejection import DEFAULT_STREAK, Failure, streak
from chaos.spec.errors import InputError
from chaos.spec.units import RATE, SHARE
from chaos.study.explore.subject import Subject
from chaos.study.explore.survey import Link, Traffic

# Where a policy ejects nothing, it gets the time that Istio's default would take, so that adding it is a cure.
USUAL_STREAK = DEFAULT_STREAK
_SHORTEST_WINDOW, _LONGEST_WINDOW, _LONGEST_GRACE = 2, 300, 20
# A pod that gets fewer in the time that is judged could pass by luck.
FEWEST_TRIES = 10
_PAST_THE_TIMEOUT = 1.2


class Untriable(Exception):
    """The message says why the cell has no experiment, and what to change."""


def judged_seconds(subject: Subject, rate: float) -> int:
    """How long it takes to send the requests that can show the SLO to hold, even if they come at random."""
    needed = sample_needed(None, subject.slo.budget)
    seconds = math.ceil((needed + 4 * math.sqrt(needed)) / rate)
    if seconds > _LONGEST_WINDOW:
        raise InputError(
            f"{subject.source.document.where('slo')}: an SLO of {SHARE.spell(subject.slo.availability)} takes "
            f"{needed:,} requests to judge, which at {RATE.show(rate)} is more than {_LONGEST_WINDOW}s a cell. "
            "Raise the load, or lower the SLO, as with --set load.rate=200/s or --set slo.availability=99.9%."
        )
    # Closed-loop users send less when the mesh is slow.
    return max(_SHORTEST_WINDOW, seconds * (2 if subject.load.locustfile else 1))


class Dosing:
    """All in seconds."""

    def __init__(self, traffic: Traffic) -> None:
        self._traffic, self._subject, survey = traffic, traffic.subject, traffic.survey
        self.window = judged_seconds(self._subject, survey.rate)
        self.baseline = math.ceil(max(1, 10 / survey.rate, survey.tightest_timeout))

    def _patiences(self, service: str) -> list[float]:
        """A timeout that comes after the user has left is none."""
        patiences = [hop.patience for hop in self._traffic.hops_to(service)] or [math.inf]
        return [each if each < self._subject.load.timeout else math.inf for each in patiences]

    def wait(self, service: str) -> float:
        """How long it takes a caller to see that a try has failed, or would with a timeout that fits."""
        fitting = self._traffic.fitting_timeout(service)
        return max(each if each < math.inf else fitting for each in self._patiences(service))

    def delay(self, service: str) -> float:
        """Just past the longest timeout. Where there is none, just past what users put up with."""
        bearable = min(self._subject.slo.latency or math.inf, self._subject.load.timeout)
        limit = max(each if each < math.inf else bearable for each in self._patiences(service))
        return math.ceil(round(100 * _PAST_THE_TIMEOUT * limit, 6)) / 100

    @property
    def thaw(self) -> int:
        """How long a hang outlasts the last request that is judged, which would else be answered in time."""
        load = self._subject.load
        return math.ceil(min(self._subject.slo.latency or math.inf, load.timeout * (load.retries + 1)))

    def grace(self, links: list[Link], failure: Failure, wait: float) -> int:
        """How long ejection takes to act at every caller. Nothing is ejected where no pod would be left."""

        def needed(link: Link) -> int:
            pods = len(link.cluster.pods)
            # Of two pods drawn, the less busy gets the try, so one that is stuck gets few.
            tries = link.tries / max(1, pods / 2) if wait else link.tries
            return math.ceil(wait) + seconds_to_see(
                streak(link.cluster.settings, failure) or USUAL_STREAK, link.cluster, tries, link.callers
            )

        return min(
            _LONGEST_GRACE, max((needed(each) for each in links if len(each.cluster.pods) > 1), default=0)
        )

    def with_return(self, links: list[Link], failure: Failure, grace: int, seconds: int) -> int:
        """A pod that may be let back in before the fault ends is given time to be, so that luck does not decide."""
        for link in links:
            out, interval = (
                number(link.cluster.settings.get(key)) for key in ("baseEjectionTime", "interval")
            )
            if grace and streak(link.cluster.settings, failure) and out < seconds:
                seconds = max(seconds, math.ceil(out + min(interval, _LONGEST_GRACE)) + 2 * grace)
        return seconds

    def window_for(self, service: str, links: list[Link]) -> int:
        at_the_pod = sum(link.tries / len(link.cluster.pods) for link in links)
        seconds = max(self.window, math.ceil(FEWEST_TRIES / at_the_pod))
        self._require_traffic(service, seconds)
        return seconds

    def burst(self, service: str) -> int:
        seconds = max(_SHORTEST_WINDOW, math.ceil(4 * FEWEST_TRIES / _tries(self._traffic.links_to(service))))
        self._require_traffic(service, seconds)
        return seconds

    def _require_traffic(self, service: str, seconds: int) -> None:
        if seconds > max(self.window, _LONGEST_WINDOW):
            rate = RATE.show(_tries(self._traffic.links_to(service)))
            raise Untriable(f"{service} gets only {rate}, too little to judge by. Send it more of the load.")


def _tries(links: list[Link]) -> float:
    return sum(link.tries for link in links)
