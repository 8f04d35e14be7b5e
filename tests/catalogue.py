"""The table of docs/defences.md. `python -m tests.catalogue` writes it anew from the experiment files."""

import re
from pathlib import Path

from chaos import bundle
from chaos.spec.document import read_document

PAGE = Path(__file__).parents[1] / "docs" / "defences.md"
_HEADING = "| Incident | Defence | The line | Command |\n|---|---|---|---|\n"


def _row(name, about):
    command = f"[`meshdrill run {name} --control`](../experiments/{name}.yaml)"
    cells = (about["incident"], about["defence"], f"`{about['line']}`", command)
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |\n"


def page():
    rows = [_row(name, read_document(path).data["about"]) for name, path in bundle.experiments().items()]
    before, after = re.split(re.escape(_HEADING) + r"(?:\|.*\n)*", PAGE.read_text())
    return "".join([before, _HEADING, *rows, after])


if __name__ == "__main__":
    PAGE.write_text(page())
