"""The versions of all that a result depends on."""

import platform
from importlib.metadata import version

import chaos
from chaos.mesh.envoy import envoy_version


def versions() -> dict[str, str]:
    return {
        "meshdrill": chaos.__version__,
        "envoy": envoy_version(),
        "locust": version("locust"),
        "python": platform.python_version(),
        "system": f"{platform.system()} {platform.machine()}",
    }
