"""How large a mesh this machine can hold, and how much it can start at once."""

import os

import psutil

from chaos.spec.errors import InputError

# The memory of a sidecar and a stand-in, without the pages that they share with others of their kind.
_BYTES_A_POD = 40 * 2**20
# Even an idle pod has its counters read five times a second.
_PODS_A_CORE = 60
# This applies when several meshes run at once. Each has its own load, and one of them is always starting.
_PODS_A_SHARED_CORE = 20
# Starting a mesh takes every core that it can get, and would starve the timelines that are under way.
_CORES_A_START = 4


def cores() -> int:
    return len(psutil.Process().cpu_affinity()) if psutil.LINUX else os.cpu_count() or 1


def pods_that_fit() -> int:
    return min(psutil.virtual_memory().available // _BYTES_A_POD, cores() * _PODS_A_CORE)


def pods_side_by_side() -> int:
    """The most pods that several meshes may have together. A larger mesh has to run alone."""
    return min(pods_that_fit(), cores() * _PODS_A_SHARED_CORE)


def meshes_to_start() -> int:
    return max(1, cores() // _CORES_A_START)


def sidecars_to_start(*, beside_others: bool) -> int:
    """A sidecar uses a whole core as it starts. Other meshes keep half the cores, or their latencies would rise."""
    return max(1, min(cores(), _CORES_A_START) // 2) if beside_others else 2 * cores()


def require_room(pods: int) -> None:
    if pods > (room := pods_that_fit()):
        needed, free = pods * _BYTES_A_POD / 2**30, psutil.virtual_memory().available / 2**30
        raise InputError(
            f"A mesh of {pods:,} pods needs about {needed:.1f} GiB and {-(-pods // _PODS_A_CORE)} cores. "
            f"This machine has {free:.1f} GiB free and {cores()} cores, enough for {room:,} pods. "
            "Lower `replicas`, or cut out a part of the mesh with `meshdrill init --service NAME --depth N`."
        )
