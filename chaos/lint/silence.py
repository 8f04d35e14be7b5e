"""Which rules the user has switched off."""

from collections.abc import Iterable

import yaml

from chaos.lint.finding import resource_id
from chaos.lint.nodes import node_at
from chaos.lint.rules import RULES
from chaos.policy.manifests import Policies
from chaos.spec.errors import InputError, Location, suggest

ANNOTATION = "meshdrill/lint-ignore"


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
        # A resource keeps no annotations, but the document that its spec came from does.
        spec = getattr(resource.spec, "written", resource.spec)._document
        node = node_at(spec.node, (*spec.prefix[:-1], "metadata", "annotations", ANNOTATION))
        if node is not None:
            where = f"{Location(spec.file, node.start_mark.line + 1)}: {ANNOTATION}"
            if not isinstance(node, yaml.ScalarNode):
                raise InputError(
                    f'{where}: an annotation is text. Write it like "no-timeout,retried-writes".'
                )
            found[resource_id(resource)] = rule_names([node.value], where)
    return found
