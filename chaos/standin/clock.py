"""The event loop's time, so that a test can run a stand-in on a clock of its own."""

import asyncio


def now() -> float:
    return asyncio.get_running_loop().time()
