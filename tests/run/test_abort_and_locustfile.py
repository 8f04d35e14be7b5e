import numpy as np
import psutil
import pytest

from chaos.recording.requests import Outcome
from tests.drilling import Running, drill, eventually, is_alive, measuring, meshdrill, write_experiment

LONG = {"duration": "60s", "faults": [{"type": "errors", "at": "0.5s", "service": "api"}]}
LOCUSTFILE = """
from locust import HttpUser, constant, task

class Shopper(HttpUser):
    host = "https://shop.invalid"
    wait_time = constant(0.05)

    @task
    def browse(self):
        print("noise on stdout")
        self.client.get("/products/1", name="browse")
"""


@pytest.mark.slow
def test_a_tripwire_stops_the_load_undoes_the_fault_and_fails_the_run(tmp_path):
    ran = drill(tmp_path, **LONG, abort_when=[{"signal": "failures", "at_least": 10}]).exited(1)
    (aborted,), (undone,) = ran.recording.happened("aborted"), ran.recording.happened("fault_ended")
    # The tenth failure is due 0.2 s into the fault.
    assert 0.69 < aborted.t <= undone.t < 2
    assert ran.recording.results["due"].max() < 2
    assert ("failures is" in ran.result["aborted"], ran.result["checks"][0]["status"]) == (True, "no_data")


@pytest.mark.slow
def test_a_moving_window_sees_requests_that_time_out(tmp_path):
    hang = [{"type": "outage", "mode": "hang", "at": "1s", "service": "api"}]
    tripwire = {"signal": "availability", "over": "500ms", "at_most": "50%"}
    ran = drill(
        tmp_path, duration="60s", load={"rate": "50/s", "timeout": "1s"}, faults=hang, abort_when=[tripwire]
    )
    assert "over the last 500ms" in ran.exited(1).result["aborted"]


@pytest.mark.slow
def test_a_tripwire_that_holds_before_any_fault_is_inconclusive(tmp_path):
    late = [{"type": "errors", "at": "30s", "service": "api"}]
    ran = drill(
        tmp_path, duration="60s", faults=late, abort_when=[{"signal": "requests", "at_least": 5}]
    ).exited(3)
    assert ("not healthy before any fault" in ran.output, ran.recording.happened("fault_started")) == (
        True,
        [],
    )


@pytest.mark.slow
def test_a_tripwire_that_never_holds_changes_nothing(tmp_path):
    assert drill(tmp_path, abort_when=[{"signal": "failures", "at_least": 1}]).exited(0).values == [100]


@pytest.mark.smoke
def test_a_locustfile_feeds_the_same_signals_and_is_marked_closed_loop(tmp_path):
    (tmp_path / "locustfile.py").write_text(LOCUSTFILE)
    inside = {"request": "browse", "during": {"from": "0.6s", "to": "0.9s"}}
    ran = drill(
        tmp_path,
        duration="1.5s",
        load={"locustfile": "locustfile.py", "users": 4},
        faults=[{"type": "errors", "at": "0.5s", "duration": "0.5s", "service": "api"}],
        expect=measuring(
            {"signal": "availability"} | inside, "failures", {"signal": "responses", "status": 503}
        ),
    ).exited(0)
    availability, failures, counted = ran.values
    assert (availability, failures, ran.result["closed_loop"]) == (0, counted, True)
    assert "closed-loop" in ran.output


@pytest.mark.slow
def test_a_locustfile_that_does_not_import_is_bad_input(tmp_path):
    (tmp_path / "locustfile.py").write_text("import locust\nimport nothing_of_the_kind\n")
    assert "locustfile.py:2" in drill(tmp_path, load={"locustfile": "locustfile.py"}).exited(2).output


@pytest.mark.slow
def test_a_locustfile_that_blocks_on_import_can_be_interrupted(tmp_path):
    (tmp_path / "locustfile.py").write_text(
        f"import time\nopen({str(tmp_path / 'began')!r}, 'w').close()\ntime.sleep(300)\n"
    )
    with Running(
        tmp_path, "run", write_experiment(tmp_path, load={"locustfile": "locustfile.py"})
    ) as running:
        assert eventually((tmp_path / "began").exists, seconds=30)
        running.process.terminate()
        assert running.process.wait(10) == 130


@pytest.mark.slow
def test_a_locustfile_may_take_some_seconds_to_quit(tmp_path):
    uploading = (
        "import locust, time\n"
        "@locust.events.quitting.add_listener\n"
        f"def upload(**_): time.sleep(6.5); open({str(tmp_path / 'uploaded')!r}, 'w').close()\n"
    )
    (tmp_path / "locustfile.py").write_text(LOCUSTFILE + uploading)
    drill(tmp_path, duration="1s", load={"locustfile": "locustfile.py", "timeout": "500ms"}).exited(0)
    assert (tmp_path / "uploaded").exists()


@pytest.mark.slow
def test_the_exceptions_of_all_workers_lead_every_report_and_no_token_is_saved(tmp_path):
    raising = """
    def on_start(self):
        raise ValueError(self.client.get("/cart", params={"token": "SEK" + "RET"}).url)

class Other(Shopper):
    def on_start(self): pass
"""
    (tmp_path / "locustfile.py").write_text(
        LOCUSTFILE.replace("(HttpUser):", "(HttpUser):\n    fixed_count = 3")
        + raising
        + "    fixed_count = 0\n"
    )
    experiment = write_experiment(tmp_path, duration="1s", load={"locustfile": "locustfile.py", "users": 8})
    ran = meshdrill(tmp_path, "run", experiment, "--workers", "2").exited(3)
    said = "raised an exception 3 times, which ended 3 users: locustfile.py:15: ValueError"

    assert said in ran.result["reasons"][0]
    for text in (ran.output, *((ran.folder / name).read_text() for name in ("junit.xml", "report.html"))):
        assert said in text
    assert [each.name for each in ran.folder.iterdir() if b"SEKRET" in each.read_bytes()] == []


@pytest.mark.slow
def test_the_masters_quitting_listener_sees_every_request_and_fails_the_run(tmp_path):
    judging = """
from locust import events

@events.quitting.add_listener
def judge(environment):
    environment.process_exit_code = environment.stats.total.num_requests
"""
    (tmp_path / "locustfile.py").write_text(LOCUSTFILE + judging)
    experiment = write_experiment(tmp_path, duration="1s", load={"locustfile": "locustfile.py", "users": 2})
    ran = meshdrill(tmp_path, "run", experiment, "--workers", "2").exited(1)

    assert f"FAIL     The locustfile set process_exit_code to {ran.values[0]}." in ran.output


@pytest.mark.slow
def test_a_locustfile_that_sets_its_exit_code_and_quits_aborts_the_run(tmp_path):
    quitting = """
from locust import events
import gevent

@events.test_start.add_listener
def watch(environment):
    environment.process_exit_code = 4
    gevent.spawn_later(0.5, environment.runner.quit)
"""
    (tmp_path / "locustfile.py").write_text(LOCUSTFILE + quitting)
    ran = drill(tmp_path, duration="60s", load={"locustfile": "locustfile.py"}).exited(1)

    assert "set process_exit_code to 4 and stopped Locust" in ran.result["aborted"]


@pytest.mark.slow
def test_abort_when_sees_a_locustfiles_requests_that_still_hang(tmp_path):
    (tmp_path / "locustfile.py").write_text(LOCUSTFILE)
    ran = drill(
        tmp_path,
        duration="60s",
        load={"locustfile": "locustfile.py", "users": 4, "timeout": "500ms"},
        faults=[{"type": "outage", "mode": "hang", "at": "1s", "service": "api"}],
        abort_when=[{"signal": "failures", "at_least": 4}],
    ).exited(1)
    (aborted,), (undone,) = ran.recording.happened("aborted"), ran.recording.happened("fault_ending")

    # The four users' requests pass their timeout 0.5 s into the fault. Each is saved once.
    assert 1.4 < aborted.t <= undone.t < 5
    assert np.count_nonzero(ran.recording.results["outcome"] == Outcome.TIMEOUT) == 4


@pytest.mark.slow
@pytest.mark.skipif(not psutil.LINUX, reason="only Linux lets a process adopt its descendants' orphans")
def test_a_locustfiles_daemon_ends_even_if_the_runner_is_killed(tmp_path):
    starting = """
import subprocess
subprocess.run("sleep 30 & echo $! > draft; mv draft daemon", shell=True, start_new_session=True)
"""
    (tmp_path / "locustfile.py").write_text(LOCUSTFILE + starting)
    experiment = write_experiment(tmp_path, duration="60s", load={"locustfile": "locustfile.py"})
    with Running(tmp_path, "run", experiment) as running:
        assert eventually((tmp_path / "daemon").exists, seconds=30)
        daemon = psutil.Process(int((tmp_path / "daemon").read_text()))
        running.process.kill()

    assert eventually(lambda: not is_alive(daemon), 10)


@pytest.mark.slow
def test_checks_tell_apart_two_requests_whose_queries_are_not_saved(tmp_path):
    browsing = 'for key in ("SEKRET-1", "SEKRET-2", "SEKRET-2"): self.client.get(f"/?key={key}")'
    text = LOCUSTFILE.replace('self.client.get("/products/1", name="browse")', browsing)
    (tmp_path / "locustfile.py").write_text(text)
    checks = [{"signal": "requests", "request": f"/?key=SEKRET-{n}", "at_least": 5} for n in (1, 2)]
    load = {"locustfile": "locustfile.py", "users": 1}
    ran = drill(tmp_path, duration="1s", load=load, expect=checks).exited(0)

    assert ran.values[1] == 2 * ran.values[0]
    assert [each.name for each in ran.folder.iterdir() if b"SEKRET" in each.read_bytes()] == []
    meshdrill(tmp_path, "run", str(ran.folder / "experiment.yaml")).exited(0)
    drill(tmp_path, duration="60s", load=load, abort_when=checks[:1]).exited(1)
