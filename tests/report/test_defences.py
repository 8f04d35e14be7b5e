import pytest

from chaos.report.comparison import Comparison
from tests.recordings import RecordingBuilder
from tests.report.saving import run_report

BREAKER = {"source": "web-1", "caller": "web", "service": "api", "defence": "circuit_breaker"}


def tripping():
    builder = RecordingBuilder().fault(2, 6).count("rejected", {2.4: 10, 5: 130}, **BREAKER)
    builder.count("became", {2.2: 1, 3.2: 2}, **BREAKER, kind="open").count("open", {2: 1, 7: 0}, **BREAKER)
    return builder.count("became", {3.2: 1}, **BREAKER, kind="half_open")


def test_the_timeline_has_each_change_of_a_breaker_and_its_first_rejection():
    moments = [(each.t, each.label) for each in run_report(tripping()).timeline if each.tone == "mesh"]
    assert moments == [
        (2.2, "Breaker opens"),
        (2.4, "First rejection"),
        (3.2, "Breaker probes"),
        (3.2, "Breaker opens"),
    ]


def test_the_charts_add_up_to_what_the_defences_counted_and_leave_out_those_that_did_nothing():
    builder, pod = tripping(), {"source": "api-1", "service": "api"}
    for tenant, served in (("a", 60), ("b", 0)):
        builder.count("arrived", {4: 60}, **pod, tenant=tenant).count(
            "served", {4: served}, **pod, tenant=tenant
        )
    run = run_report(builder.count("wasted", {4: 60}, **pod, tenant="b"))
    totals = {
        (chart.title, line.name): line.values.sum() * run.step for chart in run.charts for line in chart.lines
    }
    assert totals["Rejections", "circuit_breaker, web to api"] == pytest.approx(130)
    assert totals["Open circuit breakers", "to api"] == 5
    assert totals["Work lost or done twice", "wasted work, api"] == pytest.approx(60)
    assert [totals["Served by api per tenant", tenant] for tenant in "ab"] == pytest.approx([60, 0])
    assert "What defences did" not in [chart.title for chart in run.charts]


def test_the_first_screen_says_what_defences_and_responders_did():
    builder = tripping().count("fell_back", {5: 1}, **BREAKER | {"defence": "fallback"})
    for t in range(3, 7):
        builder.event(t, "action", detail=f"restarted api-{t - 2}")
    assert run_report(builder).summary["What the mesh did"] == (
        "Other defences opened a circuit breaker 2 times, refused 130 requests and answered 1 call with a "
        "fallback. Actions taken: restarted api-1; restarted api-2; restarted api-3; 1 more."
    )


def test_a_comparison_shows_what_the_defence_did_and_leaves_out_those_that_neither_run_has():
    comparison = Comparison(run_report(RecordingBuilder().fault(2, 6)), run_report(tripping()), ("a", "b"))
    changes = {each.signal: (each.first, each.second) for each in comparison.changes}
    assert (changes["rejections"], changes["breaker_transitions"]) == (("0", "130"), ("0", "3"))
    assert not {"fallbacks", "hedges", "restarts"} & changes.keys()
