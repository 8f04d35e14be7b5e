"""The workers that a run starts by itself, with --workers."""

import math
import signal

import numpy as np
import pytest

from tests.console.playing import game_day
from tests.drilling import (
    drill,
    is_alive,
    measuring,
    meshdrill,
)
from tests.load.workers.sharing import LOCUSTFILE, on, scheduled, sent


def local_workers(running):
    return [each for each in running.descendants() if each.cmdline()[-1:] == ["worker"]]


@pytest.mark.slow
def test_workers_send_just_what_one_process_would_and_each_request_is_recorded(tmp_path):
    load = {
        "stages": [{"duration": "0.5s", "to": "80/s"}, {"duration": "0.5s", "rate": "40/s"}],
        "arrivals": "poisson",
        "requests": [{"path": "/a"}, {"path": "/b", "weight": 3}],
    }
    expect = measuring("latency_p90", {"signal": "responses", "status": 200})
    ran = drill(tmp_path, "--workers=2", duration="1s", load=load, expect=expect).exited(0)
    assert sent(ran.recording) == scheduled(ran.recording)
    latencies = np.sort(ran.recording.results["latency"])
    assert ran.values == pytest.approx(
        [latencies[math.ceil(0.9 * len(latencies)) - 1], len(latencies)], abs=1e-12
    )
    assert "from 2 workers" in ran.output


@pytest.mark.slow
@pytest.mark.parametrize(
    ("number", "abort_rules"),
    [
        (signal.SIGKILL, []),
        # Half the load is then missing, which is no failure of the system's.
        (signal.SIGSTOP, [{"signal": "throughput", "over": "1s", "at_most": "28/s"}]),
    ],
)
def test_a_lost_worker_makes_the_run_inconclusive(tmp_path, start, server, number, abort_rules):
    running = start("run", on(server, tmp_path, duration="60s", abort_when=abort_rules), "--workers=2")
    server.wait_for_calls(50 if abort_rules else 2)
    everything = running.descendants()
    listening = [c.laddr.ip for each in everything for c in each.net_connections() if c.status == "LISTEN"]
    local_workers(running)[0].send_signal(number)
    ran = running.finish().exited(3)
    assert ("was lost" in ran.output, bool(ran.result["aborted"])) == (True, bool(abort_rules)), ran.output
    assert (listening, any(map(is_alive, everything))) == (["127.0.0.1"], False)


@pytest.mark.slow
def test_an_abort_rule_counts_every_workers_requests_and_stops_them_all(tmp_path, serve):
    server = serve(lambda call: call.reply(503))
    (tmp_path / "users.py").write_text(LOCUSTFILE)
    load, abort_rule = {"locustfile": "users.py", "users": 2}, {"signal": "failures", "at_least": 10}
    name = on(server, tmp_path, duration="60s", load=load, abort_when=[abort_rule])
    # A master is slow to end a locustfile, which must not leave a gap in the samples.
    ran = meshdrill(tmp_path, "run", name, "--workers=2").exited(1)
    assert {"/0", "/1"} <= set(ran.recording.names)
    assert 10 <= len(server.calls) <= len(ran.recording.results)


@pytest.mark.slow
def test_a_game_days_changes_reach_every_worker(tmp_path, server):
    with game_day(tmp_path, on(server, tmp_path), "--workers=2") as (running, facilitator, _):
        facilitator.waits(0.2)
        facilitator.send("load", rate="90/s")
        facilitator.waits(0.6)
        facilitator.send("end")
        recording = running.finish().exited(0).recording
    assert [stage.rate for stage in recording.manifest.load.stages] == [40, 90]
    assert np.array(sent(recording)) == pytest.approx(np.array(scheduled(recording)))


@pytest.mark.slow
def test_a_shape_that_ends_early_is_inconclusive_as_without_workers(tmp_path, server):
    shape = "class Short(LoadTestShape):\n    def tick(self): return (2, 2) if self.get_run_time() < 0.5 else None"
    (tmp_path / "users.py").write_text(f"{LOCUSTFILE}from locust import LoadTestShape\n{shape}")
    name = on(server, tmp_path, duration="60s", load={"locustfile": "users.py"})
    assert "before the end" in meshdrill(tmp_path, "run", name, "--workers=2").exited(3).output
    assert sum(call.path.startswith("/start") for call in server.calls) == 2
