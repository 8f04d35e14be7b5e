import subprocess
import sys

import psutil
import pytest

from chaos.plan.planner import make_plan
from chaos.runtime.launch import guarded, start_runtime
from chaos.runtime.layout import Part
from chaos.runtime.local.runtime import LocalDriver
from chaos.runtime.process import capacity
from chaos.runtime.process.ports import try_binding
from chaos.runtime.process.processes import is_alive
from chaos.spec.hosts import LOOPBACK
from tests.drilling import eventually, write_experiment

pytestmark = pytest.mark.slow

# The kernel frees its memory before it closes its files, so it holds the port for a while after a kill.
WITH_A_LARGE_WORKER = """
import os, socket, time
server = socket.socket()
server.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
server.bind(("127.0.0.1", int(os.environ["PORT"])))
if not os.fork():
    memory = b"x" * 2**27
    server.listen()
time.sleep(60)
"""


def mesh_of(tmp_path, processes, service, jobs=1):
    plan = make_plan(tmp_path / write_experiment(tmp_path, services={"api": service}))
    return start_runtime(plan, processes, print, lambda: False, jobs)


@pytest.mark.skipif(not psutil.LINUX, reason="only Linux shows such a process as a zombie")
def test_a_process_lives_until_its_last_thread_has_ended():
    code = "import ctypes, os, threading\n"
    code += "threading.Thread(target=lambda: (os.read(0, 1), os._exit(0))).start()\n"
    code += "ctypes.CDLL(None).pthread_exit(None)"
    with subprocess.Popen([sys.executable, "-c", code], stdin=subprocess.PIPE) as child:
        process = psutil.Process(child.pid)
        assert eventually(lambda: process.status() == psutil.STATUS_ZOMBIE, seconds=30)
        assert is_alive(process)
        child.stdin.close()
        assert eventually(lambda: not is_alive(process), seconds=30)


@pytest.mark.parametrize(
    ("service", "kills"),
    [({}, 30), ({"command": [sys.executable, "-c", WITH_A_LARGE_WORKER]}, 3)],
    ids=["stand-in", "own"],
)
def test_the_port_of_a_part_that_counts_as_killed_is_free_for_its_restart(tmp_path, service, kills):
    with guarded() as processes, mesh_of(tmp_path, processes, service) as mesh:
        (port,) = mesh.mesh_config.layout.ports["api-1"].application.values()
        for _ in range(kills):
            with mesh.halting(["api-1"], ["application"], "dead"):
                try_binding(LOOPBACK, port)
        assert mesh.deaths[Part("api-1", "application")] == kills


@pytest.mark.parametrize(("jobs", "waves"), [(1, [4]), (2, [1, 1, 1, 1])])
def test_on_two_cores_a_mesh_beside_others_starts_one_sidecar_at_a_time(tmp_path, monkeypatch, jobs, waves):
    started, start = [], LocalDriver.start

    def noted(runtime, parts):
        started.append(sum(part.role == "sidecar" for part in parts))
        start(runtime, parts)

    monkeypatch.setattr(capacity, "cores", lambda: 2)
    monkeypatch.setattr(LocalDriver, "start", noted)
    with guarded() as processes, mesh_of(tmp_path, processes, {"replicas": 3}, jobs) as mesh:
        assert list(filter(None, started)) == waves
        with mesh.halting(["api-1", "api-2", "api-3"], ["sidecar"], "dead"):
            pass
    assert started[-1] == 3
