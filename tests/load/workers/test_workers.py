"""Real masters and workers, through the command."""

import math
import os
import signal
import sys
from collections import Counter
from contextlib import ExitStack

import numpy as np
import pytest
import zmq

from chaos.load.schedule import arrivals
from chaos.load.workers.wanted import KEY_VARIABLE
from chaos.mesh.ports import Ports
from tests.console.playing import game_day
from tests.drilling import (
    MESHDRILL,
    Running,
    drill,
    is_alive,
    measuring,
    meshdrill,
    write_attached,
)
from tests.machines import machines

KEY = "0123456789abcdef" * 2
KEYED = os.environ | {KEY_VARIABLE: KEY}
# Notes the time, the caller and the token of each request.
SERVER = """
import socketserver, sys, time
class Handler(socketserver.StreamRequestHandler):
    def handle(self):
        while self.rfile.readline():
            fields = dict(line.decode().split(": ") for line in iter(lambda: self.rfile.readline().strip(), b""))
            sys.stdout.write(f"{time.monotonic()} {self.client_address[0]} {fields.get('Authorization')}\\n")
            self.wfile.write(b"HTTP/1.1 204 X\\r\\n\\r\\n")
server = socketserver.ThreadingTCPServer((sys.argv[1], 80), Handler)
print("ready")
server.serve_forever()
"""
LOCUSTFILE = """
import random
from locust import HttpUser, constant, events, task
from locust.runners import MasterRunner

@events.init_command_line_parser.add_listener
def _(parser):
    parser.add_argument("--token", env_var="TOKEN", default="none")

@events.init.add_listener
def _(environment, **_):
    if not isinstance(environment.runner, MasterRunner):
        environment.runner.register_message("word", lambda msg, **_: setattr(Shopper, "word", msg.data))

@events.test_start.add_listener
def _(environment, **_):
    if isinstance(environment.runner, MasterRunner):
        environment.runner.send_message("word", "hello")

class Shopper(HttpUser):
    wait_time = constant(0.1)

    def on_start(self):
        token = self.environment.parsed_options.token
        self.client.get(f"/start/{type(self).__name__}/{self.word}/{token}/{random.random()}", name="start")

    @task
    def browse(self):
        self.client.get(f"/{self.environment.runner.worker_index}")

class Admin(Shopper):
    fixed_count = 1
"""


@pytest.fixture
def listen():
    with Ports() as ports:
        yield f"127.0.0.1:{ports.take()}"


@pytest.fixture
def server(serve):
    return serve(lambda call: call.reply())


@pytest.fixture
def start(tmp_path):
    with ExitStack() as stack:
        yield lambda *words, **keys: stack.enter_context(Running(tmp_path, *words, **{"env": KEYED, **keys}))


def on(server, folder, **keys):
    return write_attached(folder, {"url": f"http://127.0.0.1:{server.port}"}, **keys)


def sent(recording):
    results = np.sort(recording.results, order="due")
    return list(zip(results["due"].tolist(), results["request"].tolist(), strict=True))


def scheduled(recording):
    return list(arrivals(recording.manifest.load, recording.manifest.duration, recording.manifest.seed))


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
    ("number", "tripwires"),
    [
        (signal.SIGKILL, []),
        # Half the load is then missing, which is no failure of the system's.
        (signal.SIGSTOP, [{"signal": "throughput", "over": "1s", "at_most": "28/s"}]),
    ],
)
def test_a_lost_worker_makes_the_run_inconclusive(tmp_path, start, server, number, tripwires):
    running = start("run", on(server, tmp_path, duration="60s", abort_when=tripwires), "--workers=2")
    server.wait_for_calls(50 if tripwires else 2)
    everything = running.descendants()
    listening = [c.laddr.ip for each in everything for c in each.net_connections() if c.status == "LISTEN"]
    local_workers(running)[0].send_signal(number)
    ran = running.finish().exited(3)
    assert ("was lost" in ran.output, bool(ran.result["aborted"])) == (True, bool(tripwires)), ran.output
    assert (listening, any(map(is_alive, everything))) == (["127.0.0.1"], False)


@pytest.mark.slow
def test_a_tripwire_counts_every_workers_requests_and_stops_them_all(tmp_path, serve):
    server = serve(lambda call: call.reply(503))
    (tmp_path / "users.py").write_text(LOCUSTFILE)
    load, tripwire = {"locustfile": "users.py", "users": 2}, {"signal": "failures", "at_least": 10}
    name = on(server, tmp_path, duration="60s", load=load, abort_when=[tripwire])
    # A master is slow to end a locustfile, which must not leave a gap in the samples.
    ran = meshdrill(tmp_path, "run", name, "--workers=2").exited(1)
    assert {"/0", "/1"} <= set(ran.recording.names)
    assert 10 <= len(server.calls) <= len(ran.recording.results)


@pytest.mark.slow
def test_a_game_days_changes_reach_every_worker(tmp_path, server):
    with game_day(tmp_path, on(server, tmp_path), "--workers=2") as (running, facilitator, _):
        facilitator.waits(0.2)
        facilitator.order("load", rate="90/s")
        facilitator.waits(0.6)
        facilitator.order("end")
        recording = running.finish().exited(0).recording
    assert [stage.rate for stage in recording.manifest.load.stages] == [40, 90]
    assert np.array(sent(recording)) == pytest.approx(np.array(scheduled(recording)))


@pytest.mark.slow
def test_a_locustfile_is_dealt_out_by_locusts_master_which_keeps_its_secrets(tmp_path, start, server, listen):
    (tmp_path / "users.py").write_text(LOCUSTFILE)
    name = on(server, tmp_path, duration="1s", load={"locustfile": "users.py", "users": 5})
    worker = start("worker", listen, "--processes=2", "--locustfile=users.py")
    options = ["--expect-workers=2", f"--listen={listen}"]
    ran = meshdrill(tmp_path, "run", name, *options, env=KEYED | {"TOKEN": "sesame"}).exited(0)
    worker.finish().exited(0)
    starts = [call.path.split("/")[2:] for call in server.calls if call.path.startswith("/start")]
    assert Counter(tuple(each[:3]) for each in starts) == {
        ("Shopper", "hello", "none"): 4,
        ("Admin", "hello", "none"): 1,
    }
    assert len({each[3] for each in starts}) == 5
    recorded = Counter(ran.recording.names[index] for index in ran.recording.results["request"])
    assert recorded == Counter(call.path.partition("start")[1] or call.path for call in server.calls)
    assert set(recorded) == {"start", "/0", "/1"}


@pytest.mark.slow
def test_a_shape_that_ends_early_is_inconclusive_as_without_workers(tmp_path, server):
    shape = "class Short(LoadTestShape):\n    def tick(self): return (2, 2) if self.get_run_time() < 0.5 else None"
    (tmp_path / "users.py").write_text(f"{LOCUSTFILE}from locust import LoadTestShape\n{shape}")
    name = on(server, tmp_path, duration="60s", load={"locustfile": "users.py"})
    assert "before the end" in meshdrill(tmp_path, "run", name, "--workers=2").exited(3).output
    assert sum(call.path.startswith("/start") for call in server.calls) == 2


@pytest.mark.slow
def test_without_the_key_nothing_is_given_and_no_place_is_taken(tmp_path, start, server, listen):
    name = on(server, tmp_path, duration="0.3s")
    master = start("run", name, "--expect-workers=1", f"--listen={listen}", "--repeat=2")
    stranger = start("worker", listen, env=KEYED | {KEY_VARIABLE: KEY[::-1]})
    with zmq.Context() as context, context.socket(zmq.DEALER) as stock:
        stock.linger = 0
        stock.connect(f"tcp://{listen}")
        # The first message of Locust's own worker.
        stock.send(b"\x93\xacclient_ready\xff\xa1x")
        stranger.wait_for(f"Is {KEY_VARIABLE} the same")
        assert not stock.poll(0)
    stranger.process.terminate()
    stranger.finish().exited(130)
    worker = start("worker", listen, "--runs=2")
    ran = master.finish().exited(0)
    worker.finish().exited(0)
    assert (len(server.calls), f"meshdrill worker {listen}\n" in ran.output) == (2 * 12, True)


@pytest.mark.slow
def test_too_few_workers_start_nothing(tmp_path, start, server, listen):
    worker = start("worker", listen)
    worker.wait_for("no master is there")
    options = ["--expect-workers=2", f"--listen={listen}", "--worker-wait=1s"]
    ran = meshdrill(tmp_path, "run", on(server, tmp_path), *options, env=KEYED).exited(2)
    assert ("1 of 2 workers were ready after 1s" in ran.output, server.calls) == (True, [])
    assert "gave the run up" in worker.finish().exited(2).output


@pytest.mark.slow
def test_a_workers_refusal_is_told_at_both_ends(tmp_path, start, server, listen):
    load = {"rate": "5/s", "requests": [{"headers_from_env": {"Authorization": "TOKEN"}}]}
    env = KEYED | {"TOKEN": "sesame"}
    master = start(
        "run", on(server, tmp_path, load=load), "--expect-workers=1", f"--listen={listen}", env=env
    )
    for each in (start("worker", listen, env=env), master):
        assert "`--allow-env TOKEN` permits it" in each.finish().exited(2).output


@pytest.mark.slow
def test_a_worker_that_a_locustfile_blocks_still_ends_when_its_master_is_killed(
    tmp_path, start, server, listen
):
    blocking = (
        "    def on_start(self):\n        self.client.get('/')\n        get_original('time', 'sleep')(60)"
    )
    (tmp_path / "users.py").write_text(f"from gevent.monkey import get_original\n{LOCUSTFILE}{blocking}")
    name = on(server, tmp_path, duration="60s", load={"locustfile": "users.py", "users": 1})
    master = start("run", name, "--expect-workers=1", f"--listen={listen}")
    worker = start("worker", listen, "--locustfile=users.py")
    server.wait_for_calls(1)
    master.process.kill()
    assert worker.process.wait(15) == 3


def test_expected_workers_need_an_attached_target(tmp_path):
    assert "needs an attached target" in drill(tmp_path, "--expect-workers=1").exited(2).output


@pytest.fixture
def elsewhere(tmp_path, start):
    """A master with the server, and two workers whose clocks are a day ahead and a second behind."""
    with machines(86_400, -1) as (first, *others):
        server = start(first.address, command=first.command(sys.executable, "-u", "-c", SERVER))
        server.wait_for("ready")

        def begin(duration):
            load = {"rate": "20/s", "requests": [{"headers_from_env": {"Authorization": "TOKEN"}}]}
            name = write_attached(tmp_path, {"url": f"http://{first.address}"}, duration=duration, load=load)
            options = ["--expect-workers=2", f"--listen={first.address}", f"--allow-host={first.address}"]
            env = KEYED | {"TOKEN": "of-the-master"}
            master = start("run", name, *options, command=first.command(*MESHDRILL), env=env)
            master.wait_for("meshdrill worker")
            as_printed = master.output.splitlines()[-1].split()[1:]
            return master, *(
                start(
                    *as_printed, command=each.command(*MESHDRILL), env=env | {"TOKEN": f"of-{each.address}"}
                )
                for each in others
            )

        yield begin, server, others


@pytest.mark.slow
@pytest.mark.needs("namespaces")
def test_workers_on_other_clocks_take_turns_and_send_their_own_secrets(elsewhere):
    begin, server, others = elsewhere
    master, *workers = begin("1s")
    ran = master.finish().exited(0)
    for worker in workers:
        worker.finish().exited(0)
    assert sent(ran.recording) == scheduled(ran.recording)
    seen = [server.process.stdout.readline().split() for _ in range(20)]
    assert Counter(tuple(each[1:]) for each in seen) == {(o.address, f"of-{o.address}"): 10 for o in others}
    # By the server's clock, one worker's requests come 50 ms after the other's.
    results = np.sort(ran.recording.results, order="due")
    zeros = []
    for address in {each[1] for each in seen}:
        times = np.array([float(each[0]) for each in seen if each[1] == address])
        zeros.append((times - results["due"][::2]).min())
    assert abs(zeros[0] - zeros[1]) == pytest.approx(0.05, abs=0.02)
    saved = (
        b"".join(path.read_bytes() for path in ran.folder.iterdir() if path.is_file()) + ran.output.encode()
    )
    assert not any(secret.encode() in saved for secret in (KEY, "of-the-master", "of-192"))


@pytest.mark.slow
@pytest.mark.needs("namespaces")
def test_when_a_cable_is_pulled_the_run_is_inconclusive_and_every_worker_stops(elsewhere):
    begin, server, others = elsewhere
    master, cut_off, other = begin("60s")
    server.wait_for(others[0].address)
    others[0].unplug()
    assert "was lost" in master.finish().exited(3).output
    assert "the master is gone" in cut_off.finish().exited(3).output
    other.finish().exited(0)
