"""Each run works or ends with a clear message, and leaves no process and no scratch folder."""

import os
import resource
import signal
import socket
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tests.drilling import MESHDRILL, Running, eventually, is_alive, meshdrill, write_experiment

pytestmark = pytest.mark.slow
mounts = pytest.mark.needs("namespaces")
FROZEN = [{"type": "outage", "mode": "hang", "at": "0s", "service": "api"}]
# It keeps the right to read, because this Python may be in root's home.
AS_NOBODY = [
    *("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups", "--securebits=+no_setuid_fixup"),
    *("--inh-caps=-all,+dac_read_search", "--ambient-caps=-all,+dac_read_search"),
]


@pytest.fixture
def scratch(monkeypatch):
    """The runs' TMPDIR, which also marks their processes."""
    with tempfile.TemporaryDirectory(prefix="with spaces ") as folder:
        monkeypatch.setenv("TMPDIR", folder)
        yield Path(folder)
        assert eventually(lambda: not list(marked(folder)), seconds=5), list(marked(folder))
        assert list(Path(folder).iterdir()) == []


def marked(folder):
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if process.pid != os.getpid() and process.environ().get("TMPDIR") == folder and is_alive(process):
                yield process


def with_disk(folder, options):
    """The command, with a file system there that only it can see."""
    folder.mkdir(exist_ok=True)
    script = f'mount -t tmpfs -o {options} disk "$0" && exec "$@"'
    return ["unshare", "--mount", "sh", "-c", script, str(folder), *MESHDRILL]


def with_files(limit):
    return lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (limit, limit))


@mounts
def test_a_disk_that_fills_during_a_fault_ends_the_run_and_is_named(tmp_path, scratch):
    name, command = (
        write_experiment(tmp_path, duration="60s", faults=FROZEN),
        with_disk(tmp_path / "reports", "size=1m"),
    )
    with Running(tmp_path, "run", name, command=command) as running:
        running.wait_for("fault 0 starts")
        with pytest.raises(OSError, match="No space"):
            Path(f"/proc/{running.process.pid}/root{tmp_path}/reports/ballast").write_bytes(bytes(2**20))
        assert "reports is on a full disk" in running.finish().exited(3).output


@mounts
def test_a_full_scratch_disk_is_named(tmp_path, scratch):
    ran = meshdrill(tmp_path, "run", write_experiment(tmp_path), command=with_disk(scratch, "size=4k"))
    assert "another folder with TMPDIR" in ran.exited(3).output


@mounts
@pytest.mark.parametrize("runs", [1, 2])
def test_a_read_only_output_folder_is_bad_input(tmp_path, scratch, runs):
    command = with_disk(tmp_path / "reports", "ro")
    ran = meshdrill(tmp_path, "run", write_experiment(tmp_path), f"--repeat={runs}", command=command)
    assert "Read-only file system. Name another with --out" in ran.exited(2).output


def test_a_runner_with_too_few_files_names_the_limit(tmp_path, scratch):
    ran = meshdrill(tmp_path, "run", write_experiment(tmp_path), preexec_fn=with_files(18))
    assert "may have 18: raise `ulimit -Hn`" in ran.exited(3).output


def test_a_pod_with_too_few_files_is_not_taken_for_a_failing_mesh(tmp_path, scratch):
    # Each request in flight is a file of the load's, and two of each sidecar's on its way.
    services = {"web": {"calls": ["api"]}, "api": {"latency": "500ms"}}
    name = write_experiment(tmp_path, services=services, expect=[{"signal": "failures", "at_most": 0}])
    ran = meshdrill(tmp_path, "run", name, preexec_fn=with_files(64))
    assert "ran out of open files. A process may have 64" in ran.exited(3).output


def test_a_call_that_found_no_socket_does_not_pass_for_a_degraded_answer(tmp_path, scratch):
    # Every call times out and loses its connection, so the next needs a new socket.
    call = {"service": "api", "optional": True, "timeout": "20ms"}
    name = write_experiment(
        tmp_path,
        duration="5s",
        services={"web": {"calls": [call]}, "api": {"latency": "100ms"}},
        load={"rate": "10/s"},
        expect=[{"signal": "degraded", "at_least": "90%"}],
    )
    with Running(tmp_path, "run", name) as running:
        running.wait_for("failed")
        for each in running.descendants():
            if (
                "chaos.runtime.local.forkserver" in each.cmdline()
                and each.parent().cmdline() == each.cmdline()
            ):
                each.rlimit(resource.RLIMIT_NOFILE, (3, 3))
        assert "web-1 had no free socket for a call" in running.finish().exited(3).output


def test_each_stand_in_has_a_session_of_its_own_and_ends_with_the_fork_server(tmp_path, scratch):
    name = write_experiment(tmp_path, duration="60s", services={"api": {"replicas": 2}})
    with Running(tmp_path, "run", name) as running:
        running.wait_for("failed")
        server, *forked = (
            each for each in running.descendants() if "chaos.runtime.local.forkserver" in each.cmdline()
        )
        # Two pods and the registry.
        assert [os.getsid(each.pid) == each.pid for each in forked] == [True] * 3
        running.process.send_signal(signal.SIGSTOP)
        server.kill()
        assert eventually(lambda: not any(map(is_alive, forked)), seconds=5)
        running.process.send_signal(signal.SIGCONT)
        running.finish().exited(3)


def test_a_user_who_is_not_root_with_spaces_in_every_path_and_a_proxy_gets_a_verdict(tmp_path, scratch):
    folder = tmp_path / "my drills"
    name = write_experiment(
        folder, duration="1s", faults=[{"type": "errors", "at": "0.5s", "service": "api"}]
    )
    command = MESHDRILL
    if os.getuid() == 0:
        command = [*AS_NOBODY, *command]
        for each in (folder, scratch):
            os.chown(each, 65534, 65534)
    with socket.create_server(("127.0.0.1", 0)) as proxy:
        url = f"http://127.0.0.1:{proxy.getsockname()[1]}"
        env = os.environ | dict.fromkeys(["HTTP_PROXY", "http_proxy", "ALL_PROXY"], url)
        env |= {"NO_PROXY": "", "no_proxy": ""}
        ran = meshdrill(folder, "run", str(folder / name), "--workers=2", command=command, env=env).exited(0)
        proxy.setblocking(False)
        with pytest.raises(BlockingIOError):
            proxy.accept()
    assert (ran.values, ran.folder.stat().st_uid != 0) == ([50], True)
