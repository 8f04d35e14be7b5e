"""Keeps what users and processes wrote from being taken for anything but text."""

import re

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Without control characters, which steer a terminal and which XML cannot hold."""
    return _UNPRINTABLE.sub("\ufffd", text)
