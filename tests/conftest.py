import os
import sys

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


_STARTS_A_PROCESS = {"subprocess.Popen", "os.fork", "os.posix_spawn", "os.system"}
_is_unit_test = False


def _keep_processes_out_of_unit_tests(event, _):
    """Unit tests run in parallel, where a test that measures time would be disturbed."""
    if _is_unit_test and event in _STARTS_A_PROCESS:
        pytest.fail("This test starts a process. Mark it `slow`.")


sys.addaudithook(_keep_processes_out_of_unit_tests)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    global _is_unit_test
    _is_unit_test = not (item.get_closest_marker("slow") or item.get_closest_marker("smoke"))
    try:
        return (yield)
    finally:
        _is_unit_test = False
