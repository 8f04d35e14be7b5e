"""What each of our containers runs: `boot registry`, `boot sidecar POD` or `boot application POD`.

Only the registry compiles the policy, once it can look up every pod's address. The others fetch their
configuration from it, so the project needs no mounted file and no fixed address.
"""

import json
import os
import socket
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from chaos.runtime.http_client import UNANSWERED, ask
from chaos.runtime.layout import REGISTRY, REGISTRY_PART, REGISTRY_PORT
from chaos.runtime.process.file_limit import raise_file_limit

T = TypeVar("T")


def _retrying(attempt: Callable[[], T]) -> T:
    deadline = time.monotonic() + 120
    while True:
        try:
            return attempt()
        except UNANSWERED:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.1)


def _run_registry() -> None:
    import uvloop

    from chaos.runtime.docker.mesh_file import MESH_FILE_PATH, MeshFile
    from chaos.runtime.registry import server as registry

    mesh_file = MeshFile.from_yaml(Path(MESH_FILE_PATH).read_bytes())
    mesh_config = mesh_file.mesh_config(
        mesh_file.compile(), lambda name: _retrying(lambda: socket.gethostbyname(name))
    )
    configs = {
        part.file_name: mesh_config.part_config(part, None)
        for part in filter(mesh_config.is_configured, mesh_config.parts)
    }
    config: Any = {**configs.pop(REGISTRY_PART.file_name), "configs": configs}
    uvloop.run(registry.serve(config))


def _run_part(role: str, pod: str) -> None:
    config = _retrying(lambda: ask((REGISTRY, REGISTRY_PORT), f"/config/{pod}.{role}", timeout=5))
    if role == "application":
        import uvloop

        from chaos.standin.server import serve

        uvloop.run(serve(json.loads(config)))
    else:
        from chaos.envoy.binary import envoy_arguments, envoy_path

        Path("/tmp/envoy.json").write_bytes(config)
        os.execv(envoy_path(), ["envoy", *envoy_arguments("/tmp/envoy.json")])


if __name__ == "__main__":
    raise_file_limit()
    _run_registry() if sys.argv[1] == "registry" else _run_part(*sys.argv[1:])
