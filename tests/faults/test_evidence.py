"""What shows that the load met a fault, where the fault's own counters cannot."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chaos.faults.attribution import PACKETS_RECEIVED, TRIES_SENT
from chaos.faults.injector import WHOLE_NETWORK
from chaos.spec.target import Target
from tests.recordings import HOP, TARGET, RecordingBuilder

ATTACHED = Target.model_validate(
    {"attach": {"url": "http://localhost"}, "services": {"web": {}, "api": {"replicas": 4}}}
)
COUNTERS = [PACKETS_RECEIVED, TRIES_SENT]
HTTP, TCP = (HOP | {"cluster": f"outbound|{port}||api"} for port in (80, 9000))


def hidden_outage(start=4, end=7):
    """100 requests a second for 10 s, of which none notices that api is down."""
    builder = RecordingBuilder().fault(start, end, type="outage", pods=None).without("fault_ended")
    builder.manifest["target"] = ATTACHED
    builder.event(end, "fault_ended", fault=0, sampled=end, measured={WHOLE_NETWORK: 1})
    return builder.count("upstream_rq_total", {end: 50}, **HOP)


def outage_with_both_ports():
    builder, written = RecordingBuilder().fault(4, 7, type="outage"), TARGET.as_written()
    written["services"]["api"]["ports"] = [80, {"port": 9000, "protocol": "tcp"}]
    builder.manifest["target"] = Target.model_validate(written)
    return builder.count("upstream_cx_tx_bytes_total", {6: 1000}, **TCP), builder.manifest["faults"][0].pods[
        0
    ]


def verdict(name, before, during, after, builder=None):
    """The counts of each second: three before the load, ten under it, and one after it."""
    times = [*range(-3, 10), 10.1, 11.1]
    totals = np.cumsum([0, *before, *during, after]).tolist()
    labels = {"source": "api-1"} if name == PACKETS_RECEIVED else {"source": "web-1", "service": "api"}
    return (
        (builder or hidden_outage())
        .count(name, dict(zip(times, totals, strict=True)), **labels)
        .judged()
        .verdict
    )


@pytest.mark.parametrize("name", COUNTERS)
@pytest.mark.parametrize(
    ("before", "during", "after", "expected"),
    [
        pytest.param([0] * 3, [100] * 10, 0, "pass", id="only the load"),
        pytest.param([30] * 3, [130] * 10, 30, "pass", id="the load and another client"),
        pytest.param([0] * 3, [100] * 4 + [0] * 6, 0, "pass", id="a breaker opens and stays open"),
        pytest.param([30] * 3, [30] * 10, 30, "inconclusive", id="only another client"),
        pytest.param([30] * 3, [30] * 4 + [120] * 3 + [30] * 3, 30, "inconclusive", id="which retries"),
        pytest.param([0] * 3, [0, 500, 500] + [0] * 7, 0, "inconclusive", id="a job's burst"),
        pytest.param([0] * 3, [100] * 10, 100, "inconclusive", id="a client that starts with the load"),
    ],
)
def test_traffic_is_evidence_only_if_it_follows_the_load(name, before, during, after, expected):
    assert verdict(name, before, during, after) == expected


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.sampled_from(COUNTERS), st.floats(5, 2000), st.integers(0, 2**32))
def test_random_calls_of_another_client_are_never_taken_for_the_load(name, rate, seed):
    counts = np.random.default_rng(seed).poisson(rate, 14) * (6 if name == PACKETS_RECEIVED else 1)
    assert verdict(name, counts[:3], counts[3:13], counts[13]) == "inconclusive"


@pytest.mark.parametrize(("others", "expected"), [(0, "pass"), (30, "inconclusive")])
def test_tries_under_a_fault_from_start_to_end_count_only_if_there_is_no_other_client(others, expected):
    assert verdict(TRIES_SENT, [others] * 3, [120] * 10, others, hidden_outage(0, 10)) == expected


@pytest.mark.parametrize(
    ("until", "at_least", "expected"), [(9, "10%", "pass"), (10, "10%", "inconclusive"), (10, "99%", "fail")]
)
def test_an_attached_system_that_is_left_failing_does_not_pass(until, at_least, expected):
    # Every other request is `browse`.
    builder = hidden_outage().failing(4, until, step=2)
    assert builder.judged({"signal": "availability", "at_least": at_least}).verdict == expected


@pytest.mark.parametrize(
    ("tries", "answered", "dose"),
    [
        (300, 0, "hit 300 of 300 tries"),
        (300, 150, "did not affect the expected share"),
        (0, 0, "hit 2 of 2 connections"),
    ],
)
def test_a_service_with_http_and_tcp_ports_is_judged_on_its_http_tries_if_it_got_any(tries, answered, dose):
    builder, pod = outage_with_both_ports()
    builder.count("rq_total", {6: tries}, pod=pod, **HTTP).count("rq_success", {6: answered}, pod=pod, **HTTP)
    builder.count("rq_total", {6: 2}, pod=pod, **TCP).count("cx_total", {6: 2}, pod=pod, **TCP)
    assert dose in next(each.text for each in builder.judged().validity if each.about == "fault")


@pytest.mark.parametrize(("elsewhere", "expected"), [(0, "pass"), (1, "inconclusive")])
def test_bytes_that_may_have_gone_to_another_pod_are_no_evidence(elsewhere, expected):
    builder, pod = outage_with_both_ports()
    builder.count("cx_active", {1: 1}, pod=pod, **TCP).count(
        "cx_active", {1: elsewhere}, pod="another", **TCP
    )
    assert builder.judged().verdict == expected
