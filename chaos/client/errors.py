"""Tells the errors of this machine from those of the server, for any client."""

import errno

from chaos.recording.requests import Outcome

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
