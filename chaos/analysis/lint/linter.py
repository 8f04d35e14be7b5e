"""Runs the lint rules that the user has not switched off, and writes out their findings."""

import json
from collections.abc import Container, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from chaos.analysis.lint.rule import LintContext
from chaos.analysis.lint.rules import RULES
from chaos.analysis.model import MeshModel
from chaos.policy.declared.mistakes import Level
from chaos.policy.read.fields import value
from chaos.policy.read.manifests import Policies
from chaos.policy.resource import owner_of
from chaos.spec.errors import InputError, Location, suggest
from chaos.spec.units import counted

ANNOTATION = "meshdrill/lint-ignore"
_KEYS = ("metadata", "annotations", ANNOTATION)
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
    services: tuple[str, ...] = ()
    signals: tuple[str, ...] = ()

    def is_at_least(self, level: str) -> bool:
        return level in LEVELS[LEVELS.index(self.level) :]


def lint(model: MeshModel, ignored: Container[str] = ()) -> list[LintFinding]:
    """Sorted by level, file and line. Raises InputError if an annotation names a rule that does not exist."""
    return _search(model, ignored, _silenced_by_resource(model.policies))


def lint_all(models: Sequence[MeshModel], ignored: Container[str] = ()) -> list[LintFinding]:
    """Experiments often share a policy. Each of its mistakes is then reported once."""
    found = (each for model in models for each in lint(model, ignored))
    return sorted({(each.rule, each.where, each.message): each for each in found}.values(), key=_order)


def unchecked(models: Sequence[MeshModel], ignored: Container[str] = ()) -> list[str]:
    """The rules that were not fully applied, because the files do not say who calls whom."""
    lacks_calls = not all(each.knows_every_call for each in models)
    return [name for name, rule in RULES.items() if lacks_calls and rule.needs_calls and name not in ignored]


def lint_mesh(model: MeshModel) -> list[LintFinding]:
    """Lints the policy of a run. A misspelt lint annotation is ignored, so that it does not stop the run."""
    silenced: dict[str, set[str]] = {}
    with suppress(InputError):
        silenced = _silenced_by_resource(model.policies)
    return _search(model, (), silenced)


def broken_routes(model: MeshModel) -> list[LintFinding]:
    """Finds only the routes that lead to no pod."""
    return _search(model, RULES.keys() - {"missing-host", "missing-subset", "empty-subset"}, {})


def _search(model: MeshModel, ignored: Container[str], silenced: Mapping[str, set[str]]) -> list[LintFinding]:
    context = LintContext(model)
    # Many callers can meet one mistake. It is reported once, with all the services that it affects.
    found: dict[LintFinding, tuple[dict[str, None], dict[str, None]]] = {}
    for rule in (each for each in RULES.values() if each.name not in ignored):
        for mistake in rule.search(context):
            finding = LintFinding(
                rule.name,
                mistake.level or rule.level,
                mistake.where or Location(f'target "{model.target.name}"'),
                mistake.message,
                mistake.fix,
                resource=mistake.blames and owner_of(mistake.blames),
            )
            if rule.name not in silenced.get(finding.resource or "", ()):
                services, signals = found.setdefault(finding, ({}, {}))
                if mistake.services:
                    services |= dict.fromkeys(mistake.services)
                    signals |= dict.fromkeys(rule.signals if mistake.signals is None else mistake.signals)
    findings = [each._replace(services=(*on,), signals=(*of,)) for each, (on, of) in found.items()]
    return sorted(findings, key=_order)


def _order(finding: LintFinding) -> tuple[int, str, int]:
    return LEVELS.index(finding.level), finding.where.file, finding.where.line or 0


def rule_names(lists: Iterable[str], where: object) -> set[str]:
    """Reads comma-separated lists of rule names. Raises InputError for a rule that does not exist."""
    names = [name.strip() for text in lists for name in text.split(",") if name.strip()]
    for name in names:
        if name not in RULES:
            raise InputError(f'{where}: no lint rule "{name[:80]}". {suggest(name, sorted(RULES))}')
    return set(names)


def _silenced_by_resource(policies: Policies) -> dict[str, set[str]]:
    """The rules that each resource switches off, by Kind/namespace/name. Raises InputError."""
    found = {}
    for resource in (each for each in policies.resources if not each.replaced_at):
        names = value(resource.document.data, *_KEYS)
        if names is not None:
            where = f"{resource.document.where(*_KEYS)}: {ANNOTATION}"
            if not isinstance(names, str):
                raise InputError(
                    f'{where}: an annotation must be text. Write it like "no-timeout,retried-writes".'
                )
            found[resource.id] = rule_names([names], where)
    return found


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
