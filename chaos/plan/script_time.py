"""Moves a window from the script's time to a game day's, by when the faults really began and ended."""

import math
from typing import NamedTuple

from chaos.faults.catalogue import recorded_faults
from chaos.judge.window import Span
from chaos.recording.manifest import Manifest
from chaos.spec.errors import Refused


class _Moment(NamedTuple):
    scripted: float
    # Infinite if it never came.
    real: float
    name: str
    # Its fault was never started.
    is_missed: bool = False


def _moments(script: Manifest, day: Manifest) -> list[_Moment]:
    moments = [_Moment(script.duration, day.duration, "the end of the drill")]
    played = recorded_faults(day)
    for n, (fault, index) in enumerate(zip(recorded_faults(script), day.offered_as_started(), strict=True)):
        start = math.inf if index is None else played[index].at
        end = math.inf if index is None else played[index].ends_at(day.duration)
        scripted_end = min(fault.ends_at(script.duration), script.duration)
        moments.append(_Moment(fault.at, start, f"the start of faults[{n}]", index is None))
        moments.append(_Moment(scripted_end, end, f"the end of faults[{n}]"))
    return moments


def _after(moments: list[_Moment], t: float) -> float:
    """As long after the last of these moments as it is in the script."""
    last = max(moments, default=_Moment(0, 0, "the start of the drill"))
    return round(last.real + t - last.scripted, 3)


def real_window(span: Span, script: Manifest, day: Manifest) -> tuple[float, float]:
    """Raises Refused unless the same faults begin and end before it, in it and after it as in the script."""
    moments, to = _moments(script, day), script.duration if span.to is None else span.to
    before_start = [each for each in moments if each.scripted <= span.start]
    before_end = [each for each in moments if each.scripted < to]
    for moment in (each for each in before_end if math.isinf(each.real)):
        raise Refused(f"it needs {moment.name}, which did not come before the drill ended.")
    for moment in (each for each in moments if each.scripted == to < script.duration and each.is_missed):
        raise Refused(f"it ends at {moment.name}, which was never started.")
    start = _after(before_start, span.start)
    end = min((each.real for each in moments if each.scripted == to), default=_after(before_end, to))
    # A fault that is never stopped ends with the drill.
    end = min(end, day.duration) if any(each.scripted == to for each in moments) else end
    for moment in moments:
        if moment in before_start:
            is_early, is_late = False, moment.real > start
        elif moment in before_end:
            is_early, is_late = moment.real < start, moment.real > end
        else:
            is_early, is_late = moment.real < end or min(moment.real, day.duration) <= start, False
        if is_early or is_late:
            raise Refused(f"{moment.name} came too {'early' if is_early else 'late'} for its window.")
    return start, end
