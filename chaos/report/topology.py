"""The traffic on each hop, and the layout of the diagram that shows it."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from chaos.recording.manifest import RecordedHop
from chaos.recording.series import TRIES
from chaos.report.metrics import Metrics
from chaos.spec.target import EDGE, Pod

_GAP_X, _GAP_Y, _MARGIN = 28, 68, 12
_DOT, _DOTS_IN_ROW, _LETTER = 16, 8, 8.2
# With more hops than this, only those that had trouble are labelled.
_LABELS_MAX = 12


@dataclass(frozen=True)
class HopTraffic:
    """A count is None if the proxies did not show it."""

    caller: str
    service: str
    tries: int
    errors: int | None
    retries: int | None
    timeouts: int | None
    overflows: int | None
    ejections: int | None


def traffic(metrics: Metrics) -> list[HopTraffic]:
    counters = metrics.recording.counters
    used = (counters.series[index] for index in counters.find(*TRIES, "responses", side="caller"))
    pairs = dict.fromkeys((each.caller, each.service) for each in used)
    hops = [_traffic(metrics, caller, service) for caller, service in pairs if caller and service]
    hops = [hop for hop in hops if hop.tries or hop.errors]
    depths = call_depths(hops)
    return sorted(hops, key=lambda hop: (depths[hop.caller], hop.caller, hop.service))


def _traffic(metrics: Metrics, caller: str, service: str) -> HopTraffic:
    def count(signal: str) -> int | None:
        value = metrics.value(signal, "run", caller=caller, service=service)
        return None if value is None else round(value)

    view = metrics.view(caller=caller, service=service)
    errors = round(view.increase(view.find("responses", where=lambda series: series.is_error)))
    return HopTraffic(
        caller,
        service,
        round(view.increase(view.find(*TRIES))),
        None if count("responses") is None else errors,
        *map(count, ("retries", "timeouts", "overflows", "ejections")),
    )


def call_depths(hops: Sequence[HopTraffic | RecordedHop]) -> dict[str, int]:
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


@dataclass(frozen=True)
class Dot:
    pod: Pod
    x: float
    y: float


@dataclass(frozen=True)
class Box:
    name: str
    # The middle of its top edge.
    x: float
    y: float
    width: float
    height: float
    dots: list[Dot]


@dataclass(frozen=True)
class Arrow:
    hop: HopTraffic
    path: str
    # The position of its label.
    x: float
    y: float
    is_labelled: bool


@dataclass(frozen=True)
class Diagram:
    width: float
    height: float
    boxes: list[Box]
    arrows: list[Arrow]


def diagram(metrics: Metrics, hops: list[HopTraffic]) -> Diagram | None:
    target = metrics.manifest.target
    if not metrics.manifest.capabilities.owns_mesh or not hops:
        return None
    depths = call_depths(hops)
    idle = max(depths.values()) + 1
    rows: dict[int, list[str]] = {}
    for name in dict.fromkeys([EDGE, *target.services, *depths]):
        rows.setdefault(depths.get(name, idle), []).append(name)
    cell = max(_DOT * _DOTS_IN_ROW + 16, *(_LETTER * len(name) + 20 for row in rows.values() for name in row))
    width = max(2, *map(len, rows.values())) * (cell + _GAP_X)
    boxes: dict[str, Box] = {}
    y: float = _MARGIN
    for _, row in sorted(rows.items()):
        # Each goes below its callers, so that few arrows cross.
        row.sort(
            key=lambda name: fmean(
                [boxes[h.caller].x for h in hops if h.service == name and h.caller in boxes] or [0]
            )
        )
        for column, name in enumerate(row):
            x = width / 2 + (column - (len(row) - 1) / 2) * (cell + _GAP_X)
            boxes[name] = _box(name, x, y, cell, metrics.manifest.pods_of(name))
        y += max(boxes[name].height for name in row) + _GAP_Y
    arrows = [_arrow(hop, boxes, hops, skips=depths[hop.service] - depths[hop.caller] != 1) for hop in hops]
    return Diagram(width, y - _GAP_Y + _MARGIN, list(boxes.values()), arrows)


def _box(name: str, x: float, y: float, width: float, pods: list[Pod]) -> Box:
    dots = []
    for number, pod in enumerate(pods):
        line, place = divmod(number, _DOTS_IN_ROW)
        across = place - (min(len(pods), _DOTS_IN_ROW) - 1) / 2
        dots.append(Dot(pod, x + across * _DOT, y + 37 + line * _DOT))
    return Box(name, x, y, width, dots[-1].y - y + 15 if dots else 32, dots)


def _arrow(hop: HopTraffic, boxes: dict[str, Box], hops: list[HopTraffic], *, skips: bool) -> Arrow:
    caller, service = boxes[hop.caller], boxes[hop.service]
    lean = max(-1, min(1, (service.x - caller.x) / caller.width)) * caller.width / 4
    x1, y1, x2, y2 = caller.x + lean, caller.y + caller.height, service.x - lean, service.y - 2
    # An arrow that skips a row curves outwards, to avoid a box that may be in its way.
    bow = (caller.width if lean >= 0 else -caller.width) * 0.8 if skips else 0
    middle = (y1 + y2) / 2
    path = f"M{x1:.0f} {y1:.0f}C{x1 + bow:.0f} {middle:.0f} {x2 + bow:.0f} {middle:.0f} {x2:.0f} {y2:.0f}"
    is_labelled = len(hops) <= _LABELS_MAX or bool(hop.errors or hop.retries)
    return Arrow(hop, path, (x1 + x2) / 2 + bow * 0.75, middle, is_labelled)
