"""Queries on a real Prometheus whose samples are written out beforehand."""

import subprocess
import time
from contextlib import contextmanager

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chaos.run.prometheus import WindowQuery, answer
from chaos.run.promql_text import for_window, selectors
from chaos.runtime.process.ports import Ports
from chaos.spec import yaml12
from chaos.spec.attach import Prometheus
from tests.outside import LOOPBACK, serving

ZERO = 1_700_000_000
SCRAPES = range(5, 400, 10)
# The window is from 100 s to 200 s, so its first scrape is at 105 s and its last at 195 s.
SAMPLES = {
    'requests_total{code="200"}': {t: 10 * t for t in SCRAPES},
    'requests_total{code="503"}': {t: 50 for t in SCRAPES if t > 140},
    'requests_total{code="500"}': {t: 7 + 20 * (t > 100) for t in SCRAPES},
    'requests_total{code="502"}': {t: 7 + 20 * (t > 200) for t in SCRAPES},
    'requests_total{code="404"}': {t: 7 + 20 * (t > 50) for t in SCRAPES},
    'queue{pod="gone"}': {t: 0 for t in SCRAPES if t < 100},
    'queue{pod="lost"}': {t: 0 for t in SCRAPES if t < 150},
    'queue{pod="well"}': {t: t for t in SCRAPES},
}
RULES = {
    "queue:sum": "sum(queue)",
    "requests:rate30s": "sum(rate(requests_total[30s]))",
    "requests:rate5m": "sum(rate(requests_total[5m]))",
    "doubled": "2 * requests:rate5m",
    "nested": "max_over_time(sum(rate(requests_total[1m]))[1m:10s])",
    "earlier": "sum(queue offset 5m)",
    "highest": "max(queue or highest)",
}
SAMPLES |= {name: dict.fromkeys(SCRAPES, 1) for name in [*RULES, "federated:rate5m"]}


@contextmanager
def prometheus_with(folder, config):
    lines = [f"{name} {n} {ZERO + t}" for name, samples in SAMPLES.items() for t, n in samples.items()]
    (folder / "samples").write_text("\n".join([*lines, "# EOF\n"]))
    backfill = ["promtool", "tsdb", "create-blocks-from", "openmetrics", "samples", "data"]
    subprocess.run(backfill, cwd=folder, check=True, capture_output=True)
    (folder / "prometheus.yml").write_text(yaml12.dump(config))
    with Ports() as ports:
        port = ports.take()
        flags = [
            "--config.file=prometheus.yml",
            "--storage.tsdb.path=data",
            "--storage.tsdb.retention.time=100y",
            f"--web.listen-address={LOOPBACK}:{port}",
        ]
        with serving(["prometheus", *flags], port, "/-/ready", cwd=folder):
            yield Prometheus(url=f"http://{LOOPBACK}:{port}", scrape_interval="10s")


@pytest.fixture(scope="module")
def prometheus(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prometheus")
    rules = [{"record": name, "expr": query} for name, query in RULES.items()]
    (folder / "rules.yml").write_text(
        yaml12.dump({"groups": [{"name": "all", "interval": "10s", "rules": rules}]})
    )
    with prometheus_with(folder, {"rule_files": ["rules.yml"]}) as running:
        yield running


def on_prometheus(test):
    return pytest.mark.slow(pytest.mark.needs("prometheus")(test))


def asked(prometheus, query, start=100, end=200, **more):
    return answer(WindowQuery(prometheus, query, ZERO + start, ZERO + end, **more))


def count_of(code):
    return f'sum(increase(requests_total{{code="{code}"}}[$window]))'


@on_prometheus
@pytest.mark.parametrize(
    ("query", "value"),
    [
        ('sum(rate(requests_total{code="200"}[$window]))', 10),
        ('sum(rate(requests_total{code=~"2\\\\d+"}[30s])) # per second', 10),
        (count_of(404), 0),
        (f"{count_of(418)} or vector(0)", 0),
        ('queue{pod="well"}', 195),
        ('max_over_time(queue{pod="well"}[$window])', 195),
        ('min_over_time(sum(rate(requests_total{code="200"}[30s]))[$window:10s])', 10),
        ('queue{pod="well"} - queue{pod="well"} offset $window', 100),
        ('count(ALERTS{alertstate="firing"}) or vector(0)', 0),
        ("absent(nothing)", 1),
        ("max_over_time(queue:sum[$window])", 1),
        ("requests:rate30s", 1),
        ("max_over_time(requests:rate30s[1m])", 1),
    ],
)
def test_a_query_on_the_samples_of_its_window_has_one_value(prometheus, query, value):
    assert asked(prometheus, query) == (pytest.approx(dict.fromkeys(["value", "least", "most"], value)), "")


@on_prometheus
@pytest.mark.parametrize(
    ("code", "burst"), [(503, 50), (500, 20), (502, 20)], ids=["new series", "first scrape", "last scrape"]
)
def test_a_burst_that_increase_reads_as_zero_is_among_the_possible_values(prometheus, code, burst):
    measured, _ = asked(prometheus, count_of(code))
    # Prometheus extrapolates the 110 s between its samples to the 122 s that it is asked about.
    assert (measured["value"], burst <= measured["most"] <= burst * 1.11) == (0, True)


@on_prometheus
@pytest.mark.parametrize(
    "query",
    [
        "requests:rate5m",
        'sum({__name__=~"requests:rate5."})',
        "max_over_time(requests:rate30s[$window])",
        "doubled",
        "nested",
        "earlier",
        "highest",
        "federated:rate5m",
    ],
)
def test_a_recording_rule_that_may_read_from_before_the_window_gives_no_data(prometheus, query):
    measured, detail = asked(prometheus, query)
    assert (measured, "recording rule" in detail) == ({}, True)


@on_prometheus
def test_a_baseline_does_not_take_in_the_first_scrape_of_the_fault(prometheus):
    assert asked(prometheus, count_of(502), is_baseline=True)[0]["most"] == 0


@on_prometheus
def test_the_wait_after_a_run_does_not_lower_a_rate(prometheus):
    measured, _ = asked(prometheus, 'sum(rate(requests_total{code="200"}[$window]))', ends_with_run=True)
    assert measured["value"] == pytest.approx(10)


@on_prometheus
@pytest.mark.parametrize(
    ("query", "why"),
    [
        ('max(queue{pod!="lost"})', "from before the window"),
        ("sum(rate(requests_total[5m]))", "from before the window"),
        ("max_over_time(sum(requests_total)[5m:10s])", "from before the window"),
        ("sum(requests_total offset 2m)", "only other times"),
        ('queue{pod="lost"}', "in the last scrape"),
        ('max_over_time(queue{pod="lost"}[$window])', "in the last scrape"),
        ("sum(increase(request_total[$window])) or vector(0)", "request_total matched no series"),
        ('sum(increase(requests_total{cod="418"}[$window])) or vector(0)', "matched no series"),
        ('sum(increase(requests_total{status_code="418"}[$window])) or vector(0)', "matched no series"),
        (
            'sum(increase(requests_total{code="418",service="typo"}[$window])) or vector(0)',
            "matched no series",
        ),
    ],
)
def test_a_query_that_is_not_about_its_window_has_no_data(prometheus, query, why):
    measured, detail = asked(prometheus, query)
    assert (measured, why in detail) == ({}, True), detail


@on_prometheus
def test_a_window_needs_two_scrapes(prometheus):
    assert asked(prometheus, 'queue{pod="well"}', end=120)[0]["value"] == 115
    assert "shorter than two scrapes" in asked(prometheus, 'queue{pod="well"}', end=119)[1]


@on_prometheus
@pytest.mark.parametrize(("error", "said"), [(30, "behind"), (-30, "ahead of")])
def test_a_prometheus_with_another_time_has_no_data(prometheus, monkeypatch, error, said):
    monkeypatch.setattr(time, "time", lambda real=time.time: real() + error)
    assert f"clock is 30s {said} this machine's" in asked(prometheus, count_of(404))[1]


@on_prometheus
def test_an_answer_with_a_warning_is_no_data(tmp_path):
    with Ports() as ports:
        unreachable = {"url": f"http://{LOOPBACK}:{ports.take()}/read", "read_recent": True}
        with prometheus_with(tmp_path, {"remote_read": [unreachable]}) as prometheus:
            measured, detail = asked(prometheus, count_of(404))
    assert (measured, "Prometheus warned" in detail) == ({}, True)


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("sum by (a, b) (x) / on (a) group_left (c) y:z", [("x", None), ("y:z", None)]),
        (
            "SUM(x) WITHOUT (a) > bool 1e3 or order unless on() inflight",
            [("x", None), ("order", None), ("inflight", None)],
        ),
        ("rate(x{a='}#', b=`\\`}[1m30s]) # or y", [("x{a='}#', b=`\\`}", 90)]),
        ('label_replace({"a.b"}, "c", "d", "e", "f{g}")', [('{"a.b"}', None)]),
        ("max_over_time(rate(x [90])[$window:1s])", [("x", 90), ("", 2.5)]),
        ("x @ end() offset -5m + Inf * .5", [("x", None)]),
    ],
)
def test_the_selectors_of_a_query_are_found(query, found):
    assert [(each.series, each.range) for each in selectors(for_window(query, 2.5))] == found


@given(st.text(), st.integers(1, 10**9))
def test_any_label_value_and_window_is_read_back(value, milliseconds):
    escaped = "".join(f"\\{char}" if char in '"\\' else char for char in value.replace("\n", ""))
    series = f'x{{a="{escaped}"}}'
    (found,) = selectors(for_window(f"sum(increase({series}[$window]))", milliseconds / 1000))
    assert (found.series, found.function, round(found.range * 1000)) == (series, "increase", milliseconds)
