"""A stand-in takes its time from the event loop, so that a test can run it on a virtual clock."""

import asyncio


def now() -> float:
    return asyncio.get_running_loop().time()
