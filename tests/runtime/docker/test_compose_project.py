import shutil
import subprocess
import sys
import tomllib

import pytest

from chaos import bundle
from chaos.runtime.process.ports import Ports
from chaos.spec.document import read_document
from tests.drilling import eventually, meshdrill
from tests.outside import answers, compose_up, docker

COMMITTED = bundle.targets()["shop"].with_name("compose.yaml")


@pytest.mark.slow
def test_the_committed_project_is_the_generated_one(tmp_path):
    meshdrill(tmp_path, "compose", "shop", "--out", "made").exited(0)
    assert (tmp_path / "made/compose.yaml").read_text() == COMMITTED.read_text()
    assert (
        "nothing is overwritten" in meshdrill(tmp_path, "compose", "shop", "--out", "made").exited(2).output
    )


def test_every_container_is_unprivileged_and_publishes_only_on_loopback():
    for service in read_document(COMMITTED).data["services"].values():
        assert (service["user"], service["cap_drop"]) == ("65534:65534", ["ALL"])
        assert all(port.startswith("127.0.0.1:") for port in service.get("ports", []))


def test_the_image_has_the_packages_own_bounds():
    needed = [
        line
        for line in (bundle.ROOT / "targets/requirements.txt").read_text().splitlines()
        if not line.startswith("#")
    ]
    assert set(needed) <= set(
        tomllib.loads((bundle.ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    )


@pytest.mark.slow
@pytest.mark.needs("docker")
def test_the_committed_project_works_with_plain_compose_up(tmp_path):
    # The generated build context is laid out as a checkout is, and has CI's wheels in it.
    meshdrill(tmp_path, "compose", "shop", "--out", "made").exited(0)
    (shop := tmp_path / "made/image/targets/shop").mkdir()
    shutil.copy(COMMITTED, shop)
    with (
        Ports() as ports,
        compose_up(shop, None, "--build", MESHDRILL_PORT=str(port := ports.take())) as project,
    ):
        # Pods come up one by one, so one answer says nothing of the next.
        paths = ["/products", "/checkout"] * 20
        assert eventually(lambda: all(answers(port, path) for path in paths), seconds=90)
        # Retries would hide a pod that had crashed.
        running = docker().containers(filters={"label": f"com.docker.compose.project={project}"})
        services = {each["Labels"]["com.docker.compose.service"] for each in running}
        assert services == set(read_document(COMMITTED).data["services"])


@pytest.mark.slow
def test_what_runs_in_a_container_does_without_the_runners_own_packages():
    blocked = "import sys; sys.modules.update(psutil=None, docker=None, locust=None, numpy=None)"
    names = ("runtime.docker.boot", "runtime.docker.mesh_file", "runtime.registry.server", "standin.server")
    modules = ", ".join(f"chaos.{name}" for name in names)
    subprocess.run([sys.executable, "-c", f"{blocked}; import {modules}"], check=True)
