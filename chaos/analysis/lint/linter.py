"""Runs every rule over a model."""

from collections.abc import Container, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from chaos.analysis.lint.finding import LEVELS, Finding
from chaos.analysis.lint.rule import Problem, Rule
from chaos.analysis.lint.rules import RULES
from chaos.analysis.lint.silence import silenced_by_resource
from chaos.analysis.lint.view import View
from chaos.analysis.model import MeshModel
from chaos.policy.read.manifests import Policies
from chaos.spec.errors import InputError, Location
from chaos.spec.load import Load
from chaos.spec.target import Target

if TYPE_CHECKING:
    from chaos.policy.effective.mesh import MeshPolicy


def lint(model: MeshModel, ignored: Container[str] = ()) -> list[Finding]:
    """The gravest first, then by file and line. Raises InputError for an annotation that names no rule."""
    return _search(model, ignored, silenced_by_resource(model.policies))


def lint_all(models: Sequence[MeshModel], ignored: Container[str] = ()) -> list[Finding]:
    """Experiments often share a policy, whose mistakes are then told once."""
    found = (each for model in models for each in lint(model, ignored))
    return sorted({(each.rule, each.where, each.message): each for each in found}.values(), key=_order)


def unchecked(models: Sequence[MeshModel], ignored: Container[str] = ()) -> list[str]:
    """The rules that could not be applied to all of every model."""
    lacks_calls = not all(each.knows_every_call for each in models)
    return [name for name, rule in RULES.items() if lacks_calls and rule.needs_calls and name not in ignored]


def lint_mesh(target: Target, policies: Policies, policy: "MeshPolicy", load: Load | None) -> list[Finding]:
    """For a run, which a misspelt lint annotation must not stop."""
    silenced: dict[str, set[str]] = {}
    with suppress(InputError):
        silenced = silenced_by_resource(policies)
    return _search(MeshModel(target, policies, policy, load), (), silenced)


def broken_routes(model: MeshModel) -> list[Finding]:
    """Only the routes that lead to no pod."""
    return _search(model, RULES.keys() - {"missing-host", "missing-subset", "empty-subset"}, {})


def _search(model: MeshModel, ignored: Container[str], silenced: Mapping[str, set[str]]) -> list[Finding]:
    view = View(model)
    # Many callers meet one mistake. It is told once, about all the services that it affects.
    found: dict[Finding, tuple[dict[str, None], dict[str, None]]] = {}
    for rule in (each for each in RULES.values() if each.name not in ignored):
        for problem in rule.search(view):
            finding = _finding(rule, problem, model)
            if rule.name not in silenced.get(finding.resource or "", ()):
                services, signals = found.setdefault(finding, ({}, {}))
                if problem.services:
                    services |= dict.fromkeys(problem.services)
                    signals |= dict.fromkeys(rule.signals if problem.signals is None else problem.signals)
    findings = [each._replace(services=(*on,), signals=(*of,)) for each, (on, of) in found.items()]
    return sorted(findings, key=_order)


def _order(finding: Finding) -> tuple[int, str, int]:
    return LEVELS.index(finding.level), finding.where.file, finding.where.line or 0


def _finding(rule: Rule, problem: Problem, model: MeshModel) -> Finding:
    return Finding(
        rule.name,
        problem.level or rule.level,
        problem.where or Location(f'target "{model.target.name}"'),
        problem.message,
        problem.fix,
        resource=problem.blames and "/".join(problem.blames.split("/")[:3]),
        services=(),
        signals=(),
    )
