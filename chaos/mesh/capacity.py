"""How large a mesh this machine can hold."""

import os

import psutil

from chaos.spec.errors import InputError

# A sidecar and a stand-in, not counting the pages that they share with others of their kind.
_BYTES_A_POD = 40 * 2**20
# Even an idle pod has its counters read five times a second.
_PODS_A_CORE = 60


def _cores() -> int:
    return len(psutil.Process().cpu_affinity()) if psutil.LINUX else os.cpu_count() or 1


def pods_that_fit() -> int:
    return min(psutil.virtual_memory().available // _BYTES_A_POD, _cores() * _PODS_A_CORE)


def require_room(pods: int) -> None:
    if pods > (room := pods_that_fit()):
        raise InputError(
            f"A mesh of {pods:,} pods needs about {pods * _BYTES_A_POD / 2**30:.1f} GiB and "
            f"{-(-pods // _PODS_A_CORE)} cores. This machine has {psutil.virtual_memory().available / 2**30:.1f} GiB "
            f"free and {_cores()} cores, enough for {room:,} pods. Lower `replicas`, or cut out a part of the mesh "
            "with `meshdrill init --service NAME --depth N`."
        )
