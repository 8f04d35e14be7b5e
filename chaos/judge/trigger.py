"""`abort_when` and an action's `when`, judged on a recording that is still being written."""

from dataclasses import replace

from chaos.judge.check import Trigger
from chaos.judge.evaluate import measure
from chaos.judge.signals.signal import View
from chaos.judge.window import Edge, Window
from chaos.recording.recording import Recording
from chaos.spec.slo import Slo
from chaos.spec.units import DURATION, NUMBER, RATE


def as_seen_live(recording: Recording, now: float) -> Recording:
    # Live, a request counts when it ends: one that times out was due long before it can be seen.
    results = recording.results.copy()
    results["due"] += results["latency"]
    return replace(
        recording, results=results, manifest=recording.manifest.model_copy(update={"duration": now})
    )


def tripped(recording: Recording, tripwires: list[Trigger], slo: Slo | None, now: float) -> str | None:
    """The first that holds, in words."""
    so_far = as_seen_live(recording, now)
    for tripwire in tripwires:
        # Over a part of its window, a count or a rate would be too low for no reason.
        needs_all = tripwire.at_most is not None and tripwire.definition.unit in (NUMBER, RATE)
        if now > ((tripwire.over or 0) if needs_all else 0):
            start = max(0, now - (tripwire.over or now))
            result = measure(
                tripwire, View(so_far, Window(Edge(start, start), Edge(now, now)), tripwire, slo)
            )
            if result.status == "pass":
                over = f" over the last {DURATION.spell(tripwire.over)}" if tripwire.over else ""
                return f"{result.found}{over}, and the limit is {tripwire.expectation}"
    return None
