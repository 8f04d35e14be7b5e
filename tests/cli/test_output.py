import os
import subprocess
import sys

import pytest

from tests.drilling import MESHDRILL
from tests.report.saving import EXAMPLE

pytestmark = pytest.mark.slow

SAYING = [
    sys.executable,
    "-c",
    "from chaos.cli.output import print_message; from chaos.run.progress import Message; "
    "print_message(Message('text', 'note'))",
]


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


def modules_after(*arguments):
    code = "import sys; from chaos.cli import main; main(standalone_mode=False); print(*sys.modules)"
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()


def test_help_imports_no_model():
    words = modules_after("--help")
    assert "chaos.cli.commands.sweep" in words and "pydantic" not in words


def test_lint_of_istio_manifests_defines_no_model_of_the_gateway_api(tmp_path):
    (tmp_path / "api.yaml").write_text(
        "{apiVersion: networking.istio.io/v1, kind: DestinationRule, metadata: {name: api}, spec: {host: api}}"
    )
    loaded = modules_after("lint", str(tmp_path / "api.yaml"))
    assert "chaos.analysis.lint.rules" in loaded and "chaos.policy.gateway_api.values" not in loaded
