"""What lint reports."""

from typing import Literal, NamedTuple

from chaos.spec.errors import Location

Level = Literal["error", "warning", "advice"]
# The gravest first.
LEVELS: tuple[Level, ...] = ("error", "warning", "advice")


class Finding(NamedTuple):
    rule: str
    level: Level
    where: Location
    # The consequence, in figures.
    message: str
    fix: str
    # As Kind/namespace/name. None where the cause is an Istio default or a line of the target.
    resource: str | None
    # The callees that it is about, and the signals on whose failure it bears.
    # Both are empty where the load does not meet the mistake, so that it explains no failure.
    services: tuple[str, ...]
    signals: tuple[str, ...]

    def is_at_least(self, level: str) -> bool:
        return level in LEVELS[LEVELS.index(self.level) :]
