"""The forms of each defence that no bundled experiment shows. Several share a mesh, so that few start."""

import pytest

from tests.drilling import drill, measuring

pytestmark = pytest.mark.slow


def test_a_token_bucket_lets_a_burst_in_and_a_leaky_bucket_smooths_it(tmp_path):
    limits = {
        "token": {"token_bucket": {"rate": "10/s", "burst": 30}},
        "leaky": {"leaky_bucket": {"rate": "10/s", "max_wait": "0s"}},
        "few": {"concurrency_limit": 7, "latency": "2s"},
    }
    ran = drill(
        tmp_path,
        duration="1s",
        services={"web": {"calls": [{"parallel": list(limits)}]}, **limits},
        load={"rate": "60/s"},
        expect=measuring(
            *({"signal": "rejections", "service": name} for name in limits),
            {"signal": "rejections", "defence": "token_bucket"},
            {"signal": "responses", "service": "token", "status": 429},
        ),
    )
    *rejected, by_the_bucket, answered_429 = ran.values
    assert rejected == [pytest.approx(60 - 30 - 10, abs=2), pytest.approx(60 - 9, abs=2), 60 - 7]
    assert rejected[0] == by_the_bucket == answered_429


@pytest.mark.parametrize("runtime", ["local", pytest.param("docker", marks=pytest.mark.needs("docker"))])
def test_an_idempotency_key_applies_once_a_write_that_came_to_two_pods(tmp_path, runtime):
    # Each write is tried on both pods, and given up on both times. Two calls in one request are two writes.
    post = {"method": "POST", "timeout": "150ms", "failover": 1}
    calls = [post | {"service": name} for name in ("plain", "keyed", "keyed")]
    server = {"replicas": 2, "latency": "400ms", "writes": True}
    counts = [("writes", "plain"), ("duplicate_writes", "plain"), ("wasted_work", "plain")]
    counts += [("writes", "keyed"), ("duplicate_writes", "keyed"), ("deduplicated_writes", "keyed")]
    ran = drill(
        tmp_path,
        f"--runtime={runtime}",
        duration="2s",
        services={
            "web": {"calls": [{"parallel": calls}]},
            "plain": server,
            "keyed": server | {"idempotency_key": True},
        },
        load={"stages": [{"duration": "1s", "rate": "5/s"}, {"duration": "1s", "rate": "0/s"}]},
        expect=measuring(*({"signal": signal, "service": service} for signal, service in counts)),
    )
    assert ran.values == [10, 5, 10, 10, 0, 10]


def test_a_breaker_by_ratio_a_bulkhead_with_a_queue_and_retries_that_multiply_or_are_told_not_to(tmp_path):
    calls = [
        {"service": "flaky", "circuit_breaker": {"failure_rate": "40%", "min_calls": 10}},
        {"service": "flaky", "circuit_breaker": {"failures": 15}},
        {"service": "slow", "bulkhead": {"limit": 2, "queue": 1}},
        {"service": "down", "retries": 1, "failover": 2},
        {"service": "middle", "retries": 5},
    ]
    services = {
        "web": {"calls": [{"parallel": calls}]},
        "flaky": {"calls": ["down"]},
        "slow": {"latency": "1200ms"},
        "middle": {"calls": [{"service": "down", "retries": 1, "no_retry_above": True}]},
        "down": {},
    }
    ran = drill(
        tmp_path,
        duration="1s",
        services=services,
        load={"rate": "12/s"},
        faults=[{"type": "errors", "at": "0s", "service": "down"}],
        expect=measuring(
            {"signal": "breaker_transitions", "state": "open"},
            {"signal": "arrivals", "service": "slow"},
            {"signal": "rejections", "defence": "bulkhead"},
            {"signal": "amplification", "service": "down", "caller": "web"},
            {"signal": "amplification", "service": "down", "caller": "middle"},
        ),
    )
    # The ratio opens at the 10th of 12 calls, and the streak is never reached.
    assert ran.values == [1, 3, 12 - 3, 2 * 3, 2]


def test_a_defences_signal_switches_a_fixed_fallback_on_and_the_script_switches_it_off(tmp_path):
    call = {"service": "api", "circuit_breaker": {"open_for": "500ms"}, "fallback": {"automatic": False}}
    ran = drill(
        tmp_path,
        duration="4s",
        services={"web": {"calls": [call]}, "api": {}},
        faults=[{"type": "errors", "at": "0s", "duration": "2s", "service": "api"}],
        actions=[
            {"type": "fallback", "service": "api", "when": {"signal": "open_breakers", "at_least": 1}},
            {"type": "fallback", "service": "api", "switch": "off", "at": "3s"},
        ],
        expect=measuring(
            {"signal": "degraded", "during": {"from": "1500ms", "to": "2800ms"}},
            {"signal": "arrivals", "service": "api", "during": {"from": "1500ms", "to": "2800ms"}},
            {"signal": "degraded", "during": {"from": "3500ms"}},
            {"signal": "availability", "during": {"from": "1500ms", "to": "2800ms"}},
        ),
    )
    assert ran.values == [1, 0, 0, 1]


def test_a_deadline_shrinks_on_its_way_down_and_expired_work_can_abort_a_run(tmp_path):
    services = {
        "web": {"deadline": "1s", "latency": "300ms", "calls": ["api"]},
        "api": {"deadline": True, "latency": "300ms", "calls": ["db"]},
        # Had either hop passed on what it was given, 700ms or more would be left.
        "db": {"deadline": {"min_left": "500ms"}},
    }
    ran = drill(
        tmp_path,
        duration="10s",
        services=services,
        load={"rate": "20/s"},
        abort_when=[{"signal": "expired_work", "service": "db", "at_least": 5}],
    )
    [aborted] = ran.recording.happened("aborted")
    assert "expired_work(db)" in aborted.detail
    assert not ran.recording.counters.find("served", service="db")


def test_a_cold_start_under_which_no_pod_started_shows_nothing(tmp_path):
    fault = {"type": "cold_start", "at": "0s", "service": "api", "warm_up": "1s"}
    ran = drill(tmp_path, duration="1s", services={"api": {"latency": "10ms"}}, faults=[fault]).exited(3)
    assert "none of its pods started" in " ".join(ran.output.split())
