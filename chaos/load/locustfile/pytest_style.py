"""Users from a locustfile that has pytest functions in place of User classes."""

import inspect
import os
from contextlib import redirect_stdout
from io import StringIO
from typing import Any
from unittest.mock import patch

from locust import User
from locust.util.load_locustfile import load_locustfile_pytest

from chaos.spec.errors import InputError

# A project's own options are for its test suite, and may switch off the plugin that has Locust's fixtures.
_PYTEST_OPTIONS = "-o addopts= -p no:cacheprovider"


def pytest_users(path: str) -> dict[str, type[User]]:
    with patch.dict(os.environ, PYTEST_ADDOPTS=_PYTEST_OPTIONS), redirect_stdout(StringIO()):
        found: dict[str, Any] = load_locustfile_pytest(path)
    return {name: _user_class(path, name, each.functions) for name, each in found.items()}


def _user_class(path: str, name: str, tests: list[Any]) -> type[User]:
    """Each test is a task. Locust's own class ends a user at its first failed `assert`, and cannot be stopped."""
    for test in tests:
        if len(inspect.signature(test.obj).parameters) != 1:
            raise InputError(
                f"{path}:{test.location[1] + 1}: {name} has to take one fixture, `session` or `fastsession`."
            )

    def on_start(user: Any) -> None:
        user.fixtures = [test.fixturedef.func(user) for test in tests]
        user.sessions = [next(fixture) for fixture in user.fixtures]

    def run_tests(user: Any) -> None:
        for test, session in zip(tests, user.sessions, strict=True):
            test.obj(session)

    return type(name, (User,), {"on_start": on_start, "tasks": [run_tests]})
