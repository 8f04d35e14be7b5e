"""Runs the real command in a folder of its own, as a user would."""

import json
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil

from chaos.recording.saved_run import SavedRun
from chaos.spec import yaml12

MESHDRILL = [sys.executable, "-m", "chaos"]
_LONGEST_COMMAND = 300


def virtual_service(host, **rule):
    spec = {"hosts": [host], "http": [{"route": [{"destination": {"host": host}}], **rule}]}
    return _resource("VirtualService", host, spec)


def destination_rule(host, **traffic_policy):
    return _resource("DestinationRule", host, {"host": host, "trafficPolicy": traffic_policy})


def _resource(kind, name, spec):
    return {"apiVersion": "networking.istio.io/v1", "kind": kind, "metadata": {"name": name}, "spec": spec}


def write_experiment(folder, *, services=None, policies=(), target=None, **keys):
    """A two-second drill on one service, `api`, unless the keys say otherwise."""
    services = services or {"api": {}}
    experiment = {
        "target": {"name": "test", "entry": next(iter(services)), "services": services, **(target or {})},
        "duration": "2s",
        "load": {"rate": "50/s"},
        "expect": [{"signal": "requests", "at_least": 1}],
        **keys,
    }
    folder.mkdir(exist_ok=True)
    if policies:
        (folder / "istio.yaml").write_text("---\n".join(map(yaml12.dump, policies)))
        experiment["policies"] = ["istio.yaml"]
    (folder / "drill.yaml").write_text(yaml12.dump(experiment))
    return "drill.yaml"


def write_attached(folder, attach, target=None, **keys):
    experiment = {
        "target": {"attach": attach, **(target or {})},
        "duration": "2s",
        "load": {"rate": "40/s"},
        "expect": measuring("requests"),
        **keys,
    }
    (folder / "drill.yaml").write_text(yaml12.dump(experiment))
    return "drill.yaml"


@dataclass
class Ran:
    code: int
    output: str
    cwd: Path

    @property
    def folder(self):
        folders = [each for each in (self.cwd / "reports").iterdir() if each.is_dir()]
        assert len(folders) == 1, self.output
        return folders[0]

    @property
    def result(self):
        return json.loads((self.folder / "result.json").read_text())

    @property
    def values(self):
        assert self.result["valid"], self.output
        return [check["value"] for check in self.result["checks"]]

    @property
    def recording(self):
        return SavedRun(self.folder).recording()

    def exited(self, code):
        assert self.code == code, self.output
        assert "Traceback" not in self.output
        return self


class Running:
    """A command that is under way."""

    def __init__(self, cwd, *arguments, command=MESHDRILL, **popen):
        self.cwd = cwd
        self.output = ""
        self.process = subprocess.Popen(
            [*command, *arguments],
            cwd=cwd,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            **popen,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with self.process:
            self.process.kill()

    def wait_for(self, text):
        with self._watched():
            while text not in self.output:
                line = self.process.stdout.readline()
                assert line, f"ended without printing {text!r}:\n{self.output}"
                self.output += line

    def descendants(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def descendant(self, word):
        (found,) = (each for each in self.descendants() if word in " ".join(each.cmdline()))
        return found

    def finish(self):
        with self._watched():
            self.output += self.process.stdout.read()
            return Ran(self.process.wait(), self.output, self.cwd)

    @contextmanager
    def _watched(self):
        """A read has no timeout. This turns a hang into a failure."""
        watchdog = threading.Timer(_LONGEST_COMMAND, self.process.kill)
        watchdog.start()
        try:
            yield
        finally:
            watchdog.cancel()


def meshdrill(cwd, *arguments, command=MESHDRILL, **popen):
    ran = subprocess.run(
        [*command, *arguments],
        cwd=cwd,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=_LONGEST_COMMAND,
        **popen,
    )
    return Ran(ran.returncode, ran.stdout, cwd)


def drill(folder, *arguments, **experiment):
    return meshdrill(folder, "run", write_experiment(folder, **experiment), *arguments)


def measuring(*checks):
    """Checks whose bounds cannot decide anything, for a test that asserts on the values itself."""
    zero = {"availability": "0%", "degraded": "0%", "retry_success_rate": "0%", "traffic_share": "0%"}
    expect = [{"signal": check} if isinstance(check, str) else check for check in checks]
    is_time = lambda signal: signal.startswith(("latency", "time_to", "ejected_for"))  # noqa: E731
    return [
        check | {"at_least": "0s" if is_time(check["signal"]) else zero.get(check["signal"], 0)}
        for check in expect
    ]


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def eventually(condition, seconds):
    """Whether it held at some time. It is not asked again, since it need not go on holding."""
    deadline = time.monotonic() + seconds
    while not (held := condition()) and time.monotonic() < deadline:
        time.sleep(0.05)
    return held
