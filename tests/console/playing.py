"""A game day under way, and its API."""

import http.client
import json
import re
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

from tests.drilling import Running, eventually


class Player:
    def __init__(self, link):
        self.link, parts = link, urlsplit(link)
        self.address, self.token = parts.netloc, parts.fragment
        # Every answer that this role was given.
        self.heard = ""

    def ask(self, path, body=None, **headers):
        with closing(http.client.HTTPConnection(self.address, timeout=60)) as connection:
            content = body if body is None or isinstance(body, bytes) else json.dumps(body)
            headers = {"Authorization": f"Bearer {self.token}"} | headers
            connection.request("GET" if body is None else "POST", f"/api/{path}", content, headers)
            response = connection.getresponse()
            text = response.read().decode()
        self.heard += text
        return response.status, json.loads(text)

    def send(self, path, **body):
        status, answer = self.ask(path, body)
        assert status == 200, answer

    def act(self, type, **keys):
        self.send("act", action={"type": type, **keys})

    @property
    def state(self):
        return self.ask("state")[1]

    def waits_until(self, condition):
        assert eventually(lambda: condition(self.state), seconds=20), self.state

    def waits(self, seconds):
        until = self.state["t"] + seconds
        self.waits_until(lambda state: state["t"] >= until)


@contextmanager
def game_day(folder, *arguments):
    """Gives the command, the facilitator and a responder."""
    with Running(folder, "drill", "--longest=3m", *arguments) as running:
        running.wait_for("Ctrl-C")
        yield running, *map(Player, re.findall(r"http://\S+/#\S+", running.output))
