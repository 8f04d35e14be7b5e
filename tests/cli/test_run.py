import json
import os
import pty
import subprocess
from contextlib import suppress
from xml.etree import ElementTree

import pytest

from tests.drilling import MESHDRILL, Running, drill, meshdrill, virtual_service, write_experiment

RETRIED = {
    "duration": "1s",
    "services": {"api": {}},
    "policies": [virtual_service("api", retries={"attempts": 3, "retryOn": "5xx"})],
    "load": {"rate": "10/s"},
    "faults": [{"type": "errors", "at": "0s", "service": "api", "every": 2}],
    "expect": [{"signal": "failures", "at_most": 0}],
}


@pytest.mark.smoke
def test_a_control_that_passes_fails_the_experiment(tmp_path):
    attempts = "policies.VirtualService.api.spec.http.0.retries.attempts"
    ran = drill(tmp_path, "--control", **RETRIED, control={"set": {attempts: 2}}).exited(1)
    assert "The control did not fail" in ran.output
    assert [check["status"] for check in ran.result["checks"]] == ["pass"]
    assert ElementTree.parse(ran.folder / "junit.xml").getroot().get("failures") == "1"


@pytest.mark.slow
def test_the_saved_experiment_repeats_the_run_with_its_overrides(tmp_path):
    first = drill(
        tmp_path, "--set", "policies.VirtualService.api.spec.http.0.retries=null", **RETRIED
    ).exited(1)
    saved = first.folder / "experiment.yaml"
    assert (first.result["format"], first.result["name"], first.values) == (1, "drill", [5])
    (tmp_path / "istio.yaml").unlink()
    meshdrill(tmp_path, "run", str(saved), "--repeat", "2", "--out", "a folder/with spaces").exited(1)
    again = [json.loads(path.read_text()) for path in tmp_path.glob("a folder/with spaces/*/result.json")]
    assert [result["checks"][0]["value"] for result in again] == [5, 5]


@pytest.mark.slow
def test_a_terminal_gets_a_live_bar_and_a_log_gets_plain_lines(tmp_path):
    name = write_experiment(tmp_path, name="[bold]name", duration="2.5s")
    ours, theirs = pty.openpty()
    env = {key: value for key, value in os.environ.items() if key != "NO_COLOR"} | {"TERM": "xterm"}
    with subprocess.Popen([*MESHDRILL, "run", name], cwd=tmp_path, stdout=theirs, env=env) as on_terminal:
        os.close(theirs)
        screen = b""
        with suppress(OSError), os.fdopen(ours, "rb", buffering=0) as terminal:
            while chunk := terminal.read(4096):
                screen += chunk
    log = meshdrill(tmp_path, "run", name).exited(0).output
    assert (on_terminal.returncode, "━".encode() in screen, b"[bold]name" in screen) == (0, True, True)
    assert "\x1b" not in log
    assert "requests, 0 failed\n" in log


@pytest.mark.slow
def test_the_verdict_is_given_even_if_nobody_reads_the_output(tmp_path):
    with Running(tmp_path, "run", write_experiment(tmp_path, duration="1s")) as running:
        running.process.stdout.close()
        assert running.process.wait(60) == 0
    assert len(list(tmp_path.glob("reports/*/result.json"))) == 1


@pytest.mark.slow
def test_a_proxy_in_the_environment_and_modules_in_the_folder_are_not_used(tmp_path):
    name = write_experiment(
        tmp_path, duration="1s", services={"web": {"calls": ["api"]}, "api": {}}, expect=RETRIED["expect"]
    )
    (tmp_path / "locust.py").write_text("raise SystemExit(9)")
    (tmp_path / "locust.conf").write_text("not = = valid")
    proxy = dict.fromkeys(("HTTP_PROXY", "http_proxy"), "http://127.0.0.1:9")
    assert meshdrill(tmp_path, "run", name, env=os.environ | proxy).exited(0).values == [0]
