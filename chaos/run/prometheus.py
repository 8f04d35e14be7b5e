"""Asks a Prometheus the `promql` checks' questions."""

import math
import time
from collections.abc import Iterator

import requests

from chaos.judge.check import Check, Criteria
from chaos.judge.signals.promql import query_key
from chaos.judge.validity import baseline_window
from chaos.judge.window import window
from chaos.mesh.reply import Endless, read_whole
from chaos.recording.events import Event
from chaos.recording.reader import Recording
from chaos.run.clock import Clock
from chaos.spec.attach import Prometheus
from chaos.spec.errors import Refused
from chaos.spec.http import read_headers


class _NoAnswer(Exception):
    pass


def _ask(prometheus: Prometheus, query: str, seconds: float, at: float) -> list[float]:
    with requests.Session() as session:
        session.trust_env = False
        try:
            response = session.post(
                f"{prometheus.url.rstrip('/')}/api/v1/query",
                data={
                    "query": query.replace("$window", f"{max(1, round(seconds * 1000))}ms"),
                    "time": f"{at:.3f}",
                },
                headers=read_headers(prometheus.headers_from_env),
                verify=prometheus.ca_file or True,
                allow_redirects=False,
                timeout=30,
                hooks={"response": read_whole},
            )
            answer = response.json()
        except requests.JSONDecodeError:
            raise _NoAnswer(
                f"{prometheus.url} answered {response.status_code}, and not as Prometheus does."
            ) from None
        except (requests.RequestException, Endless) as error:
            raise _NoAnswer(
                f"Prometheus at {prometheus.url} does not answer ({type(error).__name__})."
            ) from None
    match answer:
        case {"data": {"resultType": "scalar", "result": [_, value]}}:
            return [float(value)]
        case {"data": {"resultType": "vector", "result": series}}:
            return [float(each.get("value", [0, "nan"])[1]) for each in series]
        case {"error": error}:
            raise _NoAnswer(f"Prometheus refused the query: {error}")
    raise _NoAnswer("the query has to give one number, not a range or a text.")


def require_answerable(prometheus: Prometheus, criteria: Criteria) -> None:
    """Before anything is started."""
    for keys, check in criteria.each_check():
        if check.query:
            try:
                _ask(prometheus, check.query, 60, time.time())
            except _NoAnswer as error:
                raise Refused(str(error), *keys, "query") from None


def answers(
    prometheus: Prometheus, criteria: Criteria, recording: Recording, clock: Clock
) -> Iterator[Event]:
    """For a window that reaches the end of the run, the answer is as of now, after the last scrape."""
    for keys, check in criteria.each_check():
        if check.query:
            span = (
                baseline_window(recording) if keys[0] == "steady_state" else window(recording, check.during)
            )
            end = min(span.end.t, clock.now())
            measured, detail = _one_number(
                prometheus, check, end - span.start.t, time.time() - clock.now() + end
            )
            yield Event(
                t=recording.end,
                kind="queried",
                source=query_key(check.query, span),
                measured=measured,
                detail=detail,
            )


def _one_number(
    prometheus: Prometheus, check: Check, seconds: float, at: float
) -> tuple[dict[str, float], str]:
    try:
        values = _ask(prometheus, check.query or "", seconds, at)
    except _NoAnswer as error:
        return {}, str(error)
    if not values:
        return (
            {},
            "the query matched no series. Check its labels, and that Prometheus scraped twice in the window.",
        )
    if len(values) > 1:
        return {}, f"the query gave {len(values)} series. Wrap it in sum() or max()."
    return ({"value": values[0]}, "") if math.isfinite(values[0]) else ({}, f"the query gave {values[0]}.")
