"""Calls that the target does not predict: those of own code, its background jobs, and other clients."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from chaos.faults.attribution import BYTES_SENT, TRIES_RECEIVED, TRIES_SENT, TRIES_TO_SERVICE
from chaos.faults.injector import through_proxy
from chaos.recording.manifest import HealthyTries
from chaos.spec.target import Target
from tests.recordings import HOP, SERVER, TARGET, RecordingBuilder

ATTACHED = Target.model_validate(
    {"attach": {"url": "http://localhost"}, "services": {"web": {}, "api": {"replicas": 4}}}
)
METERED = {"source": "web-1", "caller": "web", "service": "api", "cluster": "api"}


def with_own_code(start=4, own="web"):
    """Requests go to front, which calls web, which the target lists as calling api once for each."""
    builder, written = RecordingBuilder().fault(start, 8), TARGET.as_written()
    written["services"]["front"] = {"calls": ["web"]}
    written["services"][own]["command"] = ["app"]
    builder.manifest["target"] = Target.model_validate(written | {"entry": "front"})
    builder.manifest["healthy_tries"] = [
        HealthyTries(request=n, caller="web", service="api", tries=1) for n in (0, 1)
    ]
    return builder


def metered(builder, name, before, during, after, **labels):
    """The counts of each second: three before the load, ten under it, and one after it."""
    totals = np.cumsum([0, *[before] * 3, *during, after]).tolist()
    return builder.count(name, dict(zip([*range(-3, 10), 10.1, 11.1], totals, strict=True)), **labels)


def amplification(builder, calls, retries=0, start=4):
    """The baseline has 100 requests a second, and the fault's seconds have 100 tries each."""
    tries = calls + retries
    builder.count("upstream_rq_total", {start: tries, 8: tries + 100 * (8 - start)}, **HOP)
    builder.count("upstream_rq_retry", {start: retries}, **HOP)
    return builder.check("amplification", service="api", during="fault", at_most=100)


@pytest.mark.parametrize(
    ("own", "calls", "retries", "expected"),
    [
        pytest.param("web", 100, 0, 4, id="one request in four"),
        pytest.param("front", 100, 0, 4, id="own code further up"),
        pytest.param("web", 100, 300, 4, id="retries are not calls"),
        pytest.param("web", 800, 0, 0.5, id="two calls a request"),
        pytest.param("web", 360, 0, 1, id="10% fewer"),
        pytest.param("web", 440, 0, 1, id="10% more"),
        pytest.param("web", 99, 0, None, id="too few to measure"),
        pytest.param("idle", 100, 0, 1, id="own code elsewhere"),
    ],
)
def test_amplification_goes_by_the_calls_that_own_code_made_in_the_baseline(own, calls, retries, expected):
    assert amplification(with_own_code(own=own), calls, retries).value == expected


def test_amplification_behind_own_code_needs_a_baseline():
    check = amplification(with_own_code(start=0), 0, start=0)
    assert (check.status, "Leave healthy time" in check.cause) == ("no_data", True)


@pytest.mark.parametrize(("job", "expected"), [(0, 0.25), (500, None)])
def test_a_background_jobs_calls_are_not_scaled_up_with_the_load(job, expected):
    builder = metered(with_own_code(), BYTES_SENT, job, [5000] * 10, job, source="runner", service="api")
    # The baseline keeps 200 requests, half of the fault's 400.
    builder.results = np.delete(builder.results, np.arange(0, 400, 2))
    assert amplification(builder, 800).value == expected


def test_calls_that_earlier_retries_caused_are_not_taken_as_healthy():
    builder = with_own_code().count(
        "upstream_rq_retry", {4: 400}, **HOP | {"caller": "front", "service": "web"}
    )
    assert "retries on the way" in amplification(builder, 800).cause


def calling(builder, times, counter="upstream_rq_total"):
    """Calls of 500 bytes with no header. They are sampled under the load, and counted until 2.4 s after it."""
    times = np.sort(times)
    builder.count(counter, {n / 5: np.searchsorted(times, n / 5) for n in range(51)}, **HOP)
    counts = {t: 500 * np.searchsorted(times, t) for t in np.arange(-3, 17) * 0.8}
    return builder.count(BYTES_SENT, counts, source="runner", service="api")


LOAD, HEARTBEAT = np.arange(0.005, 10, 0.01), np.arange(-3, 13, 0.25)


@pytest.mark.parametrize("counter", ["upstream_rq_total", "upstream_cx_tx_bytes_total"])
@pytest.mark.parametrize("start", [0, 1, 4])
@pytest.mark.parametrize(
    ("times", "expected"),
    [
        pytest.param(LOAD, "pass", id="each request"),
        pytest.param(LOAD[::20], "pass", id="one request in twenty"),
        pytest.param(np.arange(0.1, 13, 0.2), "inconclusive", id="a job that the first request starts"),
        pytest.param(np.arange(0.1, 13, 1.05), "inconclusive", id="a job that calls about once a second"),
        pytest.param([5.5], "inconclusive", id="a job that runs once"),
        pytest.param(np.arange(0.1, 5, 0.1), "inconclusive", id="a job that the fault stops"),
        pytest.param(np.arange(3, 10, 0.1), "inconclusive", id="a job that starts late"),
        pytest.param(LOAD[LOAD % 7 < 3], "inconclusive", id="a job that works in bursts"),
    ],
)
def test_only_calls_that_start_and_stop_with_the_load_are_the_loads(times, expected, start, counter):
    assert calling(with_own_code(start), times, counter).judged().verdict == expected


@pytest.mark.parametrize(("until", "expected"), [(10, "pass"), (5, "inconclusive")])
def test_beside_a_job_the_traffic_has_to_stay_higher_until_the_load_ends(until, expected):
    assert calling(with_own_code(), [*HEARTBEAT, *LOAD[until > LOAD]]).judged().verdict == expected


@given(st.floats(0, 9), st.floats(0.01, 10), st.integers(0, 7))
def test_no_periodic_job_is_taken_for_the_load(first, period, start):
    assert calling(with_own_code(start), np.arange(first, 13, period)).judged().verdict == "inconclusive"


def test_a_rare_call_that_carries_a_requests_due_time_is_the_loads():
    builder = metered(
        with_own_code(), BYTES_SENT, 0, [0] * 5 + [500] + [0] * 4, 0, source="runner", service="api"
    )
    assert builder.caused("upstream_rq_total", 5, 5.05, 0.002, **HOP).judged().verdict == "pass"


def reaching(builder, **times_by_pod):
    """The calls to api, by the pod that got them. The fault is on api_1."""
    for pod, times in times_by_pod.items():
        counts = {n / 5: np.searchsorted(np.sort(times), n / 5) for n in range(51)}
        builder.count("rq_total", counts, **HOP, pod=pod.replace("_", "-"))
    times = np.sort(np.concatenate(list(times_by_pod.values())))
    counts = {t: np.searchsorted(times, t) for t in np.arange(-3, 17) * 0.8}
    return calling(builder, times).count(TRIES_TO_SERVICE, counts, source="runner", service="api")


@pytest.mark.parametrize(
    ("faulted", "other", "expected"),
    [
        pytest.param(HEARTBEAT, LOAD, "inconclusive", id="the job alone"),
        pytest.param(
            [*HEARTBEAT, *np.arange(4, 8, 0.01)], LOAD, "inconclusive", id="the job and its retries"
        ),
        pytest.param([*HEARTBEAT, *LOAD[::4]], LOAD, "pass", id="the job and a share of the load"),
        pytest.param(LOAD[::4], [*HEARTBEAT, *LOAD], "pass", id="a share of the load"),
        pytest.param(LOAD[::50], LOAD, "pass", id="a few calls, with no job"),
        pytest.param(LOAD[::100], LOAD, "inconclusive", id="too few calls to tell from a job's"),
        pytest.param([5.5], LOAD, "inconclusive", id="a job that runs once"),
        pytest.param(np.arange(5, 7, 0.1), LOAD, "inconclusive", id="a job that runs only during the load"),
    ],
)
def test_a_fault_on_some_pods_has_to_get_more_tries_than_the_jobs_send(faulted, other, expected):
    assert reaching(with_own_code(), api_1=faulted, api_4=other).judged().verdict == expected


def test_the_load_may_use_a_connection_to_another_pod_that_was_opened_before_it():
    builder = reaching(with_own_code(), api_1=HEARTBEAT)
    calling(builder, [*HEARTBEAT, *LOAD]).count("rq_total", {0: 1}, **HOP, pod="api-4")
    assert builder.judged().verdict == "inconclusive"


@pytest.mark.parametrize("at_its_pod", [{0: 1}, {0: 1, 2: 2}], ids=["no try", "a try before the fault"])
def test_a_job_may_use_a_connection_to_the_faulted_pod_that_was_opened_before_the_load(at_its_pod):
    builder = with_own_code().caused("upstream_rq_total", 0, 10, 0.002, **HOP)
    builder.count("rq_total", {10: 1000}, **HOP, pod="api-4").count(
        "rq_total", at_its_pod, **HOP, pod="api-1"
    )
    metered(builder, BYTES_SENT, 2000, [52_000] * 10, 2000, source="runner", service="api")
    assert builder.judged().verdict == "inconclusive"


@pytest.mark.parametrize("at_its_pod", [40, 41])
@pytest.mark.parametrize(("job", "expected"), [("api-1", "inconclusive"), ("api-4", "pass")])
def test_a_due_time_on_tries_to_other_pods_does_not_show_that_the_fault_met_the_load(
    job, at_its_pod, expected
):
    """The load makes 1,000 tries with the header, all to one pod. The job makes 40 to the other.

    The pod's counter is read a moment later, so it may have one more.
    """
    builder = with_own_code(start=0).caused("upstream_rq_total", 0, 10, 0.002, **HOP)
    builder.count("upstream_rq_total", {10: 40}, **HOP | {"source": "web-2"})
    for pod in ("api-1", "api-4"):
        builder.count("rq_total", {10: at_its_pod if pod == job else 1000}, **HOP, pod=pod)
    metered(builder, BYTES_SENT, 2000, [52_000] * 10, 2000, source="runner", service="api")
    assert builder.judged().verdict == expected


@pytest.mark.parametrize(
    ("entered_at", "t", "expected"),
    [("api-1", 6, "pass"), ("api-4", 6, "inconclusive"), ("api-1", 3, "inconclusive")],
)
def test_a_pod_of_the_entry_service_needs_a_try_from_the_edge_during_its_fault(entered_at, t, expected):
    builder = calling(with_own_code(), HEARTBEAT)
    builder.manifest["target"] = Target.model_validate(
        builder.manifest["target"].as_written() | {"entry": "api"}
    )
    builder.count("rq_total", {t: 1000}, **HOP | {"source": "edge", "caller": "edge"}, pod=entered_at)
    assert builder.judged().verdict == expected


@pytest.mark.parametrize(("proxied", "expected"), [("api", "pass"), ("another", "inconclusive")])
def test_only_tries_through_the_proxy_show_that_the_load_met_a_toxic(proxied, expected):
    builder = RecordingBuilder().fault(4, 7, type="toxic", toxic="timeout", pods=None).without("fault_ended")
    builder.manifest["target"] = ATTACHED
    builder.event(7, "fault_ended", fault=0, sampled=7, measured={through_proxy("web-1", proxied): 1})
    metered(builder.count("upstream_rq_total", {7: 300}, **HOP), TRIES_SENT, 0, [100] * 10, 0, **METERED)
    assert builder.judged().verdict == expected


def shared_hop(others, retries):
    """For 10 s, the load makes 100 calls a second, and the other clients make `others`."""
    builder = RecordingBuilder().fault(4, 7).ejected("host 1", 5, 6)
    builder.manifest["target"] = ATTACHED
    counters = {
        "upstream_rq_total": 1000 + 10 * others + retries,
        "upstream_rq_retry": retries,
        "upstream_rq_timeout": 100,
        "upstream_rq_per_try_timeout": 0,
        "upstream_cx_tx_bytes_total": 50_000,
        "outlier_detection.ejections_enforced_total": 1,
    }
    gauges = {"outlier_detection.ejections_active": 0, "membership_total": 4, "membership_healthy": 3}
    for name, value in (counters | gauges).items():
        is_gauge = name in gauges
        builder.count(
            name, {0 if is_gauge else 6: value}, stat=f"cluster.api.{name}", is_gauge=is_gauge, **HOP
        )
    return metered(builder, TRIES_SENT, others, [100 + others] * 10, others, **METERED)


# 10 calls a second are 100 in the run, and 130 with 3 standard deviations. Each may be retried 10 times.
@pytest.mark.parametrize(
    ("retries", "signal", "keys", "expected"),
    [
        (1400, "retries", {"at_least": 100}, "pass"),
        (1400, "retries", {"at_least": 101}, "no_data"),
        (1400, "retries", {"at_most": 1400}, "pass"),
        (0, "timeouts", {"at_least": 1}, "no_data"),
        # The load made at least 100 retries in 1,070 tries, and at most 1,400 in 2,370.
        (1400, "retry_ratio", {"at_least": "9.3%"}, "pass"),
        (1400, "retry_ratio", {"at_least": "9.4%"}, "no_data"),
        (1400, "retry_ratio", {"at_most": "59.1%"}, "pass"),
        (1400, "retry_ratio", {"at_most": "59%"}, "no_data"),
        (0, "retry_ratio", {"at_most": "0%"}, "pass"),
        (0, "ejections", {"at_least": 1}, "no_data"),
        (0, "ejections", {"at_most": 1}, "pass"),
        (0, "ejected", {"at_least": 1}, "no_data"),
        (0, "ejected_for", {"at_least": "1s"}, "no_data"),
        (0, "time_to_eject", {"at_most": "2s"}, "no_data"),
        (0, "time_to_eject", {"at_least": "1s"}, "pass"),
        (0, "envoy_stat", {"stat": "upstream_rq_total", "at_least": 970}, "pass"),
        (0, "envoy_stat", {"stat": "cluster.api.upstream_rq_total", "at_least": 970}, "pass"),
        (0, "envoy_stat", {"stat": "cluster.api.upstream_rq_total", "at_least": 971}, "no_data"),
        (0, "envoy_stat", {"stat": "upstream_cx_tx_bytes_total", "at_least": 1}, "no_data"),
        (0, "envoy_stat", {"stat": "upstream_cx_tx_bytes_total", "at_most": 50_000}, "pass"),
        (0, "envoy_stat", {"stat": "membership_total", "at_least": 4, "at_most": 4}, "pass"),
        (0, "envoy_stat", {"stat": "membership_healthy", "at_least": 3}, "pass"),
        (0, "envoy_stat", {"stat": "membership_healthy", "at_most": 3}, "no_data"),
    ],
)
def test_a_bound_has_to_hold_without_the_share_of_other_clients(retries, signal, keys, expected):
    alone, shared = (shared_hop(others, retries).check(signal, service="api", **keys) for others in (0, 10))
    assert (alone.status, shared.status) == ("pass", expected)


def test_a_bound_that_is_missed_even_with_other_clients_fails():
    assert shared_hop(10, 9).check("retries", service="api", at_least=10).status == "fail"


@pytest.mark.parametrize(("name", "side"), [(TRIES_RECEIVED, "server"), ("overflows", "caller")])
def test_clients_that_are_refused_or_have_no_listed_sidecar_do_not_meet_a_bound_on_overflows(name, side):
    builder, labels = shared_hop(0, 0), SERVER if side == "server" else HOP
    builder.count("upstream_rq_pending_overflow", {6: 50}, **labels)
    builder.count("upstream_rq_active_overflow", {6: 0}, **labels)
    assert builder.check("overflows", service="api", side=side, at_least=1).status == "pass"
    metered(builder, name, 10, [10] * 10, 10, **labels | {"side": None})
    assert builder.check("overflows", service="api", side=side, at_least=1).status == "no_data"
