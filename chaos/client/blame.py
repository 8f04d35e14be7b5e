"""Whose fault an attempt without a response is."""

import errno

from chaos.recording.requests import Outcome

_THIS_MACHINES_FAULT = {
    errno.EMFILE,
    errno.ENFILE,
    errno.EADDRNOTAVAIL,
    errno.EADDRINUSE,
    errno.EAFNOSUPPORT,
    errno.EAGAIN,
    errno.ENOBUFS,
    errno.ENOMEM,
}


def blame(error: BaseException) -> Outcome:
    is_ours = isinstance(error, OSError) and error.errno in _THIS_MACHINES_FAULT
    return Outcome.UNSENT if is_ours else Outcome.BROKEN
