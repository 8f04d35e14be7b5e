"""Imports a locustfile and sets Locust up for it, as `locust --headless` does."""

import inspect
import logging
import math
import random
import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import locust
import locust.log
from locust.argument_parser import get_empty_argument_parser, setup_parser_arguments
from locust.env import Environment
from locust.util.load_locustfile import load_locustfile

from chaos.load.job import Job
from chaos.load.locustfile.exceptions import raised_in
from chaos.load.locustfile.pytest_style import pytest_users
from chaos.recording.locustfile import RaisedException
from chaos.spec.errors import InputError


def prepare(job: Job, path: str, url: str, create_runner: Callable[[Environment], Any]) -> Environment:
    """An environment with a runner, whose `init` listeners have run."""
    if not Path(path).is_file():
        raise InputError(f"{path}: there is no such locustfile.")
    random.seed(job.seed)
    sys.argv = ["locust", "-f", path, "--headless", "-H", url, *_load_arguments(job)]
    try:
        user_classes, shapes = load_locustfile(path)
        if not (user_classes := user_classes or pytest_users(path)):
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
            # Or every worker's users would make the same choices.
            random.seed(f"{job.seed} {worker}")
        environment.events.init.fire(environment=environment, runner=runner, web_ui=None)  # type: ignore[no-untyped-call]
    except InputError:
        raise
    except (Exception, SystemExit) as error:
        raise InputError(in_full(raised_in(path, error), path)) from None
    return environment


def in_full(raised: RaisedException, path: str) -> str:
    """With its file's whole path."""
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
