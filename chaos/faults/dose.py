"""A fault's dose, measured on the tries that reached its pods."""

import math
from dataclasses import dataclass

from chaos.recording.reader import Recording
from chaos.recording.series import Series
from chaos.spec.units import SHARE

# A seeded draw is off by more than this many standard deviations less than once in a million runs.
_DEVIATIONS = 5
# Tries in flight when a counter is read, and answers that were on the wire when a pod stopped.
_SLACK = 0.02


@dataclass(frozen=True)
class Dose:
    reached: int
    hit: int
    asked: float = 1
    # By how many tries a regular pattern can fall short: one unfinished round at each pod.
    rounding: int = 1
    # What else was measured.
    detail: str = ""
    # What to change if tries arrived and none was hit.
    advice: str = "Raise the rate, the share or the duration."

    def __str__(self) -> str:
        share = SHARE.show(self.hit / self.reached) if self.reached else "none"
        counts = f"hit {self.hit:,} of {self.reached:,} tries ({share}; {SHARE.show(self.asked)} asked)"
        return counts + (f", {self.detail}" if self.detail else "")

    @property
    def problem(self) -> str | None:
        if not self.reached:
            return "touched no traffic: no try reached its pods. Send requests that go through them."
        if not self.hit:
            return f"touched no traffic: it {self}. {self.advice}"
        expected = self.reached * self.asked
        noise = _DEVIATIONS * math.sqrt(expected * (1 - self.asked))
        if abs(self.hit - expected) > noise + _SLACK * expected + self.rounding:
            return f"missed its dose: it {self}. Check whether another fault on the same pods hides it."
        return None


@dataclass(frozen=True)
class Traces:
    """The part of a recording that is about one fault."""

    recording: Recording
    index: int

    @property
    def pods(self) -> list[str]:
        return self.recording.manifest.faults[self.index].pods

    def own(self, name: str) -> int:
        """One of the counters that the pods keep for this fault alone."""
        counters = self.recording.counters
        return round(counters.increase(counters.find(name, fault=self.index)))

    def injected(self, decided: str, carried_out: str) -> int:
        """This fault's hits, less its part of any that Envoy's fault filter did not count too."""
        counters = self.recording.counters

        def at_these_pods(name: str) -> float:
            return counters.increase(counters.find(name, where=lambda series: series.source in self.pods))

        all_decided = at_these_pods(decided)
        return (
            round(self.own(decided) * min(1, at_these_pods(carried_out) / all_decided)) if all_decided else 0
        )

    def unanswered(self) -> Dose:
        """For pods that should answer nothing: what their callers sent, and what came back."""
        counters = self.recording.counters
        started, ending = (
            self.recording.happened(kind, fault=self.index)[0] for kind in ("fault_started", "fault_ending")
        )
        before, last = started.sampled or 0.0, ending.sampled or 0.0

        def towards(*names: str) -> list[int]:
            def is_about_these(series: Series) -> bool:
                return series.pod in self.pods

            return counters.find(*names, where=is_about_these)

        sent = counters.increase(towards("rq_total", "cx_connect_fail"), before, last)
        in_flight = counters.levels(towards("rq_active"), before, before).sum()
        hit = max(0, round(sent + in_flight - counters.increase(towards("rq_success"), before, last)))
        settled = counters.sweeps[counters.sweeps > started.t + (started.took or 0) + 0.05]
        since = min(float(settled[0]), last) if len(settled) else last
        return Dose(reached=hit + round(counters.increase(towards("rq_success"), since, last)), hit=hit)
