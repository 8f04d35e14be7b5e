"""A stand-in's counters."""

import json
import math
import re
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import get_args

from chaos.spec.defence_names import (
    COUNTER_LABELS,
    COUNTER_MARK,
    DEFAULT_CRITICALITY,
    MAX_TENANTS,
    OTHER_TENANT,
    TENANT_PATTERN,
    Criticality,
)
from chaos.spec.headers import CALLER_HEADER, CRITICALITY_HEADER, DUE_HEADER, TENANT_HEADER
from chaos.standin.request import Whose

_LEVELS = get_args(Criticality)
_NOBODY = Whose()
# Its tally, name and kind, and the labels of a `Whose`.
_Counter = tuple["Tally", str, str, tuple[str, str, str]]
_Combine = Callable[[Iterable[float]], float]


class Stats:
    def __init__(self) -> None:
        # The rig's own, and those of faults, under the names by which they are read.
        self.plain: defaultdict[str, float] = defaultdict(float)
        self.counts: defaultdict[_Counter, float] = defaultdict(float)
        # Those that the runner has not taken yet: each one's `Whose.due`, and the Unix time of the count.
        self.increments: defaultdict[_Counter, list[tuple[str, float]]] = defaultdict(list)
        self.watched: defaultdict[tuple[Tally, str, _Combine], list[Callable[[], float]]] = defaultdict(list)
        # A restarted pod gets requests before the runner first asks. With no runner, as under `compose`,
        # increments would pile up, so until then only this many are kept.
        self.room_for_increments: float = 10_000
        self._tenants: set[str] = set()

    def whose(self, headers: Mapping[str, str]) -> Whose:
        """Bounded, so that no load can make ever more counters."""
        tenant, level = headers.get(TENANT_HEADER, OTHER_TENANT), headers.get(CRITICALITY_HEADER)
        if tenant not in self._tenants and tenant != OTHER_TENANT:
            if len(self._tenants) < MAX_TENANTS and re.fullmatch(TENANT_PATTERN, tenant, re.ASCII):
                self._tenants.add(tenant)
            else:
                tenant = OTHER_TENANT
        level = level if level and level in _LEVELS else DEFAULT_CRITICALITY
        return Whose(headers.get(CALLER_HEADER, ""), tenant, level, headers.get(DUE_HEADER, ""))

    def read(self) -> dict[str, float]:
        values = defaultdict(float, self.plain)
        for (tally, name, kind, labels), count in self.counts.items():
            values[tally.spell(name, kind, Whose(*labels))] += count
        for (tally, name, combine), reads in self.watched.items():
            values[tally.spell(name)] = combine(read() for read in reads)
        return values

    def take_increments(self) -> str:
        """As one line of JSON: a list of each counter's name and its increments."""
        self.room_for_increments = math.inf
        taken, self.increments = self.increments, defaultdict(list)
        return json.dumps(
            [
                (tally.spell(name, kind, Whose(*labels)), each)
                for (tally, name, kind, labels), each in taken.items()
            ]
        )


@dataclass(frozen=True)
class Tally:
    """The counters of one defence or, with none named, of the stand-in itself."""

    stats: Stats
    defence: str = ""
    # For a defence of a call: the pod's own service, and the one that it calls.
    hop: tuple[str, str] | None = None

    def count(self, name: str, whose: Whose = _NOBODY, *, kind: str = "", by: float = 1) -> None:
        counter = self, name, kind, whose[:3]
        self.stats.counts[counter] += by
        if whose.due and self.stats.room_for_increments:
            self.stats.room_for_increments -= 1
            self.stats.increments[counter].append((whose.due, time.time()))

    def watch(self, name: str, read: Callable[[], float], combine: _Combine = sum) -> None:
        """A figure that is worked out when it is read, and combined with any other of its name."""
        self.stats.watched[self, name, combine].append(read)

    def spell(self, name: str, kind: str = "", whose: Whose = _NOBODY) -> str:
        labels = whose._asdict() | {"defence": self.defence, "kind": kind, "service": ""}
        if self.hop:
            labels["caller"], labels["service"] = self.hop
        return ";".join([COUNTER_MARK, name, *(labels[label] for label in COUNTER_LABELS)])
