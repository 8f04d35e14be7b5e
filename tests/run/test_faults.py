import numpy as np
import pytest

from tests.drilling import drill, measuring, virtual_service

AFTER = {"signal": "failures", "during": "recovery"}


def fault(kind, **keys):
    return {"type": kind, "at": "0.5s", "duration": "1s", "service": "api", **keys}


@pytest.mark.slow
def test_with_the_only_pod_frozen_for_2s_of_8_every_request_counts_and_p90_is_1_2s(tmp_path):
    ran = drill(
        tmp_path,
        duration="8s",
        # Few enough that serving the backlog, at about 0.6 ms for each new connection, adds little.
        load={"rate": "25/s"},
        faults=[fault("outage", mode="hang", at="3s", duration="2s")],
        expect=measuring("requests", "failures", "latency_p90"),
    )
    # The 50 requests due in the freeze wait 2 s down to 0 s. The slowest tenth of 200 is 20 of them.
    assert ran.values == [200, 0, pytest.approx(2 * (1 - 20 / 50), abs=0.1)]
    assert np.diff(ran.recording.counters.sweeps).max() <= 0.25


@pytest.mark.slow
def test_latency_is_on_the_servers_side_so_the_callers_timeout_sees_it(tmp_path):
    ran = drill(
        tmp_path,
        policies=[virtual_service("api", timeout="200ms")],
        faults=[fault("latency", delay="400ms", percent="50%")],
        expect=measuring("timeouts", "failures", AFTER),
    )
    timeouts, failures, after = ran.values
    assert f"hit {timeouts} of " in ran.output
    assert (failures, after) == (timeouts, 0)
    # Five standard deviations of 50 draws.
    assert timeouts == pytest.approx(25, abs=18)


@pytest.mark.slow
def test_every_third_try_fails_exactly(tmp_path):
    faults = [{"type": "errors", "at": "0s", "service": "api", "every": 3, "status": 418}]
    assert drill(
        tmp_path, duration="1.2s", faults=faults, expect=measuring({"signal": "responses", "status": 418})
    ).values == [20]


@pytest.mark.slow
def test_a_slow_pod_holds_its_worker(tmp_path):
    ran = drill(
        tmp_path,
        services={"api": {"workers": 1, "latency": "10ms"}},
        load={"rate": "10/s"},
        faults=[{"type": "slow_pod", "at": "0s", "service": "api", "factor": 20}],
        duration="1s",
        expect=measuring("latency_max"),
    )
    # The tenth request comes 0.9 s after the first, and is done 10 x 200 ms after it.
    assert ran.values == [pytest.approx(1.1, abs=0.08)]


@pytest.mark.smoke
@pytest.mark.parametrize(("kind", "flag", "retries"), [("outage", "UF", 2), ("crash", "-", 0)])
def test_callers_retry_a_refusing_pod_but_see_a_crash_as_a_plain_503(tmp_path, kind, flag, retries):
    inside = {"during": {"from": "0.6s", "to": "1.4s"}}
    availability, amplification, flagged, after = drill(
        tmp_path,
        duration="2.5s",
        faults=[fault(kind)],
        expect=measuring(
            {"signal": "availability"} | inside,
            {"signal": "amplification", "service": "api"} | inside,
            {"signal": "responses", "flag": flag, "status": 503} | inside,
            AFTER,
        ),
    ).values
    assert (availability, after) == (0, 0)
    # Of 40 requests, a few at each end of the window have tries on its other side.
    assert amplification == pytest.approx(1 + retries, abs=0.4)
    assert flagged == pytest.approx(40, abs=6)


@pytest.mark.slow
def test_faults_that_overlap_on_one_pod_each_hold_for_their_own_time(tmp_path):
    def share(status, start, end):
        results = ran.recording.results
        return set(results["status"][(results["due"] > start) & (results["due"] < end)]) == {status}

    ran = drill(
        tmp_path,
        duration="6s",
        faults=[
            fault("errors", status=418, duration="4.5s"),
            fault("outage", mode="hang", at="1s", duration="1s"),
            fault("outage", at="1.5s", duration="1s"),
            fault("latency", delay="100ms", at="2.2s", duration="3.3s"),
        ],
    ).exited(0)
    # How long the pod takes to start again is the machine's affair.
    (back,) = (event.t for event in ran.recording.happened("fault_ended") if event.fault == 2)
    # The end of the freeze does not bring back a pod that is also killed, and the restarted pod has
    # both the fault from before its death and the one that began while it was dead.
    assert [
        share(200, 0, 0.45),
        share(418, 0.6, 0.95),
        share(503, 1.6, 2.3),
        share(418, back, 4.9),
        share(200, 5.1, 6),
    ] == [True] * 5
    results = ran.recording.results
    # Envoy's timers run on the kernel's coarse clock, and may fire one tick of up to 10 ms early.
    assert results["latency"][(results["due"] > back) & (results["due"] < 5.4)].min() >= 0.1 - 0.01
