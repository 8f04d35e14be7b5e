"""Workers that are started with `meshdrill worker`, for --expect-workers."""

import socket
from collections import Counter

import pytest
import zmq

from chaos.load.workers.options import KEY_VARIABLE
from chaos.runtime.process.ports import Ports
from tests.drilling import (
    drill,
    meshdrill,
)
from tests.load.workers.sharing import KEY, KEYED, LOCUSTFILE, on

pytestmark = pytest.mark.slow


@pytest.fixture
def listen():
    with Ports() as ports:
        yield f"127.0.0.1:{ports.take()}"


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


def test_too_few_workers_start_nothing(tmp_path, start, server, listen):
    worker = start("worker", listen)
    worker.wait_for("no master is there")
    options = ["--expect-workers=2", f"--listen={listen}", "--worker-wait=1s"]
    ran = meshdrill(tmp_path, "run", on(server, tmp_path), *options, env=KEYED).exited(2)
    assert ("1 of 2 workers were ready after 1s" in ran.output, server.calls) == (True, [])
    assert "cancelled the run" in worker.finish().exited(2).output


def test_a_port_that_is_taken_is_refused_before_anything_is_sent(tmp_path, server):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        address = f"127.0.0.1:{taken.getsockname()[1]}"
        options = ["--expect-workers=1", f"--listen={address}"]
        ran = meshdrill(tmp_path, "run", on(server, tmp_path), *options, env=KEYED).exited(2)
    assert f"cannot listen on {address}: Address already in use. Name another" in ran.output
    assert server.calls == []


def test_a_workers_refusal_is_told_at_both_ends(tmp_path, start, server, listen):
    load = {"rate": "5/s", "requests": [{"headers_from_env": {"Authorization": "TOKEN"}}]}
    env = KEYED | {"TOKEN": "sesame"}
    master = start(
        "run", on(server, tmp_path, load=load), "--expect-workers=1", f"--listen={listen}", env=env
    )
    for each in (start("worker", listen, env=env), master):
        assert "`--allow-env TOKEN` permits it" in each.finish().exited(2).output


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
