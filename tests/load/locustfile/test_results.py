"""What is recorded of the requests of a user's own file."""

import time

import pytest

from chaos.recording.requests import Outcome
from tests.load.locustfile.shop import BRIEF, answer, rows

slow = pytest.mark.slow


@slow
@pytest.mark.parametrize("kind", ["HttpUser", "FastHttpUser"])
def test_each_request_is_one_result_with_locusts_name_and_judgement(serve, locustfile, kind):
    text = f"""
        class Shopper({kind}):
            wait_time = constant(600)

            def on_start(self):
                print("hello"); os.write(1, b"hello"); assert sys.stdin.read() == ""
                self.client.get("/login")

            @task
            def shop(self):
                self.client.get("/503", name="named", headers={{"Host": "own"}})
                self.client.get("/fallback")
                self.client.get("/moved")
                with self.client.get("/404", catch_response=True) as response:
                    response.success()
                with self.client.get("/201", catch_response=True) as response:
                    response.failure("wrong")
                self.client.get("/close")
                self.environment.events.request.fire(
                    request_type="x", name="custom", response_time=None, response_length=0
                )
                with self.client.get("/202", catch_response=True) as response:
                    response.json()
    """
    server = serve(answer)
    load = locustfile(text, server.port, 600).start()
    results = load.read(9)
    load.process.stdin.close()

    assert len(load.finish(quiet=False)) == 0
    assert rows(load, results) == [
        ("/login", Outcome.GOOD, 200),
        ("named", Outcome.BAD_STATUS, 503),
        ("/fallback", Outcome.GOOD, 200),
        ("/moved", Outcome.GOOD, 200),
        ("/404", Outcome.GOOD, 404),
        ("/201", Outcome.BAD_STATUS, 201),
        ("/close", Outcome.BROKEN, 0),
        ("custom", Outcome.GOOD, 0),
        # Its block raised, so Locust fired no event.
        ("/202", Outcome.BAD_STATUS, 202),
    ]
    assert results.degraded.nonzero()[0].tolist() == [2]
    assert [call.headers["host"] for call in server.calls[:5]] == ["shop", "own", "shop", "shop", "shop"]
    assert server.calls[2].headers["cookie"] == "who=me"
    # The redirect named the Host header's host.
    assert (server.calls[4].path, server.calls[4].headers["cookie"]) == ("/200", "who=me")


@slow
def test_a_request_that_hangs_is_a_timeout_from_its_real_start_on_any_client(serve, locustfile):
    text = """
        import requests

        class Slow(HttpUser):
            @task
            def hang(self): self.client.get("/hang", params={"a": 1})
            def on_stop(self): print("stopped")

        class Fast(FastHttpUser):
            @task
            def hang(self): self.client.get("/hang-fast")

        class Measured(User):
            @task
            def hang(self):
                with self.environment.events.request.measure("x", "measured"):
                    requests.get(self.host + "/hang")

        class Custom(User):
            @task
            def hang(self): requests.get(self.host + "/hang")

        class Asleep(User):
            @task
            def think(self): time.sleep(600)

        events.test_stop.add_listener(lambda **_: print("over"))
    """
    seen = []
    server = serve(lambda call: (seen.append(time.monotonic()), call.ignore()))
    load = locustfile(text, server.port, BRIEF, users=5, timeout="100ms").start()
    results = load.finish(quiet=False)

    names = ["(unreported request)", "/hang-fast", "/hang?a=1", "measured"]
    assert sorted(rows(load, results)) == [(name, Outcome.TIMEOUT, 0) for name in names]
    assert all(results.due <= max(seen) - load.zero)
    assert all(results.due + results.latency >= BRIEF + 0.1)
    assert load.stderr.split() == ["stopped", "over"]


@slow
def test_a_late_answer_and_the_files_own_impatience_are_timeouts(serve, locustfile):
    text = """
        class Shopper(HttpUser):
            @task
            def think(self): time.sleep(600)

            def on_start(self):
                self.client.get("/hang-1", timeout=0.01)
                with gevent.Timeout(0.01, False):
                    self.client.get("/hang-2")
                self.client.get("/late")
    """
    server = serve(lambda call: (time.sleep(0.2), answer(call)))
    load = locustfile(text, server.port, 1, timeout="100ms").start()
    results = load.finish()

    expected = [("/hang-1", 0), ("/hang-2", 0), ("/late", 200)]
    assert rows(load, results) == [(name, Outcome.TIMEOUT, status) for name, status in expected]
    assert results.latency[2] >= 0.2


@slow
def test_a_task_that_never_returns_loses_no_request_and_abandons_none(serve, locustfile):
    text = """
        class Shopper(FastHttpUser):
            @task
            def shop(self):
                while True: self.client.get("/")
    """
    server = serve(answer)
    results = locustfile(text, server.port, BRIEF, users=3, timeout="1s").start().finish()

    assert set(results.outcome) == {Outcome.GOOD}
    assert len(server.calls) - 3 <= len(results) <= len(server.calls)


@slow
def test_a_shape_decides_the_users_and_those_it_stops_keep_their_hung_requests(serve, locustfile):
    text = """
        class Shopper(HttpUser):
            @task
            def shop(self): self.client.get("/hang")

        class Burst(LoadTestShape):
            def tick(self): return (3 if self.get_run_time() < 0.5 else 0), 100
    """
    load = locustfile(text, serve(answer).port, 600, timeout="100ms").start()
    results = load.read(3)
    load.process.stdin.close()

    assert results.outcome.tolist() == [Outcome.TIMEOUT] * 3
    assert len(load.finish()) == 0


@slow
def test_a_task_that_hogs_the_process_shows_as_lateness(serve, locustfile):
    text = """
        class Shopper(HttpUser):
            @task
            def shop(self):
                gevent.monkey.get_original("time", "sleep")(0.3)
                time.sleep(0.1)
                self.client.get("/")
    """
    assert locustfile(text, serve(answer).port, 600).start().read(1).lateness >= 0.25


@slow
@pytest.mark.parametrize("kind", ["HttpUser", "FastHttpUser"])
def test_a_redirect_that_cannot_be_followed_is_a_failure_and_is_not_dropped(serve, locustfile, kind):
    places = ["http://[", "http://127.0.0.1:port/", "gopher://127.0.0.1/"]
    text = f"""
        from contextlib import suppress

        class Shopper({kind}):
            @task
            def think(self): time.sleep(600)

            def on_start(self):
                for path in ("/0", "/1", "/2"):
                    with suppress(Exception):
                        self.client.get(path)
                self.client.get("/last")
    """

    def redirect(call):
        call.reply(
            302, f"Location: {places[int(call.path[1:])]}\r\n"
        ) if call.path != "/last" else call.reply()

    load = locustfile(text, serve(redirect).port, BRIEF, timeout="1s").start()
    recorded = [(name, outcome == Outcome.GOOD) for name, outcome, _ in rows(load, load.finish())]

    assert recorded == [("/0", False), ("/1", False), ("/2", False), ("/last", True)]
