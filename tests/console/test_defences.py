import pytest

from tests.browser import chromium, visit  # noqa: F401
from tests.console.playing import game_day
from tests.drilling import write_experiment

pytestmark = [pytest.mark.slow, pytest.mark.needs("chromium")]


def test_a_blind_responder_sees_a_breaker_open_and_switches_a_fallback_on(tmp_path, visit):  # noqa: F811
    call = {"service": "api", "circuit_breaker": {"open_for": "1m"}, "fallback": {"automatic": False}}
    experiment = write_experiment(
        tmp_path,
        services={"web": {"calls": [call]}, "api": {}},
        load={"rate": "20/s"},
        faults=[{"type": "errors", "at": "1s", "service": "api"}],
    )
    with game_day(tmp_path, experiment, "--blind") as (_, facilitator, responder):
        page = visit(responder.link).page
        page.locator("#traffic .scatterlayer path").first.wait_for(state="attached")
        assert page.locator("#defences").is_hidden()
        facilitator.send("start", offered=0)
        page.locator("#breakers .scatterlayer path").first.wait_for(state="attached")
        page.locator("#defences .legendtext", has_text="rejections").wait_for()
        page.get_by_role("button", name="Use the fallback for api").click()
        page.get_by_role("button", name="Call api again").wait_for()
        responder.waits_until(
            lambda state: state["points"][-1]["defences"]["fallbacks"] == pytest.approx(20, abs=3)
        )
        assert responder.state["points"][-1]["defences"]["open_breakers"] == 1
        assert "errors on api-1" not in responder.heard
        facilitator.send("undo")
        assert responder.state["fallbacks"] == {"api": False}
