"""The package as users get it: built from what is committed, and run outside the checkout."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.drilling import meshdrill

CHECKOUT = Path(__file__).parent.parent


def wheel(folder):
    subprocess.run(
        [sys.executable, "-m", "build", "--outdir", folder, CHECKOUT], check=True, capture_output=True
    )
    return str(next(folder.glob("*.whl")))


@pytest.mark.slow
@pytest.mark.parametrize("source", [wheel, lambda _: f"git+{CHECKOUT.as_uri()}"], ids=["wheel", "git"])
def test_bad_pod_runs_in_an_empty_folder(tmp_path, source):
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "venv"], check=True)
    subprocess.run([tmp_path / "venv/bin/pip", "install", "--quiet", source(tmp_path / "dist")], check=True)
    (empty := tmp_path / "empty").mkdir()
    ran = meshdrill(empty, "run", "bad-pod", command=[tmp_path / "venv/bin/meshdrill"]).exited(0)
    assert ran.result["verdict"] == "pass"
