"""What a locustfile's process reports besides its results."""

from hashlib import sha256

import pytest

from chaos.recording.requests import Outcome
from tests.load.locustfile.shop import BRIEF, answer, rows

pytestmark = pytest.mark.slow


def counts(load):
    return {
        (each.file, each.line, each.type): (each.count, each.after_failed_request, each.users_ended)
        for each in load.report.exceptions
    }


def doubts(load, results):
    by_index = {index: (each.doubt, each.place) for each in load.report.doubted for index in each.requests}
    return list(zip(load.names(results), map(by_index.get, results.request.tolist()), strict=True))


def test_an_exception_is_counted_once_with_its_line_wherever_it_is_raised(serve, locustfile):
    text = """
        import beside, logging, threading
        logging.disable()

        class Dies(HttpUser):
            def on_start(self): {}["start"]

        class Steps(TaskSet):
            @task
            def leave(self): raise StopUser
            def on_stop(self): {}["steps"]

        class Nested(HttpUser):
            tasks = [Steps]

        class Lives(HttpUser):
            wait_time = constant(600)
            @task
            def shop(self):
                self.client.get("/")
                gevent.spawn(lambda: {}["greenlet"]).join()
                threading.Thread(target=lambda: {}["thread"]).start()
                gevent.spawn(beside.divide).get()
            def on_stop(self): {}["stop"]

        events.request.add_listener(lambda **_: {}["request"])
        events.quitting.add_listener(lambda **_: {}["quitting"])
    """
    beside = {"beside.py": "def divide():\n    1 / 0"}
    load = locustfile(text, serve(answer).port, BRIEF, users=6, beside=beside).start()
    load.finish(quiet=False)

    # There are two users of each class.
    assert counts(load) == {
        ("mine.py", 6, "KeyError"): (2, 0, 2),
        **{("mine.py", line, "KeyError"): (2, 0, 0) for line in (11, 21, 22, 24, 26)},
        ("mine.py", 27, "KeyError"): (1, 0, 0),
        ("beside.py", 2, "ZeroDivisionError"): (2, 0, 0),
    }


@pytest.mark.parametrize("kind", ["HttpUser", "FastHttpUser"])
def test_an_exception_belongs_to_a_failure_in_its_task_or_to_the_last_request(serve, locustfile, kind):
    text = f"""
        def check(client, path):
            with client.get(path, catch_response=True) as response:
                {{"/200": 1}}[path]

        class Steps(SequentialTaskSet):
            @task
            def failure_earlier_in_the_task(self): self.client.get("/503"); self.client.get("/"); 1 / 0
            @task
            def good_request(self): self.client.get("/"); 1 / 0
            @task
            def fail(self): self.client.get("/close")
            @task
            def no_request_since(self): 1 / 0
            @task
            def block_that_never_works(self):
                with self.client.get("/", catch_response=True): 1 / 0
            @task
            def block_that_works_on_another_response(self): check(self.client, "/200"); check(self.client, "/201")
            @task
            def block_that_asserts(self):
                with self.client.get("/", catch_response=True): assert False
            @task
            def rest(self): time.sleep(600)

        class Shopper({kind}):
            tasks = [Steps]
    """
    load = locustfile(text, serve(answer).port, 1, timeout="500ms").start()
    load.finish(quiet=False)

    follows = {line: after for (_, line, _), (_, after, _) in counts(load).items()}
    assert follows == {8: 1, 10: 0, 14: 1, 17: 0, 4: 1, 22: 1}


@pytest.mark.parametrize("kind", ["HttpUser", "FastHttpUser"])
def test_requests_that_say_nothing_about_the_target_are_told_apart(serve, locustfile, kind):
    server, other = serve(answer), serve(answer)
    text = f"""
        class Shopper({kind}):
            wait_time = constant(600)
            @task
            def shop(self):
                get = self.client.get
                get("/moved")
                get("http://localhost:{server.port}/", name="same")
                get("http://me:SEKRET@127.0.0.1:{other.port}/", name="same")
                events.request.fire(request_type="x", name="custom", response_time=0, response_length=0)
                get("/private/followed")
                get("/private/not-followed", allow_redirects=False)
                with get("/private/tested", allow_redirects=False, catch_response=True) as response:
                    response.success()
                get("/private/logout")
                get("/private/first")
                self.client.post("/login")
                get("/account")
                with get("/account", name="status", catch_response=True) as response:
                    if response.status_code == 200: response.success()
                with get("/account", name="text", catch_response=True) as response:
                    if "Password" in response.text: response.failure("not logged in")
                get("/app?page=cart")
                get("/docs", params={{"a": 1}}, name="slash")
                for path in ("/order", "/buy", "/currency", "/pay", "/registry", "/private/logout"):
                    self.client.post(path)
    """
    load = locustfile(text, server.port, 600).start()
    results = load.read(21)
    load.process.stdin.close()
    load.finish()

    login, welcome = ("redirected", "/login"), ("redirected", "/welcome")
    assert doubts(load, results) == [
        ("/moved", ("redirected", "/200")),
        ("same", None),
        ("same", ("other_server", f"http://127.0.0.1:{other.port}")),
        ("custom", ("custom_client", "")),
        ("/private/followed", login),
        ("/private/not-followed", login),
        ("/private/tested", None),
        ("/private/logout", login),
        ("/private/first", login),
        ("/login", None),
        ("/account", welcome),
        ("status", welcome),
        ("text", None),
        ("/app?page=cart", ("redirected", "/app")),
        ("slash", None),
        ("/order", None),
        ("/buy", welcome),
        ("/currency", None),
        ("/pay", welcome),
        ("/registry", login),
        ("/private/logout", None),
    ]
    assert load.report.expected_logins == ["/private/first"]


def test_the_files_that_it_read_are_reported_and_not_those_of_libraries_or_its_own_output(serve, locustfile):
    text = """
        import csv, importlib, mimetypes, sqlite3, subprocess
        os.chdir(os.path.dirname(__file__))
        mimetypes.init()
        subprocess.run([sys.executable, "-m", "compileall", "-q", "cached.py"])
        importlib.import_module("cached")
        sqlite3.connect("shop.db")
        open("log", "w").close(); open("log").close()

        class Shopper(HttpUser):
            wait_time = constant(600)
            @task
            def shop(self): self.client.get(open("paths.csv").read())
    """
    beside = {"cached.py": "", "shop.db": "", "paths.csv": "/200", "unread.csv": ""}
    load = locustfile(text, serve(answer).port, BRIEF, beside=beside).start()
    load.finish()

    read = ["cached.py", "paths.csv", "shop.db"]
    assert load.report.files_read == [f"{name} {sha256(beside[name].encode()).hexdigest()}" for name in read]


def test_a_custom_client_is_seen_to_connect_to_the_target_even_from_c(serve, locustfile):
    text = """
        import ctypes, socket, struct
        def from_python(port): socket.create_connection(("127.0.0.1", port)).close()
        def from_c(port):
            address = struct.pack("=H", socket.AF_INET) + struct.pack("!H4B8x", port, 127, 0, 0, 1)
            libc = ctypes.CDLL(None)
            assert libc.connect(libc.socket(socket.AF_INET, socket.SOCK_STREAM, 0), address, 16) == 0

        class Custom(User):
            wait_time = constant(600)
            @task
            def call(self):
                with events.request.measure("x", "call"): {}({})
    """
    port, other = serve(None).port, serve(None).port
    cases = [(how, to) for how in ("from_python", "from_c") for to in (port, other)]
    loads = [locustfile(text.format(*case), port, BRIEF) for case in cases]

    assert [load.start().finish().outcome.tolist() for load in loads] == [[Outcome.GOOD]] * 4
    assert [load.report.connected for load in loads] == [True, False, True, False]


def test_pytest_functions_are_users_that_outlive_a_failed_assert(serve, locustfile):
    text = """
        def test_slow(session):
            time.sleep(0.05)
            assert session.get("/503").status_code == 200

        def test_fast(fastsession):
            time.sleep(0.05)
            fastsession.get("/")
    """
    beside = {"pytest.ini": "[pytest]\naddopts = -p no:locust --meshdrill"}
    load = locustfile(text, serve(answer).port, 1, users=2, beside=beside).start()
    results = load.finish(quiet=False)
    failures = rows(load, results).count(("/503", Outcome.BAD_STATUS, 503))

    assert set(load.names(results)) == {"/", "/503"}
    assert failures > 1
    assert counts(load) == {("mine.py", 4, "AssertionError"): (failures, failures, 0)}


def test_the_exit_code_is_what_locust_would_exit_with(serve, locustfile):
    text = """
        class Shopper(HttpUser):
            wait_time = constant(600)
            @task
            def shop(self): self.client.get("/")

        @events.quitting.add_listener
        def _(environment): {}
        events.quit.add_listener(lambda exit_code: print(exit_code))
    """
    cases = {"environment.process_exit_code = 7": 7, "sys.exit('too slow')": 1, "pass": 0}
    port = serve(answer).port
    loads = {locustfile(text.format(body), port, BRIEF): code for body, code in cases.items()}

    for load, code in loads.items():
        load.start().finish(quiet=False)
        assert (load.report.exit_code, int(load.stderr), load.report.quitting_is_pending) == (
            code,
            code,
            False,
        )


def test_an_exception_in_on_stop_belongs_to_the_request_that_hung_in_on_start(serve, locustfile):
    text = """
        class Shopper(HttpUser):
            def on_start(self): self.token = self.client.get("/hang").text
            def on_stop(self): self.token
    """
    load = locustfile(text, serve(answer).port, BRIEF, timeout="100ms").start()

    assert load.finish(quiet=False).outcome.tolist() == [Outcome.TIMEOUT]
    assert counts(load) == {("mine.py", 4, "AttributeError"): (1, 1, 0)}
