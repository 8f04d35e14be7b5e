"""Which window a count belongs to."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chaos.judge.check import Criteria
from chaos.recording.manifest import HealthyTries, Manifest, RecordedHop
from chaos.recording.requests import Outcome
from chaos.recording.series import ENVOY_RELEASE
from chaos.spec.attach import Attach, Prometheus
from chaos.spec.errors import Refused
from chaos.spec.load import Load
from tests.recordings import HOP, TARGET, RecordingBuilder

PHASES = ("baseline", "fault", "recovery", "run")


def counts(builder, signal, *windows):
    return [builder.check(signal, during=during, at_least=0).value for during in windows]


def calling_api_once(builder):
    builder.manifest["healthy_tries"] = [
        HealthyTries(request=n, caller="web", service="api", tries=1) for n in (0, 1)
    ]
    return builder.caused("upstream_rq_total", 0, 10, 0.001, **HOP)


def attached(builder):
    builder.manifest["target"] = TARGET.model_copy(update={"attach": Attach(url="http://localhost")})
    return builder


def test_a_timeout_that_comes_after_the_fault_counts_in_the_fault():
    builder = RecordingBuilder().fault(2, 3).caused("upstream_rq_per_try_timeout", 2, 3, 1.5, **HOP)
    assert counts(builder, "timeouts", *PHASES) == [0, 100, 0, 100]


def test_what_happens_to_a_request_after_a_fault_caught_it_in_flight_counts_in_the_fault():
    builder = RecordingBuilder().fault(2, 3).caused("upstream_rq_retry", 1.9, 2, 0.5, **HOP)
    builder.caused("upstream_rq_retry", 1, 1.2, 0.5, **HOP)
    assert counts(builder, "retries", *PHASES, {"to": "2s"}) == [20, 10, 0, 30, 20]


@given(st.integers(1, 79), st.integers(0, 19))
def test_windows_that_divide_a_run_add_up_to_it(boundary, delay):
    builder, at = RecordingBuilder().caused("upstream_rq_retry", 0, 8, delay / 10, **HOP), f"{boundary}00ms"
    assert counts(builder, "retries", {"to": at}, {"from": at}) == [10 * boundary, 800 - 10 * boundary]


def test_five_retries_are_an_amplification_of_six_however_long_they_take():
    builder = calling_api_once(RecordingBuilder().fault(2, 3))
    builder.caused("upstream_rq_total", 2, 3, 0.1, 0.3, 0.6, 1, 2, **HOP)
    amplification = [
        builder.check("amplification", service="api", during=each, at_least=0) for each in PHASES
    ]
    assert [check.value for check in amplification] == [1, 6, 1, 1.5]


def test_amplification_leaves_out_the_requests_that_a_fault_caught_in_flight():
    builder = calling_api_once(RecordingBuilder().fault(2, 3).between(1.9, 2, latency=1))
    builder.caused("upstream_rq_total", 1.9, 2, 0.5, **HOP)
    assert [
        builder.check("amplification", service="api", during=each, at_least=0).value for each in PHASES[:2]
    ] == [1, 1]


def test_closed_loop_users_who_were_stuck_when_a_window_began_count_in_it():
    builder = RecordingBuilder().caused("upstream_rq_timeout", 1, 1.1, 2, **HOP)
    builder.manifest["load"] = Load(locustfile="locustfile.py")
    assert counts(builder, "timeouts", {"from": "2s", "to": "2.5s"}, {"from": "4s"}) == [10, 0]


def test_a_counter_that_something_else_raises_too_is_read_by_the_clock():
    builder = (
        RecordingBuilder()
        .caused("upstream_rq_retry", 0, 1, 0, **HOP)
        .count("upstream_rq_retry", {1: 100, 5: 160}, **HOP)
    )
    assert counts(builder, "retries", {"from": "4s"}) == [60]


def test_a_few_increments_that_no_log_has_still_count_in_a_window_with_no_others():
    builder = RecordingBuilder().fault(2, 4).caused("upstream_rq_retry", 2, 4, 0, **HOP)
    builder.count("upstream_rq_retry", {4: 200, 8: 209}, **HOP)
    assert counts(builder, "retries", *PHASES) == [0, 200, 9, 209]


def killed_before_it_logged(name="upstream_rq_retry"):
    """web-2 logs 100 a second. web-1 counts 5 in the fault and is killed, and logs 100 in the recovery."""
    builder = RecordingBuilder().fault(2, 4).caused(name, 0, 10, 0, **SECOND).caused(name, 6, 7, 0, **HOP)
    return builder.count(name, {3: 5, 3.2: 0, 7: 100}, **HOP)


@pytest.mark.parametrize(
    ("during", "bound", "status"),
    [
        ("fault", {"at_most": 199}, "fail"),
        ("fault", {"at_most": 204}, "no_data"),
        ("fault", {"at_most": 205}, "pass"),
        ("fault", {"at_least": 200}, "pass"),
        ("fault", {"at_least": 205}, "no_data"),
        ("baseline", {"at_most": 200}, "pass"),
        ("recovery", {"at_most": 700}, "pass"),
        ("run", {"at_most": 1104}, "fail"),
    ],
)
def test_increments_that_a_killed_sidecar_never_logged_block_only_what_they_could_change(
    during, bound, status
):
    builder = killed_before_it_logged()
    assert builder.check("retries", during=during, **bound).status == status


@pytest.mark.parametrize(("at_most", "status"), [(1.02, "no_data"), (1.025, "pass")])
def test_tries_that_were_never_logged_count_towards_amplification(at_most, status):
    builder = killed_before_it_logged("upstream_rq_total")
    builder.manifest["healthy_tries"] = calling_api_once(RecordingBuilder()).manifest["healthy_tries"]
    assert builder.check("amplification", service="api", during="fault", at_most=at_most).status == status


def test_unlogged_tries_do_not_hide_unlogged_retries_in_a_ratio():
    builder = killed_before_it_logged().caused("upstream_rq_total", 0, 10, 0, 0, **HOP)
    builder.count("upstream_rq_total", {2: 400, 4: 810, 10: 2010}, **HOP)
    # 200 of 400 are logged. With all that are missing it is 205 of 410, but it may be 205 of 400.
    assert builder.check("retry_ratio", during="fault", at_most="50%").status == "no_data"


def test_what_one_sidecar_did_not_log_does_not_hide_what_another_did_not_count():
    builder = killed_before_it_logged().count("upstream_rq_retry", {9.8: 980, 10: 0}, **SECOND)
    assert counts(builder, "retries", "run") == [1105]


def test_tries_that_a_counter_lost_with_its_host_still_count():
    builder = (
        RecordingBuilder()
        .caused("upstream_rq_retry", 0, 1, 0, **HOP)
        .count("upstream_rq_retry", {0.6: 60, 1: 0}, **HOP)
    )
    assert counts(builder, "retries", "run", {"from": "500ms"}) == [100, 50]


def test_the_healthy_time_between_faults_is_no_part_of_the_fault_window():
    builder = RecordingBuilder().fault(1, 2).fault(1.5, 3).fault(8, 9).failing(1, 3).failing(8, 9)
    builder.caused("upstream_rq_retry", 0, 10, 0, **HOP).count("upstream_rq_timeout", {5: 7, 8.4: 9}, **HOP)
    builder.ejected("api-1", 4, 6)
    assert builder.check("availability", during="fault", at_least="1%").value == 0
    assert [counts(builder, each, "fault")[0] for each in ("requests", "retries", "timeouts", "ejected")] == [
        300,
        300,
        2,
        0,
    ]


def test_an_ejection_between_two_faults_is_not_during_them():
    builder = RecordingBuilder().fault(1, 2).fault(8, 9).ejected("api-1", 4, 6)
    assert builder.check("time_to_eject", at_most="5s").status == "pass"
    assert builder.check("time_to_eject", during="fault", at_most="5s").status == "fail"


def test_a_rate_during_several_faults_is_over_their_own_time():
    assert (
        RecordingBuilder().fault(1, 2).fault(8, 9).check("throughput", during="fault", at_least="1/s").value
        == 100
    )


def back_to_back():
    """The second fault starts a moment after the first was undone, as it may on any machine."""
    return RecordingBuilder().fault(1, 4).fault(4, 7, late=0.002)


def test_an_ejection_that_lasts_through_faults_with_no_time_between_them_is_one_stretch():
    check = back_to_back().ejected("api-1", 2, 6).check("ejected_for", during="fault", at_most="3s")
    assert (check.status, check.value) == ("fail", 4)


def test_one_query_covers_faults_with_no_time_between_them():
    builder = back_to_back().event(10, "queried", source="vector(1) @ 1.000..7.000", measured={"value": 1})
    assert builder.check("promql", query="vector(1)", during="fault", at_most=1).status == "pass"


def test_one_query_cannot_cover_faults_with_healthy_time_between_them():
    def fit(builder):
        builder.manifest["target"] = TARGET.model_copy(
            update={"prometheus": Prometheus(url="http://localhost", scrape_interval="100ms")}
        )
        check = {"signal": "promql", "query": "vector(1)", "during": "fault", "at_most": 1}
        Criteria.model_validate({"expect": [check]}).require_fits(Manifest(**builder.manifest, criteria={}))

    fit(RecordingBuilder().fault(1, 5).fault(2, 3).fault(5, 6))
    with pytest.raises(Refused, match="Write a check for each fault"):
        fit(RecordingBuilder().fault(1, 2).fault(5, 6))


@pytest.mark.parametrize(
    ("keys", "status"),
    [
        ({"during": "fault", "at_most": 0}, "no_data"),
        ({"during": "fault", "at_least": 100}, "no_data"),
        ({"during": "recovery", "at_most": 0}, "no_data"),
        ({"during": "fault", "at_most": 100}, "pass"),
        ({"during": "fault", "at_least": 101}, "fail"),
        ({"during": "baseline", "at_most": 0}, "pass"),
        ({"during": {"from": "6s"}, "at_most": 0}, "pass"),
        ({"at_most": 0}, "fail"),
    ],
)
def test_an_attached_counter_that_rose_while_a_windows_requests_were_in_flight_decides_nothing(keys, status):
    builder = attached(RecordingBuilder().fault(2, 3).between(1.99, 3, latency=1.5))
    assert builder.count("upstream_rq_retry", {0: 0, 4: 100}, **HOP).check("retries", **keys).status == status


def test_the_first_sample_of_a_fault_casts_no_doubt_on_the_steady_state_of_a_slow_system():
    builder = attached(RecordingBuilder().fault(2, 3, late=0.008).between(0, 10, latency=0.1))
    builder.count("upstream_rq_retry", {0: 0, 2.2: 20}, **HOP)
    result = builder.judged(steady_state=[{"signal": "retries", "at_most": 0}])
    assert [each.holds for each in result.validity if each.about == "baseline"] == [True]


@pytest.mark.parametrize(
    ("timeout", "during", "status"), [(8, "run", "no_data"), (0, "run", "pass"), (8, {"to": "1s"}, "pass")]
)
def test_calls_that_were_waiting_for_their_timeout_when_the_run_ended_are_not_zero_timeouts(
    timeout, during, status
):
    builder = (
        RecordingBuilder()
        .between(9, 10, outcome=Outcome.TIMEOUT)
        .count("rq_active", {10: 100}, **HOP, pod="api-1")
    )
    builder.manifest["hops"] = [
        RecordedHop(caller="web", service="api", cluster="api", pods=["api-1"], timeout=timeout)
    ]
    assert builder.check("timeouts", during=during, at_most=0).status == status


def test_calls_that_a_lasting_fault_keeps_waiting_are_no_part_of_the_baseline():
    builder = RecordingBuilder().fault(3, 10).count("rq_active", {10: 100}, **HOP, pod="api-1")
    builder.manifest["hops"] = [
        RecordedHop(caller="web", service="api", cluster="api", pods=["api-1"], timeout=15)
    ]
    statuses = [builder.check("timeouts", during=each, at_most=0).status for each in ("baseline", "fault")]
    assert statuses == ["pass", "no_data"]


SECOND = HOP | {"source": "web-2"}


@pytest.mark.parametrize(
    ("signal", "shown", "hidden"),
    [
        ("timeouts", [("upstream_rq_timeout", HOP)], "web-1 hides upstream_rq_per_try_timeout"),
        ("overflows", [("upstream_rq_pending_overflow", HOP)], "web-1 hides upstream_rq_active_overflow"),
        (
            "retries",
            [("upstream_rq_retry", HOP), ("upstream_rq_total", SECOND)],
            "web-2 hides upstream_rq_retry",
        ),
        (
            "retries",
            [("upstream_rq_retry", HOP), ("membership_total", SECOND)],
            "web-2 hides upstream_rq_retry",
        ),
        ("retries", [("upstream_rq_retry", HOP), ("membership_total", HOP | {"cluster": "unused"})], None),
    ],
)
def test_one_counter_that_an_attached_envoy_shows_does_not_make_its_hidden_ones_zero(signal, shown, hidden):
    builder = attached(RecordingBuilder())
    for name, labels in shown:
        builder.count(name, {0: 0}, **labels)
    check = builder.check(
        signal, service="api", at_most=0, **({"side": "caller"} if signal == "overflows" else {})
    )
    assert (check.status, hidden in check.cause) == ("no_data", True) if hidden else check.status == "pass"


@pytest.mark.parametrize(("release", "status"), [(37, "pass"), (38, "no_data")])
def test_an_envoy_that_is_older_than_a_counter_does_not_hide_it(release, status):
    builder = attached(RecordingBuilder()).count("upstream_rq_pending_overflow", {0: 0}, **HOP)
    builder.count(ENVOY_RELEASE, {0: release}, source="web-1", is_gauge=True)
    assert builder.check("overflows", side="caller", at_most=0).status == status
