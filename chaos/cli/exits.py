"""The exit codes of the commands that give a verdict."""

BAD_INPUT, INCONCLUSIVE, INTERRUPTED = 2, 3, 130
_OF_VERDICTS = {"pass": 0, "fail": 1, "inconclusive": INCONCLUSIVE}


def exit_code(verdict: str, interrupted_by: str | None = None) -> int:
    return INTERRUPTED if interrupted_by else _OF_VERDICTS[verdict]
