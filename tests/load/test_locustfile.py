"""Users' own files on the real locustfile process."""

import os
import time
from collections import Counter

import psutil
import pytest

from chaos.load.job import GAVE_UP
from chaos.recording.results import Outcome
from chaos.spec.headers import DEGRADED_HEADER

slow = pytest.mark.slow
# Long enough for the users to start on a busy machine.
BRIEF = 0.4


def answer(call):
    if call.path.startswith("/hang"):
        call.ignore()
    elif call.path == "/close":
        call.close()
    elif call.path == "/moved":
        call.reply(302, f"Location: http://{call.headers['host']}/200\r\n")
    else:
        fields = {"/fallback": f"{DEGRADED_HEADER.title()}: 1\r\n", "/login": "Set-Cookie: who=me\r\n"}
        call.reply(int(call.path[1:]) if call.path[1:].isdigit() else 200, fields.get(call.path, ""))


def rows(load, results):
    return list(zip(load.names(results), results.outcome.tolist(), results.status.tolist(), strict=True))


@pytest.mark.parametrize("kind", ["HttpUser", pytest.param("FastHttpUser", marks=slow)])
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
def test_the_file_gets_what_locust_gives_it_and_nothing_from_the_surroundings(serve, locustfile, tmp_path):
    text = """
        import requests
        from paths import FIRST

        @events.init_command_line_parser.add_listener
        def _(parser):
            parser.add_argument("--colour", default="red")
            parser.add_argument("--size", env_var="LOCUST_SIZE")

        for name in ("init", "test_start", "test_stop", "quitting"):
            getattr(events, name).add_listener(lambda name=name, **_: print(name))
        print(random.random())

        class Steps(SequentialTaskSet):
            @task
            def first(self): self.client.get(FIRST)
            @task
            def second(self):
                options = self.user.environment.parsed_options
                requests.get(self.user.host + "/plain")
                self.client.get(f"/{options.colour}-{options.size}")
                raise StopUser

        class Many(HttpUser):
            host, weight, tasks = "http://127.0.0.1:" + os.environ["ELSEWHERE"], 3, [Steps]

        class Few(FastHttpUser):
            wait_time = constant(600)
            @task
            def once(self): self.client.get("/few")
    """
    server, elsewhere = serve(answer), serve(None)
    (tmp_path / "locust.conf").write_text("tags = none")
    env = {**os.environ, "LOCUST_SIZE": "9", "LOCUST_TAGS": "none", "ELSEWHERE": str(elsewhere.port)}
    env |= dict.fromkeys(["HTTP_PROXY", "http_proxy"], f"http://127.0.0.1:{elsewhere.port}")
    env |= dict.fromkeys(["NO_PROXY", "no_proxy"], "")
    beside = {"paths.py": "FIRST = '/first'"}
    load = locustfile(text, server.port, 600, users=4, beside=beside, env=env, cwd=tmp_path).start()
    results = load.read(7)
    states = {each.status for each in psutil.Process(load.process.pid).net_connections()}
    load.process.stdin.close()
    load.finish(quiet=False)

    assert Counter(load.names(results)) == {"/first": 3, "/red-9": 3, "/few": 1}
    # The first number of Python's generator for the seed 1.
    assert load.stderr.split() == ["0.13436424411240122", "init", "test_start", "test_stop", "quitting"]
    assert psutil.CONN_LISTEN not in states
    assert elsewhere.connections == 0


@slow
def test_users_start_at_zero_at_their_spawn_rate(serve, locustfile):
    text = """
        class Shopper(FastHttpUser):
            wait_time = constant(600)
            @task
            def shop(self): self.client.get("/")
    """
    load = locustfile(text, serve(answer).port, 600, users=2, spawn_rate="1/s").start(seconds_ago=-0.2)
    first, second = load.read(2).due

    assert first > 0
    assert second > 0.9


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
def test_https_is_verified_by_name_and_sent_to_the_jobs_address(serve, locustfile, authority):
    text = """
        def shop(user): user.client.get("/")

        class Slow(HttpUser):
            tasks, wait_time = [shop], constant(600)

        class Fast(FastHttpUser):
            tasks, wait_time, insecure = [shop], constant(600), False
    """
    server = serve(answer, authority.context())
    load = locustfile(text, server.port, 600, users=2, job=authority.job).start()

    assert load.read(2).outcome.tolist() == [Outcome.GOOD] * 2
    assert authority.names_asked_for == ["shop.example"] * 3
    assert [call.headers["host"] for call in server.calls] == ["shop"] * 2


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
def test_closing_stdin_abandons_what_is_in_flight_even_if_on_stop_hangs(serve, locustfile):
    text = """
        class Shopper(HttpUser):
            @task
            def shop(self): self.client.get("/hang")
            def on_stop(self): self.client.get("/hang-too")
    """
    server = serve(answer)
    load = locustfile(text, server.port, 600, users=2, timeout="600s").start()
    server.wait_for_calls(2)
    load.process.stdin.close()

    assert rows(load, load.finish()) == [("/hang", Outcome.ABANDONED, 0)] * 2


@slow
def test_closing_stdin_ends_even_a_file_that_never_yields(serve, locustfile):
    text = """
        class Shopper(HttpUser):
            @task
            def shop(self):
                print("blocking")
                gevent.monkey.get_original("time", "sleep")(600)
    """
    load = locustfile(text, serve(None).port, 600).start()
    load.process.stderr.readline()
    load.process.stdin.close()
    load.finish(GAVE_UP)

    assert "kept the load's process from running" in load.stderr


@slow
def test_a_file_that_cannot_run_is_one_line_before_ready(serve, locustfile):
    cases = {
        "beside.py:2: ModuleNotFoundError: No module named 'no_such_module'": "\nimport beside",
        "mine.py:3: SyntaxError: invalid syntax": "\n\ndef (",
        "mine.py:2: SystemExit: 0": "\nsys.exit(0)",
        "mine.py: it has no users": "",
    }
    port, beside = serve(None).port, {"beside.py": "\nimport no_such_module"}
    loads = {said: locustfile(text, port, 1, beside=beside) for said, text in cases.items()}

    for said, load in loads.items():
        [line] = load.refusal().splitlines()
        assert said in line


@slow
def test_a_load_that_falls_short_gives_up_with_the_cause(serve, locustfile):
    cases = [
        ("@task\n def t(self): self.client.get('/'); raise StopUser", 600, "users stopped before the end"),
        ("def on_start(self): 1 / 0", 600, "mine.py:3: ZeroDivisionError"),
        ("def __init__(self, _): 1 / 0", 600, "mine.py:3: ZeroDivisionError"),
        ("@task\n def t(self): self.environment.runner.quit()", 600, "before the end"),
        ("@task\n def t(self): sys.exit(0)", 600, "mine.py:4: SystemExit"),
        ("@task\n def t(self): self.client.get('/', wrong=1)", BRIEF, "mine.py:4: TypeError"),
    ]
    port, text = serve(answer).port, "\nclass Shopper(HttpUser):\n {}\n wait_time = constant(0.1)"
    loads = {locustfile(text.format(body), port, duration): said for body, duration, said in cases}
    for load in loads:
        load.start()

    for load, said in loads.items():
        load.finish(GAVE_UP)
        assert said in load.stderr.splitlines()[-1]


@pytest.mark.parametrize("allowed", [False, pytest.param(True, marks=slow)])
def test_another_host_is_not_even_looked_up_unless_it_is_allowed(serve, locustfile, allowed):
    text = """
        import socket

        def stub_resolver(event, arguments):
            if event.startswith("socket.get") and "invalid" in str(arguments):
                os.write(2, b"looked up")
                raise socket.gaierror("stubbed")
        sys.addaudithook(stub_resolver)

        class Shopper(HttpUser):
            wait_time = constant(600)
            @task
            def shop(self): self.client.get("http://other.invalid/")
    """
    job = {"allowed_hosts": ["other.invalid"] * allowed}
    load = locustfile(text, serve(None).port, BRIEF, job=job).start()
    load.finish(0 if allowed else GAVE_UP, quiet=False)

    assert ("looked up" in load.stderr) == allowed
    assert ("`--allow-host other.invalid`" in load.stderr) != allowed


@slow
def test_an_endless_response_ends_the_load_before_it_fills_the_memory(serve, locustfile):
    def endlessly(call):
        call.send(b"HTTP/1.1 200 OK\r\n\r\n")
        # As good as endless, and bounded in case nothing stops the load.
        for _ in range(1024):
            call.send(bytes(2**20))

    text = """
        import psutil, types
        psutil.virtual_memory = lambda: types.SimpleNamespace(available=2**28)
        class Shopper(HttpUser):
            wait_time = constant(600)
            @task
            def shop(self):
                self.client.get("/")
    """
    load = locustfile(text, serve(endlessly).port, 30).start()
    load.finish(GAVE_UP)

    assert "more memory than the machine had left" in load.stderr
