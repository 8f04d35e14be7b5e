"""Searches for one patch that cures as many weaknesses as it can and breaks no cell. Reruns prove both."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from chaos.recording.result import Run
from chaos.report.summary import join_with_and
from chaos.spec.errors import InputError
from chaos.study.explore.candidates import Candidate, applied, candidates
from chaos.study.explore.cells import SPIKE, ZONE_OUTAGE, Cell
from chaos.study.explore.diagnosis import report_path
from chaos.study.explore.folder import PATCH
from chaos.study.explore.patch import PolicyPatch
from chaos.study.explore.results import CellResult, Cure, Fix
from chaos.study.explore.traffic import MeasuredTraffic
from chaos.study.explore.yaml_edit import Unpatchable

# It takes a title for the batch. For each cell and patch, it returns the run.
Rerun = Callable[[str, Sequence[tuple[Cell, PolicyPatch]]], list[Run]]


@dataclass(eq=False)
class _CureSearch:
    """The search for one weakness's cure."""

    weakness: CellResult
    untried: list[Candidate] = field(default_factory=list)
    # A candidate that cures the weakness, and has not been seen to break anything.
    chosen: Candidate | None = None
    # For each candidate that was rejected, a sentence that says why.
    rejected: list[str] = field(default_factory=list)
    why_unproven: str | None = None


def _why_unproven(cell: Cell, run: Run) -> str:
    return f"The rerun of {cell.name} gave no verdict. {' '.join(run.result.reasons)}"


class FixSearch:
    def __init__(self, traffic: MeasuredTraffic, patch: PolicyPatch, rerun: Rerun) -> None:
        self._traffic, self._patch, self._rerun = traffic, patch, rerun

    def fix(self, weaknesses: Sequence[CellResult], passed: Sequence[Cell], folder: Path) -> Fix:
        """The worst weakness comes first. If two cures conflict, the worse weakness keeps its cure."""
        searches = [self._start_search(each) for each in weaknesses]
        while chosen := self._choose(searches):
            patch = self._with(search.chosen for search in chosen)
            cells = [*(search.weakness.cell for search in chosen), *passed]
            answers = self._rerun("rerunning with the whole patch", [(cell, patch) for cell in cells])
            runs = dict(zip(cells, answers, strict=True))
            if broken := [cell for cell, run in runs.items() if run.verdict == "fail"]:
                self._reject_harmful(chosen, broken)
            elif unsure := [cell for cell, run in runs.items() if run.verdict != "pass"]:
                why = _why_unproven(unsure[0], runs[unsure[0]])
                for search in chosen:
                    search.why_unproven = f"{self._described(search.chosen)} passed its own rerun. {why}"
                    search.chosen = None
                break
            else:
                return Fix(
                    cures=[self._cure(search, runs.get(search.weakness.cell), folder) for search in searches],
                    patch=PATCH,
                    diff=patch.diff,
                    apply=patch.how_to_apply(folder / PATCH),
                    rechecked=[cell.name for cell in passed],
                )
        return Fix(cures=[self._cure(search, None, folder) for search in searches])

    def _with(self, chosen: Iterable[Candidate | None]) -> PolicyPatch:
        steps = tuple(dict.fromkeys(step for candidate in chosen for step in candidate or ()))
        return applied(self._patch, self._traffic.healthy_run, steps)

    def _described(self, candidate: Candidate | None) -> str:
        return f"[{'; '.join(self._with([candidate]).changes)}]"

    def _start_search(self, weakness: CellResult) -> _CureSearch:
        search, seen = _CureSearch(weakness), [self._patch.files]
        for candidate in [] if _is_single_point_of_failure(weakness) else candidates(weakness, self._traffic):
            try:
                if (patch := self._with([candidate])).files not in seen:
                    seen.append(patch.files)
                    patch.contexts()
                    search.untried.append(candidate)
            except (Unpatchable, InputError) as error:
                search.rejected.append(f"A change could not be made: {error}")
        return search

    def _choose(self, searches: list[_CureSearch]) -> list[_CureSearch]:
        """Tries each weakness's candidates in turn until one cures it."""
        while searching := [search for search in searches if search.chosen is None and search.untried]:
            tried = {search: search.untried.pop(0) for search in searching}
            asked = [(search.weakness.cell, self._with([each])) for search, each in tried.items()]
            runs = self._rerun("trying changes", asked)
            for (search, candidate), run in zip(tried.items(), runs, strict=True):
                if run.verdict == "pass":
                    search.chosen = candidate
                elif run.verdict == "fail":
                    search.rejected.append(f"{self._described(candidate)} did not cure it.")
                else:
                    search.why_unproven = _why_unproven(search.weakness.cell, run)
        return [search for search in searches if search.chosen]

    def _reject_harmful(self, chosen: list[_CureSearch], broken: list[Cell]) -> None:
        """Rejects the candidates that break a cell on their own. If none does, it rejects the last one."""
        own = {search.weakness.cell: search.chosen for search in chosen}
        suspects = list(dict.fromkeys(own.values()))
        pairs = [(cell, candidate) for candidate in suspects for cell in broken if own.get(cell) != candidate]
        asked = [(cell, self._with([own.get(cell), candidate])) for cell, candidate in pairs]
        breaks: dict[Candidate | None, list[str]] = {}
        runs = self._rerun("finding the change that broke a cell", asked)
        for (cell, candidate), run in zip(pairs, runs, strict=True):
            if run.verdict == "fail":
                breaks.setdefault(candidate, []).append(cell.name)
        how = "" if breaks or len(suspects) == 1 else "together with the other changes "
        breaks = breaks or {suspects[-1]: [cell.name for cell in broken]}
        for search in chosen:
            if names := breaks.get(search.chosen):
                search.rejected.append(
                    f"{self._described(search.chosen)} cured it, but {how}made {join_with_and(names)} fail."
                )
                search.chosen = None

    def _cure(self, search: _CureSearch, run: Run | None, folder: Path) -> Cure:
        weakness, name = search.weakness, search.weakness.name
        if search.chosen and run is not None:
            changes = list(self._with([search.chosen]).changes)
            text = "The patch cures it."
            return Cure(
                weakness=name, status="cured", text=text, changes=changes, report=report_path(run, folder)
            )
        tried = list(dict.fromkeys(search.rejected))
        if search.why_unproven:
            text = " ".join(["No cure is proven.", search.why_unproven, *tried])
            return Cure(weakness=name, status="unproven", text=text)
        if _is_single_point_of_failure(weakness):
            spread = ", in more than one zone" if weakness.fault == ZONE_OUTAGE else ""
            text = f"No policy change helps, because there is no other pod to use. Run more replicas{spread}."
            return Cure(weakness=name, status="no_policy_helps", text=text)
        advice = "Add replicas or workers." if weakness.fault == SPIKE else ""
        lead = (
            "None of the policy changes that were tried helps."
            if tried
            else "meshdrill knows no policy change that helps."
        )
        return Cure(weakness=name, status="none_found", text=" ".join(filter(None, [lead, *tried, advice])))


def _is_single_point_of_failure(weakness: CellResult) -> bool:
    return any(each.kind == "single point of failure" for each in weakness.callouts)
