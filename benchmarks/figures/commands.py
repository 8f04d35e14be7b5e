"""Wall time of the commands that start nothing, beside importing their two libraries."""

import sys
import time

from benchmarks.bench import Bench, Goal, Readings, failure, running
from chaos.mesh.processes import python_module

_IMPORTS = "import click, pydantic"
_COMMANDS = {
    _IMPORTS: [sys.executable, "-c", _IMPORTS],
    "--help": python_module("chaos", "--help"),
    "list": python_module("chaos", "list"),
    "lint": python_module("chaos", "lint", "small.yaml"),
}
GOALS = [Goal(f"{name}, ms", f"{_IMPORTS}, ms", at_most=3) for name in _COMMANDS if name != _IMPORTS]
_SMALL = """
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata: {name: api}
spec: {hosts: [api], http: [{route: [{destination: {host: api}}], timeout: 1s}]}
"""


def measure(bench: Bench) -> Readings:
    folder, readings = bench.new_folder(), {}
    (folder / "small.yaml").write_text(_SMALL)
    for name, command in _COMMANDS.items():
        began = time.monotonic()
        with running(command, folder) as process:
            if process.wait():
                raise failure(folder)
        readings[f"{name}, ms"] = 1000 * (time.monotonic() - began)
    return readings
