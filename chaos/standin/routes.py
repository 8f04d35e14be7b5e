"""Picks the route for a path. It also counts near matches, from which the judge finds a misspelt prefix."""

from collections.abc import Sequence
from functools import lru_cache

from chaos.spec.defence_names import ROUTE_MATCHED, ROUTE_NEARLY_MATCHED, ROUTE_RELATED, URI_NEARLY_MATCHED
from chaos.spec.url_paths import Prefix, encoded, missed_uris
from chaos.standin.stats import CounterGroup


class RouteMatcher:
    def __init__(self, prefixes: Sequence[str], counters: CounterGroup, uris: Sequence[str] = ()) -> None:
        """The first prefix that matches wins, and the last is empty. `uris` are what the callers' policy matches on."""
        self._uris = [Prefix(each) for each in uris]
        self._prefixes, self._counters = [Prefix(each) for each in prefixes], counters
        self._counted: set[tuple[str, str]] = set()
        self.index_for = lru_cache(maxsize=1024)(self._index_for)

    def _index_for(self, raw_path: str) -> int:
        if len(self._prefixes) == 1 and not self._uris:
            return 0
        path = encoded(raw_path)
        for uri, missed in missed_uris(self._uris, path):
            self._count(URI_NEARLY_MATCHED, uri, missed)
        index, taken = next(each for each in enumerate(self._prefixes) if each[1].match(path))
        if taken.text:
            self._count(ROUTE_MATCHED, taken)
        for prefix in self._prefixes[:-1]:
            if near := prefix.nearly_matches(path, taken):
                self._count(ROUTE_RELATED if near.is_related else ROUTE_NEARLY_MATCHED, prefix, near.path)
        return index

    def _count(self, name: str, prefix: Prefix, path: str = "") -> None:
        """Counts only the first time, so that no load can create counters without end."""
        if (name, prefix.text) not in self._counted:
            self._counted.add((name, prefix.text))
            # A semicolon would end the label, and encoded text has no #.
            self._counters.count(name, kind=f"{prefix.text} {path}".replace(";", "#"))
