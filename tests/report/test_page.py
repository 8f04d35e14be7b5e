import tracemalloc

import pytest

from chaos.recording.requests import Outcome
from tests.browser import PHONE, WIDE, chromium, visit  # noqa: F401
from tests.recordings import HOP, RecordingBuilder
from tests.report.saving import EXAMPLE, meshdrill, save, save_an_hour

pytestmark = pytest.mark.slow


@pytest.fixture
def drawn(visit):  # noqa: F811
    def open_page(file, viewport=WIDE):
        tab = visit(file.as_uri(), viewport, offline=True)
        tab.page.wait_for_selector("body[data-drawn]")
        return tab

    return open_page


@pytest.mark.needs("chromium")
@pytest.mark.parametrize(("name", "viewport"), [("report", WIDE), ("report", PHONE), ("compare", PHONE)])
def test_a_page_draws_its_charts_offline_with_no_error_and_fits_its_window(tmp_path, drawn, name, viewport):
    meshdrill(name, EXAMPLE, *([EXAMPLE / "control"] if name == "compare" else []), "--out", tmp_path)
    tab = drawn(tmp_path / f"{name}.html", viewport)
    plots = tab.page.locator(".plot").all()
    assert len(plots) >= 5
    for plot in plots:
        assert plot.locator(".js-line").count() and plot.locator(".shapelayer path").count() == 1
    assert (tab.errors, tab.requests, tab.scrolls_sideways) == ([], [tab.page.url], False)
    tab.page.emulate_media(media="print")
    assert all(plot.locator(".main-svg").first.bounding_box()["height"] > 100 for plot in plots)


@pytest.mark.needs("chromium")
def test_zooming_one_chart_zooms_all_and_a_name_stays_text_in_its_label(tmp_path, drawn):
    name = "<b>x</b><a href='x'>&amp;"
    builder = RecordingBuilder().count("upstream_rq_retry", {5: 9}, **HOP | {"service": name})
    # Plotly names no line that is alone in its chart.
    builder.count("upstream_rq_retry", {5: 4}, **HOP)
    meshdrill("report", run := save(builder, tmp_path / "run"))
    page = (tab := drawn(run / "report.html")).page
    area = page.locator(".plot .nsewdrag").last
    area.hover(force=True)
    assert name in page.locator(".hoverlayer .legend").text_content()
    box = area.bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"] + 0.8 * box["width"], box["y"] + box["height"] / 2, steps=4)
    page.mouse.up()
    page.wait_for_function(
        "() => [...document.querySelectorAll('.plot')].every(p => p.layout.xaxis.range[0] > 4)"
    )
    assert tab.errors == []


def test_an_hour_at_a_thousand_a_second_makes_a_small_page_in_less_memory_than_twice_its_recording(tmp_path):
    builder = (
        RecordingBuilder(seconds=3600, rate=1000)
        .fault(600, 3000)
        .between(600, 900, 7, outcome=Outcome.TIMEOUT)
    )
    run = save_an_hour(builder, tmp_path / "run")
    recorded = sum(file.stat().st_size for file in run.iterdir())
    tracemalloc.start()
    try:
        meshdrill("report", run)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert "42,858 of 3,600,000 requests failed" in (run / "report.md").read_text()
    assert peak < 2 * recorded
    assert (run / "report.html").stat().st_size < 3e6
