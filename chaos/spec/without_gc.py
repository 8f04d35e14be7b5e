"""Pauses Python's garbage collector while users' files are read. Use it only in meshdrill's own processes."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_gc() -> Iterator[None]:
    """The objects that are built inside stay in use, and searching them for garbage can double the reading time.

    They are also left out of later collections, each of which would delay the timeline of a run.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
