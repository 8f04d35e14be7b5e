"""The versions of all that a result depends on."""

import platform
from importlib.metadata import version

import chaos
from chaos.envoy.binary import envoy_version


def versions(runtime: str) -> dict[str, str]:
    return {
        "meshdrill": chaos.__version__,
        # A container's Envoy is of the same release line, but is installed apart.
        **({"envoy": envoy_version()} if runtime == "local" else {}),
        "locust": version("locust"),
        "python": platform.python_version(),
        "system": f"{platform.system()} {platform.machine()}",
    }
