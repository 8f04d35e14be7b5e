"""The command around the search. The quick tests put written-out recordings in the place of the workers."""

import json
import os
import signal
from dataclasses import replace

import pytest

from chaos.cli import main
from chaos.judge.verdict import judge
from chaos.recording.result import Run
from chaos.recording.saved_run import SavedRun
from chaos.report.files import write_reports
from chaos.run.progress import RunEnded, RunStarted
from chaos.study.sweep import runner
from tests import drilling
from tests.browser import PHONE, chromium, visit  # noqa: F401
from tests.recordings import RecordingBuilder
from tests.report.saving import Page, save

CHECK = {"signal": "latency_p99", "name": "<b>quick</b>", "at_most": "200ms"}
KNEE = {
    "services": {"api": {"workers": 10, "latency": "100ms"}},
    "load": {"rate": "50/s", "timeout": "400ms"},
    # Over 2 s, a load 5% above capacity makes the last users wait 100 ms.
    "expect": [{"signal": "latency_p90", "at_most": "200ms"}],
}


def saved(cwd):
    (file,) = cwd.glob("reports/*/sweep.json")
    return json.loads(file.read_text()), file.parent


class FakeSystem:
    """A system whose latency is 2 ms for each request a second, so that it passes up to 100/s."""

    def __init__(self, folder, capfd):
        self.folder, self.capfd, self.count = folder, capfd, 0
        # By the number of the run, what to call before it. That may return how it ends.
        self.before = {}
        self.has_reports = False

    def pool(self, requests, options, listener):
        self.round = requests, options, listener
        return self

    def run(self, interrupted_by):
        requests, options, listener = self.round
        for number, request in enumerate(requests):
            if not interrupted_by():
                self.count += 1
                listener(RunStarted(number, request.manifest.name, len(requests)))
                ending = self.before.get(self.count, lambda _: None)(request) or self._played(
                    request, options
                )
                listener(replace(ending, index=number))

    def _played(self, request, options):
        builder = RecordingBuilder().between(0, 10, latency=request.manifest.load.rate / 500)
        folder = save(builder, options.out / f"run #{self.count}", CHECK)
        result = judge(SavedRun(folder).recording())
        if self.has_reports:
            write_reports(folder, result)
        return RunEnded(0, "drill", Run(result, folder))

    def sweep(self, values, *arguments):
        with pytest.raises(SystemExit) as exit:
            main(["sweep", "drill.yaml", "--vary", f"load.rate={values}", *arguments])
        self.output = "".join(self.capfd.readouterr())
        assert "Traceback" not in self.output
        return exit.value.code


@pytest.fixture
def system(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    drilling.write_experiment(tmp_path, hypothesis="<script>alert(1)</script>")
    system = FakeSystem(tmp_path, capfd)
    monkeypatch.setattr(runner, "Pool", system.pool)
    return system


def test_a_bisection_saves_its_bracket_in_base_units_and_a_page_that_leads_to_every_run(system):
    assert system.sweep("20/s..400/s", "--width", "2%") == 0
    result, folder = saved(system.folder)
    assert result["last_pass"] <= 100 < result["first_fail"] <= 1.02 * result["last_pass"]
    assert (result["outcome"], result["confirmed"], result["finished"]) == ("flips", True, True)
    assert [run["checks"][0]["value"] for run in result["runs"][:2]] == pytest.approx([0.04, 0.8])
    html = (folder / "sweep.html").read_text()
    assert all(f'href="run%20%23{n + 1}/report.html"' in html for n in range(system.count))
    assert "<b>quick</b>" in Page(html).text and "<script>alert(1)</script>" in Page(html).text
    assert "run 1 of about" in system.output and "FLIPS  load.rate passes from 20/s to " in system.output


def test_a_list_gives_a_table_and_no_junit_file_of_its_intended_failures(system):
    assert system.sweep("200/s,50/s,80/s") == 0
    rows = [line.split() for line in system.output.splitlines()]
    table = rows[rows.index(["rate", "verdict", "<b>quick</b>"]) + 1 :][:3]
    assert table == [["50/s", "pass", "100ms"], ["80/s", "pass", "160ms"], ["200/s", "fail", "400ms"]]
    result, folder = saved(system.folder)
    assert (result["last_pass"], result["first_fail"], result["confirmed"]) == (80, 200, False)
    assert sorted(each.name for each in folder.iterdir() if each.is_file()) == ["sweep.html", "sweep.json"]


@pytest.mark.parametrize(
    ("arguments", "code", "said"),
    [
        (["10/s..90/s"], 0, "the same at both ends"),
        (["200/s..900/s"], 1, "the same at both ends"),
        (["10/s..900/s", "--max-runs", "4"], 3, "Stopped at the limit of 4 runs"),
    ],
)
def test_the_exit_code_says_whether_it_found_where_the_experiment_passes(system, arguments, code, said):
    assert system.sweep(*arguments) == code and said in system.output


def test_a_run_that_recorded_nothing_is_shown_as_inconclusive_with_its_reason(system):
    system.before[2] = lambda request: RunEnded(0, "drill", request.not_run("Its process died."))
    assert system.sweep("50/s,80/s,200/s") == 3
    result, folder = saved(system.folder)
    assert (result["last_pass"], result["first_fail"], result["runs"][1]["folder"]) == (50, 200, None)
    assert "80/s: Its process died." in Page((folder / "sweep.html").read_text()).text


def test_each_run_is_saved_as_it_ends_and_an_interruption_keeps_them(system):
    def interrupt(request):
        so_far = saved(system.folder)[0]
        assert (len(so_far["runs"]), so_far["finished"], so_far["outcome"]) == (3, False, "inconclusive")
        os.kill(os.getpid(), signal.SIGINT)
        return RunEnded(0, "drill", request.not_run("Interrupted.", interrupted=True))

    system.before[4] = interrupt
    assert system.sweep("10/s..1000/s") == 130 and "Interrupted by SIGINT after 3 runs" in system.output
    result = saved(system.folder)[0]
    assert (result["last_pass"], result["first_fail"], result["confirmed"]) == (100, 1000, False)


def test_a_file_that_is_edited_and_restored_between_two_results_ends_the_sweep(system, monkeypatch):
    file, prepare = system.folder / "drill.yaml", runner.plan_suite

    def prepare_from_an_edited_file(*arguments):
        text = file.read_text()
        if system.count:
            drilling.write_experiment(system.folder, duration="3s")
        planned = prepare(*arguments)
        file.write_text(text)
        return planned

    monkeypatch.setattr(runner, "plan_suite", prepare_from_an_edited_file)
    assert system.sweep("10/s..1000/s") == 3 and "changed during the sweep" in system.output
    assert len(saved(system.folder)[0]["runs"]) == 2


def test_a_file_that_is_edited_during_a_sweep_ends_it(system):
    system.before[3] = lambda _: drilling.write_experiment(system.folder, duration="3s") and None
    assert system.sweep("10/s..1000/s") == 3 and "changed during the sweep" in system.output
    # The third run was planned before the edit, so it still counts.
    assert system.count == len(saved(system.folder)[0]["runs"]) == 3


def test_a_services_code_that_is_edited_between_two_rounds_ends_the_sweep(system):
    (code := system.folder / "app.py").write_text("WORKERS = 1")
    drilling.write_experiment(system.folder, services={"api": {"command": "python app.py"}})
    system.before[2] = lambda _: code.write_text("WORKERS = 2") and None
    assert system.sweep("10/s..1000/s") == 3 and "changed during the sweep" in system.output
    assert system.count == 2


def test_an_edit_to_code_that_the_command_does_not_name_ends_the_sweep(system):
    (code := system.folder / "main.go").write_text("const workers = 1")
    drilling.write_experiment(system.folder, services={"api": {"command": "go run ."}})
    system.before[2] = lambda _: code.write_text("const workers = 2") and None
    assert system.sweep("10/s..1000/s") == 3 and "main.go changed" in system.output
    assert system.count == 2


def test_each_run_of_one_round_notices_an_edit_to_code_that_the_command_does_not_name(system):
    (code := system.folder / "main.go").write_text("const workers = 1")
    drilling.write_experiment(system.folder, services={"api": {"command": "go run ."}})
    changes = []
    system.before[1] = lambda _: code.write_text("const workers = 2") and None
    system.before[2] = lambda request: changes.append(request.drill.plan.code.change())
    system.sweep("10/s,50/s,100/s")
    assert "main.go changed" in changes[0]


@pytest.mark.parametrize(("number", "code", "kept"), [(1, 2, 0), (3, 3, 1)])
def test_a_mesh_that_cannot_start_ends_the_sweep_and_is_bad_input_if_nothing_ran(system, number, code, kept):
    system.before[number] = lambda request: RunEnded(
        0, "drill", request.not_run("Port taken."), was_refused=True
    )
    assert system.sweep("10/s..1000/s") == code and "Port taken." in system.output
    assert (system.count, len(list(system.folder.glob("reports/*")))) == (number, kept)


@pytest.mark.slow
@pytest.mark.needs("chromium")
def test_the_page_draws_offline_and_a_point_opens_its_run(system, visit):  # noqa: F811
    system.has_reports = True
    system.sweep("20/s,80/s,400/s")
    tab = visit((saved(system.folder)[1] / "sweep.html").as_uri(), PHONE, offline=True)
    tab.page.wait_for_selector("body[data-drawn='2']")
    assert (tab.errors, tab.requests, tab.scrolls_sideways) == ([], [tab.page.url], False)
    points = tab.page.locator(".plot").last.locator(".point")
    assert points.count() == 3
    with tab.page.expect_navigation(url="**/run%20%232/report.html"):
        points.nth(1).click(force=True)


@pytest.mark.slow
def test_ten_workers_of_100_ms_have_their_knee_at_100_a_second(tmp_path):
    file = drilling.write_experiment(tmp_path, **KNEE)
    ran = drilling.meshdrill(tmp_path, "sweep", file, "--vary", "load.rate=20/s..400/s").exited(0)
    result, folder = saved(tmp_path)
    assert 85 <= result["last_pass"] < result["first_fail"] <= min(115, 1.1 * result["last_pass"]), ran.output
    assert result["confirmed"] and len(result["runs"]) <= 10, ran.output
    for run in result["runs"]:
        assert SavedRun(folder / run["folder"]).recording().manifest.load.rate == run["value"]
    assert len({run["folder"] for run in result["runs"]}) == len(result["runs"])


@pytest.mark.slow
def test_ctrl_c_stops_every_run_and_keeps_what_a_sweep_of_a_policy_had_learnt(tmp_path):
    file = drilling.write_experiment(
        tmp_path,
        services={"api": {"latency": "300ms"}},
        policies=[drilling.virtual_service("api")],
        duration="1s",
        expect=[{"signal": "failures", "at_most": 0}],
    )
    vary = "policies.VirtualService.api.spec.http.0.timeout=100ms..1.5s"
    with drilling.Running(tmp_path, "sweep", file, "--vary", vary, "-j2", "--set", "load.rate=10/s") as sweep:
        sweep.wait_for("run 3 of")
        children = sweep.descendants()
        sweep.process.send_signal(signal.SIGINT)
        ran = sweep.finish().exited(130)
    assert children and drilling.eventually(lambda: not any(map(drilling.is_alive, children)), 5)
    result = saved(tmp_path)[0]
    assert (result["last_pass"], result["first_fail"], result["finished"]) == (1.5, 0.1, False), ran.output
    # All ten requests time out.
    assert sorted(run["checks"][0]["value"] for run in result["runs"]) == [0, 10]
