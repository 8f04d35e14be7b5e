"""Follows docs/tutorial.md as a new user would: saves each file that it shows, and runs each command."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.drilling import meshdrill
from tests.test_installed import wheel

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "tutorial.md").read_text()
# A count, a share or a time. These differ from run to run.
FIGURE = re.compile(r"\d+(?:[,.]\d+)*(?:ms|µs|s)?")


@dataclass
class File:
    path: str
    text: str


@dataclass
class Command:
    line: str
    output: list[str]
    exit_code: int = 0


def steps():
    """A YAML block is a file, named by its first line. A command exits 0 unless `echo $?` shows another code."""
    found = []
    for language, text in re.findall(r"```(\w*)\n(.*?)```", PAGE, re.DOTALL):
        if language == "yaml":
            found.append(File(re.match(r"# (\S+)\n", text)[1], text))
            continue
        assert language == "console" and text.startswith("$ "), f"The test cannot run this block:\n{text}"
        for part in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]:
            line, *output = part.splitlines()
            if line == "echo $?":
                found[-1].exit_code = int(output[0])
            else:
                found.append(Command(line, output))
    return found


def missing_lines(shown, output):
    """The lines of the page that the output does not have in the same order, whatever their figures are."""
    printed = (FIGURE.sub("N", line).split() for line in output.splitlines())
    return [
        line for line in shown if line not in ("", "...") and FIGURE.sub("N", line).split() not in printed
    ]


def test_a_line_may_differ_from_the_output_only_in_its_figures():
    output = "valid  1,200 requests\nFAIL   p99 is 1.2s\n"
    assert missing_lines(["...", "FAIL  p99 is 980ms"], output) == []
    assert missing_lines(["PASS  p99 is 1.2s"], output) == ["PASS  p99 is 1.2s"]


def test_the_workflow_is_that_of_the_ci_guide_and_runs_commands_of_the_tutorial():
    (workflow,) = (step for step in steps() if isinstance(step, File) and step.path.startswith(".github/"))
    assert workflow.text.partition("\n")[2] in (DOCS / "guides" / "ci.md").read_text()
    commands = {step.line for step in steps() if isinstance(step, Command)}
    assert set(re.findall(r"run: (meshdrill .*)", workflow.text)) <= commands


@pytest.mark.slow
def test_every_command_exits_and_prints_as_the_tutorial_shows(tmp_path):
    environment = os.environ | {"MESHDRILL": wheel(tmp_path / "dist")}
    # The commands have to use the installed package, and not the checkout.
    environment.pop("PYTHONPATH", None)
    (folder := tmp_path / "empty").mkdir()
    activation = ""
    for step in steps():
        if isinstance(step, File):
            (folder / step.path).parent.mkdir(parents=True, exist_ok=True)
            (folder / step.path).write_text(step.text)
        elif step.line.startswith("source "):
            activation = f"{step.line} && "
        else:
            ran = meshdrill(folder, activation + step.line, command=["bash", "-c"], env=environment)
            ran.exited(step.exit_code)
            assert missing_lines(step.output, ran.output) == [], ran.output
    assert (folder / "reports" / "index.html").exists()
