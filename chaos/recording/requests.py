"""One user request's result, as the load writes it and `requests.bin` holds it."""

import errno
import struct
from enum import IntEnum


class Outcome(IntEnum):
    """How a request's last attempt ended."""

    GOOD = 0
    BAD_STATUS = 1
    TIMEOUT = 2
    # Refused, reset, closed early, or answered with something that is not HTTP.
    BROKEN = 3
    # Still in flight when the load was told to stop.
    ABANDONED = 4
    # The load's own machine could not send it: out of file descriptors or ports.
    UNSENT = 5


# Little-endian, no padding. Times are seconds.
FIELDS = {
    "due": "d",  # on the timeline
    "latency": "d",  # from `due` to the end of the last attempt
    "lateness": "f",  # from `due` until the first attempt was started
    "request": "H",  # index into load.requests
    "status": "H",  # of the last attempt; 0 if there was no response
    "outcome": "B",
    "attempts": "B",
    "degraded": "?",
}
# As `attempts`: a locustfile's request has passed its timeout, and its result is still to come. It is not saved.
OVERDUE = 0
# Not 304, which answers the request itself.
REDIRECTS = (300, 301, 302, 303, 305, 307, 308)
RESULT = struct.Struct("<" + "".join(FIELDS.values()))

# These errors mean that this machine lacks a resource. They say nothing about the server.
_LOCAL_ERRORS = {
    errno.EMFILE,
    errno.ENFILE,
    errno.EADDRNOTAVAIL,
    errno.EADDRINUSE,
    errno.EAFNOSUPPORT,
    errno.EAGAIN,
    errno.ENOBUFS,
    errno.ENOMEM,
}


def outcome_of_error(error: BaseException) -> Outcome:
    is_local = isinstance(error, OSError) and error.errno in _LOCAL_ERRORS
    return Outcome.UNSENT if is_local else Outcome.BROKEN
