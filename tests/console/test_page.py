import os
from pathlib import Path

import pytest

from chaos.spec import yaml12
from tests.browser import PHONE, chromium, visit  # noqa: F401
from tests.console.playing import game_day
from tests.drilling import virtual_service

pytestmark = [pytest.mark.slow, pytest.mark.needs("chromium")]

MARKUP = "<img src=x onerror=alert(1)>"


def test_a_whole_blind_drill_is_played_through_the_page(tmp_path, visit):  # noqa: F811
    # Without its defence, so that it is the team that has to act.
    arguments = ("bad-pod", "--blind", "--set=policies=[]", "--set=load.rate=40/s")
    with game_day(tmp_path, *arguments) as (running, *players):
        tabs = visit(players[0].link), visit(players[1].link, PHONE)
        facilitator, responder = (tab.page for tab in tabs)

        def press(page, name):
            page.get_by_role("button", name=name, exact=True).click()

        def sees(page, text):
            page.locator("#events li", has_text=text).wait_for()

        responder.locator("#traffic .scatterlayer path").first.wait_for(state="attached")
        press(facilitator, "Start")
        facilitator.get_by_label("Requests a second").fill("60")
        press(facilitator, "Set load")
        sees(facilitator, "Set the load to 60/s")

        responder.locator(".pod.failing", has_text="catalog-1").click()
        responder.get_by_label("Your name").fill("<b>on call")
        press(responder, "Detected")
        responder.get_by_label("Note").fill(MARKUP)
        press(responder, "Add note")
        sees(facilitator, f"<b>on call (responder) {MARKUP}")
        press(responder, "Restart")
        sees(responder, "restarted catalog-1")

        responder.get_by_text("Apply or roll back a policy").click()
        retrying = yaml12.dump(virtual_service("catalog", retries={"attempts": 2, "retryOn": "5xx"}))
        responder.get_by_label("Manifests").fill(retrying.replace("attempts", "atempts"))
        press(responder, "Apply")
        responder.get_by_role("alert").get_by_text('Did you mean "attempts"?').wait_for()
        (tmp_path / "retry.yaml").write_text(retrying)
        responder.get_by_label("A policy file").set_input_files(tmp_path / "retry.yaml")
        responder.wait_for_function("() => document.getElementById('manifests').value.includes('attempts')")
        press(responder, "Apply")
        press(responder, "Roll back retry.yaml")
        sees(responder, "rolled back retry.yaml")
        press(responder, "Drain")
        responder.locator(".pod.drained", has_text="catalog-1").wait_for()
        responder.get_by_label("Service").select_option(label="catalog")
        responder.get_by_label("Replicas").fill("5")
        press(responder, "Scale")
        responder.locator(".pod", has_text="catalog-5").wait_for()
        press(responder, "Resolved")
        sees(facilitator, "marked it resolved")

        for word in ("bad-pod", "answered 503", "ejected before", "fault 0", "Set the load"):
            assert word in facilitator.content() and word not in responder.content()
        assert not responder.get_by_role("button", name="Undo everything").is_visible()
        assert not responder.evaluate(
            "document.getElementById('traffic').layout.shapes.some(s => s.type == 'rect')"
        )
        assert not any(tab.scrolls_sideways or tab.page.locator("#events img").count() for tab in tabs)
        # The one error is the refusal of the misspelt policy.
        assert [[error for error in tab.errors if "400" not in error] for tab in tabs] == [[], []]
        assert all(url.startswith(f"http://{players[0].address}/") for tab in tabs for url in tab.requests)
        if folder := os.environ.get("MESHDRILL_SCREENSHOTS"):
            for name, page in (("facilitator", facilitator), ("responder", responder)):
                page.screenshot(path=Path(folder, f"{name}.png"), full_page=True)

        press(facilitator, "Undo everything")
        sees(facilitator, "restored catalog")
        facilitator.on("dialog", lambda dialog: dialog.accept())
        press(facilitator, "End the drill")
        ran = running.finish()

    # Two browsers may starve a small machine, which is no matter here, so long as that is all that is wrong.
    assert {each["about"] for each in ran.result["validity"] if not each["holds"]} <= {"rig", "load"}, (
        ran.output
    )
    assert [check["status"] for check in ran.result["checks"]][:2] == ["fail", "fail"]
    kinds = ("fault_started", "detected", "resolved", "fault_ended", "finished")
    assert tuple(event.kind for event in ran.recording.happened(*kinds)) == kinds
