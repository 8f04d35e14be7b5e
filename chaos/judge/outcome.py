"""What came of a run, or of several, including those that never got as far as a recording."""

from dataclasses import dataclass
from pathlib import Path

from chaos.judge.result import WORST_FIRST, Coverage, Evidence, Result, Verdict, worst
from chaos.recording.manifest import Manifest


@dataclass(frozen=True)
class Run:
    result: Result
    # None if nothing was recorded. The result's `reasons` then say why.
    folder: Path | None = None

    @property
    def verdict(self) -> Verdict:
        return self.result.verdict

    def __bool__(self) -> bool:
        """So that `assert run` cannot hold by accident."""
        return self.verdict == "pass"


@dataclass(frozen=True)
class Suite:
    # In the order in which they were asked for.
    runs: list[Run]
    index: Path | None = None
    junit: Path | None = None

    @property
    def verdict(self) -> Verdict:
        return worst(run.verdict for run in self.runs)

    def __bool__(self) -> bool:
        return self.verdict == "pass"

    @property
    def worst_first(self) -> list[Run]:
        return sorted(self.runs, key=lambda run: WORST_FIRST.index(run.verdict))

    @property
    def tally(self) -> str:
        """Such as `3 runs: 2 pass, 1 fail.`"""
        verdicts = [run.verdict for run in self.runs]
        counts = ", ".join(f"{verdicts.count(each)} {each}" for each in dict.fromkeys(verdicts))
        return f"{len(verdicts)} run{'s' * (len(verdicts) != 1)}: {counts}."


def unrecorded(manifest: Manifest, why: str, *, interrupted: bool = False) -> Result:
    return Result(
        name=manifest.name,
        hypothesis=manifest.hypothesis,
        verdict="inconclusive",
        reasons=[why],
        valid=False,
        interrupted=interrupted,
        checks=[],
        validity=[Evidence(about="run", holds=False, text=why)],
        coverage=Coverage(),
        runtime=manifest.runtime,
        seed=manifest.seed,
        duration=0,
        started_at="",
        versions={},
    )
