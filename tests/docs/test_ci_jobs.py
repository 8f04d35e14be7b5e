import re
import subprocess
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[2] / "docs/guides/ci.md").read_text()


@pytest.mark.slow
@pytest.mark.needs("actionlint")
def test_actionlint_accepts_the_github_job():
    job = re.search(r"## GitHub Actions\n\n```yaml\n(.*?)```", PAGE, re.DOTALL)[1]
    ran = subprocess.run(["actionlint", "-"], input=job, capture_output=True, text=True)
    assert (ran.returncode, ran.stdout) == (0, "")
