import json
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.browser import PHONE, chromium, visit  # noqa: F401
from tests.drilling import meshdrill

pytestmark = pytest.mark.slow

PLANTED = Path(__file__).parent / "planted"
FOLDER = "reports/explore-planted"
JOBS = ("--jobs", "3")
# Each planted weakness: the cell that has to show it, and the lint rule that names it.
CAUSES = {"hang-api": "no-timeout", "bad-pod-db": "ejects-none", "error-burst-db": "retry-amplification"}


def found_in(folder):
    found = json.loads((folder / FOLDER / "explore.json").read_text())
    return found, {each["name"]: each for each in found["cells"]}


@pytest.fixture(scope="module")
def explored(tmp_path_factory):
    folder = shutil.copytree(PLANTED, tmp_path_factory.mktemp("explore") / "planted")
    faults = ("--fault", "hang", "--fault", "bad-pod", "--fault", "error-burst")
    meshdrill(folder, "explore", ".", "--fix", *faults, *JOBS).exited(1)
    return folder


def test_all_three_planted_weaknesses_are_found_and_nothing_else(explored):
    found, cells = found_in(explored)
    # Two of the three layers, 3 x 3 tries, are already too many for api.
    assert set(found["weaknesses"]) == {*CAUSES, "error-burst-api"}
    assert {each["status"] for each in cells.values()} == {"pass", "fail", "left_out"}
    for name, rule in CAUSES.items():
        assert rule in [each["rule"] for each in cells[name]["lint"]]
    assert "retry amplifier" in [each["kind"] for each in cells["error-burst-db"]["callouts"]]


def test_each_weakness_fails_under_run_until_the_patch_is_applied(explored, tmp_path):
    folder = shutil.copytree(explored, tmp_path / "planted")
    found, cells = found_in(folder)
    assert [each["status"] for each in found["fix"]["cures"]] == ["cured"] * 4
    assert set(found["fix"]["rechecked"]) == {
        name for name, each in cells.items() if each["status"] == "pass"
    }
    assert (folder / "istio.yaml").read_bytes() == (PLANTED / "istio.yaml").read_bytes()
    files = [f"{FOLDER}/{cells[name]['experiment']}" for name in CAUSES]
    assert "3 runs: 3 fail." in meshdrill(folder, "run", *files, *JOBS).exited(1).output
    subprocess.run(found["fix"]["apply"].split(), cwd=folder, check=True)
    meshdrill(folder, "run", *files, *JOBS).exited(0)


@pytest.mark.needs("chromium")
def test_a_cell_of_the_page_opens_its_report(explored, visit):  # noqa: F811
    tab = visit((explored / FOLDER / "explore.html").as_uri(), PHONE)
    assert not tab.scrolls_sideways
    tab.page.locator(".matrix tr", has_text="db").locator("a.fail").first.click()
    assert tab.page.locator("h1").inner_text() == "bad-pod-db"
    assert tab.errors == []


def test_the_hardened_twin_holds_in_every_cell(tmp_path):
    folder = shutil.copytree(PLANTED, tmp_path / "planted")
    (folder / "hardened.yaml").replace(folder / "istio.yaml")
    meshdrill(folder, "explore", ".", *JOBS).exited(0)
    _, cells = found_in(folder)
    assert [name for name, each in cells.items() if each["status"] != "pass"] == ["zone-outage"]
    assert len(cells) == 3 * 5 + 3
