import re

import pytest

from chaos.recording.manifest import RecordedRule
from chaos.recording.requests import Outcome
from chaos.report.render import draft
from chaos.spec.target import Target
from tests.recordings import HOP, RecordingBuilder
from tests.report.saving import SLO, run_report


def tiles(run):
    return {tile.label: tile.value for tile in run.impact.tiles}


def moments(run):
    return [(round(moment.t, 1), moment.label) for moment in run.timeline]


def test_the_sentences_say_what_was_broken_who_saw_it_and_what_the_mesh_did():
    builder = RecordingBuilder().fault(2, 6).failing(2, 3).ejected("api-1", 3, 8)
    builder.count("upstream_rq_retry", {3: 40}, **HOP).count("responses", {3: 10}, **HOP, status=200, tries=2)
    assert list(run_report(builder).summary.values()) == [
        "Errors on api-1: 100% of tries answered 503, for 4s.",
        "100 of 1,000 requests failed (10%), over a period of 990ms.",
        "Envoy ejected api-1 (1s into the fault) and made 40 retries (25% succeeded).",
    ]


def test_a_total_outage_burns_a_thousandfold_and_reaches_each_alert_in_turn():
    run = run_report(RecordingBuilder(seconds=100, rate=10).fault(10, 70).failing(10, 70), slo=SLO)
    # 60s of 30 days' 2,592s of budget; 14.4 h, 36 h and 72 h, each over 1,000.
    assert tiles(run) == {
        "Availability": "0%",
        "Error budget spent": "2.31%",
        "Burn rate": "1,000\N{MULTIPLICATION SIGN}",
        "Time to page": "51.8s",
        "Time to recover": "0s",
    }
    assert [alert.outcome for alert in run.impact.alerts] == [
        "It would have fired after 51.8s.",
        "It would fire after 2.2 minutes, but the fault lasted 60s.",
        "It would fire after 4.3 minutes, but the fault lasted 60s.",
    ]


@pytest.mark.parametrize("fault_end", [20, 7200])
def test_an_alert_fires_by_what_users_saw_however_long_the_fault_held(fault_end):
    # A minute's outage is a mean burn of 8.3 over two hours, and yet has paged after 14.4 h / 1,000.
    run = run_report(RecordingBuilder(seconds=7300, rate=1).fault(10, fault_end).failing(10, 70), slo=SLO)
    assert run.impact.alerts[0].outcome == "It would have fired after 51.8s."
    assert tiles(run)["Time to page"] == "51.8s"


def test_outages_that_are_further_apart_than_an_alerts_window_do_not_add_up():
    builder = RecordingBuilder(seconds=7300, rate=1).fault(10, 7200).failing(10, 40).failing(5000, 5030)
    assert run_report(builder, slo=SLO).impact.alerts[0].outcome == "It would never fire at this burn rate."


def test_a_system_that_stays_down_is_flagged_and_one_that_recovers_is_not():
    down, up = (run_report(RecordingBuilder().fault(2, 4).failing(2, until), slo=SLO) for until in (10, 7))
    assert "The system stayed down" in down.warnings
    assert (10, "Still down") in moments(down)
    assert not up.warnings
    assert (7, "Recovered") in moments(up)


def test_the_timeline_has_each_step_in_order_and_one_line_for_callers_that_eject_together():
    builder = (
        RecordingBuilder()
        .fault(2, 6)
        .failing(2.2, 2.5)
        .ejected("api-1", 2.4, 8)
        .ejected("api-1", 2.5, 8, "web-2")
    )
    run = run_report(builder)
    assert moments(run) == [
        (2, "Fault starts"),
        (2.2, "First impact"),
        (2.4, "Ejected"),
        (2.5, "Mitigated"),
        (6, "Fault undone"),
        (8, "Returned"),
        (10, "End"),
    ]
    assert run.timeline[2].text == "api-1 is ejected by web-1 and web-2."


def test_the_teams_times_run_from_the_first_fault_and_ignore_a_false_alarm():
    builder = RecordingBuilder().fault(2, 9).event(1, "detected").event(3.5, "detected").event(7, "resolved")
    run = run_report(builder.event(5, "action", source="ann", detail="drained api-1"))
    assert (tiles(run)["Time to detect"], tiles(run)["Time to mitigate"]) == ("1.5s", "5s")
    assert "ann: drained api-1" in [moment.text for moment in run.timeline]


@pytest.mark.parametrize(
    ("check", "is_near"),
    [
        ({"signal": "failures", "at_most": 11}, True),
        ({"signal": "failures", "at_most": 12}, False),
        ({"signal": "failures", "at_most": 9}, False),
        ({"signal": "failures", "at_least": 10, "at_most": 10}, False),
        # 1% failed: of 1.1% that may, and of 2%.
        ({"signal": "availability", "at_least": "98.9%"}, True),
        ({"signal": "availability", "at_least": "98%"}, False),
        ({"signal": "degraded", "at_most": "0%"}, False),
    ],
)
def test_a_pass_within_a_tenth_of_its_bound_is_a_near_miss(check, is_near):
    assert run_report(RecordingBuilder().failing(5, 5.1), check).checks[0].is_near_miss == is_near


def test_no_check_of_an_invalid_run_reads_as_a_pass_and_nothing_is_blamed():
    run = run_report(RecordingBuilder().fault(2, 6, hit=0).failing(2, 3))
    assert ([row.status for row in run.checks], run.factors) == (["unjudged"], [])


@pytest.mark.parametrize(("slowest", "timeout"), [(0.01, "20ms"), (0.07, "70ms")])
def test_a_suggested_timeout_is_the_greater_of_the_baselines_p999_and_twice_its_p95(slowest, timeout):
    builder = RecordingBuilder().fault(2, 6).between(2, 6, latency=1).between(0, 0.01, latency=slowest)
    builder.manifest["rules"] = [RecordedRule(id="r", description="a route", where="istio/api.yaml:7")]
    (factor,) = run_report(builder.count("responses", {1: 1}, **HOP, status=200, rule="r")).factors
    assert f"Set a timeout of {timeout} on this rule" in factor.change
    assert factor.where == "istio/api.yaml:7"


def test_no_timeout_is_suggested_where_one_fired_or_nothing_was_slow():
    slow = RecordingBuilder().fault(2, 6).between(2, 6, latency=1).count("upstream_rq_timeout", {3: 5}, **HOP)
    assert run_report(slow).factors == run_report(RecordingBuilder().fault(2, 6)).factors == []


@pytest.mark.parametrize(
    ("web", "is_suggested"),
    [
        ({"calls": [{"service": "api", "timeout": "900ms"}]}, False),
        ({"calls": ["api"], "deadline": "900ms"}, False),
        ({"calls": [{"service": "api", "timeout": "5s"}]}, True),
    ],
)
def test_no_timeout_is_suggested_where_the_callers_own_cut_the_wait(web, is_suggested):
    builder = RecordingBuilder().fault(2, 6).between(2, 6, latency=1)
    written = builder.manifest["target"].as_written()
    builder.manifest["target"] = Target.model_validate(
        written | {"services": written["services"] | {"web": web}}
    )
    assert [each.title for each in run_report(builder).factors] == [
        "No timeout limited the wait for api"
    ] * is_suggested


def test_no_timeout_is_suggested_for_the_backoff_between_retries_of_errors():
    builder = (
        RecordingBuilder().fault(2, 6).between(2, 6, latency=1).count("upstream_rq_retry", {3: 5}, **HOP)
    )
    assert run_report(builder).factors == []


def test_a_gutters_tries_are_not_blamed_as_retries():
    builder = (
        RecordingBuilder()
        .count("upstream_rq_total", {10: 1000}, **HOP)
        .count("upstream_rq_retry", {3: 300}, **HOP)
    )
    run = run_report(builder.count("upstream_rq_total", {3: 300}, **HOP | {"cluster": "+gutter|api"}))
    assert run.factors == []
    assert "300 of them to a gutter" in run.summary["What the mesh did"]


def test_a_fault_that_was_never_to_end_is_named_as_why_there_is_no_time_to_recover():
    builder = RecordingBuilder().fault(2, 10, duration=None)
    assert run_report(builder).impact.tiles[-1].note == "the fault lasted until the end of the run"


def test_retries_that_all_fail_are_a_contributing_factor():
    builder = (
        RecordingBuilder()
        .count("upstream_rq_total", {10: 1300}, **HOP)
        .count("upstream_rq_retry", {3: 300}, **HOP)
    )
    (factor,) = run_report(builder).factors
    assert factor.evidence == "web made 300 retries to api, and 0% of them succeeded."


def test_a_hop_shows_its_tries_errors_and_retries_and_the_picture_its_faulted_pod():
    builder = RecordingBuilder().fault(2, 6).count("upstream_rq_total", {10: 1030}, **HOP)
    builder.count("upstream_rq_retry", {3: 30}, **HOP).count("responses", {3: 7}, **HOP, status=503)
    run = run_report(builder)
    assert [(hop.service, hop.tries, hop.errors, hop.retries) for hop in run.hops] == [("api", 1030, 7, 30)]
    page = draft("report.html", run=run, result=run.result, comparison=None)
    assert re.findall(r'<circle class="faulted [^>]*><title>(.*?)<', page) == ["api-1 in a"]


def test_a_hundred_pods_whose_calls_make_a_loop_get_boxes_that_do_not_overlap():
    builder, names = RecordingBuilder(), [f"s{number}" for number in range(20)]
    services = {name: {"replicas": 5} for name in names}
    builder.manifest["target"] = Target.model_validate({"entry": "s0", "services": services})
    builder.samples = {}
    for caller, service in [
        ("edge", "s0"),
        ("s19", "s0"),
        *((names[n // 3], names[n]) for n in range(1, 20)),
    ]:
        builder.count(
            "upstream_rq_total", {1: 5}, source=caller, side="caller", caller=caller, service=service
        )
    boxes = run_report(builder).diagram.boxes
    assert sum(len(box.dots) for box in boxes) == 100
    assert all(a is b or abs(a.x - b.x) > a.width or abs(a.y - b.y) > a.height for a in boxes for b in boxes)


def test_the_charts_add_up_to_the_signals():
    builder = RecordingBuilder().fault(2, 6).failing(2, 3).between(4, 5, latency=0.3).ejected("api-1", 3, 8)
    builder.between(9, 9.1, outcome=Outcome.ABANDONED).count("upstream_rq_retry", {2.4: 10, 2.8: 40}, **HOP)
    run = run_report(builder.count("outlier_detection.ejections_active", {3: 1, 8: 0}, **HOP, is_gauge=True))
    lines = {(chart.title, line.name): line.values for chart in run.charts for line in chart.lines}
    assert lines["Offered load and goodput", "offered"].sum() * run.step == pytest.approx(990)
    assert lines["Offered load and goodput", "good"].sum() * run.step == pytest.approx(890)
    assert lines["Retries", "to api"].sum() * run.step == pytest.approx(40)
    assert lines["Ejected pods", "api"].sum() * run.step == 5
    assert set(lines["Latency", "p99"]) == {10, 300}


@pytest.mark.parametrize(
    ("ejected_at", "expected"),
    [
        (2.05, [(2.05, "First retry"), (2.05, "Ejected"), (2.2, "First overflow")]),
        (1.95, [(1.95, "Ejected"), (2.2, "First retry"), (2.2, "First overflow")]),
    ],
)
def test_the_first_retry_comes_before_an_ejection_unless_a_sample_lies_between(ejected_at, expected):
    builder = RecordingBuilder().ejected("api-1", ejected_at).count("upstream_rq_retry", {2.2: 5}, **HOP)
    run = run_report(builder.count("upstream_rq_pending_overflow", {2.2: 1}, **HOP))
    assert [(moment.t, moment.label) for moment in run.timeline[:-1]] == expected
