"""Findings for people and for programs."""

import json
from collections.abc import Sequence

from chaos.analysis.lint.finding import LEVELS, Finding
from chaos.spec.units import counted


def as_json(findings: Sequence[Finding], unchecked: Sequence[str]) -> str:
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


def summary(findings: Sequence[Finding]) -> str:
    levels = [each.level for each in findings]
    counts = [
        counted(
            levels.count(level), *(("piece of advice", "pieces of advice") if level == "advice" else (level,))
        )
        for level in LEVELS
        if level in levels
    ]
    return f"{', '.join(counts) or 'No findings'}."
