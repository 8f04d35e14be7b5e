"""What to run, and how."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, get_args

from chaos.spec.errors import InputError, suggest

StrPath = str | os.PathLike[str]
RuntimeName = Literal["local", "docker"]
# {PATH: VALUE} with values as a file has them, or "PATH=VALUE" as --set takes it.
Settings = Mapping[str, Any] | Sequence[str]


@dataclass(frozen=True, kw_only=True)
class Options:
    """Those of `meshdrill run`."""

    control: bool = False
    set: Settings = ()
    repeat: int = 1
    jobs: int = 1
    runtime: RuntimeName = "local"
    allow_hosts: Sequence[str] = ()
    require_coverage: bool = False
    baseline: StrPath | None = None
    tolerance: str = "10%"
    allow_no_baseline: bool = False
    out: StrPath = "reports"

    def __post_init__(self) -> None:
        for name in ("repeat", "jobs"):
            if type(count := getattr(self, name)) is not int or count < 1:
                raise InputError(f"{name}: {count!r} is not a whole number of 1 or more.")
        if self.runtime not in (known := get_args(RuntimeName)):
            raise InputError(f'runtime: no runtime "{self.runtime}". {suggest(str(self.runtime), known)}')
        for name in ("set", "allow_hosts"):
            if isinstance(text := getattr(self, name), str):
                raise InputError(f"{name}: give a list, such as [{text!r}].")


@dataclass(frozen=True)
class Variant:
    """An experiment with changes of its own, made after those of the options."""

    experiment: StrPath
    set: Settings
