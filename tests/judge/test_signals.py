import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from chaos.judge.signals import SIGNALS
from chaos.judge.signals.users import percentile
from chaos.recording.manifest import HealthyTries
from chaos.recording.requests import Outcome
from chaos.spec.attach import Attach
from chaos.spec.errors import Refused
from chaos.spec.load import Load
from tests.recordings import HOP, SERVER, TARGET, RecordingBuilder

SLO = {"availability": "99.9%"}


def value(builder, signal, **keys):
    check = builder.check(
        signal,
        at_least=SIGNALS[signal].unit.spell(0.0) if SIGNALS[signal].unit.name != "number" else 0,
        **keys,
    )
    return check.status if (check.status, check.value) == ("no_data", None) else check.value


@pytest.mark.parametrize(
    ("during", "requests", "failures"),
    [
        ("run", 1000, 300),
        ("baseline", 200, 0),
        ("fault", 300, 200),
        ("recovery", 400, 0),
        ({"from": "4s", "to": "7s"}, 300, 100),
    ],
)
def test_a_request_belongs_to_the_window_in_which_it_was_due(during, requests, failures):
    builder = RecordingBuilder().fault(2, 4).fault(5, 6).failing(2, 5).between(2, 5, latency=5)
    assert (value(builder, "requests", during=during), value(builder, "failures", during=during)) == (
        requests,
        failures,
    )


def test_windows_follow_the_time_at_which_a_fault_really_began():
    assert value(RecordingBuilder().fault(2, 4, late=0.1), "requests", during="baseline") == 210


def test_throughput_counts_only_good_requests():
    builder = RecordingBuilder().fault(2, 6).failing(2, 3)
    assert value(builder, "availability", during="fault") == 0.75
    assert value(builder, "throughput", during="fault") == 75


def test_a_check_can_be_narrowed_to_one_request():
    builder = RecordingBuilder().failing(0, 10, step=2)
    assert [value(builder, "availability", request=name) for name in ("browse", "buy")] == [0, 1]


def test_latency_includes_failures():
    builder = RecordingBuilder().between(0, 0.2, outcome=Outcome.TIMEOUT, latency=5)
    assert [value(builder, f"latency_{name}") for name in ("p50", "p95", "p99", "max")] == [0.01, 0.01, 5, 5]


@given(
    st.lists(st.floats(0, 100), min_size=1, max_size=300), st.sampled_from([500, 900, 950, 990, 999, 1000])
)
def test_a_percentile_is_the_least_value_with_that_share_at_or_below_it(values, per_mille):
    found = percentile(np.array(values), per_mille / 1000)
    assert 1000 * sum(each <= found for each in values) >= per_mille * len(values)
    assert 1000 * sum(each < found for each in values) < per_mille * len(values)


def test_degraded_is_the_share_answered_by_a_fallback():
    assert value(RecordingBuilder().between(0, 3, degraded=True), "degraded") == 0.3


def test_a_total_outage_at_three_nines_burns_at_1000_and_pages_after_51_84_seconds():
    builder = RecordingBuilder().failing(0, 10)
    assert value(builder, "burn_rate", slo=SLO) == 1000
    assert value(builder, "time_to_page", slo=SLO) == 51.84
    # 30 days at 100/s allow 259,200 bad requests.
    assert value(builder, "error_budget_spent", slo=SLO) == pytest.approx(1000 / 259_200)


def test_a_slow_request_burns_budget_only_if_the_slo_has_a_latency():
    builder = RecordingBuilder().between(0, 1, latency=0.4)
    assert value(builder, "burn_rate", slo=SLO) == 0
    assert value(builder, "burn_rate", slo=SLO | {"latency": "300ms"}) == 100


def test_a_burn_under_14_4_never_pages():
    check = RecordingBuilder().failing(0, 0.14).check("time_to_page", SLO, at_least="1h")
    assert (check.status, check.value) == ("pass", None)
    assert "never" in check.summary


@pytest.mark.parametrize(("bad_until", "expected"), [(4, 0), (4.2, 1), (6.5, 3), (9.5, math.inf)])
def test_time_to_recover_runs_to_the_end_of_the_last_bad_second(bad_until, expected):
    check = RecordingBuilder().fault(2, 4).failing(2, bad_until).check("time_to_recover", SLO, at_most="5s")
    assert (check.status, check.value) == (("fail", None) if math.isinf(expected) else ("pass", expected))


def test_a_relapse_undoes_a_recovery():
    assert value(RecordingBuilder().fault(2, 4).failing(7.5, 7.6), "time_to_recover", slo=SLO) == 4


def test_a_good_fraction_of_a_second_at_the_very_end_is_no_recovery():
    assert (
        RecordingBuilder().fault(2, 3.8).failing(2, 9.8).check("time_to_recover", SLO, at_most="1m").status
        == "fail"
    )


def test_overflows_add_both_counters_on_both_sides():
    builder = (
        RecordingBuilder()
        .count("upstream_rq_pending_overflow", {1: 3}, **HOP)
        .count("upstream_rq_active_overflow", {1: 40}, **HOP)
    )
    builder.count("upstream_rq_active_overflow", {1: 500}, **SERVER)
    builder.count("responses", {1: 200}, **SERVER, caller="web", status=503, flags=("UO",))
    builder.count("responses", {1: 300}, **SERVER, caller="edge", status=503, flags=("UO",))
    narrowings = ({}, {"side": "caller"}, {"side": "server"}, {"caller": "web"})
    assert [value(builder, "overflows", service="api", **keys) for keys in narrowings] == [543, 43, 500, 243]


def test_a_counter_is_read_at_the_boundaries_of_its_window():
    builder = (
        RecordingBuilder()
        .fault(2, 6)
        .count("upstream_rq_retry", {1: 5, 2: 7, 2.2: 20, 6: 30, 6.2: 34}, **HOP)
    )
    assert [
        value(builder, "retries", during=during) for during in ("baseline", "fault", "recovery", "run")
    ] == [7, 23, 4, 34]


def test_counts_from_before_a_restart_are_kept():
    assert value(RecordingBuilder().count("upstream_rq_retry", {1: 5, 2: 0, 3: 8}, **HOP), "retries") == 13


@pytest.mark.parametrize(
    ("status", "flags", "expected"),
    [(200, (), 0.25), (404, (), 0.25), (500, (), 0), (0, ("DC",), 0), (429, ("URX",), 0)],
)
def test_only_a_last_retry_answered_below_500_is_a_success(status, flags, expected):
    builder = (
        RecordingBuilder()
        .count("upstream_rq_retry", {1: 40}, **HOP)
        .count("responses", {1: 10}, **HOP, status=status, flags=flags, tries=3)
    )
    assert value(builder, "retry_success_rate", service="api") == expected


def test_no_retries_have_no_success_rate():
    assert value(RecordingBuilder(), "retry_success_rate", service="api") == "no_data"


def test_retry_ratio_timeouts_and_retry_overflows():
    builder = RecordingBuilder()
    counts = {"total": 1250, "retry": 250, "timeout": 3, "per_try_timeout": 40, "retry_overflow": 6}
    for name, count in counts.items():
        builder.count(f"upstream_rq_{name}", {5: count}, **HOP)
    assert [value(builder, signal) for signal in ("retry_ratio", "timeouts", "retry_overflows")] == [
        0.2,
        43,
        6,
    ]


def test_amplification_weighs_each_request_by_its_healthy_tries_and_counts_failed_connects():
    builder = (
        RecordingBuilder()
        .count("upstream_rq_total", {5: 2500}, **HOP)
        .count("upstream_rq_pending_failure_eject", {5: 500}, **HOP)
    )
    builder.manifest["healthy_tries"] = [HealthyTries(request=0, caller="web", service="api", tries=3)]
    assert value(builder, "amplification", service="api") == 3000 / (500 * 3)


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"flag": "UT"}, 7),
        ({"flag": "URX"}, 27),
        ({"status": 503}, 20),
        ({"status": "5xx"}, 27),
        ({"flag": "-"}, 1000),
        ({"flag": "URX", "status": 504}, 7),
    ],
)
def test_responses_by_flag_and_status(keys, expected):
    builder = (
        RecordingBuilder()
        .count("responses", {1: 7}, **HOP, status=504, flags=("URX", "UT"))
        .count("responses", {1: 20}, **HOP, status=503, flags=("URX",))
    )
    assert value(builder, "responses", service="api", **keys) == expected


@pytest.mark.parametrize(
    ("keys", "expected"),
    [({}, 0.1), ({"zone": "b"}, 0.6), ({"version": "v2"}, 0.4), ({"zone": "b", "version": "v1"}, 0.2)],
)
def test_traffic_share_of_the_faulted_pods_a_zone_or_a_version(keys, expected):
    builder = RecordingBuilder().fault(2, 4)
    for n in (1, 2, 3, 4):
        builder.count("rq_total", {5: 100 * n}, **HOP, pod=f"api-{n}")
    assert value(builder, "traffic_share", service="api", **keys) == expected


def test_ejected_is_the_most_out_at_once_at_one_caller():
    builder = (
        RecordingBuilder()
        .ejected("api-1", 1, 3)
        .ejected("api-2", 2, 4)
        .ejected("api-3", 3.5, 5)
        .ejected("api-4", 2, 6, source="web-2")
    )
    assert value(builder, "ejected") == 2
    assert value(builder, "ejected", during={"from": "4.5s", "to": "10s"}) == 1
    assert value(builder, "ejected_for") == 5


def test_an_ejection_that_outlasts_the_recording_cannot_be_shown_to_be_short():
    builder = RecordingBuilder().ejected("api-1", 4)
    assert builder.check("ejected_for", at_most="8s").status == "no_data"
    assert builder.check("ejected_for", at_most="5s").status == "fail"
    assert builder.check("ejected_for", at_least="5s").status == "pass"


def test_time_to_eject_is_from_the_faults_start_and_infinite_if_it_never_happened():
    assert (
        value(RecordingBuilder().fault(2, 6).ejected("api-2", 1, 1.5).ejected("api-1", 2.75), "time_to_eject")
        == 0.75
    )
    assert RecordingBuilder().fault(2, 6).check("time_to_eject", at_most="1h").status == "fail"


@pytest.mark.parametrize("signal", ["overflows", "retries", "timeouts", "ejections", "ejected", "responses"])
def test_a_service_that_nothing_called_gives_no_data_rather_than_zero(signal):
    assert RecordingBuilder().check(signal, service="idle", at_most=0).status == "no_data"


def test_envoy_stat_gives_a_counters_rise_and_a_gauges_peak():
    builder = RecordingBuilder().count(
        "upstream_cx_total", {1: 4, 3: 9}, **HOP, stat="cluster.api.upstream_cx_total"
    )
    builder.count(
        "upstream_rq_active", {1: 4, 3: 9, 4: 2}, **HOP, stat="cluster.api.upstream_rq_active", is_gauge=True
    )
    builder.count("upstream_rq_total", {1: 1}, **HOP, stat="cluster.api.upstream_rq_total")
    assert value(builder, "envoy_stat", stat="upstream_cx_total", service="api", during={"from": "2s"}) == 5
    assert value(builder, "envoy_stat", stat="cluster.api.upstream_cx_total") == 9
    assert value(builder, "envoy_stat", stat="upstream_rq_active") == 9
    assert value(builder, "envoy_stat", stat="upstream_rq_503", service="api") == 0
    with pytest.raises(Refused, match='Did you mean "upstream_cx_total"'):
        value(builder, "envoy_stat", stat="upstream_cx_totl")


def test_a_window_with_no_end_includes_the_drain():
    builder = RecordingBuilder().count("upstream_rq_timeout", {10.8: 80}, **HOP)
    assert value(builder, "timeouts", during={"from": "9s"}) == 80


def test_closed_loop_users_who_were_stuck_through_a_fault_count_in_it():
    builder = RecordingBuilder().fault(2, 4).between(1.9, 2, outcome=Outcome.TIMEOUT, latency=2)
    assert value(builder, "failures", during="fault") == 0
    builder.manifest["load"] = Load(locustfile="locustfile.py")
    assert [value(builder, "failures", during=during) for during in ("fault", "recovery")] == [10, 0]


@pytest.mark.parametrize(("latency", "expected"), [(3.6, 3), (0.01, 0)])
def test_a_second_in_which_closed_loop_users_were_all_stuck_is_no_recovery(latency, expected):
    builder = RecordingBuilder().fault(2, 4).between(3.5, 3.6, outcome=Outcome.TIMEOUT, latency=latency)
    builder.results = builder.results[(builder.results["due"] < 3.6) | (builder.results["due"] > 7.2)]
    builder.manifest["load"] = Load(locustfile="locustfile.py")
    assert value(builder, "time_to_recover") == expected


def test_a_counter_that_an_attached_envoy_does_not_show_is_never_zero():
    builder = RecordingBuilder().count(
        "upstream_rq_pending_overflow", {0: 0}, **HOP, stat="cluster.api.upstream_rq_pending_overflow"
    )
    builder.count("upstream_rq_active_overflow", {0: 0}, **HOP)
    builder.manifest["target"] = TARGET.model_copy(update={"attach": Attach(url="http://localhost")})
    assert [value(builder, "overflows", **keys) for keys in ({}, {"side": "server"}, {"side": "caller"})] == [
        "no_data",
        "no_data",
        0,
    ]
    assert value(builder, "envoy_stat", stat="upstream_rq_5xx") == "no_data"
