import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.drilling", "tests.recordings")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
