"""Measures how often the kernel throttles containers while a CPU limit holds.

Docker can take a second to answer. It is asked in the background, so that the fault starts and ends on time.
"""

import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager

from chaos.faults.injector import Measured
from chaos.runtime.driver import Driver
from chaos.runtime.layout import Part

_PERIOD = 0.25


@contextmanager
def measuring_throttling(machine: Driver, parts: Sequence[Part]) -> Iterator[Measured]:
    """What it yields is filled in at the end, with the rise from the first reading to the last."""
    readings: list[Measured] = []
    ended = threading.Event()

    def keep_reading() -> None:
        while len(readings) < 2 or not ended.is_set():
            readings.append(machine.throttling(parts))
            ended.wait(_PERIOD)

    thread = ThreadPoolExecutor(1)
    reading = thread.submit(keep_reading)
    thread.shutdown(wait=False)
    measured: Measured = {}
    try:
        yield measured
    finally:
        ended.set()
    if wait([reading], None if len(readings) < 2 else 0).done:
        reading.result()
    measured.update({name: now - readings[0][name] for name, now in readings[-1].items()})
