"""docs/reference/bundled-drills.md and `meshdrill list` say what the experiment files do."""

import os
import re

import pytest

from chaos import bundle
from chaos.spec.document import read_document
from tests.docs import catalogue
from tests.drilling import meshdrill


def test_the_page_lists_every_bundled_experiment():
    assert catalogue.PAGE.read_text() == catalogue.page(), "Run: python -m tests.docs.catalogue"


@pytest.mark.slow
def test_list_shows_each_incident_defence_and_line_within_80_columns(tmp_path):
    output = meshdrill(tmp_path, "list", env=os.environ | {"COLUMNS": "80"}).exited(0).output
    # The last line is a path.
    assert max(map(len, output.splitlines()[:-1])) <= 80
    shown = "".join(output.split())
    for name, path in bundle.experiments().items():
        about = read_document(path).data["about"]
        assert "".join(f"{name}{about['incident']}->{about['defence']}{about['line']}".split()) in shown


@pytest.mark.parametrize("name", bundle.experiments())
def test_the_line_is_in_the_experiment_or_its_policies(name):
    path = bundle.experiments()[name]
    data = read_document(path).data
    line, files = data.pop("about")["line"], data.get("policies", ())
    policies = [folder / each for each in files for folder in (path.parent, bundle.ROOT / "targets" / "shop")]
    written = str(data) + "".join(each.read_text() for each in policies if each.exists())
    words = re.compile(r"\w+").findall
    assert set(words(line)) <= set(words(written.replace("True", "true")))
