"""The part of a recording that a signal is measured on: a window of time, and the traffic that filters select."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import BeforeValidator

from chaos.judge.attribution import counted_by_clock, increments_of, moved_into_faults, total
from chaos.judge.window import Window
from chaos.recording.counters import Counters, Floats
from chaos.recording.manifest import Manifest
from chaos.recording.recording import Recording, Results
from chaos.recording.requests import Outcome
from chaos.recording.series import ACTIVE_OVERFLOWS, ENVOY_RELEASE, TRIES, Series, Side
from chaos.spec.defence_names import TENANT_PATTERN, BreakerState, CallOutcome, Criticality, Refuser
from chaos.spec.model import Model, matching
from chaos.spec.target import Pod, Slo

# Envoy's %RESPONSE_FLAGS%, and "-" for none.
Flag = Literal[
    "-", "DC", "DF", "DI", "DO", "DPE", "DR", "DT", "FI", "IH", "LH", "LR", "NC", "NFCF", "NR", "OM",
    "RFCF", "RL", "RLSE", "SI", "UAEX", "UC", "UDO", "UF", "UH", "UMSDR", "UO", "UPE", "UR", "URX", "UT",
]  # fmt: skip


def _status_as_text(value: Any) -> Any:
    return str(value) if type(value) is int else value


StatusPattern = Annotated[
    str,
    matching(
        r"0|[1-5](\d\d|xx)", "a status: write one such as 503, a class such as 5xx, or 0 for no response"
    ),
    BeforeValidator(_status_as_text, json_schema_input_type=int | str),
]


class Filters(Model):
    request: str | None = None
    """The name of one of the load's requests."""
    service: str | None = None
    """The service that is called. Default: all of them."""
    caller: str | None = None
    """The service that makes the call, or `edge`. Default: all of them."""
    side: Side | None = None
    """Whose sidecar counted the requests: the caller's or the server's."""
    flag: Flag | None = None
    status: StatusPattern | None = None
    zone: str | None = None
    version: str | None = None
    defence: Refuser | None = None
    """The key that switches the defence on. Default: every defence that refuses requests."""
    tenant: Annotated[str, matching(TENANT_PATTERN, "a tenant: use letters, digits, -, _ and .")] | None = (
        None
    )
    """The value of the header x-tenant."""
    criticality: Criticality | None = None
    """The value of the header x-criticality."""
    state: BreakerState | None = None
    """The state that a circuit breaker changed to."""
    outcome: CallOutcome | None = None
    """How a call through a circuit breaker ended."""
    stat: str | None = None
    """An Envoy counter or gauge: its full name, or a cluster's stat without `cluster.<name>.` in front."""
    query: str | None = None
    """A PromQL query that returns one number. $window is replaced by the length of the window."""

    @property
    def given_filters(self) -> dict[str, str]:
        return {key: value for key in Filters.model_fields if (value := getattr(self, key)) is not None}

    def pods(self, manifest: Manifest) -> list[Pod]:
        """The service's pods in `zone` and of `version`. If neither is given, the pods that a fault selects."""
        pods = manifest.pods_of(self.service or "")
        if self.zone is None and self.version is None:
            return [pod for pod in pods if any(pod.name in fault.pods for fault in manifest.faults)]
        return [
            pod for pod in pods if self.version in (None, pod.version) and pod.is_in(self.zone or pod.zone)
        ]


class NoData(Exception):
    """There was nothing to measure. The message says why, and what to change."""


@dataclass(frozen=True)
class View:
    recording: Recording
    window: Window
    filters: Filters
    slo: Slo | None
    # The window in which to read counters that have no request log. Default: `window`.
    counted_in: Window | None = None
    # For a counter that is read from the request logs: how many increments to add because the logs lack them.
    unlogged: Callable[[int], float] = lambda _: 0

    @cached_property
    def results(self) -> Results:
        """The user requests that were due in the window. Never empty."""
        results, name = self.recording.results, self.filters.request
        keep = self.window.includes(results["due"], results["latency"])
        # An abandoned or unsent request says nothing about the mesh, and it makes the run invalid.
        keep &= results["outcome"] < Outcome.ABANDONED
        if name is not None:
            keep &= np.isin(
                results["request"], [n for n, each in enumerate(self.recording.request_names) if each == name]
            )
        if not keep.any():
            which = f'"{name}" request' if name else "request"
            raise NoData(f"no {which} was due in the window. Widen the window or raise the rate.")
        if keep.all():
            return results
        # Copied as plain bytes, because numpy copies records field by field, which is several times slower.
        chosen: Results = results.view(f"V{results.itemsize}")[keep].view(results.dtype)
        return chosen

    def filtered(self, filters: Filters) -> "View":
        """The same window with other filters. If they select the same requests, the selection is reused."""
        view = replace(self, filters=filters)
        if filters.request == self.filters.request:
            with suppress(NoData):
                vars(view)["results"] = self.results
        return view

    @property
    def seconds(self) -> float:
        """How much of the load's time the window covers."""
        healthy = sum(end.t - start.t for start, end in self.window.gaps)
        return min(self.window.end.t, self.recording.manifest.duration) - self.window.start.t - healthy

    def find(
        self, *names: str, side: Side | None = "caller", where: Callable[[Series], bool] | None = None
    ) -> list[int]:
        """The counters of the hops that the filters select."""
        filters = self.filters
        return self.recording.counters.find(
            *names, service=filters.service, caller=filters.caller, side=side, where=where
        )

    def count(
        self, *names: str, side: Side | None = "caller", where: Callable[[Series], bool] | None = None
    ) -> float:
        if not self.recording.manifest.capabilities.has_all_counters:
            self._require_visible(names, side)
        return self.increase(self.find(*names, side=side, where=where))

    def _require_visible(self, names: Sequence[str], side: Side | None) -> None:
        """A sidecar that meshdrill did not start may hide a counter, and a hidden counter must not read as 0."""
        counters = self.recording.counters
        if not self.find(*names, side=side):
            advice = "Check its proxyStatsMatcher."
            if side != "caller":
                advice = "List the server's Envoy there, or add `side: caller`."
            raise NoData(f"no {side}'s Envoy under `envoy_admin` shows {names[0]} for this hop. {advice}")
        if hidden := _first_hidden(counters, [counters.series[n] for n in self.find(side=side)], names):
            raise NoData(f"the Envoy of {hidden[0]} hides {hidden[1]}. Add it to its proxyStatsMatcher.")

    def increase(self, series: list[int]) -> float:
        """How much the window's requests raised these counters, whether in the window or after it."""
        if self.window.is_whole_run:
            return total(self.recording, series)
        if (known := increments_of(self.recording, series, self.window)) is None:
            return counted_by_clock(self.recording, series, self.counted_in or self.window)
        due, after = known
        moved = moved_into_faults(self.recording, due, after)
        logged = float(np.count_nonzero(self.window.includes(moved, due + after - moved)))
        return logged + sum(map(self.unlogged, series))

    def increase_by_clock(self, series: list[int]) -> float:
        """For counters that no request raises: how much they rose between the window's start and end."""
        return counted_by_clock(self.recording, series, self.window)

    def levels(self, series: list[int]) -> Floats:
        """The sum of these gauges at each of the window's samples."""
        counters = self.recording.counters
        return np.concatenate(
            [counters.levels(series, start.sampled, end.sampled) for start, end in self.window.periods]
        )

    def require_traffic(self) -> None:
        """A count of 0 proves nothing about a hop that no request used."""
        if not self.recording.counters.increase(self.find("responses", *TRIES)):
            service, caller = self.filters.service or "any service", self.filters.caller
            hop = f"{service} from {caller}" if caller else service
            raise NoData(f"no request went to {hop} in the whole run. Send requests that reach it.")
        _ = self.results


# The minor version of Envoy that added each counter.
_ADDED_IN = {ACTIVE_OVERFLOWS: 38}
_OF_TRAFFIC, _OF_EJECTION = "upstream_", "outlier_detection."


def _first_hidden(
    counters: Counters, of_hops: Sequence[Series], names: Sequence[str]
) -> tuple[str, str] | None:
    """A sidecar that shows some counters of a hop but hides one of `names`, and the name that it hides."""
    shown: dict[tuple[str, str | None], set[str]] = defaultdict(set)
    for series in of_hops:
        shown[series.source, series.cluster].add(series.name)
    for name in names:
        family = _OF_EJECTION if name.startswith(_OF_EJECTION) else _OF_TRAFFIC
        clusters_with_it = {cluster for (_, cluster), each in shown.items() if name in each}
        for (source, cluster), each in shown.items():
            # Istio creates traffic counters when a cluster is first used. Ejection counters need `outlierDetection`.
            should_have_it = any(other.startswith(family) for other in each) or (
                cluster in clusters_with_it
                and (family == _OF_EJECTION or not _shows_any_traffic(counters, source))
            )
            if name not in each and should_have_it and not _is_older_than(counters, source, name):
                return source, name
    return None


def _shows_any_traffic(counters: Counters, source: str) -> bool:
    return bool(counters.find(source=source, where=lambda series: series.name.startswith(_OF_TRAFFIC)))


def _is_older_than(counters: Counters, source: str, name: str) -> bool:
    releases = counters.find(ENVOY_RELEASE, source=source)
    return any(counters.history(index)[1].max() < _ADDED_IN.get(name, 0) for index in releases)
