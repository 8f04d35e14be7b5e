"""Regular expressions as Envoy runs them, with RE2: checks, substitution, and a sample text that matches."""

import re

# This is Python's only parser of regular expressions. Callers check each sample with the real matcher.
from re import _parser  # type: ignore[attr-defined]
from typing import Any

from chaos.policy.defaults import MAX_REGEX_PROGRAM

_LIKELY_CHARACTERS = "a1A-_./ "


def compile_regex(pattern: str) -> Any:
    import re2

    options = re2.Options()
    options.log_errors = False
    try:
        return re2.compile(pattern, options)
    except re2.error as error:
        reason = error.args[0].decode(errors="replace") if isinstance(error.args[0], bytes) else error
        raise ValueError(f"not a valid RE2 regular expression: {reason}.") from None


def check_regex(pattern: str) -> str:
    if not pattern:
        raise ValueError("a regular expression cannot be empty.")
    if compile_regex(pattern).programsize > MAX_REGEX_PROGRAM:
        raise ValueError("too large a regular expression for Envoy. Use smaller repeat counts.")
    return pattern


def substitute(pattern: str, substitution: str, text: str) -> str:
    """RE2's escapes differ from Python's: it has only one digit for a group, and a doubled backslash."""

    def expanded(found: Any) -> str:
        groups = {str(number): each or "" for number, each in enumerate((found.group(), *found.groups()))}
        return re.sub(r"\\(.)", lambda escape: groups.get(escape[1], escape[1]), substitution)

    return str(compile_regex(pattern).sub(expanded, text))


def sample_of(pattern: str) -> str:
    try:
        # RE2 accepts a named group with or without a P, and Python only with one.
        return _shortest(_parser.parse(re.sub(r"\(\?<(?=\w)", "(?P<", pattern))) or "a"
    except (re.error, RecursionError, OverflowError):
        return ""


def _shortest(parsed: Any) -> str:
    parts = []
    for operation, operand in parsed:
        match str(operation):
            case "LITERAL":
                parts.append(chr(operand))
            case "ANY" | "NOT_LITERAL" | "IN":
                parts.append(_one_of(str(operation), operand))
            case "BRANCH":
                parts.append(_shortest(operand[1][0]))
            case "SUBPATTERN":
                parts.append(_shortest(operand[-1]))
            case "MAX_REPEAT" | "MIN_REPEAT":
                parts.append(_shortest(operand[2]) * operand[0])
    return "".join(parts)


def _one_of(operation: str, operand: Any) -> str:
    if operation != "IN":
        return "b" if operand == ord("a") else "a"
    (kind, first), *rest = ((str(kind), each) for kind, each in operand)
    if kind == "NEGATE":
        ranges = [each if kind == "RANGE" else (each, each) for kind, each in rest if kind != "CATEGORY"]
        allowed = (
            each for each in _LIKELY_CHARACTERS if not any(low <= ord(each) <= high for low, high in ranges)
        )
        return next(allowed, "")
    if kind == "CATEGORY":
        return {"CATEGORY_DIGIT": "1", "CATEGORY_SPACE": " ", "CATEGORY_NOT_WORD": "-"}.get(str(first), "a")
    return chr(first[0] if kind == "RANGE" else first)
