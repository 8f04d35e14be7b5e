"""The table of bundled drills in the docs. `python -m tests.docs.catalogue` rewrites it from the experiment files."""

import re
from pathlib import Path

from chaos import bundle
from chaos.spec.document import read_document

PAGE = Path(__file__).parents[2] / "docs/reference/bundled-drills.md"
_HEADING = "| Incident | Defence | Setting | Command |\n|---|---|---|---|\n"


def _row(name, about):
    command = f"[`meshdrill run {name} --control`](../../experiments/{name}.yaml)"
    cells = (about["incident"], about["defence"], f"`{about['line']}`", command)
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |\n"


def page():
    rows = [_row(name, read_document(path).data["about"]) for name, path in bundle.experiments().items()]
    before, after = re.split(re.escape(_HEADING) + r"(?:\|.*\n)*", PAGE.read_text())
    return "".join([before, _HEADING, *rows, after])


if __name__ == "__main__":
    PAGE.write_text(page())
