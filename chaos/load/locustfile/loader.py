"""Imports a locustfile and sets Locust up for it, as `locust --headless` does."""

import inspect
import logging
import math
import os
import random
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import locust
import locust.log
from locust import User
from locust.argument_parser import get_empty_argument_parser, setup_parser_arguments
from locust.env import Environment
from locust.util.load_locustfile import load_locustfile, load_locustfile_pytest

from chaos.load.job import Job
from chaos.load.locustfile.exceptions import raised_in
from chaos.recording.locustfile import RaisedException
from chaos.spec.errors import InputError


def load_environment(
    job: Job, path: str, url: str, create_runner: Callable[[Environment], Any]
) -> Environment:
    """Returns an environment that has a runner, after its `init` listeners have run."""
    if not Path(path).is_file():
        raise InputError(f"{path}: there is no such locustfile.")
    random.seed(job.seed)
    sys.argv = ["locust", "-f", path, "--headless", "-H", url, *_load_arguments(job)]
    try:
        user_classes, shapes = load_locustfile(path)
        if not (user_classes := user_classes or _pytest_users(path)):
            raise InputError(
                f"{path}: it has no users. Define a subclass of HttpUser or FastHttpUser, "
                "or a test function that takes `session`."
            )
        options = _parse_arguments()
        _set_up_logging()
        environment = Environment(
            user_classes=list(user_classes.values()),
            shape_class=shapes[0] if shapes else None,
            events=locust.events,
            host=url,
            stop_timeout=job.load.timeout,
            locustfile=Path(path).name,
            parsed_locustfiles=[path],
            parsed_options=options,
        )
        runner = create_runner(environment)
        if worker := getattr(runner, "worker_index", 0):
            # Otherwise every worker's users would make the same choices.
            random.seed(f"{job.seed} {worker}")
        environment.events.init.fire(environment=environment, runner=runner, web_ui=None)  # type: ignore[no-untyped-call]
    except InputError:
        raise
    except (Exception, SystemExit) as error:
        raise InputError(with_full_path(raised_in(path, error), path)) from None
    return environment


def with_full_path(raised: RaisedException, path: str) -> str:
    """Describes the exception with the full path of its file."""
    return str(raised.model_copy(update={"file": str(Path(path).parent / raised.file)}))


def _load_arguments(job: Job) -> list[str]:
    users, rate = job.load.users, job.load.spawn_rate or job.load.users
    return ["-u", str(users), "-r", str(rate), "-t", str(math.ceil(job.duration))]


def _parse_arguments() -> Namespace:
    parser = get_empty_argument_parser(default_config_files=[])
    setup_parser_arguments(parser)  # type: ignore[no-untyped-call]
    # The environment may set the file's own arguments, which are added next, but none of Locust's.
    for action in parser._actions:
        action.env_var = None
    locust.events.init_command_line_parser.fire(parser=parser)  # type: ignore[no-untyped-call]
    options: Namespace = parser.parse_args()
    return options


def _set_up_logging() -> None:
    locust.log.setup_logging("INFO")  # type: ignore[no-untyped-call]
    logging.getLogger("locust").setLevel(logging.ERROR)
    # To log who stopped it, Locust looks through every module, which makes the last requests up to 60 ms late.
    vars(sys.modules["locust.runners"])["inspect"] = SimpleNamespace(**vars(inspect) | {"stack": list})


def _pytest_users(path: str) -> dict[str, type[User]]:
    """The users of a locustfile that has pytest functions in place of User classes."""
    # A project's own options are for its test suite, and may switch off the plugin that has Locust's fixtures.
    own_options = os.environ.get("PYTEST_ADDOPTS")
    os.environ["PYTEST_ADDOPTS"] = "-o addopts= -p no:cacheprovider"
    try:
        with redirect_stdout(StringIO()):
            found: dict[str, Any] = load_locustfile_pytest(path)
    finally:
        del os.environ["PYTEST_ADDOPTS"]
        if own_options is not None:
            os.environ["PYTEST_ADDOPTS"] = own_options
    return {name: _user_class(path, name, each.functions) for name, each in found.items()}


def _user_class(path: str, name: str, tests: list[Any]) -> type[User]:
    """Runs the tests as a task. Locust's own class ends a user at its first failed `assert`, and cannot be stopped."""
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
