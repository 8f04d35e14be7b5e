"""The experiments and targets that ship with meshdrill."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries them inside the package; a checkout has them beside it.
ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
TARGET_FILE = "target.yaml"


def experiments() -> dict[str, Path]:
    return _named("experiments", "*.yaml")


def examples() -> dict[str, Path]:
    """Experiments that are stored with a target, and need more than meshdrill itself to run."""
    return {
        f"{path.parents[1].name}/{path.stem}": path
        for path in sorted(ROOT.glob("targets/*/experiments/*.yaml"))
    }


def beliefs() -> dict[str, Path]:
    """Short experiments that each show a common belief about Istio to be wrong."""
    return _named("targets", "beliefs/*.yaml")


def runnable() -> dict[str, Path]:
    return experiments() | examples() | beliefs()


def _named(below: str, pattern: str) -> dict[str, Path]:
    folder = ROOT / below
    return {str(path.relative_to(folder).with_suffix("")): path for path in sorted(folder.glob(pattern))}


def targets() -> dict[str, Path]:
    return {path.parent.name: path for path in sorted((ROOT / "targets").glob(f"*/{TARGET_FILE}"))}
