import time

import pytest

from tests.drilling import Running, drill, virtual_service, write_experiment

FAULT = {"type": "errors", "at": "0.5s", "duration": "0.3s", "service": "api"}


def inconclusive(ran, reason):
    assert reason in ran.exited(3).output
    assert ran.result["verdict"] == "inconclusive"
    assert reason in " ".join(ran.result["reasons"])


@pytest.mark.smoke
def test_a_fault_that_touched_no_traffic(tmp_path):
    kinds = [
        {},
        {"type": "latency", "delay": "1s"},
        {"type": "slow_pod", "latency": "1s"},
        {"type": "outage"},
        {"type": "crash"},
    ]
    ran = drill(
        tmp_path, duration="1s", services={"web": {}, "api": {}}, faults=[FAULT | kind for kind in kinds]
    )
    inconclusive(ran, "affected no traffic")
    assert sum("affected no traffic" in reason for reason in ran.result["reasons"]) == len(kinds)


@pytest.mark.slow
def test_an_unhealthy_baseline(tmp_path):
    too_short = virtual_service("api", timeout="10ms")
    ran = drill(
        tmp_path, duration="1s", services={"api": {"latency": "100ms"}}, policies=[too_short], faults=[FAULT]
    )
    inconclusive(ran, "The baseline was not healthy: 0%")


@pytest.mark.slow
def test_a_check_with_no_data(tmp_path):
    ran = drill(tmp_path, duration="200ms", expect=[{"signal": "retry_success_rate", "at_least": "60%"}])
    inconclusive(ran, "No retry was made")
    assert (ran.result["checks"][0]["status"], ran.values) == ("no_data", [None])


def disturbed(tmp_path, process, how):
    with Running(tmp_path, "run", write_experiment(tmp_path, faults=[FAULT])) as running:
        running.wait_for("fault 0 is undone")
        how(running.descendant(process))
        return running.finish()


def pause(process):
    process.suspend()
    time.sleep(0.5)
    process.resume()


@pytest.mark.slow
def test_a_load_that_was_held_up(tmp_path):
    inconclusive(disturbed(tmp_path, "chaos.load", pause), "The load was not sent on time")


@pytest.mark.slow
def test_a_load_beyond_the_machine(tmp_path):
    inconclusive(drill(tmp_path, duration="5s", load={"rate": "500000/s"}), "The load was not sent on time")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("process", "reason"),
    [("api-1.sidecar", "the sidecar of api-1 exited unexpectedly"), ("chaos.load", "exited unexpectedly")],
)
def test_a_part_that_exited_unexpectedly(tmp_path, process, reason):
    inconclusive(disturbed(tmp_path, process, lambda found: found.kill()), reason)


@pytest.mark.slow
def test_a_sidecar_that_something_else_held_up(tmp_path):
    inconclusive(disturbed(tmp_path, "api-1.sidecar", pause), "A process was short of CPU")
