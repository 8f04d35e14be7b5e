"""Counts the verdicts of the Core drills, each of which should pass while its control fails."""

from collections import Counter

from benchmarks.bench import Bench, Readings, timed
from chaos.recording.result import Result
from chaos.recording.saved_run import RESULT_FILE
from chaos.runtime.process.processes import python_module

CORE = ("latency-spike", "error-burst", "bad-pod", "slow-pod", "zone-outage", "pool-overflow", "avalanche")
RIGHT, WRONG, INCONCLUSIVE = "right", "wrong", "inconclusive"
_OF_A_VERDICT = {"pass": RIGHT, "fail": WRONG, "inconclusive": INCONCLUSIVE}


def count_verdicts(bench: Bench, times: int) -> Readings:
    """A drill and its control count as two."""
    counts = Counter[str]()
    for _ in range(bench.sized(times, 1)):
        for name in bench.sized(CORE, CORE[:1]):
            folder = bench.new_folder()
            timed(python_module("chaos", "run", name, "--control"), folder, 1, 3)
            [path] = folder.glob(f"reports/*/{RESULT_FILE}")
            result = Result.model_validate_json(path.read_bytes())
            # A control that never started shows nothing.
            control = result.control.status if result.control else "inconclusive"
            counts.update([_of_the_drill_alone(result), _OF_A_VERDICT[control]])
            if result.verdict != "pass":
                bench.problems.append(f"{path.parent.name} ({result.verdict}): {' '.join(result.reasons)}")
    return {label: counts[label] for label in (RIGHT, WRONG, INCONCLUSIVE)}


def _of_the_drill_alone(result: Result) -> str:
    """`result.verdict` cannot be used, because it includes the control's verdict."""
    statuses = {check.status for check in result.checks}
    if result.valid and "fail" in statuses:
        return WRONG
    return RIGHT if result.valid and statuses == {"pass"} else INCONCLUSIVE
