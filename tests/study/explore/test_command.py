"""The whole command, with written-out recordings in place of the pool's meshes."""

import json
import os
import signal
from pathlib import Path
from types import SimpleNamespace

import pytest

from chaos.cli import main
from chaos.plan.planner import make_plan
from chaos.policy.read.manifests import read_policies
from chaos.recording.result import Evidence, Run
from chaos.recording.series import TRIES
from chaos.report.files import write_result
from chaos.run.folder import new_folder, save_inputs
from chaos.run.progress import RunEnded, RunStarted
from chaos.study.explore import runner
from chaos.study.explore.folder import locked_folder
from chaos.study.explore.target import read_explored_target
from tests.drilling import destination_rule, virtual_service
from tests.marked import leaks, secret
from tests.recordings import RecordingBuilder
from tests.report.saving import Page, save
from tests.study.explore.exploring import expected_healthy_run, write_target

TWO = {"web": {"replicas": 2, "calls": ["db"]}, "db": {}}
HANGS = ("--fault", "hang")
FOLDER = Path("reports/explore-test")
SHORT_OF_CPU = Evidence(about="rig", holds=False, text="A process was short of CPU.")


class FakeMeshes:
    def __init__(self, capfd):
        self._capfd = capfd
        self.ran, self.now = [], 0.0
        # By cell: for how long every request fails, what else happens, and how many runs are not valid.
        self.outages, self.tweaks, self.short_of_cpu = {}, {}, {}

    def pool(self, requests, options, listener, is_wanted):
        def run(stopped_by):
            for number, request in enumerate(requests):
                if not stopped_by() and is_wanted(number):
                    listener(RunStarted(number, request.manifest.name, len(requests)))
                    listener(RunEnded(number, request.manifest.name, self._play(request, Path(options.out))))

        return SimpleNamespace(run=run)

    def _play(self, request, out):
        name, seconds = request.manifest.name, int(request.manifest.duration)
        self.ran.append(name)
        self.now += seconds + 4
        builder = RecordingBuilder(seconds).failing(1, 1 + self.outages.get(name, 0))
        builder.results["request"] = 0
        for (caller, cluster), tries in expected_healthy_run(
            read_explored_target("target.yaml")
        ).tries.items():
            hop = {
                "side": "caller",
                "caller": caller,
                "cluster": cluster,
                "service": cluster.split("|")[3].split(".")[0],
            }
            builder.count(TRIES[0], {seconds: tries * seconds}, source=caller, **hop)
        for fault in (each.settings for each in request.manifest.faults):
            end = 1 + int(fault["duration"][:-1])
            builder.event(1, "fault_started", fault=0, sampled=1).event(
                end, "fault_ended", fault=0, sampled=end
            )
        self.tweaks.pop(name, lambda _: None)(builder)
        plan = request.drill.plan
        builder.manifest = dict(plan.manifest)
        criteria = builder.manifest.pop("criteria")
        (folder := new_folder(out, name)).rmdir()
        save(builder, folder, *criteria["expect"], slo=criteria["slo"])
        save_inputs(folder, plan)
        # The written-out faults left no trace, so only the checks are the judge's.
        result = builder.judged(*criteria["expect"], slo=criteria["slo"])
        failed = [check.summary for check in result.checks if check.status == "fail"]
        said = {"verdict": "fail" if failed else "pass", "valid": True, "validity": [], "reasons": failed}
        if self.short_of_cpu.get(name):
            self.short_of_cpu[name] -= 1
            said = {"verdict": "inconclusive", "validity": [SHORT_OF_CPU], "reasons": [SHORT_OF_CPU.text]}
        write_result(folder, result := result.model_copy(update=said))
        (folder / "report.html").write_text(name)
        return Run(result, folder)

    def explore(self, *arguments):
        self.ran = []
        code = main(["explore", "target.yaml", *arguments], standalone_mode=False)
        self.output = "".join(self._capfd.readouterr())
        assert "Traceback" not in self.output
        return code

    @property
    def found(self):
        return json.loads((FOLDER / "explore.json").read_text())

    @property
    def cells(self):
        return {each["name"]: each for each in self.found["cells"]}


@pytest.fixture
def meshes(tmp_path, monkeypatch, capfd):
    meshes = FakeMeshes(capfd)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(runner, "Pool", meshes.pool)
    monkeypatch.setattr(runner, "time", SimpleNamespace(monotonic=lambda: meshes.now))
    write_target(tmp_path, virtual_service("db", timeout="1s"), services=TWO)
    return meshes


@pytest.mark.slow
def test_it_passes_only_what_was_asked_for_and_lists_the_rest(meshes):
    assert meshes.explore(*HANGS) == 0
    assert meshes.ran == ["no-fault", "hang-web", "hang-db"]
    assert "No weakness: 3 cells hold, 10 left out." in meshes.output
    assert "zone-outage: Every pod is in one zone" in meshes.output


@pytest.mark.slow
def test_weaknesses_are_ranked_by_budget_spent_called_out_and_given_a_file(meshes):
    meshes.outages = {"hang-db": 1, "crash-db": 2, "crash-web": 100}
    meshes.tweaks["hang-db"] = lambda builder: builder.count(
        TRIES[0], {2: 2400}, source="web-1", side="caller", caller="web", service="db", cluster="db"
    )
    assert meshes.explore(*HANGS, "--fault", "crash") == 1
    assert meshes.found["weaknesses"] == ["crash-web", "crash-db", "hang-db"]
    cells = [meshes.cells[name] for name in meshes.found["weaknesses"]]
    assert [[callout["kind"] for callout in each["callouts"]] for each in cells] == [
        ["outlasts its cause"],
        ["single point of failure"],
        ["single point of failure", "retry amplifier"],
    ]
    # 200 bad requests, of the 1% of 100 a second that 30 days allow.
    assert cells[1]["error_budget_spent"] == pytest.approx(200 / (30 * 86400))
    assert [make_plan(FOLDER / each["experiment"]).manifest.name for each in cells] == meshes.found[
        "weaknesses"
    ]
    page = (FOLDER / "explore.html").read_text()
    for name in meshes.ran:
        assert f'href="{meshes.cells[name]["report"]}"' in page
        assert (FOLDER / meshes.cells[name]["report"]).read_text() == name


@pytest.mark.slow
def test_a_run_that_is_short_of_cpu_is_repeated_once_and_then_is_no_pass(meshes):
    meshes.short_of_cpu = {"hang-web": 1, "hang-db": 2}
    assert meshes.explore(*HANGS, "--jobs", "3") == 3
    assert "Going on with 2 at a time" in meshes.output
    assert [meshes.cells[name]["status"] for name in ("hang-web", "hang-db")] == ["pass", "inconclusive"]
    assert "No weakness" not in meshes.output and "hang-db: A process was short of CPU." in meshes.output
    assert (meshes.explore(*HANGS), meshes.ran) == (0, ["hang-db"])


@pytest.mark.slow
def test_a_service_that_no_request_reaches_is_no_pass(meshes, tmp_path):
    write_target(tmp_path, services=TWO | {"idle": {}})
    assert meshes.explore(*HANGS) == 3
    assert (
        "hang-idle: No request of the load reaches idle" in meshes.output
        and "No weakness" not in meshes.output
    )


@pytest.mark.slow
def test_no_fault_is_blamed_for_an_slo_that_does_not_hold_without_it(meshes):
    meshes.outages = {"no-fault": 1}
    assert (meshes.explore("--fix"), meshes.ran, meshes.found["weaknesses"]) == (
        1,
        ["no-fault"],
        ["no-fault"],
    )
    assert meshes.cells["hang-db"]["status"] == "untried"


@pytest.mark.slow
def test_a_budget_leaves_cells_untried_and_the_next_exploration_goes_on_from_there(meshes):
    assert meshes.explore("--budget", "35s") == 3
    first, untried = meshes.ran, [name for name, each in meshes.cells.items() if each["status"] == "untried"]
    assert meshes.now <= 35 and first[:3] == ["no-fault", "hang-web", "hang-db"] and untried
    assert "Weaknesses may remain" in meshes.output and "did not fit in the --budget" in meshes.output
    assert "s left)" in meshes.output
    assert (meshes.explore(), meshes.ran) == (0, untried)


@pytest.mark.slow
def test_an_interrupted_exploration_says_so_and_is_resumed(meshes):
    meshes.tweaks["hang-web"] = lambda _: os.kill(os.getpid(), signal.SIGINT)
    assert meshes.explore(*HANGS) == 130
    assert (meshes.found["verdict"], meshes.found["interrupted"]) == ("inconclusive", True)
    assert (meshes.explore(*HANGS), meshes.ran) == (0, ["hang-db"])


@pytest.mark.slow
def test_a_run_that_failed_is_reused_and_not_tried_again(meshes):
    meshes.outages["hang-db"] = 30
    assert meshes.explore(*HANGS) == 1
    assert (meshes.explore(*HANGS), meshes.ran) == (1, [])


@pytest.mark.slow
def test_what_is_on_disk_while_it_runs_is_neither_a_pass_nor_the_last_explorations(meshes):
    meshes.explore(*HANGS)
    seen = []
    meshes.tweaks["no-fault"] = meshes.tweaks["hang-db"] = lambda _: seen.append(meshes.found["verdict"])
    meshes.explore(*HANGS, "--no-resume")
    assert seen == ["inconclusive", "inconclusive"]


def _edit(file, old, new):
    Path(file).write_text(Path(file).read_text().replace(old, new))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "arguments"),
    [
        (lambda: _edit("istio.yaml", "timeout: 1s", "timeout: 2s"), ()),
        (lambda: _edit("target.yaml", "replicas: 2", "replicas: 3"), ()),
        (lambda: None, ("--set", "slo.latency=2s")),
        (lambda: None, ("--no-resume",)),
        (lambda: [each.unlink() for each in FOLDER.glob("runs/*/report.html")], ()),
        (lambda: [each.write_text("{") for each in FOLDER.glob("runs/*/result.json")], ()),
    ],
    ids=["policy", "target", "slo", "asked", "report lost", "result torn"],
)
def test_no_run_is_reused_once_an_input_has_changed(change, arguments, meshes):
    only = (*HANGS, "--service", "web")
    meshes.explore(*only)
    assert (meshes.explore(*only), meshes.ran) == (0, [])
    change()
    assert (meshes.explore(*only, *arguments), meshes.ran) == (0, ["no-fault", "hang-web"])


@pytest.mark.slow
def test_runs_of_your_own_code_are_reused_only_on_your_word(meshes, tmp_path):
    (tmp_path / "main.go").write_text("package main")
    write_target(tmp_path, services={"web": {"command": "go run ."}})
    meshes.explore(*HANGS)
    assert (meshes.explore(*HANGS), len(meshes.ran)) == (
        0,
        2,
    ) and "the code of web may have changed" in meshes.output
    assert (meshes.explore(*HANGS, "--resume"), meshes.ran) == (0, [])


@pytest.mark.slow
def test_resume_does_not_reuse_runs_of_code_that_cannot_be_found(meshes, tmp_path):
    (tmp_path / "unrelated.py").write_text("")
    write_target(tmp_path, services={"web": {"command": "serve"}})
    meshes.explore(*HANGS)
    assert (meshes.explore(*HANGS, "--resume"), meshes.ran) == (0, ["no-fault", "hang-web"])
    assert "cannot tell whether the code of web has changed" in meshes.output


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "is_code"),
    [("src/db.js", True), ("src/new.js", True), ("package.json", True), ("dist/app.js", False)],
)
def test_resume_notices_a_change_in_code_that_the_command_does_not_name(meshes, tmp_path, file, is_code):
    for name in ("src/db.js", "dist/app.js", "package.json"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text("1")
    write_target(tmp_path, services={"web": {"command": "npm start"}})
    meshes.explore(*HANGS)
    Path(file).write_text("2")
    assert (meshes.explore(*HANGS, "--resume"), len(meshes.ran)) == (0, 2 * is_code)


@pytest.mark.parametrize(("image", "is_reused"), [("shop:latest", False), (f"shop@sha256:{'0' * 64}", True)])
def test_only_a_digest_identifies_an_image(tmp_path, image, is_reused):
    explored = read_explored_target(write_target(tmp_path, services={"web": {"image": image}}), (), "docker")
    assert (explored.why_not_reuse_runs(is_asked=True) is None) == is_reused


@pytest.mark.slow
def test_resume_does_not_reuse_runs_of_a_script_that_has_changed(meshes, tmp_path):
    (tmp_path / "app.py").write_text("WORKERS = 1")
    write_target(tmp_path, services={"web": {"command": "python app.py"}})
    meshes.explore(*HANGS)
    _edit("app.py", "1", "2")
    assert (meshes.explore(*HANGS, "--resume"), meshes.ran) == (0, ["no-fault", "hang-web"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "old", "new"),
    [("istio.yaml", "1s", "2s"), ("target.yaml", "replicas: 2", "replicas: 3"), ("app.py", "1", "2")],
)
def test_no_cell_is_run_on_files_that_changed_after_the_run_with_no_fault(meshes, tmp_path, file, old, new):
    (tmp_path / "app.py").write_text("WORKERS = 1")
    services = TWO | {"db": {"command": "python app.py"}}
    write_target(tmp_path, virtual_service("db", timeout="1s"), services=services)
    meshes.tweaks["no-fault"] = lambda _: _edit(file, old, new)
    assert (meshes.explore(*HANGS), meshes.ran) == (3, ["no-fault"])
    assert "changed while they were being explored" in meshes.output


@pytest.mark.slow
def test_a_run_counts_only_for_the_files_as_they_were_when_it_was_planned(meshes):
    meshes.tweaks["hang-db"] = lambda _: _edit("istio.yaml", "timeout: 1s", "timeout: 2s")
    assert meshes.explore(*HANGS) == 0
    assert (meshes.explore(*HANGS), meshes.ran) == (0, ["no-fault", "hang-web", "hang-db"])
    _edit("istio.yaml", "timeout: 2s", "timeout: 1s")
    assert (meshes.explore(*HANGS), meshes.ran) == (0, [])


@pytest.mark.slow
def test_a_patch_does_not_outlive_the_exploration_that_offered_it(meshes):
    meshes.tweaks["hang-web"] = lambda builder: builder.failing(1, 5)
    assert meshes.explore(*HANGS, "--fix") == 1
    assert "+kind: DestinationRule" in (FOLDER / "fix.patch").read_text()
    assert "git apply reports/explore-test/fix.patch" in meshes.output
    assert meshes.explore(*HANGS, "--no-resume") == 0
    assert not (FOLDER / "fix.patch").exists() and not (FOLDER / "weaknesses").exists()


@pytest.mark.slow
def test_the_policies_that_were_tried_are_not_read_as_those_of_a_folder_around_them(meshes, tmp_path):
    write_target(tmp_path, destination_rule("db", outlierDetection={}), services=TWO, policies=["."])
    meshes.tweaks["hang-web"] = lambda builder: builder.failing(1, 5)
    assert meshes.explore(*HANGS, "--fix") == 1
    assert list(FOLDER.glob("trials/*/policies.yaml"))
    assert len(read_policies([tmp_path], "default").resources) == 1


@pytest.mark.slow
def test_a_targets_name_stays_text(meshes, tmp_path):
    write_target(tmp_path, services=TWO, name="<img src=x> [bold]")
    meshes.explore(*HANGS)
    page = Page(next(Path("reports").glob("*/explore.html")).read_text())
    assert (
        "<img src=x> [bold]" in page.text and "img" not in page.tags and "<img src=x> [bold]" in meshes.output
    )


FILTER = {
    "apiVersion": "networking.istio.io/v1alpha3",
    "kind": "EnvoyFilter",
    "metadata": {"name": "x"},
    "spec": {},
}


@pytest.mark.parametrize(
    ("policies", "keys", "arguments", "message"),
    [
        ((), {"attach": {"url": "http://127.0.0.1:1"}}, (), "attach: an attached target cannot be explored"),
        ((), {}, ("--service", "wep"), 'Did you mean "web"?'),
        ((), {}, ("--fault", "zone-outage"), "is in one zone"),
        ((), {}, ("--budget", "10"), "--budget: a duration needs a unit"),
        ((), {}, ("--set", "services.web.replicas=3"), "only keys of `load` and `slo`"),
        ((), {}, ("--set", "load.rate=5"), "--set load.rate=5: load.rate: a rate needs a unit"),
        ((FILTER,), {}, (), "EnvoyFilter x applies to the target but is not modelled"),
    ],
)
def test_bad_input_starts_nothing(policies, keys, arguments, message, meshes, tmp_path):
    write_target(tmp_path, *policies, services=TWO, **keys)
    assert (meshes.explore(*arguments), meshes.ran) == (2, [])
    assert message in meshes.output


def test_a_folder_that_is_someone_elses_is_left_alone(meshes):
    (FOLDER / "cells").mkdir(parents=True)
    assert meshes.explore() == 2 and "not meshdrill's" in meshes.output and (FOLDER / "cells").exists()
    with locked_folder(Path("other"), read_explored_target("target.yaml")):
        assert meshes.explore("--out", "other") == 2 and "another exploration is using it" in meshes.output


@pytest.mark.slow
def test_an_exploration_keeps_no_secret_runs_with_the_real_ones_and_is_resumed(meshes, tmp_path, monkeypatch):
    rule = virtual_service("db", headers={"request": {"set": {"x-key": secret("rule")}}})
    headers = {"Authorization": secret("load")}
    services = TWO | {"db": {"replicas": 2}}
    write_target(
        tmp_path, rule, services=services, load={"rate": "100/s", "requests": [{"headers": headers}]}
    )
    # The exploration sets it, and this takes it away again.
    monkeypatch.setenv("MESHDRILL_SECRET_LOAD_0_BODY", "")
    arguments = *HANGS, "--set", f"load.requests.0.body={secret('set')}"
    meshes.outages = {"hang-db": 100}
    assert meshes.explore(*arguments, "--fix") == 1
    assert list(FOLDER.glob("trials/*/policies.yaml")) and leaks(FOLDER, meshes.output) == []
    (request,) = make_plan(FOLDER / "weaknesses/hang-db.yaml").manifest.load.requests
    assert (request.headers, request.body) == (headers, secret("set"))
    assert (meshes.explore(*arguments), meshes.ran) == (1, [])
