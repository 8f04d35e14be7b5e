"""The experiments and targets that ship with meshdrill."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries them inside the package; a checkout has them beside it.
ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
TARGET_FILE = "target.yaml"


def experiments() -> dict[str, Path]:
    return {path.stem: path for path in sorted((ROOT / "experiments").glob("*.yaml"))}


def targets() -> dict[str, Path]:
    return {path.parent.name: path for path in sorted((ROOT / "targets").glob(f"*/{TARGET_FILE}"))}
