"""Which rules the user has switched off."""

from collections.abc import Iterable

from chaos.analysis.lint.rules import RULES
from chaos.policy.read.fields import value
from chaos.policy.read.manifests import Policies
from chaos.spec.errors import InputError, suggest

ANNOTATION = "meshdrill/lint-ignore"
_KEYS = ("metadata", "annotations", ANNOTATION)


def rule_names(lists: Iterable[str], where: object) -> set[str]:
    """From comma-separated lists. Raises InputError for a name that is no rule's."""
    names = [name.strip() for text in lists for name in text.split(",") if name.strip()]
    for name in names:
        if name not in RULES:
            raise InputError(f'{where}: no lint rule "{name[:80]}". {suggest(name, sorted(RULES))}')
    return set(names)


def silenced_by_resource(policies: Policies) -> dict[str, set[str]]:
    """By Kind/namespace/name. Raises InputError."""
    found = {}
    for resource in (each for each in policies.resources if not each.replaced_at):
        names = value(resource.document.data, *_KEYS)
        if names is not None:
            where = f"{resource.document.where(*_KEYS)}: {ANNOTATION}"
            if not isinstance(names, str):
                raise InputError(
                    f'{where}: an annotation is text. Write it like "no-timeout,retried-writes".'
                )
            found[resource.id] = rule_names([names], where)
    return found
