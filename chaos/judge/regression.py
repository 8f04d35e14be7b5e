"""Compares a run with an earlier one, to find any checked signal that got worse."""

import math

from chaos.faults.catalogue import recorded_faults
from chaos.judge.check import Check, Criteria, was_sampled
from chaos.judge.evaluate import show_apart
from chaos.judge.significance import differs
from chaos.judge.view import NoData
from chaos.recording.manifest import Manifest
from chaos.recording.recording import Recording
from chaos.recording.result import BaselineChange, BaselineResult, Result, Status, Verdict, worst
from chaos.spec.errors import Refused
from chaos.spec.load import Load
from chaos.spec.originals import has_digest, slow_digest
from chaos.spec.secrets import masked, values
from chaos.spec.target import Slo
from chaos.spec.units import SHARE


def _hidden_in(load: Load) -> list[str] | None:
    """The load's redacted values, or None if it has only placeholders. A new credential is not a different load."""
    found = [
        each for each in values(load.model_dump(mode="json", include={"requests"})) if not each.is_safe()
    ]
    if any(each.is_placeholder for each in found):
        return None
    # The order of a request's headers means nothing.
    return [each.text for each in sorted(found, key=lambda each: each[:2]) if not each.is_credential]


def load_digest(load: Load) -> str | None:
    """What a run saves so that a later one can tell whether it sends the same hidden values."""
    return slow_digest(hidden) if (hidden := _hidden_in(load)) else None


def _sends_other_values(earlier: Manifest, later: Load) -> bool:
    if (now := _hidden_in(later)) is None:
        return False
    if earlier.load_digest:
        return not has_digest(now, earlier.load_digest)
    return _hidden_in(earlier.load) not in (None, now)


def unlike(earlier: Manifest, later: Manifest) -> list[str]:
    """The settings that differ and so prevent a comparison. The target and policies may differ: they are under test."""

    def locustfile(manifest: Manifest) -> str | None:
        """Its digest or its file name, because its path differs between checkouts."""
        if earlier.locustfile_digest and later.locustfile_digest:
            return manifest.locustfile_digest
        return manifest.load.locustfile and manifest.load.locustfile.rpartition("/")[2]

    def conditions(manifest: Manifest) -> dict[str, object]:
        return {
            "duration": manifest.duration,
            "load": masked(manifest.load.model_dump(mode="json", exclude={"locustfile"})),
            "locustfile": locustfile(manifest),
            "faults": [fault.model_dump(mode="json") for fault in recorded_faults(manifest)],
            "runtime": manifest.runtime,
        }

    old, new = conditions(earlier), conditions(later)
    return [
        key
        for key in old
        if old[key] != new[key] or (key == "load" and _sends_other_values(earlier, later.load))
    ]


def compare(earlier: Recording, later: Recording, tolerance: float, run: str) -> BaselineResult:
    """Measures the later run's checks on both runs. Both have to be valid and to have the same settings."""
    criteria = Criteria.model_validate(later.manifest.criteria)
    # Checks name a request by its path, and the two runs may have redacted the same path differently.
    earlier = earlier.with_manifest(load=later.manifest.load)
    changes = [_change(check, criteria.slo, earlier, later, tolerance) for check in criteria.expect]
    worse, unknown = (
        ", ".join(dict.fromkeys(change.name for change in changes if change.status == status))
        for status in ("fail", "no_data")
    )
    beyond = f"by more than {SHARE.spell(tolerance)} and more than sampling noise"
    status: Verdict
    if worse:
        status, summary = "fail", f"Worse than in {run}, {beyond}: {worse}."
    elif unknown:
        status, summary = "inconclusive", f"Could not be compared with {run}: {unknown}."
    else:
        status, summary = "pass", f"Nothing is worse than in {run} {beyond}."
    return BaselineResult(status=status, summary=summary, run=run, tolerance=tolerance, changes=changes)


def _change(
    check: Check, slo: Slo | None, earlier: Recording, later: Recording, tolerance: float
) -> BaselineChange:
    signal, name = check.definition, check.title
    views = [check.view_of(each, slo) for each in (earlier, later)]
    values = []
    for view, which in zip(views, ("the baseline run", "this run"), strict=True):
        try:
            if check.stat and not was_sampled(check.stat, view.recording):
                raise NoData("that stat was not recorded. Record a new baseline.")
            values.append(signal.read(view).rounded)
        except (NoData, Refused) as missing:
            summary = f"{check.subject} has no data in {which}: {missing}"
            return BaselineChange(signal=check.signal, name=name, status="no_data", summary=summary)
    old, new = values
    least, most = check.bounds
    status: Status = "pass"
    if not ((new > old and most is not None) or (new < old and least is not None)):
        finding = "no worse"
    elif round(abs(new - old), 12) <= round(tolerance * _size(check, old), 12):
        finding = f"within the tolerance of {SHARE.spell(tolerance)}"
    elif not differs(signal, *views):
        finding = "within sampling noise"
    else:
        status, finding = "fail", "a regression"
    was, now = show_apart(signal.unit, old, new), show_apart(signal.unit, new, old)
    return BaselineChange(
        signal=check.signal,
        name=name,
        status=status,
        before=None if math.isinf(old) else old,
        after=None if math.isinf(new) else new,
        summary=f"{check.subject} was {was} and is {now}: {finding}",
    )


def _size(check: Check, value: float) -> float:
    """The amount that the tolerance is a share of. 10% of an availability of 99.9% would allow a drop to 90%."""
    if math.isinf(value):
        return 0
    return min(value, 1 - value) if check.definition.maximum == 1 else abs(value)


def with_baseline(result: Result, baseline: BaselineResult) -> Result:
    status = "pass" if baseline.status == "skipped" else baseline.status
    reasons = [f"{change.summary.rstrip('.')}." for change in baseline.changes if change.status != "pass"]
    return result.model_copy(
        update={
            "baseline": baseline,
            "verdict": worst([result.verdict, status]) if result.valid else result.verdict,
            "reasons": result.reasons + ([] if status == "pass" else [baseline.summary, *reasons]),
        }
    )
