"""Measures how long the process was kept from running."""

import asyncio
import time
from collections.abc import MutableMapping
from pathlib import Path

_TICK = 0.05
# Less than this is the ordinary jitter of a shared machine.
_NOTICEABLE = 0.02


async def count_stalls(stats: MutableMapping[str, float]) -> None:
    while True:
        began = time.monotonic()
        await asyncio.sleep(_TICK)
        if (late := time.monotonic() - began - _TICK) > _NOTICEABLE:
            stats["stalled_seconds"] += late


def scheduling_counters(pid: int | str = "self") -> dict[str, float]:
    """How long a process's threads have waited for a core, and how often they got one. Only Linux counts that."""
    try:
        threads = [path.read_text().split() for path in Path(f"/proc/{pid}/task").glob("*/schedstat")]
    except OSError:
        return {}
    waited, wakeups = (sum(int(each[column]) for each in threads) for column in (1, 2))
    return {"cpu_wait_seconds": waited / 1e9, "wakeups": wakeups}
