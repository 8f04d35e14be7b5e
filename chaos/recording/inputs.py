"""The copies of its inputs that a saved run holds."""

from pathlib import Path

from chaos.recording.writer import MANIFEST

EXPERIMENT, POLICIES = "experiment.yaml", "policies.yaml"


def is_saved_run(folder: Path) -> bool:
    return (folder / MANIFEST).exists() and (folder / EXPERIMENT).exists()
