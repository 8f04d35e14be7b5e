"""The files in golden/, which hold Istio's normalised answers.

A case has a `fingerprint`, and either `sections` or the reason why Istio `refused` it.
"""

import hashlib
import json
from functools import cache

import yaml

from tests.oracle.cases import HERE, read_yaml

FOLDER = HERE / "golden"
HEADER = """\
# Written by `make oracle`. Do not edit.
# These are the answers of Istio's config generator (https://github.com/istio/istio, Apache License 2.0),
# at the version in ../generator/go.mod. A section that repeats is written once, with an anchor.
"""


class _Dumper(yaml.SafeDumper):
    def generate_anchor(self, node: yaml.Node) -> str:
        """Named after its content and not numbered, so that a new case renames no other anchor."""
        content = [(key.value, value.value) for key, value in node.value]
        return hashlib.sha256(repr(content).encode()).hexdigest()[:8]


@cache
def read_golden(group: str) -> dict[str, dict]:
    path = FOLDER / f"{group}.yaml"
    return read_yaml(path) if path.exists() else {}


def write_golden(group: str, answers: dict[str, dict]) -> None:
    # PyYAML writes an alias where it meets the same object again, so equal sections are made one object.
    shared = {}
    for answer in answers.values():
        sections = answer.get("sections", {})
        for title, fields in sections.items():
            text = json.dumps(fields, sort_keys=True)
            sections[title] = shared.setdefault(text, json.loads(text))
    text = yaml.dump(answers, Dumper=_Dumper, sort_keys=False, width=1000)
    (FOLDER / f"{group}.yaml").write_text(HEADER + text)
