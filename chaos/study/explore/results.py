"""What an exploration found. These models are the format of `explore.json`, and the source of the other outputs."""

from typing import Literal

from pydantic import Field, computed_field

from chaos.recording.manifest import Record, RecordedFinding
from chaos.recording.result import Coverage, Verdict, worst
from chaos.spec.units import SHARE, counted
from chaos.study.explore.cells import HEALTHY, SERVICE_FAULTS, Cell

# An `untried` cell should have been run but was not. A `left_out` cell was not asked for, or is impossible here.
CellStatus = Literal["pass", "fail", "inconclusive", "untried", "left_out"]
WeaknessKind = Literal["single point of failure", "retry amplifier", "outlasts its cause"]


class Callout(Record):
    kind: WeaknessKind
    text: str


class CellResult(Record):
    """Its paths are relative to the exploration's folder."""

    name: str
    fault: str
    on: str
    status: CellStatus
    hypothesis: str = ""
    # Why the status is not `pass`.
    reasons: list[str] = Field(default_factory=list)
    report: str | None = None
    experiment: str | None = None
    # These cover the whole run. A cell that passes can have bad requests too, such as before a pod is ejected.
    bad_requests: int = 0
    requests: int = 0
    error_budget_spent: float = 0
    callouts: list[Callout] = Field(default_factory=list)
    lint: list[RecordedFinding] = Field(default_factory=list)
    # The services whose pools refused calls.
    overflowed: list[str] = Field(default_factory=list)

    @property
    def cell(self) -> Cell:
        return Cell(self.fault, self.on)

    @property
    def cost(self) -> str:
        spent = SHARE.show(self.error_budget_spent, 2)
        return f"{self.bad_requests:,} of {self.requests:,} requests were bad: {spent} of the error budget"


class Cure(Record):
    weakness: str
    # It is `unproven` if a rerun that was needed was not made, or was not valid.
    status: Literal["cured", "no_policy_helps", "none_found", "unproven"]
    text: str
    changes: list[str] = Field(default_factory=list)
    # The report of the rerun under the whole patch.
    report: str | None = None


class Fix(Record):
    cures: list[Cure]
    # The other fields are set only if at least one weakness is cured.
    patch: str | None = None
    diff: str = ""
    apply: str = ""
    # The cells that passed before the patch, and again with it.
    rechecked: list[str] = Field(default_factory=list)


class Exploration(Record):
    format: Literal[1] = 1
    target: str
    started_at: str
    objective: str
    assumed: list[str]
    interrupted: bool = False
    cells: list[CellResult]
    coverage: Coverage = Field(default_factory=Coverage)
    fix: Fix | None = None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def verdict(self) -> Verdict:
        """It is `pass` only if every cell that was asked for passed, and at least one of them had a fault."""
        statuses = {each.status for each in self.cells}
        is_whole = not statuses & {"inconclusive", "untried"} and len(self.having("pass")) > 1
        return worst(["fail" if "fail" in statuses else "pass", "pass" if is_whole else "inconclusive"])

    @computed_field  # type: ignore[prop-decorator]
    @property
    def weaknesses(self) -> list[str]:
        return [each.name for each in self.ranked]

    @property
    def ranked(self) -> list[CellResult]:
        return sorted(self.having("fail"), key=lambda each: (-each.error_budget_spent, each.name))

    def having(self, *statuses: CellStatus) -> list[CellResult]:
        return [each for each in self.cells if each.status in statuses]

    def label(self, outcome: CellResult) -> str:
        if outcome.status == "fail":
            return f"WEAK #{self.weaknesses.index(outcome.name) + 1}"
        held = "holds*" if outcome.bad_requests else "holds"
        return {"pass": held, "inconclusive": "UNSURE", "untried": "NOT TRIED"}.get(
            outcome.status, "left out"
        )

    def cure(self, outcome: CellResult) -> Cure | None:
        cures = self.fix.cures if self.fix else []
        return next((each for each in cures if each.weakness == outcome.name), None)

    @property
    def matrix(self) -> dict[str, list[CellResult]]:
        """One row for each service, with its cells in the order of SERVICE_FAULTS."""
        of = {each.cell: each for each in self.cells}
        services = (each.on for each in self.cells if each.fault in SERVICE_FAULTS)
        return {name: [of[Cell(fault, name)] for fault in SERVICE_FAULTS] for name in services}

    @property
    def others(self) -> list[CellResult]:
        return [each for each in self.cells if each.fault not in SERVICE_FAULTS]

    def by_reason(self, *statuses: CellStatus) -> dict[str, list[CellResult]]:
        groups: dict[str, list[CellResult]] = {}
        for each in self.having(*statuses):
            groups.setdefault(" ".join(each.reasons), []).append(each)
        return groups

    @property
    def tally(self) -> str:
        weak, held = len(self.having("fail")), len(self.having("pass"))
        rest: dict[CellStatus, str] = {
            "inconclusive": "inconclusive",
            "untried": "not tried",
            "left_out": "left out",
        }
        counts = [f"{count} {words}" for status, words in rest.items() if (count := len(self.having(status)))]
        cells = ", ".join([f"{counted(held, 'cell holds', 'cells hold')}", *counts])
        if weak:
            return f"{counted(weak, 'weakness', 'weaknesses')}; {cells}."
        return f"No weakness: {cells}." if self.verdict == "pass" else f"Weaknesses may remain: {cells}."

    @property
    def is_healthy(self) -> bool:
        return any(each.cell == HEALTHY for each in self.having("pass"))
