"""Lets a target send a value that a rule matches on, without holding it: `from-policy:NAMESPACE/NAME:N`."""

from collections import defaultdict
from typing import Any

from chaos.policy.read.manifests import Policies
from chaos.policy.regex import sample_of
from chaos.spec.errors import Refused
from chaos.spec.safe_values import REFERENCE, TESTS, Value
from chaos.spec.secrets import MASK, Field, rewrite, values


def has_references(data: Any) -> bool:
    return any(REFERENCE.fullmatch(each.text) for each in values(data))


class MatchedValues:
    def __init__(self, policies: Policies) -> None:
        # The matched values by header or parameter, then by resource, in the order in which they are written.
        self._tests: dict[tuple[str, str], dict[str, list[Value]]] = defaultdict(lambda: defaultdict(list))
        for resource in policies.resources:
            for value in () if resource.replaced_at else values(resource.manifest):
                if value.role in TESTS:
                    self._tests[value.kind, value.name][f"{resource.namespace}/{resource.name}"].append(value)

    def _reference(self, value: Value) -> str:
        for resource, tests in self._tests[value.kind, value.name].items():
            for number, test in enumerate(tests, 1):
                if _sent_for(test) == value.text:
                    return (
                        value.text
                        if test.is_safe() and value.is_safe()
                        else f"from-policy:{resource}:{number}"
                    )
        return value.text if value.is_safe() else MASK

    def referred_to(self, call: dict[str, Any]) -> dict[str, Any]:
        """Puts a reference in place of each value that may be secret, in a request or call made from the rules."""
        changed: dict[str, Any] = rewrite(call, lambda field: field.rewritten(self._reference), ("calls", 0))
        return changed

    def _resolve(self, field: Field) -> str:
        def resolve(value: Value) -> str:
            if not (reference := REFERENCE.fullmatch(value.text)):
                return value.text
            tests, number = self._tests[value.kind, value.name].get(reference[1], []), int(reference[2])
            if number > len(tests):
                raise Refused(
                    f"this stands for match {number} on {value.name} in {reference[1]}, and the target's "
                    f"policies have {len(tests) or 'none'}. Correct it, or write the value itself.",
                    *field.keys,
                )
            return _sent_for(tests[number - 1])

        return field.rewritten(resolve)

    def resolved(self, data: Any) -> Any:
        """Puts the values in place of the references. Raises Refused if a reference names no rule."""
        return rewrite(data, self._resolve)


def _sent_for(test: Value) -> str:
    return sample_of(test.text) if test.role == "regex" else test.text
