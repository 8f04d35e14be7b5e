"""Every command of docs/guides/istio-misconceptions.md does what the page says."""

import re
import shlex
from pathlib import Path

import pytest

from chaos import bundle
from tests.drilling import meshdrill

PAGE = (Path(__file__).parents[2] / "docs/guides/istio-misconceptions.md").read_text()
COMMANDS = [
    " ".join(line.split())
    for block in re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL)
    for line in block.replace("\\\n", "").splitlines()
]


def test_each_belief_has_a_command_and_each_drill_is_on_the_page():
    assert all("```sh" in section for section in PAGE.split("\n### ")[1:])
    assert {command.split()[2] for command in COMMANDS} == set(bundle.beliefs())


@pytest.mark.slow
@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command.split()[2])
def test_a_command_fails_exactly_the_checks_that_the_page_names(tmp_path, command):
    named = command.partition("# fails: ")[2]
    ran = meshdrill(tmp_path, *shlex.split(command, comments=True)[1:]).exited(1 if named else 0)
    failed = [
        check["check"].get("name", check["signal"])
        for check in ran.result["checks"]
        if check["status"] != "pass"
    ]
    assert ", ".join(failed) == named, ran.output
