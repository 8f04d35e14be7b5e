"""An exploration's folder: its lock, and the experiment files that are written to it with secrets redacted."""

import fcntl
import hashlib
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from chaos.init import marked_yaml
from chaos.init.draft import slug
from chaos.policy.effective.mesh import manifests_by_use
from chaos.policy.read.manifests import Policies
from chaos.report.files import writing_in
from chaos.spec.document import shown_path
from chaos.spec.errors import InputError
from chaos.spec.folders import EXPLORATION_LOCK
from chaos.spec.originals import locate
from chaos.spec.redaction import Redaction
from chaos.study.explore.cells import Cell
from chaos.study.explore.target import ExploredTarget

PAGE, DATA, PATCH = "explore.html", "explore.json", "fix.patch"
RUNS, CELLS, WEAKNESSES, _TRIALS = "runs", "cells", "weaknesses", "trials"


@dataclass(frozen=True)
class ExplorationFolder:
    path: Path
    explored: ExploredTarget
    # All the experiments share one salt, because each digest is slow to compute.
    _salt: str = field(default_factory=lambda: os.urandom(16).hex())

    def _redaction(self, policies: Policies | None) -> Redaction:
        explored = self.explored
        written = {
            "load": explored.written_load,
            "policies": manifests_by_use(policies)[0] if policies else {},
        }
        others = [explored.target.as_written(), manifests_by_use(explored.policies)[0]]
        return Redaction(written, others, explored.target.not_secret)

    def _originals(self, redaction: Redaction, folder: Path) -> dict[str, Any]:
        """The `redacted` block, which tells a run where to find the real values of its load and policies."""
        if not redaction.hidden:
            return {}
        explored = self.explored
        files = [explored.file, *explored.policies.files]
        is_near = not Path(explored.as_seen_from(folder)).is_absolute()
        found = locate(redaction.hidden, files, folder if is_near else None, self._salt)
        for original, hidden in zip(found.values, redaction.hidden.values(), strict=True):
            # The value came from --set, so no file has it. The runs read it from the environment.
            if not original.file:
                os.environ[original.variable] = hidden.text
        return {"redacted": found.as_written()}

    def write_experiment(
        self, part: str, cell: Cell, experiment: dict[str, Any], policies: Policies | None = None
    ) -> Path:
        """The file names the user's own target, so it still tests their policy after they have changed it."""
        path, explored = self.path / part / f"{cell.name}.yaml", self.explored
        head = {"name": cell.name, "hypothesis": "", "target": explored.as_seen_from(path.parent)}
        given = {"slo": explored.slo.as_written(), "load": explored.written_load}
        redaction = self._redaction(policies)
        data = redaction.of(head | given | experiment) | self._originals(redaction, path.parent)
        path.parent.mkdir(exist_ok=True)
        path.write_text(marked_yaml.dump(data), encoding="utf-8")
        return path

    def write_trial(self, cell: Cell, experiment: dict[str, Any], policies: Policies) -> Path:
        """Writes a cell's experiment with patched policies in place of the target's."""
        text = self._redaction(policies).of_yaml(policies.as_yaml()).encode()
        part = f"{_TRIALS}/{hashlib.sha256(text).hexdigest()[:12]}"
        (self.path / part).mkdir(parents=True, exist_ok=True)
        (self.path / part / "policies.yaml").write_bytes(text)
        return self.write_experiment(part, cell, experiment | {"policies": ["policies.yaml"]}, policies)


@contextmanager
def locked_folder(out: Path, explored: ExploredTarget) -> Iterator[ExplorationFolder]:
    """Locks the folder and deletes the results of the previous exploration. Its runs stay, to be reused."""
    path = out.absolute() / f"explore-{slug(explored.target.name)}"
    with writing_in(path):
        if not (path / EXPLORATION_LOCK).exists() and any(path.iterdir()):
            raise InputError(
                f"{shown_path(path)}: this folder has files that are not meshdrill's. Use another --out."
            )
        (path / EXPLORATION_LOCK).touch()
    with (path / EXPLORATION_LOCK).open() as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InputError(
                f"{shown_path(path)}: another exploration is using it. Use another --out."
            ) from None
        for name in (PAGE, DATA, PATCH):
            (path / name).unlink(missing_ok=True)
        for name in (CELLS, WEAKNESSES, _TRIALS):
            if (path / name).exists():
                shutil.rmtree(path / name)
        yield ExplorationFolder(path, explored)
