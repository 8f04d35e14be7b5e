"""When the real load process sends, and what it records."""

import signal
import threading
import time

import numpy as np
import pytest

from chaos.load.job import GAVE_UP
from chaos.load.schedule import arrivals
from chaos.recording.requests import Outcome
from chaos.spec.headers import DEGRADED_HEADER

pytestmark = pytest.mark.slow


def test_there_is_one_result_for_each_arrival_and_none_is_sent_early(serve, child):
    seen = []
    server = serve(lambda call: (seen.append(time.monotonic()), call.reply()))
    load = child(server.port, 0.3, rate="300/s", arrivals="poisson", requests=[{}, {"weight": 2}]).start()
    results = load.finish()

    assert results[["due", "request"]].tolist() == list(arrivals(load.job.load, 0.3, load.job.seed))
    assert all(np.sort(seen) >= load.zero + results.due)
    assert all(results.lateness >= 0)
    assert all(results.latency >= results.lateness)


def test_a_stalled_server_gets_every_request_and_each_is_timed_from_when_it_was_due(serve, child):
    # Nothing is answered until all 100 have arrived, which no closed loop would live to see.
    released = []
    stall = threading.Barrier(100, action=lambda: released.append(time.monotonic()))
    load = child(serve(lambda call: (stall.wait(30), call.reply())).port, 1, rate="100/s").start()
    results = load.finish()
    exited = time.monotonic() - load.zero

    assert results.outcome.tolist() == [Outcome.GOOD] * 100
    for percent in (50, 90, 99):
        # Of 100 requests 10 ms apart, the one at this percentile was due this long after zero.
        due = 1.005 - percent / 100
        latency = np.percentile(results.latency, percent, method="inverted_cdf")
        assert released[0] - load.zero - due <= latency <= exited - due


def test_a_user_reloads_until_an_attempt_is_good_and_only_the_last_one_is_recorded(serve, child):
    answers = iter(
        [
            lambda call: call.reply(503, f"{DEGRADED_HEADER}: 1\r\n"),
            lambda call: call.close(),
            lambda call: (time.sleep(0.1), call.reply(201)),
        ]
    )
    server = serve(lambda call: next(answers)(call))
    [result] = child(server.port, 0.01, rate="100/s", retries=5).start().finish()

    assert (result.outcome, result.status, result.attempts, result.degraded) == (Outcome.GOOD, 201, 3, False)
    assert result.latency >= 0.1


def test_each_attempt_has_its_own_timeout_and_closes_its_connection(serve, child):
    server = serve(lambda call: call.ignore())
    [result] = child(server.port, 0.01, rate="100/s", timeout="100ms", retries=2).start().finish()
    server.wait_for_calls(3)

    assert (result.outcome, result.status, result.attempts) == (Outcome.TIMEOUT, 0, 3)
    assert result.latency >= 0.3
    assert server.connections == 3


def test_an_attempt_on_a_used_connection_gets_its_whole_timeout(serve, child):
    server = serve(lambda call: call.ignore() if server.calls[1:] else (time.sleep(0.2), call.reply(503)))
    [result] = child(server.port, 0.01, rate="100/s", timeout="400ms", retries=1).start().finish()

    assert result.outcome == Outcome.TIMEOUT
    assert result.latency >= 0.6


def test_a_late_start_shows_as_lateness_and_uses_up_the_first_timeout(serve, child):
    server = serve(lambda call: call.reply())
    results = child(server.port, 0.1, rate="100/s", timeout="100ms").start(seconds_ago=0.3).finish()

    assert results.outcome.tolist() == [Outcome.TIMEOUT] * 10
    assert all(results.lateness >= 0.3 - results.due)


def test_running_out_of_descriptors_is_not_blamed_on_the_server(serve, child):
    server = serve(lambda call: call.ignore())
    limit = "import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (32, 64))"
    load = child(server.port, 0.1, rate="1000/s", retries=1, prelude=limit).start()
    unsent = load.read(100 - 64)
    load.process.stdin.close()
    rest = load.finish()

    assert set(unsent.outcome) == {Outcome.UNSENT}
    assert 32 < sum(rest.outcome == Outcome.ABANDONED) < 64


def test_a_load_that_was_paused_for_over_two_seconds_gives_up_whether_sending_or_draining(serve, child):
    loads = []
    for duration in (60, 0.01):
        server = serve(lambda call: call.ignore())
        loads.append(child(server.port, duration, rate="100/s").start())
        server.wait_for_calls(1)
        loads[-1].process.send_signal(signal.SIGSTOP)
    time.sleep(2.2)

    for load in loads:
        load.process.send_signal(signal.SIGCONT)
        assert set(load.finish(GAVE_UP).outcome) == {Outcome.ABANDONED}
        assert "behind its schedule" in load.stderr


def test_a_load_that_cannot_keep_up_says_how_late_it_was_and_gives_up(serve, child):
    server = serve(None)
    server.close()
    results = child(server.port, 60, rate="1000000/s").start(seconds_ago=1.5).finish(GAVE_UP)

    assert np.allclose(results.due, (np.arange(len(results)) + 0.5) / 1e6)
    assert all((results.lateness >= 1.5 - results.due) & (results.lateness <= 2))


def test_it_sends_although_whoever_started_it_had_blocked_alarms(serve, child):
    blocking = "import signal; signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGALRM])"
    load = child(serve(lambda call: call.reply()).port, 0.1, rate="100/s", prelude=blocking).start()
    assert load.finish().outcome.tolist() == [Outcome.GOOD] * 10
