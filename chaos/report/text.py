"""Escapes text from users and processes, so that a terminal, XML or Markdown shows it and does not interpret it."""

import re

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_MARKDOWN = re.compile(
    r"""
    [\\`*\[\]<>|~&$\#]
    | (?<![^\W_])_ | _(?![^\W_])        # inside a word, an underscore has no effect
    | :(?=//) | (?<=www)\. | @           # GitHub makes links of bare addresses
    | ^[-+=](?![\d.])                      # what would start a list
    """,
    re.VERBOSE,
)


def printable(text: str) -> str:
    """Replaces control characters. A terminal would obey them, and XML cannot hold them."""
    return _UNPRINTABLE.sub("\ufffd", text)


def markdown(text: str) -> str:
    """The text on one line, escaped so that it is safe in a paragraph, a list item, a heading or a table cell."""
    escaped = _MARKDOWN.sub(r"\\\g<0>", " ".join(printable(text).split()))
    return re.sub(r"^(\d+)([.)] )", r"\1\\\2", escaped)


def utc(timestamp: str) -> str:
    return timestamp.replace("T", " ").replace("+00:00", " UTC")
