"""Tells a misspelt name from a different name."""

import re
from difflib import SequenceMatcher
from functools import lru_cache

_WORD = re.compile(r"[^\W\d_]+|\d+")
# A word of six letters with two more added has a likeness of 0.86.
_LIKENESS = 0.85


def is_alike(one: str, other: str) -> bool:
    """Whether two names are the same apart from case, punctuation and one misspelt word.

    Names that differ in a number or a short suffix, such as api-v1 and api-v2 or db-a and db-b, are not.
    """
    ours, theirs = _words(one), _words(other)
    if "".join(ours) == "".join(theirs):
        return bool(ours) or one == other
    if len(ours) != len(theirs):
        return False
    differing = [pair for pair in zip(ours, theirs, strict=True) if pair[0] != pair[1]]
    return len(differing) == 1 and _is_misspelt(*sorted(differing[0], key=len))


@lru_cache(maxsize=4096)
def _words(name: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(name.casefold()))


def _is_misspelt(short: str, long: str) -> bool:
    if len(long) < 3 or len(long) - len(short) > 2 or short.isdigit() or long.isdigit():
        return False
    at = next((n for n, letter in enumerate(short) if letter != long[n]), len(short))
    is_dropped = short[at:] == long[at + 1 :]
    is_swapped = short[at:] == long[at : at + 2][::-1] + long[at + 2 :]
    # One other letter in a short word usually makes another word, as in cart and card.
    is_replaced = len(short) == len(long) > 4 and short[at + 1 :] == long[at + 1 :]
    if is_dropped or is_swapped or is_replaced:
        return True
    # Words that begin differently, such as follow and unfollow, are different words.
    return at >= 2 and SequenceMatcher(None, short, long).ratio() >= _LIKENESS
