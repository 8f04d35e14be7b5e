import os
import subprocess
import sys

import pytest

from tests.drilling import MESHDRILL
from tests.report.saving import EXAMPLE

SAYING = [sys.executable, "-c", "from chaos.cli.output import say; say('note', 'text')"]


@pytest.mark.parametrize(
    "command",
    [
        pytest.param([*MESHDRILL, "report", EXAMPLE, "--out", "."], id="report"),
        pytest.param(
            [*MESHDRILL, "compare", EXAMPLE, EXAMPLE, "--out", "."], id="compare", marks=pytest.mark.slow
        ),
        pytest.param(SAYING, id="a note before a run"),
    ],
)
def test_a_reader_that_has_gone_does_not_change_the_exit_code(tmp_path, command):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing) as gone:
        assert subprocess.run(command, cwd=tmp_path, stdout=gone, timeout=60).returncode == 0


def test_help_imports_no_model():
    code = (
        "import sys; from chaos.cli import main; main(['--help'], standalone_mode=False); print(*sys.modules)"
    )
    words = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "chaos.cli.commands.sweep" in words and "pydantic" not in words
