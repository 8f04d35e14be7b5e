"""The build context of our image: this package, the Dockerfile, and any wheels."""

import hashlib
import os
import shutil
from pathlib import Path

import chaos
from chaos import bundle
from chaos.runtime.docker.project import BASE_IMAGE
from chaos.spec.errors import InputError

WHEELS = "MESHDRILL_WHEELS"


def _files() -> dict[str, Path]:
    """By their place in the context, which is laid out as the repository is."""
    package = Path(chaos.__file__).parent
    sources = sorted(path for path in package.rglob("*") if path.suffix in (".py", ".lua"))
    files = {
        str(path.relative_to(package.parent)): path
        for path in sources
        if "bundled" not in path.relative_to(package).parts
    }
    files |= {
        f"targets/{name}": bundle.ROOT / "targets" / name for name in ("Dockerfile", "requirements.txt")
    }
    if folder := os.environ.get(WHEELS):
        if not (wheels := sorted(Path(folder).glob("*.whl"))):
            raise InputError(f'{WHEELS} is "{folder}", which holds no wheel.')
        files |= {f"wheels/{path.name}": path for path in wheels}
    return files


def image_name() -> str:
    """It changes with anything that goes into the image, so that a stale one is never used."""
    digest = hashlib.sha256((os.environ.get("MESHDRILL_BASE_IMAGE") or BASE_IMAGE).encode())
    for name, path in _files().items():
        digest.update(name.encode() + (b"" if path.suffix == ".whl" else path.read_bytes()))
    return f"meshdrill:{chaos.__version__}-{digest.hexdigest()[:12]}"


def write_context(folder: Path) -> None:
    for name, path in _files().items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / name)
