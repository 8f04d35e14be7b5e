"""The files by which a saved run is known. Its copies of its inputs must not be taken for the originals."""

from pathlib import Path

MANIFEST, EXPERIMENT, POLICIES = "run.json", "experiment.yaml", "policies.yaml"
# Marks the folder of an exploration, which holds the changed policies that it tried.
EXPLORATION_LOCK = ".explore.lock"


def is_saved_run(folder: Path) -> bool:
    return (folder / MANIFEST).exists() and (folder / EXPERIMENT).exists()
