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
from chaos.standin.messages import RequestLabels

_LEVELS = get_args(Criticality)
_NO_LABELS = RequestLabels()
# A counter's group, name and kind, and then its caller, tenant and criticality.
_Counter = tuple["CounterGroup", str, str, tuple[str, str, str]]
_Combine = Callable[[Iterable[float]], float]
_Gauge = tuple["CounterGroup", str, _Combine]


class Stats:
    def __init__(self) -> None:
        # The counters of faults and of the process's own health, by their full names.
        self.unlabelled: defaultdict[str, float] = defaultdict(float)
        self.counts: defaultdict[_Counter, float] = defaultdict(float)
        # The increments that the runner has not taken yet. Each is its request's due time and its own Unix time.
        self.increments: defaultdict[_Counter, list[tuple[str, float]]] = defaultdict(list)
        self.gauges: defaultdict[_Gauge, list[Callable[[], float]]] = defaultdict(list)
        # A restarted pod gets requests before the runner first asks. With no runner, as under `compose`,
        # increments would pile up, so until then only this many are kept.
        self.room_for_increments: float = 10_000
        self._tenants: set[str] = set()

    def labels_of(self, headers: Mapping[str, str]) -> RequestLabels:
        """Each label has a limited number of values, so that no load can create counters without end."""
        tenant, level = headers.get(TENANT_HEADER, OTHER_TENANT), headers.get(CRITICALITY_HEADER)
        if tenant not in self._tenants and tenant != OTHER_TENANT:
            if len(self._tenants) < MAX_TENANTS and re.fullmatch(TENANT_PATTERN, tenant, re.ASCII):
                self._tenants.add(tenant)
            else:
                tenant = OTHER_TENANT
        level = level if level and level in _LEVELS else DEFAULT_CRITICALITY
        return RequestLabels(headers.get(CALLER_HEADER, ""), tenant, level, headers.get(DUE_HEADER, ""))

    def read(self) -> dict[str, float]:
        values = defaultdict(float, self.unlabelled)
        for (group, name, kind, labels), count in self.counts.items():
            values[group.full_name(name, kind, RequestLabels(*labels))] += count
        for (group, name, combine), reads in self.gauges.items():
            values[group.full_name(name)] = combine(read() for read in reads)
        return values

    def take_increments(self) -> str:
        """Returns one line of JSON: a list that has each counter's name and its increments."""
        self.room_for_increments = math.inf
        taken, self.increments = self.increments, defaultdict(list)
        return json.dumps(
            [
                (group.full_name(name, kind, RequestLabels(*labels)), each)
                for (group, name, kind, labels), each in taken.items()
            ]
        )


@dataclass(frozen=True)
class CounterGroup:
    """The counters of one defence. If no defence is named, they are those of the stand-in itself."""

    stats: Stats
    defence: str = ""
    # For a defence of a call: the pod's own service, and the one that it calls.
    hop: tuple[str, str] | None = None

    def count(self, name: str, labels: RequestLabels = _NO_LABELS, *, kind: str = "", by: float = 1) -> None:
        counter = self, name, kind, labels[:3]
        self.stats.counts[counter] += by
        if labels.due and self.stats.room_for_increments:
            self.stats.room_for_increments -= 1
            self.stats.increments[counter].append((labels.due, time.time()))

    def add_gauge(self, name: str, read: Callable[[], float], combine: _Combine = sum) -> None:
        """`read` is called for each sample. `combine` merges the values of gauges that have the same name."""
        self.stats.gauges[self, name, combine].append(read)

    def full_name(self, name: str, kind: str = "", labels: RequestLabels = _NO_LABELS) -> str:
        values = labels._asdict() | {"defence": self.defence, "kind": kind, "service": ""}
        if self.hop:
            values["caller"], values["service"] = self.hop
        return ";".join([COUNTER_MARK, name, *(values[label] for label in COUNTER_LABELS)])
