"""Two runs side by side: how their files differ, and how each signal changed."""

import difflib
import math
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import yaml

from chaos.judge.signals import SIGNALS
from chaos.judge.window import Phase
from chaos.report.charts import Chart, overlaid_charts
from chaos.report.curves import step_for
from chaos.report.run_report import CheckRow, RunReport
from chaos.spec.document import parse_documents
from chaos.spec.folders import EXPERIMENT, POLICIES
from chaos.spec.secrets import MASK, masked
from chaos.spec.units import NUMBER, SHARE

_DIFF_LINES_MAX = 400

# For each signal, the sign of a change for the better. What the mesh does is neither good nor bad.
_BETTER = {
    "requests": 0,
    "failures": -1,
    "availability": 1,
    "throughput": 1,
    "degraded": -1,
    "latency_p50": -1,
    "latency_p95": -1,
    "latency_p99": -1,
    "latency_max": -1,
    "burn_rate": -1,
    "error_budget_spent": -1,
    "time_to_page": 1,
    "time_to_recover": -1,
    "retries": 0,
    "retry_ratio": 0,
    "retry_success_rate": 0,
    "retry_overflows": 0,
    "timeouts": 0,
    "overflows": 0,
    "ejections": 0,
    "ejected": 0,
    "ejected_for": 0,
    "time_to_eject": 0,
    "hedges": 0,
    "gutter_tries": 0,
    "rejections": 0,
    "breaker_transitions": 0,
    "own_retries": 0,
    "fallbacks": 0,
    "cache_hits": 0,
    "expired_work": 0,
    "duplicate_writes": 0,
    "deduplicated_writes": 0,
    "restarts": 0,
    "rollbacks": 0,
    "drains": 0,
}
_ALSO_DURING_FAULT = ("availability", "latency_p99", "burn_rate", "time_to_page")
# Two runs of one drill can differ by this share of their latency, so a smaller change is not called better or worse.
_LATENCY_NOISE = 0.5


@dataclass(frozen=True)
class SignalChange:
    signal: str
    first: str
    second: str
    change: str
    # "better", "worse", or empty.
    tone: str


@dataclass(frozen=True)
class Comparison:
    first: RunReport
    second: RunReport
    names: tuple[str, str]

    @property
    def sides(self) -> list[tuple[str, RunReport]]:
        return list(zip(self.names, (self.first, self.second), strict=True))

    @cached_property
    def changes(self) -> list[SignalChange]:
        """Signals that are zero or have no data in both runs are left out."""
        have_faults = all(run.metrics.main_phase == "fault" for _, run in self.sides)
        changes = []
        for signal in _BETTER:
            if have_faults or not SIGNALS[signal].is_counted_from_a_fault:
                changes.append(self._change(signal, "run"))
            if have_faults and signal in _ALSO_DURING_FAULT:
                changes.append(self._change(signal, "fault"))
        return [change for change in changes if change]

    def _change(self, signal: str, during: Phase) -> SignalChange | None:
        metrics = self.first.metrics, self.second.metrics
        before, after = (each.value(signal, during) for each in metrics)
        if (
            {before, after} <= {None, 0, math.inf}
            and (before == after or not _BETTER[signal])
            and signal != "failures"
        ):
            return None
        name = signal if during == "run" else f"{signal} during {during}"
        first, second = (each.shown(signal, during) for each in metrics)
        if before is None or after is None or first == second:
            return SignalChange(name, first, second, "same" if first == second else "", "")
        is_noise = signal.startswith("latency") and abs(after - before) < _LATENCY_NOISE * max(before, after)
        gain = 0 if is_noise else (after - before) * _BETTER[signal]
        tone = "better" if gain > 0 else "worse" if gain < 0 else ""
        return SignalChange(name, first, second, _difference(signal, after - before), tone)

    @property
    def checks(self) -> list[tuple[CheckRow, CheckRow | None, CheckRow | None]]:
        """Each check that either run has, and its outcome in each."""
        first, second = (
            {(row.name, row.subject, row.expected): row for row in run.checks} for _, run in self.sides
        )
        return [(row, first.get(key), second.get(key)) for key, row in (first | second).items()]

    @cached_property
    def policy_diff(self) -> list[str]:
        return self._diff(POLICIES)

    @cached_property
    def experiment_diff(self) -> list[str]:
        return self._diff(EXPERIMENT, "name", "hypothesis", "policies", "control", "redacted")

    @cached_property
    def has_hidden_values(self) -> bool:
        """Redacted values are not compared."""
        files = (self._lines(run, file, ()) for _, run in self.sides for file in (POLICIES, EXPERIMENT))
        return any(MASK in line for lines in files for line in lines)

    def _lines(self, run: RunReport, file: str, ignored: tuple[str, ...]) -> list[str]:
        lists = (set(each.manifest.target.not_secret) for _, each in self.sides)
        return _lines(run.saved.folder / file, ignored, set.intersection(*lists))

    def _diff(self, file: str, *ignored: str) -> list[str]:
        before, after = (self._lines(run, file, ignored) for _, run in self.sides)
        # With enough context to show which resource a changed value belongs to.
        lines = list(difflib.unified_diff(before, after, *self.names, n=8, lineterm=""))
        left = len(lines) - _DIFF_LINES_MAX
        return lines[:_DIFF_LINES_MAX] + ([f"... and {left:,} more lines"] if left > 0 else [])

    @cached_property
    def charts(self) -> list[Chart]:
        step = step_for(self.first.metrics, self.second.metrics)
        return overlaid_charts([(name, run.metrics, run.curves(step)) for name, run in self.sides])


def _difference(signal: str, change: float) -> str:
    if math.isinf(change):
        return ""
    sign, unit = "+" if change > 0 else "-", SIGNALS[signal].unit
    return sign + (f"{NUMBER.show(100 * abs(change))} points" if unit is SHARE else unit.show(abs(change)))


def _lines(path: Path, ignored: tuple[str, ...], not_secret: set[str]) -> list[str]:
    """The file with one value per line and its resources sorted, so that a diff shows only real differences."""
    documents = [each.data for each in parse_documents(path.read_bytes(), str(path))] if path.exists() else []
    kept = [{key: value for key, value in data.items() if key not in ignored} for data in documents]
    # Placeholders are numbered in each run, and a run from an older release has the real values.
    kept = masked(kept, (), not_secret)
    # With no policy at all, the file holds only an empty list of what is not modelled.
    kept = [data for data in kept if data.get("resources") != []]
    kept.sort(key=lambda data: (str(data.get("kind")), str(data.get("metadata"))))
    return "---\n".join(
        yaml.safe_dump(data, sort_keys=False, allow_unicode=True) for data in kept
    ).splitlines()
