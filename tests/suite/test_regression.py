import numpy as np
import pytest

from chaos.judge.regression import compare, unlike, with_baseline
from chaos.judge.significance import share_interval
from chaos.plan.planner import make_plan
from chaos.recording.manifest import HealthyTries
from chaos.spec.load import Load
from tests.drilling import write_experiment
from tests.recordings import HOP, RecordingBuilder

AVAILABILITY = {"signal": "availability", "at_least": "1%"}
P99 = {"signal": "latency_p99", "at_most": "9s"}


def compared(before, after, check, tolerance=0.1):
    criteria = {"expect": [check], "slo": {"availability": "99%"}}
    return compare(before.recording(criteria), after.recording(criteria), tolerance, "earlier")


def failing(count):
    """Of 1,000 requests."""
    return RecordingBuilder().failing(0, count / 100)


def taking(seconds, count=1000):
    return RecordingBuilder().between(0, count / 100, latency=seconds)


def retrying(count):
    return RecordingBuilder().count("upstream_rq_retry", {10: count}, **HOP)


# Newcombe (1998), "Two-sided confidence intervals for the single proportion", method 3.
@pytest.mark.parametrize(
    ("hits", "sample", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718)), (20, 20, (0.8389, 1))],
)
def test_a_share_has_wilsons_interval(hits, sample, interval):
    assert share_interval(hits / sample, sample) == pytest.approx(interval, abs=5e-5)


def test_only_a_share_is_given_an_interval():
    # With no failure, the lower end is n / (n + 1.96^2).
    assert RecordingBuilder().check(**AVAILABILITY).interval == pytest.approx((1000 / 1003.8415, 1))
    assert RecordingBuilder().check("burn_rate", {"availability": "99%"}, at_most=1).interval is None


@pytest.mark.parametrize(
    "check",
    [
        AVAILABILITY,
        {"signal": "failures", "at_most": 999},
        {"signal": "burn_rate", "at_most": 999},
        {"signal": "error_budget_spent", "at_most": "50%"},
    ],
    ids=lambda check: check["signal"],
)
def test_ten_times_the_failures_is_a_regression_and_three_more_are_noise(check):
    assert compared(failing(5), failing(50), check).status == "fail"
    assert "within sampling noise" in compared(failing(5), failing(8), check).changes[0].summary
    assert "no worse" in compared(failing(50), failing(5), check).changes[0].summary


def test_the_tolerance_of_a_share_near_100_percent_is_on_what_is_missing():
    before, after = failing(100), failing(200)
    assert compared(before, after, AVAILABILITY, tolerance=0.99).status == "fail"
    assert compared(before, after, AVAILABILITY, tolerance=1).status == "pass"


@pytest.mark.parametrize(
    ("bounds", "more", "fewer"),
    [
        ({"at_most": 999}, "fail", "pass"),
        ({"at_least": 1}, "pass", "fail"),
        ({"at_least": 1, "at_most": 999}, "fail", "fail"),
    ],
)
def test_the_bound_says_which_way_is_worse(bounds, more, fewer):
    check = {"signal": "retries", **bounds}
    assert [compared(retrying(100), retrying(n), check).status for n in (200, 50)] == [more, fewer]


def test_a_count_within_two_square_roots_is_noise():
    assert compared(retrying(100), retrying(120), {"signal": "retries", "at_most": 999}).status == "pass"


@pytest.mark.parametrize("signal", ["latency_p99", "latency_max"])
def test_a_tail_that_grew_is_a_regression_and_a_few_slow_requests_are_noise(signal):
    check = P99 | {"signal": signal}
    assert compared(RecordingBuilder(), taking(1, count=100), check).status == "fail"
    assert compared(RecordingBuilder(), taking(1, count=2), check).status == "pass"


def test_a_few_milliseconds_are_put_down_to_the_machine():
    assert [compared(taking(0.002), taking(now), P99).status for now in (0.006, 0.008)] == ["pass", "fail"]


def test_a_slowdown_within_the_tolerance_passes_however_certain():
    assert [compared(taking(1), taking(now), P99).status for now in (1.1, 1.11)] == ["pass", "fail"]


def test_never_is_worse_than_any_time():
    check = {"signal": "time_to_recover", "at_most": "9s"}
    change = compared(
        RecordingBuilder().fault(1, 2), RecordingBuilder().fault(1, 2).failing(2, 10), check
    ).changes[0]
    assert (change.status, change.before, change.after) == ("fail", 0, None)
    check = {"signal": "time_to_page", "at_least": "1s"}
    assert compared(RecordingBuilder(), failing(500), check).status == "fail"


@pytest.mark.parametrize(
    "check", [AVAILABILITY, P99, P99 | {"signal": "latency_p50"}], ids=lambda c: c["signal"]
)
def test_two_draws_from_one_system_are_rarely_called_a_regression(check):
    random = np.random.default_rng(1)

    def drawn():
        builder = RecordingBuilder(seconds=2, rate=250)
        builder.results["latency"] = random.lognormal(0, 1, 500)
        builder.results["outcome"] = random.random(500) < 0.05
        return builder

    # At 3 in 1,000, more than 3 of 150 would happen once in 800 seeds.
    assert sum(compared(drawn(), drawn(), check, tolerance=0).status == "fail" for _ in range(150)) <= 3


def test_a_signal_that_the_baseline_lacks_makes_a_pass_inconclusive():
    check = {"signal": "retry_success_rate", "at_least": "0%"}
    result = with_baseline(retrying(10).judged(check), compared(RecordingBuilder(), retrying(10), check))
    assert (result.checks[0].status, result.verdict) == ("pass", "inconclusive")
    assert "no data in the baseline run" in result.reasons[-1]


def test_runs_are_alike_whatever_their_seed_and_however_a_fault_is_spelt():
    def manifest(builder, **changes):
        return builder.recording({}).manifest.model_copy(update=changes)

    plain = manifest(RecordingBuilder().fault(1, 2))
    assert unlike(plain, manifest(RecordingBuilder().fault(1, 2, status=503, at="1000ms"), seed=7)) == []
    assert unlike(plain, manifest(RecordingBuilder().fault(1, 2, percent="5%"))) == ["faults"]
    assert unlike(
        plain, manifest(RecordingBuilder().fault(1, 2), load=Load.model_validate({"rate": "1/s"}))
    ) == ["load"]


def test_a_thin_tail_far_beyond_anything_in_a_baseline_with_some_spread_is_a_regression():
    before, after = RecordingBuilder(), RecordingBuilder()
    before.results["latency"] = after.results["latency"] = np.linspace(0.01, 0.014, 1000)
    # 20 in 1,000 cannot be told from the 10 beyond the old percentile, but none of those took seconds.
    assert compared(before, after.between(0, 0.2, latency=5), P99).status == "fail"
    # As much as one stall of a valid run can do.
    assert compared(before, after.between(0, 0.2, latency=0.2), P99).status == "pass"


def test_first_tries_are_no_matter_of_chance_and_do_not_hide_added_ones():
    def sending(tries):
        builder = RecordingBuilder().count("upstream_rq_total", {5: tries}, **HOP)
        builder.manifest["healthy_tries"] = [HealthyTries(request=0, caller="web", service="api", tries=1)]
        return builder

    check = {"signal": "amplification", "service": "api", "at_most": 4}
    # Of 500 requests: from no retry to 75, and from 500 to 575, which is within two square roots each.
    assert compared(sending(500), sending(575), check).status == "fail"
    assert compared(sending(1000), sending(1075), check, tolerance=0).status == "pass"


def test_a_stat_that_the_baseline_did_not_sample_is_not_taken_for_zero():
    check = {"signal": "envoy_stat", "stat": "retry.upstream_rq_2xx", "at_least": 1}
    later = RecordingBuilder().count(
        "retry.upstream_rq_2xx", {5: 2}, **HOP, stat="cluster.api.retry.upstream_rq_2xx"
    )
    earlier = RecordingBuilder().recording({"expect": [AVAILABILITY]})
    assert compare(earlier, later.recording({"expect": [check]}), 0.1, "earlier").status == "inconclusive"
    assert compared(RecordingBuilder(), later, check).status == "pass"


def test_locustfiles_are_alike_by_their_text_and_by_name_only_for_a_run_that_kept_no_digest(tmp_path):
    def manifest(checkout, name, content):
        path = tmp_path / checkout / write_experiment(tmp_path / checkout, load={"locustfile": name})
        path.with_name(name).write_bytes(content)
        return make_plan(path).manifest

    first = manifest("main", "users.py", b"heavy = 1\n")
    moved, edited = manifest("a", "load.py", b"heavy = 1\r\n"), manifest("b", "users.py", b"heavy = 0\n")
    assert (unlike(first, moved), unlike(first, edited)) == ([], ["locustfile"])
    old = first.model_copy(update={"locustfile_digest": None})
    assert (unlike(old, moved), unlike(old, edited)) == (["locustfile"], [])
