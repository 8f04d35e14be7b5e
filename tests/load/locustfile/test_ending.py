"""How the process of a user's own file ends, whatever the file does."""

import psutil
import pytest

from chaos.load.job import GAVE_UP
from chaos.recording.requests import Outcome
from tests.drilling import eventually, is_alive
from tests.load.locustfile.shop import answer, rows

slow = pytest.mark.slow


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
        "mine.py:2: test_shop has to take one fixture": "\ndef test_shop(): pass",
        "mine.py:3: KeyError: 'k'": "\nclass Shopper(HttpUser): pass\nevents.init.add_listener(lambda **_: {}['k'])",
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
        ("def on_start(self): 1 / 0", 600, "users stopped before the end"),
        ("def __init__(self, _): 1 / 0", 600, "mine.py:3: ZeroDivisionError"),
        ("@task\n def t(self): self.environment.runner.quit()", 600, "before the end"),
        ("@task\n def t(self): sys.exit(0)", 600, "mine.py:4: SystemExit"),
    ]
    port, text = serve(answer).port, "\nclass Shopper(HttpUser):\n {}\n wait_time = constant(0.1)"
    loads = {locustfile(text.format(body), port, duration): said for body, duration, said in cases}
    for load in loads:
        load.start()

    for load, said in loads.items():
        load.finish(GAVE_UP)
        assert said in load.stderr.splitlines()[-1]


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


@slow
def test_closing_stdin_ends_even_a_file_whose_import_never_does(serve, locustfile):
    load = locustfile("\nprint('importing'); time.sleep(600)", serve(None).port, 600)
    load.tell(load.job.to_line())
    load.process.stderr.readline()
    load.process.stdin.close()

    assert load.process.wait(10) == GAVE_UP


@slow
@pytest.mark.parametrize(("then", "code"), [("gevent", 0), ("blocking", GAVE_UP)])
def test_a_process_that_the_file_started_does_not_outlive_the_load(serve, locustfile, then, code):
    text = f"""
        import subprocess, types
        blocking = types.SimpleNamespace(sleep=gevent.monkey.get_original("time", "sleep"))

        class Shopper(HttpUser):
            @task
            def shop(self):
                print(subprocess.Popen(["sleep", "20"], stderr=subprocess.DEVNULL, stdout=subprocess.DEVNULL).pid)
                {then}.sleep(600)
    """
    load = locustfile(text, serve(None).port, 600).start()
    started = psutil.Process(int(load.process.stderr.readline()))
    load.process.stdin.close()
    load.finish(code)

    assert eventually(lambda: not is_alive(started), 2)


@slow
@pytest.mark.skipif(not psutil.LINUX, reason="only Linux lets a process adopt its descendants' orphans")
def test_a_daemon_that_the_file_started_does_not_outlive_the_load(serve, locustfile):
    text = """
        import subprocess

        class Shopper(HttpUser):
            wait_time = constant(600)
            @task
            def shop(self):
                subprocess.run("sleep 20 >/dev/null 2>&1 & echo $!", shell=True, start_new_session=True)
                print("its parent has exited")
    """
    load = locustfile(text, serve(None).port, 600).start()
    daemon = psutil.Process(int(load.process.stderr.readline()))
    load.process.stderr.readline()
    load.process.stdin.close()
    load.finish()

    assert eventually(lambda: not is_alive(daemon), 2)
