"""What a user's own file is given, and where its requests may go."""

import os
from collections import Counter

import psutil
import pytest

from chaos.load.job import GAVE_UP
from chaos.recording.requests import Outcome
from tests.load.locustfile.shop import BRIEF, answer

pytestmark = pytest.mark.slow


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


def test_https_is_verified_by_name_and_sent_to_the_jobs_address(serve, locustfile, authority):
    text = """
        def shop(user): user.client.get("/")

        class Slow(HttpUser):
            tasks, wait_time = [shop], constant(600)

        class Fast(FastHttpUser):
            tasks, wait_time = [shop], constant(600)

            def on_stop(self):
                [client] = self.client.client.clientpool.clients.values()
                context = client._connection_pool.ssl_context
                print(context.check_hostname, context.verify_mode.name)
    """
    server = serve(answer, authority.context())
    load = locustfile(text, server.port, 600, users=2, job=authority.job).start()

    assert load.read(2).outcome.tolist() == [Outcome.GOOD] * 2
    assert authority.names_asked_for == ["shop.example"] * 3
    assert [call.headers["host"] for call in server.calls] == ["shop"] * 2
    load.process.stdin.close()
    load.finish(quiet=False)
    assert load.stderr.split() == ["True", "CERT_REQUIRED"]


@pytest.mark.parametrize("allowed", [False, True])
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
