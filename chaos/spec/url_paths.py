"""URL paths: how they are encoded when sent, and which prefixes they match or nearly match."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from string import punctuation
from typing import NamedTuple
from unicodedata import normalize
from urllib.parse import quote, unquote

from chaos.spec.spelling import is_alike

# RFC 3986 allows these characters in a path and query, except for the brackets, which browsers do not encode
# either.
_KEPT_AS_WRITTEN = "!$%&'()*+,/:;=?@[]"


def encoded(path: str) -> str:
    """Encodes a path as the load sends it. This is also the form that is compared with prefixes."""
    return quote(path, safe=_KEPT_AS_WRITTEN, errors="surrogateescape")


def as_called(path: str) -> str:
    """Encodes a path as a stand-in sends it. Envoy matches a query such as a|b as it arrives, so that stays."""
    before, mark, query = path.partition("?")
    return encoded(before) + mark + quote(query, safe=punctuation)


# This finds *, **, {id}, <id> or a whole segment such as :id, in percent-encoded text.
_PLACEHOLDER = re.compile(
    r"(\*+|\$?%7B(?:[-\w:.]*|\*\*?)%7D|%3C[-\w:]+%3E|(?<=/):[A-Za-z_]\w*(?=/|$))", re.ASCII
)
_SEGMENT = re.compile(r"[^/?&=]+")
_EXPRESSION = re.compile(r"\.[*+]|[])][*+?{]|\[[^]]*(\w-\w|\^)|\(.*\||\\[dw.]|\$$|\{.*\}")


class NearMatch(NamedTuple):
    # The start of the path. What a placeholder stands for is left out, since it may be a secret.
    path: str
    # Whether it differs only by a plural or a last slash, as /orders does from /order/. Both may then be meant.
    is_related: bool


class Prefix:
    def __init__(self, text: str) -> None:
        """`text` and all paths are percent-encoded."""
        self.text = text
        parts = _PLACEHOLDER.split(text)
        self.pattern = "".join(_pattern(part) if n % 2 else re.escape(part) for n, part in enumerate(parts))
        self.match = re.compile(self.pattern).match
        # Among the prefixes that match a path, the one with the highest rank is used.
        self.rank = sum(map(len, parts[::2])), len(parts)
        self._segments = _SEGMENT.findall(text)
        self._without_slashes = _folded("".join(self._segments)).replace("/", "")

    @property
    def is_regular_expression(self) -> bool:
        path = self.text.partition("?")[0]
        plain = _PLACEHOLDER.sub(lambda found: found[0] if found[0].startswith("*") else "x", path)
        return bool(_EXPRESSION.search(unquote(plain)))

    def nearly_matches(self, path: str, taken: "Prefix") -> NearMatch | None:
        """`taken` is the prefix that is used for the path. If it names as many segments, nothing is missed."""
        sent, named = _split(path, taken)
        if named >= len(self._segments) or self.match(path):
            return None
        return self._with_other_segments(path, sent) or self._with_other_slashes(path, sent)

    def _with_other_segments(self, path: str, sent: list[re.Match[str]]) -> NearMatch | None:
        if len(sent) < len(self._segments):
            return None
        shown, end = "", 0
        for n, (ours, theirs) in enumerate(zip(self._segments, sent, strict=False), 1):
            is_open = n == len(self._segments) and self.text.endswith(ours)
            if (like := _like(ours, theirs[0], is_open)) is None:
                return None
            shown, end = shown + path[end : theirs.start()] + like, theirs.end()
        return NearMatch(shown, _singular(shown) == _singular(self.text))

    def _with_other_slashes(self, path: str, sent: list[re.Match[str]]) -> NearMatch | None:
        wanted, joined = self._without_slashes, ""
        for each in sent:
            joined += _folded(each[0]).replace("/", "")
            if joined == wanted:
                return NearMatch(path[: each.end()], is_related=False)
            if not wanted.startswith(joined):
                break
        # An example is /orders for the prefix /orders/*.
        if self.text.endswith("/*") and path.partition("?")[0] == self.text[:-2]:
            return NearMatch(self.text[:-2], is_related=True)
        return None


@lru_cache(maxsize=4096)
def prefix_of(text: str) -> Prefix:
    return Prefix(text)


def longest_match(prefixes: Iterable[Prefix], path: str) -> Prefix:
    """The prefix that is used for a path, or the empty prefix if none matches."""
    matching = (each for each in prefixes if each.match(path))
    return max(matching, key=lambda each: each.rank, default=prefix_of(""))


def missed_uris(uris: Sequence[Prefix], path: str) -> Iterator[tuple[Prefix, str]]:
    """Yields each `uri` match that seems meant for the path but misses it, with the start of the path."""
    taken = longest_match(uris, path)
    for uri in uris:
        if uri.match(path):
            # A policy has no placeholders: it takes * as plain text.
            if not path.startswith(uri.text):
                yield uri, uri.text
        elif near := uri.nearly_matches(path, taken):
            yield uri, near.path


def _pattern(placeholder: str) -> str:
    return "[^?]*" if "**" in placeholder else "[^/?]*" if placeholder == "*" else "[^/?]+"


@lru_cache(maxsize=1)
def _split(path: str, taken: Prefix) -> tuple[list[re.Match[str]], int]:
    """The segments of a path, and how many of them `taken` names in full. Each prefix asks, so it is cached."""
    segments, match = list(_SEGMENT.finditer(path)), taken.match(path)
    return segments, sum(each.end() <= match.end() for each in segments) if match else 0


@lru_cache(maxsize=4096)
def _folded(text: str) -> str:
    # It is decoded twice, in case it was encoded twice.
    return normalize("NFKC", unquote(unquote(text))).casefold()


def _singular(path: str) -> list[str]:
    return [each.removesuffix("s") for each in path.rstrip("/").split("/")]


@lru_cache(maxsize=4096)
def _like(ours: str, theirs: str, is_open: bool) -> str | None:
    """The part of a path's segment that is like a prefix's. `is_open` means that any text may follow."""
    if _PLACEHOLDER.search(f"/{ours}"):
        if re.fullmatch(prefix_of(f"/{ours}").pattern + ".*" * is_open, f"/{theirs}", re.IGNORECASE):
            return ours
        ours = _PLACEHOLDER.sub("", ours)
    if is_open and theirs.lower().startswith(ours.lower()):
        return theirs[: len(ours)]
    stem = re.split("[.;]", theirs)[0] if is_open else theirs
    return next((each for each in (theirs, stem) if is_alike(_folded(ours), _folded(each))), None)
