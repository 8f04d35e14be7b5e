"""The real load process, and loopback servers for it to call."""

import socket
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, suppress
from dataclasses import dataclass

import numpy as np
import pytest

from chaos.load.job import READY, Job
from chaos.recording.results import FIELDS, RESULT
from chaos.spec.load import Load

RECORD = np.dtype([(name, f"<{code}") for name, code in FIELDS.items()])


@dataclass(eq=False)
class Call:
    """A request as the server read it. Its body is read only on demand."""

    socket: socket.socket
    stream: object
    line: str
    headers: dict

    @property
    def path(self):
        return self.line.split()[1]

    def body(self):
        return self.stream.read(int(self.headers.get("content-length", 0)))

    def send(self, data):
        self.socket.sendall(data)

    def reply(self, status=200, fields=""):
        self.send(f"HTTP/1.1 {status} X\r\nContent-Length: 2\r\n{fields}\r\nhi".encode())

    def close(self):
        self.socket.shutdown(socket.SHUT_RDWR)

    def ignore(self):
        """Returns when the client closes."""
        self.stream.read()


class Server:
    def __init__(self, answer):
        self.answer = answer
        self.calls = []
        self.connections = 0
        self.listener = socket.create_server(("127.0.0.1", 0), backlog=1024)
        self.port = self.listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def wait_for_calls(self, number):
        deadline = time.monotonic() + 30
        while len(self.calls) < number:
            assert time.monotonic() < deadline
            time.sleep(0.005)

    def close(self):
        with suppress(OSError):
            self.listener.shutdown(socket.SHUT_RDWR)
        self.listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                connection, _ = self.listener.accept()
                self.connections += 1
                threading.Thread(target=self._serve, args=[connection], daemon=True).start()

    def _serve(self, connection):
        with suppress(OSError), connection, connection.makefile("rb") as stream:
            while line := stream.readline():
                fields = iter(lambda: stream.readline().decode().strip(), "")
                headers = {name.lower(): value for name, value in (field.split(": ", 1) for field in fields)}
                call = Call(connection, stream, line.decode().strip(), headers)
                self.calls.append(call)
                self.answer(call)


class Child:
    def __init__(self, port, duration, *, prelude=None, env=None, cwd=None, **load):
        load = Load.model_validate({"timeout": "30s", **load})
        self.job = Job(load=load, duration=duration, seed=1, address="127.0.0.1", port=port, host="shop")
        module = "import runpy; runpy.run_module('chaos.load', run_name='__main__')"
        arguments = ["-c", f"{prelude}\n{module}"] if prelude else ["-m", "chaos.load"]
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        self.process = subprocess.Popen([sys.executable, "-P", *arguments], env=env, cwd=cwd, **pipes)
        # Turns a hang into a failure.
        self._watchdog = threading.Timer(60, self.process.kill)
        self._watchdog.start()

    def tell(self, data):
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def prepare(self):
        self.tell(self.job.to_line())
        assert self.process.stdout.read(1) == READY, self.process.stderr.read().decode()
        return self

    def start(self, seconds_ago=-0.02):
        self.prepare()
        self.zero = time.monotonic() - seconds_ago
        self.tell(f"{self.zero}\n".encode())
        return self

    def read(self, number):
        return np.frombuffer(self.process.stdout.read(number * RESULT.size), RECORD).view(np.recarray)

    def finish(self, code=0):
        """The remaining results, by the time they were due."""
        data = b"" if self.process.stdout.closed else self.process.stdout.read()
        self.stderr = self.process.stderr.read().decode()
        assert self.process.wait() == code, self.stderr
        assert code or not self.stderr
        return np.sort(np.frombuffer(data, RECORD), order="due").view(np.recarray)

    def close(self):
        self._watchdog.cancel()
        with self.process:
            self.process.kill()


def _closed_afterwards(kind):
    def make(*arguments, **keywords):
        made = kind(*arguments, **keywords)
        stack.callback(made.close)
        return made

    with ExitStack() as stack:
        yield make


@pytest.fixture
def serve():
    yield from _closed_afterwards(Server)


@pytest.fixture
def child():
    yield from _closed_afterwards(Child)
