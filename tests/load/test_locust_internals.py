"""The load uses private parts of Locust, so only the releases that are known to have them may be installed."""

import re
import tomllib
from importlib.metadata import distribution
from pathlib import Path

import pytest


@pytest.mark.parametrize("package", ["locust", "geventhttpclient"])
def test_no_minor_release_is_allowed_after_the_one_that_the_tests_run_on(package):
    major, minor = map(int, distribution(package).version.split(".")[:2])
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    [requirement] = (each for each in project["dependencies"] if re.match(rf"{package}\b", each))
    assert requirement.endswith(f",<{major}.{minor + 1}")


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("clients.py", "def _build_url("),
        ("clients.py", "_preloaded_ssl_context ="),
        ("clients.py", "self._manual_result = True"),
        ("clients.py", "request_meta"),
        ("contrib/fasthttp.py", "def _build_url("),
        ("contrib/fasthttp.py", "self._manual_result = True"),
        ("contrib/fasthttp.py", "def insecure_ssl_context_factory("),
        ("env.py", "def _create_runner("),
        ("event.py", "self._handlers ="),
        ("event.py", "logging.error("),
        ("runners.py", "def _send_stats("),
        ("runners.py", "rpc.Client("),
        ("runners.py", "rpc.Server("),
        ("runners.py", "inspect.stack("),
        # A subclass switches these off. If one had a new name, it would be on again and nothing would fail.
        ("runners.py", "def check_stopped("),
        ("runners.py", "def heartbeat_timeout_checker("),
        ("runners.py", "def heartbeat_worker("),
        ("runners.py", "def logs_reporter("),
        ("runners.py", "def monitor_cpu_and_memory("),
        ("user/task.py", "def execute_next_task("),
        ("user/task.py", "logging.error("),
        ("user/users.py", "self._state = LOCUST_STATE_STOPPING"),
        ("util/load_locustfile.py", "def load_locustfile_pytest("),
    ],
)
def test_locust_has_each_private_part_that_the_load_uses(file, text):
    # It is read as text, because importing Locust would patch the test process.
    assert text in distribution("locust").locate_file(f"locust/{file}").read_text()


def test_geventhttpclient_keeps_the_original_request_of_a_redirect():
    source = distribution("geventhttpclient").locate_file("geventhttpclient/useragent.py").read_text()
    assert "resp._request = req._snapshot()" in source
