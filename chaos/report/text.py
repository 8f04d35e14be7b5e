"""Keeps what users and processes wrote from being taken for anything but text."""

import re

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_MARKDOWN = re.compile(
    r"""
    [\\`*\[\]<>|~&$\#]
    | (?<![^\W_])_ | _(?![^\W_])        # inside a word, an underscore is only itself
    | :(?=//) | (?<=www)\. | @           # GitHub makes links of bare addresses
    | ^[-+=](?![\d.])                      # what would start a list
    """,
    re.VERBOSE,
)


def printable(text: str) -> str:
    """Without control characters, which steer a terminal and which XML cannot hold."""
    return _UNPRINTABLE.sub("\ufffd", text)


def markdown(text: str) -> str:
    """On one line, and inert in a paragraph, a list item, a heading or a table's cell."""
    escaped = _MARKDOWN.sub(r"\\\g<0>", " ".join(printable(text).split()))
    return re.sub(r"^(\d+)([.)] )", r"\1\\\2", escaped)


def utc(timestamp: str) -> str:
    return timestamp.replace("T", " ").replace("+00:00", " UTC")
