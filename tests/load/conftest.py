"""The real load process, and loopback servers for it to call."""

import json
import socket
import ssl
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

import numpy as np
import pytest
import trustme

from chaos.load.job import NOT_STARTED, READY, Job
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
    def __init__(self, answer, tls=None):
        self.answer = answer
        self.tls = tls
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
        with suppress(OSError):
            self._answer_all(self.tls.wrap_socket(connection, server_side=True) if self.tls else connection)

    def _answer_all(self, connection):
        with connection, connection.makefile("rb") as stream:
            while line := stream.readline():
                fields = iter(lambda: stream.readline().decode().strip(), "")
                headers = {name.lower(): value for name, value in (field.split(": ", 1) for field in fields)}
                call = Call(connection, stream, line.decode().strip(), headers)
                self.calls.append(call)
                self.answer(call)


class Authority:
    """`job` has what a job needs to trust its certificates for shop.example."""

    def __init__(self, folder):
        self._ca = trustme.CA()
        self._ca.cert_pem.write_to_path(folder / "ca.pem")
        self.job = {"tls_name": "shop.example", "ca_file": str(folder / "ca.pem")}
        self.names_asked_for = []

    def context(self, name="shop.example"):
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.sni_callback = lambda _, asked, __: self.names_asked_for.append(asked)
        self._ca.issue_cert(name).configure_cert(context)
        return context


class Child:
    def __init__(self, port, duration, *, prelude=None, env=None, cwd=None, job=None, **load):
        load = Load.model_validate({"timeout": "30s", **load})
        job = {"seed": 1, "address": "127.0.0.1", "host": "shop", **(job or {})}
        self.job = Job(load=load, duration=duration, port=port, **job)
        module = "chaos.load.locustfile" if load.locustfile else "chaos.load"
        run = f"import runpy; runpy.run_module('{module}', run_name='__main__')"
        arguments = ["-c", f"{prelude}\n{run}"] if prelude else ["-m", module]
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

    def refusal(self, code=NOT_STARTED):
        """What it says in place of READY."""
        self.tell(self.job.to_line())
        assert len(self.finish(code)) == 0
        return self.stderr

    def names(self, results):
        names = [json.loads(line) for line in Path(self.job.names_file).read_text().splitlines()]
        return [names[index] for index in results.request]

    def start(self, seconds_ago=-0.02):
        self.prepare()
        self.zero = time.monotonic() - seconds_ago
        self.tell(f"{self.zero}\n".encode())
        return self

    def read(self, number):
        return np.frombuffer(self.process.stdout.read(number * RESULT.size), RECORD).view(np.recarray)

    def finish(self, code=0, quiet=True):
        """The remaining results, by the time they were due."""
        data = b"" if self.process.stdout.closed else self.process.stdout.read()
        self.stderr = self.process.stderr.read().decode()
        assert self.process.wait() == code, self.stderr
        assert code or not quiet or not self.stderr, self.stderr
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


@pytest.fixture
def authority(tmp_path):
    return Authority(tmp_path)


@pytest.fixture
def locustfile(child, tmp_path_factory):
    """Makes the process for a file of this text, which follows one line of imports."""

    def make(text, port, duration, *, job=None, beside=None, users=1, **keywords):
        folder = tmp_path_factory.mktemp("locustfile")
        imports = "import gevent, os, random, sys, time; from locust import *; from locust.exception import *"
        for name, content in {"mine.py": imports + dedent(text), **(beside or {})}.items():
            (folder / name).write_text(content)
        job = {"names_file": str(folder / "names"), **(job or {})}
        return child(port, duration, job=job, locustfile=str(folder / "mine.py"), users=users, **keywords)

    return make
