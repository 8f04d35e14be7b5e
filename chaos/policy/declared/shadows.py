"""Finds each match that gets no request, because an earlier match takes all of them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from chaos.policy.effective.selection import Choice
from chaos.policy.istio.match import Match, UriMatch

_Condition = tuple[str, ...]
_Path = tuple[str, str, bool]
_ANY_PATH: _Path = ("prefix", "", False)


def shadowed(choices: Sequence[Choice]) -> Iterator[tuple[Choice, Choice]]:
    """Yields each hidden match with the one that hides it. It does not compare regular expressions."""
    # Earlier matches are indexed by path and by one condition, so that not every pair is compared.
    earlier: dict[tuple[_Path, _Condition], list[tuple[int, set[_Condition]]]] = defaultdict(list)
    for index, choice in enumerate(choices):
        match = choice.match or Match.unwritten()
        conditions = set(_conditions(match))
        wider = [
            position
            for path in _wider_paths(match)
            for condition in ((), *conditions)
            for position, asked in earlier.get((path, condition), ())
            if asked <= conditions
        ]
        if wider:
            yield choice, choices[min(wider)]
        # Requests that a delegate has no rule for go on down the list.
        elif not choice.rule.delegate:
            earlier[_path(match), min(conditions, default=())].append((index, conditions))


def _test(test: UriMatch) -> tuple[str, str]:
    return next(((kind, getattr(test, kind)) for kind in test.given("exact", "prefix", "regex")), ("", ""))


def _path(match: Match) -> _Path:
    kind, text = _test(match.uri) if match.uri else ("", "")
    if (kind, text) in (("", ""), ("prefix", ""), ("prefix", "/"), ("regex", ".*")):
        return _ANY_PATH
    folds = match.ignoreUriCase and kind != "regex"
    return kind, text.lower() if folds else text, folds


def _wider_paths(match: Match) -> set[_Path]:
    kind, text, folds = path = _path(match)
    if kind == "regex":
        return {path, _ANY_PATH}
    spellings = {(text, folds), (text.lower(), True)}
    prefixes = {("prefix", each[: end + 1], way) for each, way in spellings for end in range(len(each))}
    return {_ANY_PATH, *prefixes, *((kind, *each) for each in spellings)}


def _conditions(match: Match) -> Iterator[_Condition]:
    for field in ("headers", "withoutHeaders", "queryParams"):
        yield from ((field, name, *_test(test)) for name, test in getattr(match, field).items())
    yield from (
        (field, *_test(getattr(match, field))) for field in match.given("scheme", "method", "authority")
    )
    if match.port:
        yield "port", str(match.port)
    if match.gateways:
        # Istio ignores the source of a match that names gateways.
        yield "gateways", *sorted(match.gateways)
        return
    yield from (("sourceLabels", *label) for label in match.sourceLabels.items())
    if match.sourceNamespace:
        yield "sourceNamespace", match.sourceNamespace
