"""The kinds of option that several commands have."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
from click.decorators import FC

PATH = click.Path(path_type=Path)


def out_option(help: str, **settings: Any) -> Callable[[FC], FC]:
    return click.option("--out", type=PATH, metavar="DIR", help=help, **settings)


def count_option(
    *flags: str, help: str, default: int | None = 1, least: int = 1, most: int | None = None
) -> Callable[[FC], FC]:
    return click.option(*flags, type=click.IntRange(least, most), default=default, metavar="N", help=help)
