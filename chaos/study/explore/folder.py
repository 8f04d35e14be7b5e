"""The folder that an exploration of one target is kept in."""

import fcntl
import hashlib
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from chaos.adopt import marked_yaml
from chaos.adopt.draft import slug
from chaos.policy.manifests import Policies
from chaos.report.files import writing_in
from chaos.spec.document import shown_path
from chaos.spec.errors import InputError
from chaos.spec.saved_run import EXPLORATION_LOCK
from chaos.study.explore.cells import Cell
from chaos.study.explore.subject import Subject

PAGE, DATA, PATCH = "explore.html", "explore.json", "fix.patch"
RUNS, CELLS, WEAKNESSES, _TRIALS = "runs", "cells", "weaknesses", "trials"


@dataclass(frozen=True)
class Folder:
    path: Path
    subject: Subject

    def write_experiment(self, part: str, cell: Cell, experiment: dict[str, Any]) -> Path:
        """It names the user's own target, so it goes on to test whatever they make of their policy."""
        path, subject = self.path / part / f"{cell.name}.yaml", self.subject
        head = {"name": cell.name, "hypothesis": "", "target": subject.as_seen_from(path.parent)}
        given = {"slo": subject.slo.as_written(), "load": subject.load.as_written()}
        path.parent.mkdir(exist_ok=True)
        path.write_text(marked_yaml.dump(head | given | experiment), encoding="utf-8")
        return path

    def write_trial(self, cell: Cell, experiment: dict[str, Any], policies: Policies) -> Path:
        """The same experiment under another policy."""
        text = policies.as_yaml().encode()
        part = f"{_TRIALS}/{hashlib.sha256(text).hexdigest()[:12]}"
        (self.path / part).mkdir(parents=True, exist_ok=True)
        (self.path / part / "policies.yaml").write_bytes(text)
        return self.write_experiment(part, cell, experiment | {"policies": ["policies.yaml"]})


@contextmanager
def claimed(out: Path, subject: Subject) -> Iterator[Folder]:
    """With the conclusions of the last exploration taken away, and its runs left to be reused."""
    path = out.absolute() / f"explore-{slug(subject.target.name)}"
    with writing_in(path):
        if not (path / EXPLORATION_LOCK).exists() and any(path.iterdir()):
            raise InputError(f"{shown_path(path)}: holds files that are not meshdrill's. Name another --out.")
        (path / EXPLORATION_LOCK).touch()
    with (path / EXPLORATION_LOCK).open() as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InputError(
                f"{shown_path(path)}: another exploration is using it. Name another --out."
            ) from None
        for name in (PAGE, DATA, PATCH):
            (path / name).unlink(missing_ok=True)
        for name in (CELLS, WEAKNESSES, _TRIALS):
            if (path / name).exists():
                shutil.rmtree(path / name)
        yield Folder(path, subject)
