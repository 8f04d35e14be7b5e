"""A load that workers share, and what they sent of it."""

import os

import numpy as np

from chaos.load.schedule import arrivals
from chaos.load.workers.options import KEY_VARIABLE
from tests.drilling import (
    write_attached,
)

KEY = "0123456789abcdef" * 2
KEYED = os.environ | {KEY_VARIABLE: KEY}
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


def on(server, folder, **keys):
    return write_attached(folder, {"url": f"http://127.0.0.1:{server.port}"}, **keys)


def sent(recording):
    results = np.sort(recording.results, order="due")
    return list(zip(results["due"].tolist(), results["request"].tolist(), strict=True))


def scheduled(recording):
    return list(arrivals(recording.manifest.load, recording.manifest.duration, recording.manifest.seed))
