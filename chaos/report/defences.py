"""What the stand-ins' defences did, in the words of a report."""

from collections.abc import Iterator

from chaos.recording.recording import Recording
from chaos.recording.series import Series

# A breaker that flaps for an hour must not bury what people did.
_CHANGES_MAX = 30

# By the name of its counter.
DEEDS = {
    "fell_back": "fallbacks",
    "cached": "cache hits",
    "joined": "joined calls",
    "retried": "own retries",
    "deduplicated": "deduplicated writes",
}
LOSSES = {"expired": "expired work", "wasted": "wasted work", "duplicated": "duplicate writes"}
_FIRSTS = {
    "rejected": "First rejection",
    "fell_back": "First fallback",
    "expired": "First expired work",
    "wasted": "First wasted work",
    "duplicated": "First duplicate",
}
_CHANGES = {"open": "Breaker opens", "half_open": "Breaker probes", "closed": "Breaker closes"}
_ON_CALLS = ("circuit_breaker", "throttle", "bulkhead", "fallback", "cache", "retries")


def whose_defence(series: Series) -> str:
    """Such as `bulkhead, web to api` or `leaky_bucket, api`."""
    where = f"{series.caller} to {series.service}" if series.defence in _ON_CALLS else series.service
    return f"{series.defence}, {where}" if series.defence else f"{where}"


def defence_moments(recording: Recording) -> Iterator[tuple[float, str, str]]:
    """Each with its time, which is that of the sample that first shows it, its label and its text."""
    counters = recording.counters
    told: set[tuple[str, str]] = set()
    for t, series in counters.times_risen(counters.find(*_FIRSTS)):
        if (key := (series.name, whose_defence(series))) not in told:
            told.add(key)
            yield t, _FIRSTS[series.name], f"Counted by {series.source} ({key[1]})."
    # Within one sample a probe comes before what it leads to.
    changes = sorted(
        counters.times_risen(counters.find("became")), key=lambda each: (each[0], each[1].kind != "half_open")
    )
    for t, series in changes[:_CHANGES_MAX]:
        yield t, _CHANGES[series.kind or ""], f"In {series.source}, for calls to {series.service}."
    if rest := changes[_CHANGES_MAX:]:
        yield rest[0][0], "Breakers", f"At least {len(rest):,} more changes follow. The chart shows them."
