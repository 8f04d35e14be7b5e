import os

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.drilling", "tests.recordings")

# These are meant for this run, and not for the runs that its tests start.
for name in ("PYTEST_ADDOPTS", "GITHUB_STEP_SUMMARY"):
    os.environ.pop(name, None)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_runtest_setup(item):
    for mark in item.iter_markers("needs"):
        from tests.needs import require

        require(*mark.args)
