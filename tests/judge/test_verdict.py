import pytest
from hypothesis import given
from hypothesis import strategies as st

from chaos.judge.control import with_control
from chaos.judge.evaluate import sample_needed
from chaos.recording.manifest import RecordedHop, RecordedRule, RecordedSetting, RecordedUnmodelled
from chaos.recording.requests import Outcome
from chaos.recording.result import worst
from chaos.recording.series import RUNNER, SWEEP, Series
from tests.recordings import HOP, RecordingBuilder

HOLDS = {"signal": "requests", "at_least": 1000}
FAILS = {"signal": "failures", "at_least": 1}
NO_DATA = {"signal": "retry_success_rate", "at_least": "50%"}


@pytest.mark.parametrize(
    ("expect", "verdict"),
    [
        ([HOLDS], "pass"),
        ([HOLDS, FAILS], "fail"),
        ([HOLDS, NO_DATA], "inconclusive"),
        ([NO_DATA, FAILS], "fail"),
    ],
)
def test_a_failure_outranks_missing_data(expect, verdict):
    assert RecordingBuilder().fault(2, 4).judged(*expect).verdict == verdict


def test_of_several_experiments_fail_outranks_inconclusive_which_outranks_pass():
    assert worst(["pass", "fail", "inconclusive"]) == "fail"
    assert worst(["pass", "inconclusive", "pass"]) == "inconclusive"


def test_bounds_are_inclusive():
    builder = RecordingBuilder().failing(5, 5.01)
    assert builder.check("availability", at_least="99.9%", at_most="99.9%").status == "pass"
    assert builder.check("burn_rate", {"availability": "99.9%"}, at_most=1).status == "pass"


def test_a_near_miss_is_shown_with_the_digits_that_decide_it():
    assert (
        "is 300.04ms, expected at most 300ms"
        in RecordingBuilder().between(0, 1, latency=0.30004).check("latency_max", at_most="300ms").summary
    )


def test_a_share_that_holds_on_too_few_requests_has_no_data():
    check = RecordingBuilder().check("availability", at_least="99.99%")
    assert (check.status, check.value) == ("no_data", None)
    assert "takes 10,000" in check.cause
    assert RecordingBuilder().check("degraded", at_most="0.01%").status == "no_data"
    assert RecordingBuilder().check("burn_rate", {"availability": "99.99%"}, at_most=1).status == "no_data"


def test_a_violation_that_was_seen_fails_however_few_the_requests():
    assert RecordingBuilder().failing(5, 5.01).check("availability", at_least="99.99%").status == "fail"


def test_bounds_of_0_and_100_percent_are_exact_counts():
    builder = RecordingBuilder(seconds=1, rate=2)
    assert (
        builder.judged(
            {"signal": "availability", "at_least": "100%"},
            {"signal": "burn_rate", "at_most": 0},
            slo={"availability": "99%"},
        ).verdict
        == "pass"
    )


@given(st.integers(1, 999_999))
def test_the_sample_needed_is_one_over_the_margin(margin_per_million):
    expected = -(-1_000_000 // margin_per_million)
    assert sample_needed((1_000_000 - margin_per_million) / 1e6, None) == expected
    assert sample_needed(None, margin_per_million / 1e6) == expected


def dropping_a_result(builder):
    builder.results = builder.results[1:]
    return builder


def with_a_gap_in_sampling(builder):
    builder.samples[Series(source=RUNNER, name=SWEEP)] = {0: 0.001, 5: 0.001, 10: 0.001}
    return builder


def with_no_responses_counted(builder):
    builder.samples = {
        series: values for series, values in builder.samples.items() if series.source != "edge"
    }
    return builder


@pytest.mark.parametrize(
    ("builder", "reason"),
    [
        (RecordingBuilder().fault(2, 4, seen=0, hit=0), "affected no traffic"),
        (RecordingBuilder().fault(2, 4, hit=0, percent="0.1%"), "affected no traffic"),
        (RecordingBuilder().fault(2, 4, carried_out=0), "affected no traffic"),
        (RecordingBuilder().fault(2, 4, hit=60), "did not affect the expected share"),
        (
            RecordingBuilder().fault(2, 4, seen=1000, hit=300, percent="50%"),
            "did not affect the expected share",
        ),
        (RecordingBuilder().fault(2, 4, late=0.5), "500ms late"),
        (RecordingBuilder().fault(2, 4).without("fault_ended"), "not confirmed to be undone"),
        (
            RecordingBuilder().fault(2, 4).event(4, "fault_failed", fault=0, detail="did not hold"),
            "did not hold",
        ),
        (RecordingBuilder().fault(2, 4).failing(1, 1.03), "baseline was not healthy: 98.5%"),
        (
            RecordingBuilder().fault(2, 4).between(0, 2, step=10, outcome=Outcome.TIMEOUT, latency=5),
            "baseline was not healthy",
        ),
        (
            RecordingBuilder().fault(2, 4).between(0, 2, outcome=Outcome.TIMEOUT, latency=5),
            "baseline was not healthy",
        ),
        (RecordingBuilder().between(1, 1.2, lateness=0.06), "not sent on time"),
        (RecordingBuilder().between(1, 1.01, lateness=0.3), "not sent on time"),
        (RecordingBuilder().between(1, 1.01, outcome=Outcome.UNSENT), "no free socket"),
        (RecordingBuilder().between(1, 1.01, outcome=Outcome.ABANDONED), "not sent on time"),
        (dropping_a_result(RecordingBuilder()), "999 of 1,000"),
        (RecordingBuilder().event(3, "died", detail="the edge died unasked."), "died unasked"),
        (RecordingBuilder().count("stalled_seconds", {3: 0.3}, source="api-1"), "short of CPU: api-1"),
        (
            RecordingBuilder().count("stalled_seconds", {t: 0.1 * t for t in range(1, 7)}, source="api-1"),
            "6% of the run",
        ),
        (
            RecordingBuilder().count(
                "cpu_seconds", {t / 5: t / 5 for t in range(20)}, source="edge", part="sidecar"
            ),
            "a whole core",
        ),
        (
            RecordingBuilder().count("unsent_calls", {3: 1}, source="api-1"),
            "api-1 had no free socket for a call",
        ),
        (with_a_gap_in_sampling(RecordingBuilder()), "no counter was sampled for 5s"),
        (with_no_responses_counted(RecordingBuilder()), "counters are incomplete"),
        (RecordingBuilder().without("finished"), "recording stops"),
        (
            RecordingBuilder().without("finished").event(10, "finished", measured={"requests": 1001}),
            "1,000 of the 1,001",
        ),
        (
            RecordingBuilder().without("finished").event(3, "interrupted", detail="SIGINT"),
            "Interrupted by SIGINT at 3.0s",
        ),
    ],
)
@pytest.mark.parametrize(
    "check", [{"signal": "requests", "at_least": 1}, {"signal": "requests", "at_most": 0}]
)
def test_a_run_that_is_not_valid_neither_passes_nor_fails(builder, reason, check):
    result = builder.judged(check)
    assert (result.verdict, result.valid) == ("inconclusive", False)
    assert reason in " ".join(result.reasons)


@pytest.mark.parametrize(
    "builder",
    [
        pytest.param(
            RecordingBuilder().fault(2, 4, seen=5, hit=5),
            id="a pod ejected after five errors had its full dose",
        ),
        pytest.param(
            RecordingBuilder().fault(2, 4, seen=1000, hit=530, percent="50%"),
            id="a random dose within its noise",
        ),
        pytest.param(RecordingBuilder().fault(0, 4).failing(0, 4), id="a fault at 0s has no baseline"),
        pytest.param(RecordingBuilder().failing(0, 10), id="no fault has no baseline"),
        pytest.param(
            RecordingBuilder()
            .fault(2, 4)
            .between(0, 2, latency=0.1)
            .between(1.9, 4, outcome=Outcome.TIMEOUT, latency=5),
            id="requests that the fault caught in flight do not spoil the baseline",
        ),
    ],
)
def test_these_runs_are_valid(builder):
    assert builder.judged().reasons == []


def test_the_baseline_is_held_to_the_slo_or_to_steady_state_if_there_is_one():
    builder = RecordingBuilder().fault(2, 4).failing(1, 1.01)
    assert builder.judged().valid
    assert not builder.judged(slo={"availability": "99.9%"}).valid
    assert builder.judged(
        slo={"availability": "99.9%"}, steady_state=[{"signal": "failures", "at_most": 1}]
    ).valid
    assert not builder.judged(steady_state=[{"signal": "latency_p50", "at_most": "5ms"}]).valid
    assert not builder.judged(steady_state=[NO_DATA]).valid


@pytest.mark.parametrize(("sent", "answered", "valid"), [(200, 0, True), (0, 0, False), (200, 100, False)])
def test_an_outage_has_its_dose_if_tries_reached_its_pods_and_none_was_answered(sent, answered, valid):
    builder = RecordingBuilder().fault(2, 4, type="outage", mode="hang")
    builder.count("rq_total", {2: 50, 4: 50 + sent}, **HOP, pod="api-1").count(
        "rq_success", {2: 50, 4: 50 + answered}, **HOP, pod="api-1"
    )
    assert builder.judged().valid is valid


def test_unexercised_rules_are_named_and_block_only_when_coverage_is_required():
    builder = RecordingBuilder().count("responses", {1: 1}, **HOP, status=200, rule="route")
    builder.manifest["rules"] = [
        RecordedRule(id=name, description=name, where="x.yaml:1") for name in ("route", "pool", "unused")
    ]
    builder.manifest["hops"] = [
        RecordedHop(caller="web", service="api", cluster="api", pods=[], rules=["pool"])
    ]
    result = builder.judged()
    assert (result.verdict, [rule.text for rule in result.coverage.unexercised]) == ("pass", ["unused"])
    builder.manifest["require_coverage"] = True
    assert builder.judged().verdict == "inconclusive"


@pytest.mark.parametrize(("blocks", "verdict"), [(True, "inconclusive"), (False, "pass")])
def test_a_resource_that_is_not_modelled_is_always_named(blocks, verdict):
    builder = RecordingBuilder()
    builder.manifest["unmodelled"] = [
        RecordedUnmodelled(kind="EnvoyFilter", name="x", where="x.yaml:1", why="patches Envoy", blocks=blocks)
    ]
    assert (builder.judged().verdict, len(builder.judged().coverage.not_modelled)) == (verdict, 1)


def test_a_capped_ejection_is_explained_with_the_figure_that_would_allow_it():
    builder = RecordingBuilder().count("outlier_detection.ejections_overflow", {3: 31}, **HOP)
    settings = {"maxEjectionPercent": RecordedSetting(value=10, where="istio.yaml:12")}
    builder.manifest["hops"] = [
        RecordedHop(caller="web", service="api", cluster="api", pods=list("abc"), settings=settings)
    ]
    cause = builder.check("ejections", service="api", at_least=1).cause
    assert "31 times" in cause
    assert (
        "10 (the default) and 1 of 3 pods is 33.3%. Raise maxEjectionPercent to 34 or more in istio.yaml:12."
        in cause
    )


@pytest.mark.parametrize(
    ("control", "must_fail", "verdict"),
    [
        ([FAILS, HOLDS], [], "pass"),
        ([FAILS, NO_DATA], ["failures"], "pass"),
        ([HOLDS], [], "fail"),
        ([FAILS, HOLDS], ["requests"], "fail"),
        ([FAILS, HOLDS], ["failures", "requests"], "fail"),
        ([HOLDS, NO_DATA], [], "inconclusive"),
        ([FAILS, NO_DATA], ["retry_success_rate"], "inconclusive"),
    ],
)
def test_the_control_has_to_fail_the_checks_that_it_names(control, must_fail, verdict):
    assert (
        with_control(RecordingBuilder().judged(HOLDS), RecordingBuilder().judged(*control), must_fail).verdict
        == verdict
    )


def test_a_control_that_was_not_valid_makes_the_experiment_inconclusive():
    control = RecordingBuilder().fault(2, 4, seen=0, hit=0).judged(FAILS)
    assert with_control(RecordingBuilder().judged(HOLDS), control, []).verdict == "inconclusive"


@pytest.mark.parametrize(("must_fail", "verdict"), [([], "pass"), (["requests"], "inconclusive")])
def test_an_aborted_control_has_not_shown_a_named_check_to_fail(must_fail, verdict):
    control = (
        RecordingBuilder()
        .fault(2, 4)
        .without("finished")
        .event(4, "aborted", detail="failures is 9")
        .judged(HOLDS)
    )
    assert with_control(RecordingBuilder().judged(HOLDS), control, must_fail).verdict == verdict


def test_an_abort_is_no_failure_if_no_fault_touched_traffic():
    builder = (
        RecordingBuilder()
        .fault(2, 4, seen=0, hit=0)
        .without("finished")
        .event(4, "aborted", detail="failures is 9")
    )
    assert builder.judged().verdict == "inconclusive"


def test_a_failing_control_does_not_rescue_a_failing_experiment():
    assert (
        with_control(RecordingBuilder().judged(FAILS), RecordingBuilder().judged(FAILS), []).verdict == "fail"
    )
