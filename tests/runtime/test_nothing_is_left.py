import os
import signal
from contextlib import ExitStack

import psutil
import pytest

from chaos.runtime.process.ports import Ports
from tests.drilling import Running, drill, eventually, is_alive, measuring, write_experiment

FROZEN = {
    "duration": "60s",
    "faults": [{"type": "outage", "mode": "hang", "at": "0.5s", "duration": "50s", "service": "api"}],
}


@pytest.mark.smoke
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_no_process_outlives_a_runner_that_is_ended_in_mid_fault(tmp_path, number):
    (scratch := tmp_path / "scratch").mkdir()
    env = os.environ | {"TMPDIR": str(scratch)}
    as_from_a_terminal = {
        "start_new_session": True,
        "preexec_fn": lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
    }
    with Running(
        tmp_path, "run", write_experiment(tmp_path, **FROZEN), env=env, **as_from_a_terminal
    ) as running:
        running.wait_for("fault 0 starts")
        started = running.descendants()
        assert sum(process.status() == psutil.STATUS_STOPPED for process in started) == 2
        os.killpg(running.process.pid, number)
        assert eventually(lambda: not any(map(is_alive, started)) and not any(scratch.iterdir()), seconds=5)
        ran = running.finish()
    if number != signal.SIGKILL:
        assert (ran.exited(130).result["verdict"], ran.result["interrupted"]) == ("inconclusive", True)
        assert len(ran.recording.results) >= 25
        assert len(ran.recording.happened("fault_ended")) == 1


@pytest.mark.slow
def test_runs_at_once_listen_only_on_loopback_and_do_not_collide(tmp_path):
    with ExitStack() as stack:
        runs = []
        for every in (2, 4, 5):
            faults = [{"type": "errors", "at": "0s", "service": "api", "every": every}]
            name = write_experiment(
                tmp_path / str(every),
                duration="4s",
                load={"rate": "5/s"},
                faults=faults,
                expect=measuring("failures"),
            )
            runs.append(stack.enter_context(Running(tmp_path / str(every), "run", name)))
            runs[-1].wait_for("fault 0 starts")
        sockets = [each for process in runs[-1].descendants() for each in process.net_connections()]
        assert {each.laddr.ip for each in sockets} == {"127.0.0.1"}
        # Whether each was starved by the others' start is beside the point here.
        assert [run.finish().result["checks"][0]["value"] for run in runs] == [10, 5, 4]


def test_two_runs_are_never_given_the_same_port():
    with Ports() as one, Ports() as other:
        # Unclaimed, 400 and 400 of 12,000 would share about 13.
        assert not {one.take() for _ in range(400)} & {other.take() for _ in range(400)}


@pytest.mark.slow
def test_the_next_run_ends_what_was_left_when_the_guardian_was_killed_too(tmp_path):
    with Running(tmp_path, "run", write_experiment(tmp_path, **FROZEN)) as running:
        running.wait_for("fault 0 starts")
        started, sidecar = running.descendants(), running.descendant("api-1.sidecar")
        running.descendant("chaos.runtime.undo.guardian").kill()
    assert is_alive(sidecar)
    assert "an earlier run left behind" in drill(tmp_path, duration="200ms").exited(0).output
    assert not any(map(is_alive, started))
