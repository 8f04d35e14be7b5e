"""Runs that an earlier exploration finished, found by all that they depended on."""

import hashlib
from contextlib import suppress
from functools import cache
from pathlib import Path

import chaos
from chaos.judge.outcome import Run
from chaos.judge.result import Result
from chaos.plan.plan import Plan
from chaos.plan.redaction import needs_values
from chaos.report.files import PAGE, RESULT
from chaos.run.folder import inputs_of
from chaos.run.versions import versions
from chaos.spec.originals import slow_digest

_MARK = "inputs.sha256"


@cache
def _tools(runtime: str) -> str:
    """Its own code too: a checkout changes while its version does not."""
    package, digest = Path(chaos.__file__).parent, hashlib.sha256()
    for path in sorted(each for each in package.rglob("*") if each.suffix in (".py", ".lua")):
        digest.update(path.read_bytes())
    return f"{versions(runtime)} {digest.hexdigest()}"


def fingerprint(plan: Plan) -> str:
    """With the lines of its rules, which its report cites."""
    manifest = plan.manifest
    parts = (inputs_of(plan), plan.redaction.of(manifest.model_dump(mode="json")), _tools(manifest.runtime))
    public = hashlib.sha256(repr(parts).encode()).hexdigest()
    if not needs_values(plan):
        return public
    return f"{public} {slow_digest([each.text for each in plan.redaction.hidden.values()], public[:32])}"


def was_played(plan: Plan, folder: Path) -> bool:
    """A worker reads the files again, and they may have changed by then."""
    with suppress(OSError):
        saved = {name: (folder / name).read_bytes() for name in inputs_of(plan)}
        # That block has a salt of its own in each run.
        return all(
            saved[name].partition(b"\nredacted:")[0].rstrip() == text.encode().rstrip()
            for name, text in inputs_of(plan).items()
        )
    return False


class Store:
    def __init__(self, runs: Path, *, resume: bool) -> None:
        marks = sorted(runs.glob(f"*/{_MARK}")) if resume else []
        self._folders = {mark.read_text(errors="replace"): mark.parent for mark in marks}

    def keep(self, plan: Plan, run: Run) -> None:
        """Only a verdict is worth keeping."""
        if run.folder and run.verdict != "inconclusive":
            self._folders[key := fingerprint(plan)] = run.folder
            (run.folder / _MARK).write_text(key)

    def find(self, plan: Plan) -> Run | None:
        if (folder := self._folders.get(fingerprint(plan))) and (folder / PAGE).exists():
            with suppress(OSError, ValueError):
                return Run(Result.model_validate_json((folder / RESULT).read_bytes()), folder)
        return None
