import os
import shutil
import signal
import socket
import sys

import pytest

from tests.drilling import Running, drill, eventually, measuring, meshdrill, write_experiment
from tests.outside import LOOPBACK, PYTHON_IMAGE, SERVER, docker, ours_in_docker

pytestmark = pytest.mark.slow

ON_DOCKER = ("--runtime", "docker")


def refused(tmp_path, message, env=None, **experiment):
    ran = meshdrill(
        tmp_path, "run", write_experiment(tmp_path, **experiment), *ON_DOCKER, env=os.environ | (env or {})
    )
    assert message in ran.exited(2).output
    assert not list(tmp_path.glob("reports/*"))


def test_an_engine_that_is_down(tmp_path):
    refused(tmp_path, "No Docker engine answers at", {"DOCKER_HOST": f"unix://{tmp_path}/docker.sock"})


def test_an_engine_that_the_user_may_not_use(tmp_path_factory):
    # A socket of the test's own that nobody may open. Root may open anything, so it gives that right up.
    folder = tmp_path_factory.mktemp("s")
    as_a_user = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    with socket.socket(socket.AF_UNIX) as engine:
        engine.bind(f"{folder}/s")
        (folder / "s").chmod(0)
        command, env = (
            [*as_a_user, sys.executable, "-m", "chaos"],
            os.environ | {"DOCKER_HOST": f"unix://{folder}/s"},
        )
        ran = meshdrill(folder, "run", write_experiment(folder), *ON_DOCKER, command=command, env=env)
    assert "No permission to use the Docker engine" in ran.exited(2).output


@pytest.mark.needs("docker")
def test_a_missing_image_and_a_taken_port_leave_nothing_behind(tmp_path):
    with socket.create_server((LOOPBACK, 0)) as taken, socket.socket() as closed:
        closed.bind((LOOPBACK, 0))
        image = f"{LOOPBACK}:{closed.getsockname()[1]}/absent:1"
        refused(tmp_path, f"The image {image} is not here", services={"api": {"image": image}})
        refused(tmp_path, "name another in MESHDRILL_BASE_IMAGE", {"MESHDRILL_BASE_IMAGE": image})
        refused(tmp_path, "Address already in use", {"MESHDRILL_PORT": str(taken.getsockname()[1])})
    assert not ours_in_docker()


@pytest.mark.needs("docker")
def test_a_cpu_limit_slows_the_application_and_is_lifted(tmp_path, monkeypatch):
    # Compose fails if this is set and empty, so it has to be left out of Compose's environment.
    monkeypatch.setenv("COMPOSE_PARALLEL_LIMIT", "4")
    api = {"image": PYTHON_IMAGE, "args": ["python3", "-c", SERVER], "env": {"CPU_SECONDS": "0.01"}}
    fault = {"type": "cpu_limit", "cpus": 0.05, "at": "0.5s", "duration": "2s", "service": "api"}
    expect = measuring(
        {"signal": "latency_p50", "during": "fault"}, {"signal": "latency_p50", "during": {"from": "3.5s"}}
    )
    ran = drill(
        tmp_path,
        *ON_DOCKER,
        duration="4.5s",
        services={"api": api},
        load={"rate": "10/s"},
        faults=[fault],
        expect=expect,
    )
    # 10 ms of CPU take two periods of 100 ms at 5 ms a period.
    assert (ran.values[0] > 0.1, ran.values[1] < 0.05, "throttled in" in ran.output) == (True, True, True)


@pytest.mark.needs("docker")
@pytest.mark.parametrize("lost", ["runner", "guardian too", "journal too", "interrupted"])
def test_no_container_or_network_outlives_a_runner_that_is_ended_in_mid_fault(tmp_path, lost):
    (scratch := tmp_path / "scratch").mkdir()
    env = os.environ | {"TMPDIR": str(scratch)}
    name = write_experiment(
        tmp_path, duration="60s", faults=[{"type": "outage", "mode": "hang", "at": "0.5s", "service": "api"}]
    )
    with Running(tmp_path, "run", name, *ON_DOCKER, env=env) as running:
        running.wait_for("fault 0 starts")
        made = ours_in_docker()
        containers = [
            docker().inspect_container(each["Id"]) for each in docker().containers() if each["Id"] in made
        ]
        assert sum(each["State"]["Paused"] for each in containers) == 2
        assert {
            port["HostIp"]
            for each in containers
            for ports in each["NetworkSettings"]["Ports"].values()
            for port in ports
        } == {LOOPBACK}
        meshdrill(tmp_path, "cleanup", env=env).exited(0)
        assert ours_in_docker() == made, "cleanup touched a run that is alive"
        if lost.endswith("too"):
            running.descendant("chaos.runtime.undo.guardian").kill()
        running.process.send_signal(signal.SIGINT if lost == "interrupted" else signal.SIGKILL)
        assert running.process.wait(30) == (130 if lost == "interrupted" else -signal.SIGKILL)
    if lost == "journal too":
        shutil.rmtree(scratch)
        scratch.mkdir()
    if lost.endswith("too"):
        assert ours_in_docker() == made
        assert "removed" in meshdrill(tmp_path, "cleanup", env=env).exited(0).output
    assert eventually(lambda: not ours_in_docker() and not any(scratch.glob("meshdrill-*")), seconds=15)
