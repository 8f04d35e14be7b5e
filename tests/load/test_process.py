"""How the real load process starts and ends."""

import os
import signal
import time

import psutil
import pytest

from chaos.load.job import Job
from chaos.recording.requests import Outcome
from chaos.spec.load import Load


def test_a_job_survives_its_line():
    load = Load.model_validate(
        {"stages": [{"duration": "1m1us", "to": "0.1/s"}], "requests": [{"body": "é\n", "status": [200]}]}
    )
    job = Job(load=load, duration=0.1, seed=-1, address="::1", port=80, host="shop")
    assert job.to_line().count(b"\n") == 1
    assert Job.from_line(job.to_line()) == job


@pytest.mark.parametrize("prepared", [False, True])
@pytest.mark.slow
def test_closing_stdin_before_the_start_sends_nothing(serve, child, prepared):
    server = serve(None)
    load = child(server.port, 60, rate="100/s")
    if prepared:
        load.prepare()
    load.process.stdin.close()

    assert (len(load.finish()), server.connections) == (0, 0)


@pytest.mark.slow
def test_closing_stdin_abandons_what_is_in_flight_and_ctrl_c_is_left_to_the_parent(serve, child):
    server = serve(lambda call: call.ignore())
    load = child(server.port, 600, rate="100/s", retries=3).start()
    load.process.send_signal(signal.SIGINT)
    server.wait_for_calls(5)
    load.process.stdin.close()
    results = load.finish()

    assert len(results) >= 5
    assert {(result.outcome, result.attempts) for result in results} == {(Outcome.ABANDONED, 1)}


@pytest.mark.slow
def test_results_arrive_during_the_run_and_closing_stdout_ends_it(serve, child):
    load = child(serve(lambda call: call.reply()).port, 600, rate="20/s").start()
    assert load.read(1).outcome == Outcome.GOOD
    load.process.stdout.close()
    load.finish()


@pytest.mark.slow
def test_sending_goes_on_while_nobody_reads_the_results(serve, child):
    # 3,000 results are more than the 64 KiB that a pipe holds.
    server = serve(lambda call: call.reply(200, "Connection: close\r\n"))
    load = child(server.port, 1.5, rate="2000/s").start()
    server.wait_for_calls(3000)

    assert len(load.finish()) == 3000


@pytest.mark.slow
def test_locusts_settings_and_proxies_are_ignored_and_no_port_is_opened(serve, child, tmp_path):
    server, proxy = serve(lambda call: call.reply()), serve(None)
    (tmp_path / "locust.conf").write_text("users = nonsense")
    (tmp_path / "locust.py").write_text("raise SystemExit(9)")
    proxies = dict.fromkeys(["HTTP_PROXY", "http_proxy"], f"http://127.0.0.1:{proxy.port}")
    env = {**os.environ, **proxies, "LOCUST_PLAYWRIGHT": "1", "GEVENT_LOOP": "nonsense"}
    load = child(server.port, 600, rate="20/s", env=env, cwd=tmp_path).start()

    assert load.read(1).outcome == Outcome.GOOD
    assert {peer.raddr for peer in psutil.Process(load.process.pid).net_connections()} == {
        ("127.0.0.1", server.port)
    }
    assert proxy.connections == 0


@pytest.mark.slow
def test_an_unexpected_exception_is_never_swallowed(serve, child):
    # In a Locust task, and in callbacks of a timer, the parser and a socket.
    places = [
        "load.pacer.Pacer.run",
        "client.pool.Client.send",
        "client.http1.ResponseReader.on_header",
        "load.channel.ResultWriter.write",
    ]
    port, prelude = serve(lambda call: call.reply()).port, "import locust, chaos.load.open_loop; chaos."
    loads = [
        child(port, 600, rate="100/s", prelude=f"{prelude}{place} = lambda *_, **__: 1 / 0")
        for place in places
    ]

    for load in loads:
        load.start().finish(code=1)
        assert "ZeroDivisionError" in load.stderr


@pytest.mark.slow
def test_a_header_from_the_environment_is_sent_and_never_shown(serve, child):
    server = serve(lambda call: call.reply())
    requests = [{"headers_from_env": {"Authorization": "TOKEN"}}]
    good, bad = (
        child(server.port, 0.01, rate="100/s", requests=requests, env={**os.environ, "TOKEN": token})
        for token in ("Bearer sesame", "Bearer\nsesame")
    )

    assert good.start().finish().outcome.tolist() == [Outcome.GOOD]
    assert [call.headers["authorization"] for call in server.calls] == ["Bearer sesame"]
    assert bad.refusal() == "headers_from_env.Authorization: TOKEN holds a line break or control character.\n"


@pytest.mark.slow
def test_a_change_that_comes_together_with_the_zero_is_not_lost(serve, child):
    load = child(serve(lambda call: call.reply()).port, 0.6, rate="10/s").prepare()
    shorter = load.job.model_copy(update={"duration": 0.3})
    load.tell(f"{time.monotonic() + 0.1}\n".encode() + shorter.to_line())

    assert len(load.finish()) == 3
