"""The traffic on each hop, from the edge inwards."""

from dataclasses import dataclass

from chaos.recording.series import TRIES
from chaos.report.figures import Figures


@dataclass(frozen=True)
class HopTraffic:
    """None stands for what the proxies did not show."""

    caller: str
    service: str
    tries: int
    errors: int | None
    retries: int | None
    timeouts: int | None
    overflows: int | None
    ejections: int | None


def traffic(figures: Figures) -> list[HopTraffic]:
    counters = figures.recording.counters
    used = (counters.series[index] for index in counters.find(*TRIES, "responses", side="caller"))
    pairs = dict.fromkeys((each.caller, each.service) for each in used)
    hops = [_traffic(figures, caller, service) for caller, service in pairs if caller and service]
    hops = [hop for hop in hops if hop.tries or hop.errors]
    depths = call_depths(hops)
    return sorted(hops, key=lambda hop: (depths[hop.caller], hop.caller, hop.service))


def _traffic(figures: Figures, caller: str, service: str) -> HopTraffic:
    def count(signal: str, **narrowing: str) -> int | None:
        value = figures.value(signal, "run", caller=caller, service=service, **narrowing)
        return None if value is None else round(value)

    view, errors = figures.view(caller=caller, service=service), count("responses", status="5xx")
    return HopTraffic(
        caller,
        service,
        round(view.increase(view.find(*TRIES))),
        None if errors is None else errors + (count("responses", status="0") or 0),
        *map(count, ("retries", "timeouts", "overflows", "ejections")),
    )


def call_depths(hops: list[HopTraffic]) -> dict[str, int]:
    """The longest chain of calls to each service. Routes can make a loop, which is cut where it closes."""
    depths: dict[str, int] = {}

    def depth(service: str) -> int:
        if service not in depths:
            depths[service] = 0
            callers = [hop.caller for hop in hops if hop.service == service != hop.caller]
            depths[service] = 1 + max(map(depth, callers), default=-1)
        return depths[service]

    for hop in hops:
        depth(hop.service)
    return {hop.caller: 0 for hop in hops} | depths
