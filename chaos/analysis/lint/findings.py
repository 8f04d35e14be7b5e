"""What lint reports, and how it is written for people and for programs."""

import json
from collections.abc import Sequence
from typing import Literal, NamedTuple

from chaos.spec.errors import Location
from chaos.spec.units import counted

Level = Literal["error", "warning", "advice"]
# The most serious level comes first.
LEVELS: tuple[Level, ...] = ("error", "warning", "advice")


class LintFinding(NamedTuple):
    rule: str
    level: Level
    where: Location
    # What the mistake causes, with figures.
    message: str
    fix: str
    # As Kind/namespace/name. None where the cause is an Istio default or a line of the target.
    resource: str | None
    # The services that it is about, and the signals whose failure it can explain.
    # Both are empty if the load does not meet the mistake, because it then explains no failure.
    services: tuple[str, ...]
    signals: tuple[str, ...]

    def is_at_least(self, level: str) -> bool:
        return level in LEVELS[LEVELS.index(self.level) :]


def as_json(findings: Sequence[LintFinding], unchecked: Sequence[str]) -> str:
    listed = [
        {
            "rule": each.rule,
            "level": each.level,
            "file": each.where.file,
            "line": each.where.line,
            "resource": each.resource,
            "message": each.message,
            "fix": each.fix,
        }
        for each in findings
    ]
    return json.dumps({"format": 1, "findings": listed, "unchecked": unchecked}, indent=2)


def summary(findings: Sequence[LintFinding]) -> str:
    levels = [each.level for each in findings]
    nouns = {"advice": ("piece of advice", "pieces of advice")}
    counts = [counted(levels.count(each), *nouns.get(each, (each,))) for each in LEVELS if each in levels]
    return f"{', '.join(counts) or 'No findings'}."
