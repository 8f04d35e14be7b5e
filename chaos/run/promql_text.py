"""Finds the selectors in a PromQL query that Prometheus has already accepted."""

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

_STRING = r"""(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`)"""
_MATCHERS = rf"""\{{(?:{_STRING}|[^}}"'`])*\}}"""
_NAME = r"[A-Za-z_:][\w:]*+"
_SHIFT = r"(?:\s*(?:offset\b\s*[-+]?\s*[\w.]*|@\s*[-+\w.]+(?:\s*\(\s*\))?))*"
_TOKEN = re.compile(
    rf"""
      {_STRING}
    | (?:by|without|on|ignoring|group_left|group_right)\s*\((?:{_STRING}|[^)"'`])*\)
    | (?:and|or|unless|bool|atan2|group_left|group_right|inf|nan)(?![\w:])
    | \.?\d[\w.]*
    # A function or an aggregation.
    | {_NAME}(?=\s*(?:\(|(?:by|without)\b))
    | (?:
        \[(?P<subquery>[^\]:]*):[^\]]*\]
      | (?P<series>(?P<name>{_NAME})(?:\s*{_MATCHERS})?|{_MATCHERS})(?:\s*\[(?P<range>[^\]:]*)\])?
      )(?P<shift>{_SHIFT})
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
# The labels that say how a request ended.
_OUTCOME = re.compile(r"(?:^|_)(?:code|status|flags?|class|error|outcome|reason|result)$", re.IGNORECASE)
_SECONDS = {"ms": 0.001, "s": 1, "m": 60, "h": 3600, "d": 86400, "w": 7 * 86400, "y": 365 * 86400, "": 1}
_DURATION = r"(\d+(?:\.\d+)?)(ms|[smhdwy]|$)"


class UnreadableRange(ValueError):
    pass


@dataclass(frozen=True)
class Selector:
    # Its name and label matchers, as written. Empty for a subquery.
    series: str
    name: str | None
    # In seconds. None for an instant selector.
    range: float | None
    # Whether `offset` or `@` points it at another time.
    is_shifted: bool
    # The function whose only argument it is, and where that call lies in the query.
    function: str | None
    call: slice


def duration(seconds: float) -> str:
    return f"{max(1, round(seconds * 1000))}ms"


def for_window(query: str, seconds: float) -> str:
    """Fills in `$window` and removes comments."""
    bare = re.sub(rf"({_STRING})|#.*", lambda found: found[1] or "", query)
    return bare.replace("$window", duration(seconds))


def _seconds(text: str) -> float:
    if not re.fullmatch(f"(?:{_DURATION})+", text := text.strip()):
        raise UnreadableRange(
            f"the range [{text}] is not a plain duration. Write [$window], or one such as [30s]."
        )
    return sum(float(number) * _SECONDS[unit] for number, unit in re.findall(_DURATION, text))


def selectors(query: str) -> Iterator[Selector]:
    """Yields the selectors of a query from `for_window`, in order. Raises UnreadableRange."""
    for token in _TOKEN.finditer(query):
        if not (token["series"] or token["subquery"]):
            continue
        function, call = None, slice(*token.span())
        if opening := re.search(r"\b(\w+)\s*((?:\(\s*)+)$", query[: token.start()]):
            closing = re.compile(r"\s*\)" * opening[2].count("(")).match(query, token.end())
            if closing:
                function, call = opening[1], slice(opening.start(), closing.end())
        written = token["range"] or token["subquery"]
        seconds = _seconds(written) if written else None
        yield Selector(token["series"] or "", token["name"], seconds, bool(token["shift"]), function, call)


def lookback(query: str, of_series: Callable[[Selector], float]) -> float:
    """The most seconds that a query looks back. `of_series` says how far each series' samples look back."""
    found = list(selectors(query))
    if any(each.is_shifted for each in found):
        return math.inf
    longest = max(((each.range or 0) + of_series(each) for each in found if each.series), default=0)
    return longest + sum(each.range or 0 for each in found if not each.series)


def with_any_outcome(series: str) -> str:
    """The same selector, for requests with any status."""

    def matcher(found: re.Match[str]) -> str:
        return f'{found[1]}!=""' if _OUTCOME.search(found[1]) else found[0]

    return re.sub(rf"(\w+)\s*(?:=~|!~|!=|=)\s*{_STRING}", matcher, series)


def with_calls_replaced(query: str, replacement: Callable[[Selector], str | None]) -> str:
    for selector in reversed(list(selectors(query))):
        if text := replacement(selector):
            query = query[: selector.call.start] + text + query[selector.call.stop :]
    return query
