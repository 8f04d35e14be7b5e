"""Wall time of the commands that start nothing, beside importing their two libraries."""

import sys

from benchmarks.bench import Bench, Goal, Readings, timed
from chaos.runtime.process.processes import python_module

_IMPORTS = "import click, pydantic"
# `import pydantic` loads next to nothing until a model is defined. This is the least that reads a file.
_FLOOR = "import click, pydantic, yaml\nclass One(pydantic.BaseModel): key: int"
_COMMANDS = {
    _IMPORTS: [sys.executable, "-c", _IMPORTS],
    "yaml and one model too": [sys.executable, "-c", _FLOOR],
    "--help": python_module("chaos", "--help"),
    "list": python_module("chaos", "list"),
    "lint": python_module("chaos", "lint", "small.yaml"),
}
ROUNDS = 15
GOALS = [
    Goal("yaml and one model too, ms", f"{_IMPORTS}, ms"),
    *(Goal(f"{name}, ms", f"{_IMPORTS}, ms", at_most=3) for name in ("--help", "list", "lint")),
]
_SMALL = """
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata: {name: api}
spec: {hosts: [api], http: [{route: [{destination: {host: api}}], timeout: 1s}]}
"""


def measure(bench: Bench) -> Readings:
    folder = bench.new_folder()
    (folder / "small.yaml").write_text(_SMALL)
    return {f"{name}, ms": 1000 * timed(command, folder) for name, command in _COMMANDS.items()}
