"""The rules of a delegate VirtualService, as they apply under the rule that delegates to them."""

from collections.abc import Iterable
from typing import Any

from chaos.policy.hosts import qualify
from chaos.policy.istio.match import Match, UriMatch
from chaos.policy.istio.virtual_service import HttpRule, VirtualService
from chaos.policy.resource import Resource

_INHERITED = (
    "rewrite",
    "timeout",
    "retries",
    "fault",
    "mirror",
    "mirrorPercent",
    "mirrorPercentage",
    "headers",
)
_TESTS = ("uri", "scheme", "method", "authority")
_TESTS_BY_NAME = ("headers", "withoutHeaders", "queryParams")

# Each match of a delegating rule gets its own copy of the delegate's routes.
MAX_COPIED_ROUTES = 25_000


def require_few_copies(roots: Iterable[Resource[VirtualService]]) -> None:
    """Raises InputError if delegates add too many routes. The first use of each delegate is not counted."""
    sizes: dict[tuple[str, str], int] = {}
    copied = 0
    for root in roots:
        for index, delegate in root.delegates.items():
            rule, key = root.spec.http[index], (delegate.namespace, delegate.name)
            if key not in sizes:
                sizes[key] = sum(len(each.match) or 1 for each in delegate.spec.http)
                copied -= sizes[key]
            copied += (len(rule.match) or 1) * sizes[key]
            if copied > MAX_COPIED_ROUTES:
                raise rule.error(
                    f"delegates that are used more than once add more than {MAX_COPIED_ROUTES:,} routes. "
                    "Delegate from fewer rules and matches.",
                    "delegate",
                )


def delegated(root: Resource[VirtualService], index: int) -> list[HttpRule]:
    """The rules that take the place of the root's rule at this position."""
    rules = root.delegates[index].spec.http
    return list(filter(None, (_under(root.spec.http[index], root.namespace, each) for each in rules)))


def _under(root: HttpRule, root_namespace: str, rule: HttpRule) -> HttpRule | None:
    """The rule as it applies under the root. Istio drops it (None) if a match is not within the root's."""
    matches = rule.match or root.match
    if root.match and rule.match:
        narrowed = [
            [_both(wide, match) for wide in root.match if _is_within(match, wide)] for match in rule.match
        ]
        if not all(narrowed):
            return None
        matches = [match for each in narrowed for match in each]
    inherited: dict[str, Any] = {
        key: getattr(root, key) for key in root.given(*_INHERITED) if not rule.given(key)
    }
    if mirror := inherited.get("mirror"):
        inherited["mirror"] = mirror.model_copy(update={"host": qualify(mirror.host, root_namespace)})
    return rule.inheriting(root, inherited).model_copy(update={"match": matches})


def _both(wide: Match, narrow: Match) -> Match:
    fields = {
        key: getattr(narrow, key) or getattr(wide, key)
        for key in (*_TESTS, "port", "sourceNamespace", "gateways")
    }
    fields |= {key: getattr(wide, key) | getattr(narrow, key) for key in (*_TESTS_BY_NAME, "sourceLabels")}
    return narrow.model_copy(update=fields)


def _is_within(narrow: Match, wide: Match) -> bool:
    pairs = [(getattr(narrow, key), getattr(wide, key)) for key in _TESTS]
    pairs += [
        (test, getattr(wide, key).get(name))
        for key in _TESTS_BY_NAME
        for name, test in getattr(narrow, key).items()
    ]
    return (
        all(_implies(ours, theirs) for ours, theirs in pairs if ours and theirs)
        and narrow.ignoreUriCase == wide.ignoreUriCase
        and (not narrow.port or wide.port in (0, narrow.port))
        and wide.sourceNamespace in ("", narrow.sourceNamespace)
        and all(wide.sourceLabels.get(key, value) == value for key, value in narrow.sourceLabels.items())
        and (not wide.gateways or set(narrow.gateways) <= set(wide.gateways))
    )


def _implies(narrow: UriMatch, wide: UriMatch) -> bool:
    """Whether `wide` matches all that `narrow` does. Istio does not compare regular expressions."""
    if wide.exact:
        return narrow.exact == wide.exact
    text = narrow.prefix or narrow.exact
    return bool(wide.prefix and text and text.startswith(wide.prefix))
