"""The real load process, spoken to as the runner does."""

import json
import subprocess
import sys
import threading
import time
from pathlib import Path

import numpy as np

from chaos.load.job import NOT_STARTED, READY, Job, load_arguments
from chaos.recording.locustfile import LocustfileReport
from chaos.recording.recording import RESULT_DTYPE
from chaos.recording.requests import RESULT
from chaos.spec.load import Load


class Child:
    def __init__(self, port, duration, *, prelude=None, env=None, cwd=None, job=None, **load):
        load = Load.model_validate({"timeout": "30s", **load})
        job = {"seed": 1, "address": "127.0.0.1", "host": "shop", **(job or {})}
        self.job = Job(load=load, duration=duration, port=port, **job)
        module, *kind = load_arguments(load.locustfile)
        run = f"import runpy; runpy.run_module('{module}', run_name='__main__')"
        arguments = ["-c", f"{prelude}\n{run}"] if prelude else ["-m", module]
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        self.process = subprocess.Popen([sys.executable, "-P", *arguments, *kind], env=env, cwd=cwd, **pipes)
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

    @property
    def report(self):
        return LocustfileReport.model_validate_json(Path(self.job.report_file).read_bytes())

    def start(self, seconds_ago=-0.02):
        self.prepare()
        self.zero = time.monotonic() - seconds_ago
        self.tell(f"{self.zero}\n".encode())
        return self

    def read(self, number):
        return np.frombuffer(self.process.stdout.read(number * RESULT.size), RESULT_DTYPE).view(np.recarray)

    def finish(self, code=0, quiet=True):
        """The remaining results, by the time they were due."""
        data = b"" if self.process.stdout.closed else self.process.stdout.read()
        self.stderr = self.process.stderr.read().decode()
        assert self.process.wait() == code, self.stderr
        assert code or not quiet or not self.stderr, self.stderr
        return np.sort(np.frombuffer(data, RESULT_DTYPE), order="due").view(np.recarray)

    def close(self):
        self._watchdog.cancel()
        with self.process:
            self.process.kill()
