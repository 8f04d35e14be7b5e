import pytest

from tests.drilling import Running, drill, eventually, measuring, write_experiment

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
