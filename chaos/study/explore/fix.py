"""Finds one patch that reruns show to cure what it can, and to break no cell that passed."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from chaos.recording.result import Run
from chaos.report.summary import listed
from chaos.spec.errors import InputError
from chaos.study.explore.candidates import Candidate, applied, candidates
from chaos.study.explore.cells import SPIKE, ZONE_OUTAGE, Cell
from chaos.study.explore.diagnosis import report_of
from chaos.study.explore.folder import PATCH
from chaos.study.explore.patch import PolicyPatch
from chaos.study.explore.results import CellResult, Cure, Fix
from chaos.study.explore.traffic import MeasuredTraffic
from chaos.study.explore.yaml_edit import Unpatchable

# Takes the name of the stage. Gives a run for each cell and patch or, where none was made, the reason.
Rerun = Callable[[str, Sequence[tuple[Cell, PolicyPatch]]], list[Run | str]]


@dataclass(eq=False)
class _CureSearch:
    """The search for one weakness's cure."""

    weakness: CellResult
    untried: list[Candidate] = field(default_factory=list)
    # One that cures it, and is not yet known to break anything.
    chosen: Candidate | None = None
    # What came of the others.
    rejected: list[str] = field(default_factory=list)
    doubt: str | None = None


def _verdict(run: Run | str) -> str:
    return "inconclusive" if isinstance(run, str) else run.verdict


def _doubt(cell: Cell, run: Run | str) -> str:
    if isinstance(run, str):
        return f"{cell.name} was not rerun. {run}"
    return f"The rerun of {cell.name} was inconclusive. {' '.join(run.result.reasons)}"


class FixSearch:
    def __init__(self, traffic: MeasuredTraffic, patch: PolicyPatch, rerun: Rerun) -> None:
        self._traffic, self._patch, self._rerun = traffic, patch, rerun

    def fix(self, weaknesses: Sequence[CellResult], passed: Sequence[Cell], folder: Path) -> Fix:
        """`weaknesses` has the gravest first, and that one keeps its cure if two cannot both."""
        cases = [self._case(each) for each in weaknesses]
        while chosen := self._choose(cases):
            patch, cells = (
                self._with(case.chosen for case in chosen),
                [*(c.weakness.cell for c in chosen), *passed],
            )
            answers = self._rerun("rerunning with the whole patch", [(cell, patch) for cell in cells])
            runs = dict(zip(cells, answers, strict=True))
            if broken := [cell for cell, run in runs.items() if _verdict(run) == "fail"]:
                self._blame(chosen, broken)
            elif unsure := [cell for cell, run in runs.items() if _verdict(run) != "pass"]:
                for case in chosen:
                    doubt = _doubt(unsure[0], runs[unsure[0]])
                    case.doubt = f"{self._words(case.chosen)} passed its own rerun. {doubt}"
                    case.chosen = None
                break
            else:
                return Fix(
                    cures=[self._cure(case, runs.get(case.weakness.cell), folder) for case in cases],
                    patch=PATCH,
                    diff=patch.diff,
                    apply=patch.how_to_apply(folder / PATCH),
                    rechecked=[cell.name for cell in passed],
                )
        return Fix(cures=[self._cure(case, None, folder) for case in cases])

    def _with(self, chosen: Iterable[Candidate | None]) -> PolicyPatch:
        steps = tuple(dict.fromkeys(step for candidate in chosen for step in candidate or ()))
        return applied(self._patch, self._traffic.healthy_run, steps)

    def _words(self, candidate: Candidate | None) -> str:
        return f"[{'; '.join(self._with([candidate]).changes)}]"

    def _case(self, weakness: CellResult) -> _CureSearch:
        case, seen = _CureSearch(weakness), [self._patch.files]
        for candidate in [] if _is_alone(weakness) else candidates(weakness, self._traffic):
            try:
                if (patch := self._with([candidate])).files not in seen:
                    seen.append(patch.files)
                    patch.contexts()
                    case.untried.append(candidate)
            except (Unpatchable, InputError) as error:
                case.rejected.append(f"A change could not be made: {error}")
        return case

    def _choose(self, cases: list[_CureSearch]) -> list[_CureSearch]:
        """Tries each weakness's candidates in turn until one cures it."""
        while searching := [case for case in cases if case.chosen is None and case.untried]:
            tried = [case.untried.pop(0) for case in searching]
            asked = [
                (case.weakness.cell, self._with([each])) for case, each in zip(searching, tried, strict=True)
            ]
            for case, candidate, run in zip(
                searching, tried, self._rerun("trying changes", asked), strict=True
            ):
                if _verdict(run) == "pass":
                    case.chosen = candidate
                elif _verdict(run) == "fail":
                    case.rejected.append(f"{self._words(candidate)} did not cure it.")
                else:
                    case.doubt = _doubt(case.weakness.cell, run)
        return [case for case in cases if case.chosen]

    def _blame(self, chosen: list[_CureSearch], broken: list[Cell]) -> None:
        """Rejects at least one candidate: those that break a cell by themselves, or else the last."""
        own = {case.weakness.cell: case.chosen for case in chosen}
        suspects = list(dict.fromkeys(own.values()))
        pairs = [(cell, candidate) for candidate in suspects for cell in broken if own.get(cell) != candidate]
        asked = [(cell, self._with([own.get(cell), candidate])) for cell, candidate in pairs]
        guilty: dict[Candidate | None, list[str]] = {}
        for (cell, candidate), run in zip(pairs, self._rerun("finding what broke", asked), strict=True):
            if _verdict(run) == "fail":
                guilty.setdefault(candidate, []).append(cell.name)
        how = "" if guilty or len(suspects) == 1 else "together with the other changes "
        guilty = guilty or {suspects[-1]: [cell.name for cell in broken]}
        for case in chosen:
            if names := guilty.get(case.chosen):
                case.rejected.append(
                    f"{self._words(case.chosen)} cured it, but {how}made {listed(names)} fail."
                )
                case.chosen = None

    def _cure(self, case: _CureSearch, run: Run | str | None, folder: Path) -> Cure:
        weakness, name = case.weakness, case.weakness.name
        if case.chosen and isinstance(run, Run):
            changes = list(self._with([case.chosen]).changes)
            text = "The patch cures it."
            return Cure(
                weakness=name, status="cured", text=text, changes=changes, report=report_of(run, folder)
            )
        tried = list(dict.fromkeys(case.rejected))
        if case.doubt:
            return Cure(
                weakness=name, status="unproven", text=" ".join(["No cure is proven.", case.doubt, *tried])
            )
        if _is_alone(weakness):
            spread = ", in more than one zone" if weakness.fault == ZONE_OUTAGE else ""
            text = f"No policy change helps: there is no other pod to turn to. Run more replicas{spread}."
            return Cure(weakness=name, status="no_policy_helps", text=text)
        advice = "Add replicas or workers." if weakness.fault == SPIKE else ""
        lead = (
            "No policy change that was tried helps."
            if tried
            else "No policy change that meshdrill knows helps."
        )
        return Cure(weakness=name, status="none_found", text=" ".join(filter(None, [lead, *tried, advice])))


def _is_alone(weakness: CellResult) -> bool:
    return any(each.kind == "single point of failure" for each in weakness.callouts)
