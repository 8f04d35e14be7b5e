"""The summary of a run in plain sentences: what was broken, what users saw, and what the mesh did."""

from chaos.report.impact import Impact
from chaos.report.metrics import Metrics, roughly
from chaos.spec.units import DURATION, SHARE, counted

_NAMED_MAX = 3
# For each signal: the phrase for its count, and the noun that it counts.
_DEFENCE_PHRASES = {
    "rejections": ("refused {}", "request"),
    "expired_work": ("dropped {}", "expired request"),
    "own_retries": ("made {} in the services' own code", "retry", "retries"),
    "fallbacks": ("answered {} with a fallback", "call"),
    "cache_hits": ("answered {} from a cache", "call"),
    "deduplicated_writes": ("suppressed {}", "duplicate write"),
}


def join_with_and(parts: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def what_was_broken(metrics: Metrics) -> str:
    faults = metrics.faults
    if not faults:
        if metrics.is_partial and metrics.manifest.faults:
            return "The run ended before its first fault."
        return "Nothing. This run had load but no fault."
    parts = [
        f"{fault.text}, for {roughly(round(fault.end - fault.start, 1))}" for fault in faults[:_NAMED_MAX]
    ]
    if len(faults) > _NAMED_MAX:
        parts.append(f"and {counted(len(faults) - _NAMED_MAX, 'more fault')}")
    text = "; ".join(parts)
    return f"{text[0].upper()}{text[1:]}."


def what_users_saw(metrics: Metrics, impact: Impact) -> str:
    if not (requests := metrics.count("requests")):
        return "No request was recorded."
    failures, bad = metrics.count("failures"), impact.bad["due"]
    text = f"All {requests:,} requests succeeded"
    if failures:
        text = f"{failures:,} of {requests:,} requests failed ({SHARE.show(failures / requests)})"
    if slow := len(bad) - failures:
        limit = DURATION.spell(metrics.slo.latency or 0)
        text += f"{' and' if failures else ', but'} {slow:,}{' more' if failures else ''} took over {limit}"
    if len(bad) > 1:
        text += f", over a period of {roughly(float(bad.max() - bad.min()))}"
    if degraded := metrics.value("degraded"):
        text += f"; {SHARE.show(degraded)} got a fallback"
    return f"{text}."


def what_the_mesh_did(metrics: Metrics) -> str:
    if metrics.value("retries") is None and metrics.value("ejections") is None:
        return "No proxy's counters were recorded."
    phrases = []
    if pods := sorted(metrics.ejected_pods):
        phrase = f"ejected {join_with_and(pods) if len(pods) <= _NAMED_MAX else counted(len(pods), 'pod')}"
        if metrics.main_phase == "fault" and (after := metrics.shown("time_to_eject"))[0].isdigit():
            phrase += f" ({after} into the fault)"
        phrases.append(phrase)
    if retries := metrics.count("retries"):
        success = metrics.value("retry_success_rate")
        worked = "" if success is None else f" ({SHARE.show(success)} succeeded)"
        phrases.append(f"made {counted(retries, 'retry', 'retries')}{worked}")
        if hedges := metrics.count("hedges"):
            phrases[-1] += f", {hedges:,} of them as backups"
        if tries := metrics.count("gutter_tries"):
            phrases[-1] += f", {tries:,} of them to a gutter"
    if timeouts := metrics.count("timeouts"):
        phrases.append(f"timed out {counted(timeouts, 'call')}")
    if overflows := metrics.count("overflows"):
        phrases.append(f"rejected {counted(overflows, 'call')} because a pool was full")
    if refused := metrics.count("retry_overflows"):
        phrases.append(f"refused {counted(refused, 'retry', 'retries')} over the retry limit")
    sentences = [
        f"{who} {join_with_and(what)}."
        for who, what in (("Envoy", phrases), ("Other defences", _defended(metrics)))
        if what
    ]
    return " ".join((sentences or ["There was no retry, timeout, overflow or ejection."]) + _acted(metrics))


def _defended(metrics: Metrics) -> list[str]:
    opened = metrics.count("breaker_transitions", state="open")
    phrases = [f"opened a circuit breaker {counted(opened, 'time')}"] if opened else []
    for signal, (text, *nouns) in _DEFENCE_PHRASES.items():
        if count := metrics.count(signal):
            phrases.append(text.format(counted(count, *nouns)))
    return phrases


def _acted(metrics: Metrics) -> list[str]:
    if not (actions := [event.detail for event in metrics.recording.happened("action")]):
        return []
    rest = [f"{len(actions) - _NAMED_MAX:,} more"] if len(actions) > _NAMED_MAX else []
    return [f"Actions taken: {'; '.join(actions[:_NAMED_MAX] + rest)}."]
