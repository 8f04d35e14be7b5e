import hashlib
import json
import shutil
from xml.etree import ElementTree

import pytest

from chaos import InputError, Options
from chaos.judge.verdict import judge
from chaos.recording.saved_run import SavedRun
from chaos.suite.plan import plan_suite
from tests.drilling import meshdrill, virtual_service, write_experiment

pytestmark = pytest.mark.slow

# Every second try fails. Retried, no request does; unretried, half of them do, which the check allows.
RETRIED = {
    "duration": "1s",
    "policies": [virtual_service("api", retries={"attempts": 9, "retryOn": "5xx"})],
    "faults": [{"type": "errors", "at": "0s", "service": "api", "every": 2}],
    "expect": [{"signal": "availability", "at_least": "10%"}],
}


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("recorded")
    return meshdrill(folder, "run", write_experiment(folder, **RETRIED)).exited(0).folder


@pytest.fixture
def run(recorded, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_experiment(tmp_path, **RETRIED)
    return shutil.copytree(recorded, tmp_path / "main/1")


def baseline(path, **options):
    return plan_suite(["drill.yaml"], Options(baseline=path, **options)).requests[0].baseline


def edit(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def test_a_regression_fails_a_run_whose_checks_hold(run, tmp_path):
    ran = meshdrill(tmp_path, "run", "drill.yaml", "--set", "policies=[]", "--baseline", "main").exited(1)
    (change,) = ran.result["baseline"]["changes"]
    assert (ran.result["checks"][0]["status"], change["status"], change["after"]) == ("pass", "fail", 0.5)
    assert "Worse than in main/1, by more than 10% and more than sampling noise: availability." in ran.output
    assert "(95% confidence: 36.6% to 63.4%, from a sample of 50)" in ran.output
    assert ElementTree.parse(ran.folder / "junit.xml").find(".//*[@name='baseline']/failure") is not None


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda run: (run / "events.jsonl").write_text(""), "not a complete and valid run"),
        (lambda run: (run / "requests.bin").write_text(""), "not a complete and valid run"),
        (lambda run: (run / "counters.bin").unlink(), "not a complete and valid run"),
        (lambda run: edit(run / "run.json", format=2), "cannot be read"),
        (lambda run: edit(run / "run.json", duration=2), "in its duration"),
        (lambda run: edit(run / "run.json", is_control=True), "is a control"),
    ],
)
def test_an_unusable_baseline_is_never_a_silent_pass(run, recorded, spoil, why):
    spoil(run)
    with pytest.raises(InputError, match=why):
        baseline(run)
    recording = SavedRun(recorded).recording()
    strict, lenient = (
        baseline("main", allow_no_baseline=allowed).compare(recording, judge(recording))
        for allowed in (False, True)
    )
    assert (strict.verdict, lenient.verdict, lenient.baseline.status) == ("inconclusive", "pass", "skipped")
    assert why in strict.reasons[0]


def test_the_newest_run_of_that_name_that_passed_is_chosen(run):
    for year, name, verdict in ((3001, "drill", "pass"), (3002, "drill", "fail"), (3003, "other", "pass")):
        copy = shutil.copytree(run, run.with_name(f"0-{year}"))
        edit(copy / "run.json", name=name, started_at=f"{year}-01-01T00:00:00+00:00")
        edit(copy / "result.json", verdict=verdict)
    assert baseline("main").runs[0].name == "0-3001"


def test_a_regression_does_not_pass_against_itself_when_the_job_is_run_again(run):
    edit(run / "result.json", verdict="inconclusive")
    again = shutil.copytree(run, run.with_name("2"))
    edit(again / "run.json", started_at="3001-01-01T00:00:00+00:00")
    edit(again / "result.json", verdict="fail", baseline={"status": "fail"})
    assert baseline("main").runs == (run,)
    shutil.rmtree(run)
    assert baseline("main").runs == () and "was itself a regression" in baseline("main").why_missing
    assert baseline("main/2").runs == (again,)


def test_runs_that_lie_a_folder_deeper_are_not_taken_for_there_being_none(run):
    with pytest.raises(InputError, match="Its runs are in main"):
        baseline(".", allow_no_baseline=True)


def test_a_tolerance_with_nothing_to_compare_is_refused(run):
    with pytest.raises(InputError, match="nothing would be compared"):
        baseline(None, tolerance="5%")
    assert baseline(None, tolerance="5%", allow_no_baseline=True) is None


def test_a_run_is_compared_only_with_one_whose_locustfile_read_the_same_data(tmp_path):
    drill = write_experiment(tmp_path, duration="1s", load={"locustfile": "users.py", "users": 1})
    (tmp_path / "users.py").write_text(
        "import pathlib, locust\n"
        "class Shopper(locust.HttpUser):\n"
        "    wait_time = locust.constant(0.05)\n"
        "    body = pathlib.Path(__file__).with_name('body.txt').read_text()\n"
        "    tasks = [lambda user: user.client.post('/', user.body)]\n"
    )

    def run(body, *options):
        (tmp_path / "body.txt").write_text(body)
        return meshdrill(tmp_path, "run", drill, *options)

    first = run("hunter2").exited(0).folder
    other = run("hunter3", "--baseline", "reports", "--allow-no-baseline").exited(0)
    assert "in the files that its locustfile read" in " ".join(other.output.split())
    run("hunter2", "--baseline", "reports", "--tolerance", "50%", "--out", "again").exited(0)
    (result,) = tmp_path.glob("again/*/result.json")
    assert first.name in json.loads(result.read_text())["baseline"]["run"]
    saved = b"".join(each.read_bytes() for each in first.iterdir() if each.is_file())
    assert b"hunter2" not in saved
    assert hashlib.sha256(b"hunter2").hexdigest().encode() not in saved
