"""Faults on the containers of a Compose project that someone else runs."""

import os
import signal

import pytest

from chaos.runtime.process.ports import Ports
from tests.drilling import Running, eventually, meshdrill, write_attached
from tests.outside import LOOPBACK, PYTHON_IMAGE, SERVER, answers, compose_up, docker

pytestmark = [pytest.mark.slow, pytest.mark.needs("docker")]

# /api needs api's sidecar. /hidden calls it too, and hides a failure without delay.
WEB = """
import http.server, socket, threading, urllib.request
API = socket.gethostbyname("api")

def call():
    try:
        return urllib.request.urlopen(f"http://{API}:8080", timeout=0.3).status
    except OSError:
        return 500

class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path == "/hidden":
            threading.Thread(target=call).start()
        self.send_response(call() if self.path == "/api" else 200)
        self.send_header("Content-Length", "0")
        self.end_headers()

http.server.ThreadingHTTPServer(("", 8080), Handler).serve_forever()
"""
POLLER = """
import time, urllib.request
while True:
    time.sleep(0.25)
    try:
        urllib.request.urlopen("http://db:8080", timeout=1).close()
    except OSError:
        pass
"""
LOCKS = "import os, time; time.sleep(0.3); os.mkdir('/lock'); time.sleep(600)"


def python(code, **keys):
    environment = {"HOST": "0.0.0.0", "PORT": "8080"}
    return {"image": PYTHON_IMAGE, "command": ["python3", "-c", code], "environment": environment, **keys}


def idle(**keys):
    return {"image": PYTHON_IMAGE, "command": ["sleep", "600"], **keys}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    with Ports() as ports:
        port = ports.take()
        services = {
            "web": python(WEB, ports=[f"{LOOPBACK}:{port}:8080"], cpus=0.5, depends_on=["api"]),
            "api": idle(ipc="shareable"),
            "api-sidecar": python(SERVER, network_mode="service:api", ipc="service:api"),
            "api-debugger": idle(pid="service:api-sidecar"),
            "db": python(SERVER, ipc="shareable", ports=[f"{LOOPBACK}::8080"]),
            "poller": python(POLLER, ipc="service:db"),
            "locks": python(LOCKS),
        }
        with compose_up(tmp_path_factory.mktemp("project"), services) as name:
            assert eventually(lambda: answers(port, "/api"), seconds=30)
            yield {"url": f"http://{LOOPBACK}:{port}", "compose_project": name}, port


@pytest.fixture
def env(tmp_path):
    """A journal that a test leaves is then no other run's business."""
    (tmp_path / "scratch").mkdir()
    return os.environ | {"TMPDIR": str(tmp_path / "scratch")}


def experiment(tmp_path, attach, service, path="/", duration="3.5s", **fault):
    return write_attached(
        tmp_path,
        attach,
        duration=duration,
        load={"rate": "20/s", "requests": [{"path": path}]},
        faults=[{"type": "outage", "at": "2.5s", "service": service} | fault],
        expect=[{"signal": "availability", "at_least": "99%"}],
    )


def state(attach, service):
    return docker().inspect_container(f"{attach['compose_project']}-{service}-1")["State"]


def test_an_outage_that_a_fallback_hides_passes_and_its_sidecars_work_afterwards(tmp_path, project, env):
    attach, port = project
    name = experiment(tmp_path, attach, "api", "/hidden", duration="5.5s")
    assert "packets a second under the load" in meshdrill(tmp_path, "run", name, env=env).exited(0).output
    assert (answers(port, "/api"), state(attach, "api-debugger")["Status"]) == (True, "running")


def test_another_clients_traffic_is_no_evidence(tmp_path, project, env):
    name = experiment(tmp_path, project[0], "db", mode="hang")
    assert "did not clearly rise with the load" in meshdrill(tmp_path, "run", name, env=env).exited(3).output


def test_packets_for_another_container_on_the_same_network_are_no_evidence(tmp_path, project, env):
    # The sidecar answers for itself, so freezing api changes nothing for the load.
    name = experiment(tmp_path, project[0], "api", "/api", mode="hang")
    assert "affected no traffic" in meshdrill(tmp_path, "run", name, env=env).exited(3).output


@pytest.mark.parametrize("undone_by", ["runner", "guardian"])
def test_the_sidecar_works_again_however_the_run_ends(tmp_path, project, env, undone_by):
    attach, port = project
    name = experiment(tmp_path, attach, "api", duration="60s", at="0.1s")
    with Running(tmp_path, "run", name, env=env) as running:
        running.wait_for("fault 0 starts")
        running.process.send_signal(signal.SIGINT if undone_by == "runner" else signal.SIGKILL)
        running.finish()
    assert eventually(lambda: not any((tmp_path / "scratch").iterdir()), seconds=20)
    assert (answers(port, "/api"), state(attach, "api-debugger")["Status"]) == (True, "running")


def test_a_container_that_starts_and_then_exits_is_not_undone(tmp_path, project, env):
    attach, _ = project
    name = experiment(tmp_path, attach, "locks", duration="1s", at="0.1s")
    problem = "locks-1 ran before the fault, and has exited with code 1"
    try:
        assert problem in meshdrill(tmp_path, "run", name, env=env).exited(3).output
        assert problem in meshdrill(tmp_path, "cleanup", env=env).exited(1).output
    finally:
        docker().remove_container(f"{attach['compose_project']}-locks-1", force=True)
    meshdrill(tmp_path, "cleanup", env=env).exited(0)


@pytest.mark.parametrize(
    ("service", "fault", "reason"),
    [
        ("api", {"type": "crash"}, "shares a namespace of api, so it cannot stay up"),
        ("db", {}, "poller-1 shares the IPC namespace of"),
        ("web", {"type": "cpu_limit", "cpus": 1}, "web is already limited to 0.5 CPUs"),
    ],
)
def test_a_fault_that_would_not_be_what_it_says_is_refused(tmp_path, project, service, fault, reason):
    name = experiment(tmp_path, project[0], service, **fault)
    assert reason in meshdrill(tmp_path, "run", name).exited(2).output


def test_a_container_is_not_killed_if_the_target_names_a_port_that_it_would_lose(tmp_path, project):
    [published] = docker().port(f"{project[0]['compose_project']}-db-1", 8080)
    attach = project[0] | {"url": f"http://{LOOPBACK}:{published['HostPort']}"}
    assert (
        "would choose another"
        in meshdrill(tmp_path, "run", experiment(tmp_path, attach, "db")).exited(2).output
    )


def test_a_container_is_not_killed_if_one_outside_the_project_shares_its_network(tmp_path, project):
    api = docker()
    shared = api.create_host_config(network_mode=f"container:{project[0]['compose_project']}-web-1")
    other = api.create_container(PYTHON_IMAGE, ["sleep", "60"], host_config=shared)
    try:
        api.start(other)
        ran = meshdrill(tmp_path, "run", experiment(tmp_path, project[0], "web"))
    finally:
        api.remove_container(other, force=True)
    assert "is not a running service in the project" in ran.exited(2).output
