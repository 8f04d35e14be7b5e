import json
import os
import re
import signal
from xml.etree import ElementTree

import pytest

from chaos.runtime.process.ports import Ports
from tests.drilling import Running, eventually, is_alive, meshdrill, write_experiment

pytestmark = pytest.mark.slow

BRIEF = {"duration": "500ms", "load": {"rate": "20/s"}}
FROZEN = {
    "duration": "60s",
    "load": {"rate": "10/s"},
    "faults": [{"type": "outage", "mode": "hang", "at": "0s", "duration": "50s", "service": "api"}],
}
# Only a running Envoy can tell that it has no such stat.
UNSTARTABLE = [{"signal": "envoy_stat", "stat": "upstream_cx_overflw", "at_most": 0}]


def folder_of(tmp_path, **experiments):
    folder = tmp_path / "drills"
    for name, keys in experiments.items():
        (folder / write_experiment(folder, **keys)).rename(folder / f"{name}.yaml")
    return "drills"


def problems(tmp_path):
    """By experiment, as the one JUnit file has them."""
    suites = ElementTree.parse(tmp_path / "reports/junit.xml").getroot()
    return {
        suite.get("name"): {case[0].tag for case in suite.iter("testcase")} - {"system-out"}
        for suite in suites
    }


def faults_started(tmp_path):
    return sum("fault_started" in path.read_text() for path in tmp_path.glob("reports/*/events.jsonl"))


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_run_that_cannot_start_costs_the_others_nothing(tmp_path, jobs):
    failing = [{"signal": "requests", "at_most": 1}]
    drills = folder_of(tmp_path, a=BRIEF | {"expect": UNSTARTABLE}, b=BRIEF | {"expect": failing}, c=BRIEF)
    (summary := tmp_path / "summary.md").write_text("From an earlier command.\n")
    env = os.environ | {"GITHUB_STEP_SUMMARY": str(summary)}
    output = meshdrill(tmp_path, "run", drills, "--jobs", jobs, env=env).exited(1).output
    assert problems(tmp_path) == {"a": {"error"}, "b": {"failure"}, "c": set()}
    assert 'Did you mean "upstream_cx_overflow"' in output
    assert re.search(r"\nFAIL  b\n +requests is 10, expected at most 1\.\nPASS  c\n", output)
    # Each run's first line is followed by its last before another run's first.
    order = re.findall(
        r"^(?:[A-Z]+  )?([abc])(?: *$|: )", output.partition("\nINCONCLUSIVE  a (")[0], re.MULTILINE
    )
    assert (sorted(order), order[::2]) == (list("aabbcc"), order[1::2])
    links = re.findall(r'href="([^"]+)/report\.html"', (tmp_path / "reports/index.html").read_text())
    assert [(tmp_path / "reports" / link / "result.json").exists() for link in links] == [True, True]
    assert re.match(r"From an earlier command\.\n.*FAIL", summary.read_text(), re.DOTALL)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_nothing_outlives_the_top_process(tmp_path, number):
    (scratch := tmp_path / "scratch").mkdir()
    drills = folder_of(tmp_path, a=FROZEN, b=FROZEN, c=BRIEF)
    popen = {
        "env": os.environ | {"TMPDIR": str(scratch)},
        "preexec_fn": lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
    }
    with Running(tmp_path, "run", drills, "--jobs", "2", **popen) as running:
        assert eventually(lambda: faults_started(tmp_path) == 2, seconds=60)
        started = running.descendants()
        running.process.send_signal(number)
        assert eventually(lambda: not any(map(is_alive, started)) and not any(scratch.iterdir()), seconds=5)
        ran = running.finish()
    assert problems(tmp_path) == {"a": {"error"}, "b": {"error"}, "c": {"error"}}
    if number != signal.SIGKILL:
        ran.exited(130)
        results = [json.loads(path.read_text()) for path in tmp_path.glob("reports/*/result.json")]
        assert [result["interrupted"] for result in results] == [True, True]


def test_runs_on_one_port_take_turns_even_if_a_worker_is_killed(tmp_path):
    with Ports() as ports:
        target = {"target": {"metrics_port": ports.take()}}
        drills = folder_of(tmp_path, a=FROZEN | target, b=BRIEF | target)
        with Running(tmp_path, "run", drills, "--jobs", "2") as running:
            assert eventually(lambda: faults_started(tmp_path), seconds=60)
            started = running.descendants()
            running.descendant("chaos.suite.worker").kill()
            assert "exited unexpectedly" in running.finish().exited(3).output
    assert problems(tmp_path) == {"a": {"error"}, "b": set()}
    assert not any(map(is_alive, started))


def test_a_control_that_cannot_start_leaves_the_experiment_inconclusive_and_saved(tmp_path):
    control = {"set": {"target.services.api.command": "exit 9"}}
    drills = folder_of(tmp_path, a=BRIEF | {"control": control}, b=BRIEF | {"control": {"set": {"seed": 2}}})
    meshdrill(tmp_path, "run", drills, "--control", "--jobs", "2").exited(1)
    assert problems(tmp_path) == {"a": {"error"}, "b": {"failure"}}
    (saved,) = tmp_path.glob("reports/*-a/result.json")
    assert json.loads(saved.read_text())["checks"][0]["status"] == "pass"
