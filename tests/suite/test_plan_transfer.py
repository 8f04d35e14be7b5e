"""A worker runs the plan that was checked, whatever happens to the files afterwards."""

import json
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from chaos import InputError, Options, bundle
from chaos.plan.planner import plan_drills
from chaos.plan.requirements import RunEnvironment
from chaos.recording.saved_run import SavedRun
from chaos.run.clock import Interruption
from chaos.run.folder import inputs_of
from chaos.run.progress import Status, ignore
from chaos.runtime.mesh.config import envoy_config
from chaos.suite.plan import plan_suite
from chaos.suite.runner import run_in_this_process, run_in_workers
from tests.drilling import virtual_service, write_experiment

LOCUSTFILE = """
from locust import HttpUser, constant, task
import paths

class User(HttpUser):
    wait_time = constant(0.05)

    @task
    def get(self):
        self.client.get(paths.HOME)
"""
READ_PLANS = """
import json, sys
from chaos.suite.worker import PlanUnpickler
plans = PlanUnpickler(sys.stdin.buffer).load()
from tests.suite.test_plan_transfer import what_it_runs
json.dump(list(map(what_it_runs, plans)), sys.stdout)
"""


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def planned(*names, runtime="local", **options):
    return plan_drills(names, environment=RunEnvironment(runtime, [], None), **options)


def what_it_runs(plan):
    envoy = envoy_config(plan.manifest.target, plan.policy, plan.manifest.seed)
    return [inputs_of(plan), plan.manifest.model_dump_json(), json.dumps(envoy)]


def with_locustfile(folder):
    (folder / "users.py").write_text(LOCUSTFILE)
    (folder / "paths.py").write_text("HOME = '/'")
    return write_experiment(folder, duration="1s", load={"locustfile": "users.py", "users": 2})


def test_a_plan_with_its_control_can_be_pickled():
    (drill,) = planned("bad-pod", control=True)
    assert pickle.loads(pickle.dumps(drill)).control.is_same_drill(drill.control)


@pytest.mark.slow
def test_every_bundled_plan_is_the_same_in_a_new_process():
    plans = [plan for drill in planned(*bundle.experiments(), control=True) for plan in drill.plans]
    command = [sys.executable, "-c", READ_PLANS]
    read = subprocess.run(
        command, input=pickle.dumps(plans), stdout=subprocess.PIPE, check=True, cwd=bundle.ROOT
    )
    assert json.loads(read.stdout) == list(map(what_it_runs, plans))


@pytest.mark.slow
def test_editing_the_experiment_target_and_policy_after_planning_changes_nothing_in_a_worker(tmp_path):
    files = {
        "drill.yaml": "target: target.yaml\nduration: 1s\nexpect: [{signal: requests, at_least: 1}]",
        "target.yaml": "name: test\nservices: {api: {replicas: 1}}\npolicies: [istio.yaml]\nload: {rate: 10/s}",
    }
    write_experiment(tmp_path, policies=[virtual_service("api", timeout="1s")])
    for name, text in files.items():
        Path(name).write_text(text)
    plan = plan_suite(["drill.yaml"], Options())
    for name, old, new in (
        ("drill.yaml", "1s", "2s"),
        ("target.yaml", ": 1}", ": 2}"),
        ("istio.yaml", "1s", "7s"),
    ):
        assert old in Path(name).read_text()
        Path(name).write_text(Path(name).read_text().replace(old, new))
    (run,) = run_in_workers(plan, ignore, lambda: None).runs
    saved = SavedRun(run.folder)
    recording = saved.recording()
    assert (len(recording.results), len(recording.manifest.target.pods)) == (10, 1)
    assert "timeout: 1s" in (run.folder / "policies.yaml").read_text()


@pytest.mark.parametrize(
    ("service", "runtime", "file", "is_code"),
    [
        ({"command": "python app.py --log out.txt"}, "local", "app.py", True),
        ({"command": "python app.py --log out.txt"}, "local", "lib.py", True),
        ({"command": "python app.py --log out.txt"}, "local", "out.txt", False),
        ({"command": ["uvicorn", "app:api"]}, "local", "lib.py", True),
        ({"command": "exec ./server"}, "local", "server", True),
        ({"command": "exec ./server"}, "local", "app.py", False),
        ({"build": "."}, "docker", "Dockerfile", True),
        ({"build": "."}, "docker", "lib.py", True),
        ({"build": "."}, "docker", "out.txt", False),
    ],
)
def test_a_change_in_the_code_of_an_own_service_is_noticed(tmp_path, service, runtime, file, is_code):
    for name in ("app.py", "lib.py", "out.txt", "server", "Dockerfile"):
        (tmp_path / name).write_text("import lib\n")
    (tmp_path / "server").chmod(0o755)
    (drill,) = planned(write_experiment(tmp_path, services={"api": service}), runtime=runtime)
    assert drill.plan.code.change() is None
    (tmp_path / file).write_text("import lib, os\n")
    assert bool(drill.plan.code.change()) == is_code


@pytest.mark.slow
def test_a_worker_refuses_a_locustfile_that_changed_after_planning(tmp_path):
    plan = plan_suite([with_locustfile(tmp_path)], Options())
    (tmp_path / "paths.py").write_text("HOME = '/other'")
    with pytest.raises(
        InputError, match=r"users\.py, or a module that it imports, changed after it was checked"
    ):
        run_in_workers(plan, ignore, lambda: None)
    assert not list(tmp_path.glob("reports/*"))


@pytest.mark.slow
def test_a_run_is_inconclusive_if_its_code_changes_while_it_runs(tmp_path):
    def edit(event):
        if isinstance(event, Status):
            (tmp_path / "paths.py").write_text("HOME = '/other'")

    (run,) = run_in_this_process(
        plan_suite([with_locustfile(tmp_path)], Options()), edit, Interruption()
    ).runs
    assert run.verdict == "inconclusive" and "changed after it was checked" in " ".join(run.result.reasons)
