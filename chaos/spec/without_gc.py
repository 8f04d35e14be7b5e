"""Keeps Python's collector away from what is read from users' files. For our own processes, never a caller's."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_gc() -> Iterator[None]:
    """What is built inside stays in use, and searching it for garbage takes up to half the time of reading it.

    It is left out of later searches too, each of which would hold up a timeline.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
