"""The cases that Istio and meshdrill both translate: those written out in cases/, and seeded combinations."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from tests.oracle.combinations import combination

HERE = Path(__file__).parent
SEEDS = range(300)
ISTIO_API = "networking.istio.io/v1"


@dataclass(frozen=True)
class Case:
    name: str
    # The content of a target file.
    target: dict
    resources: list[dict]
    # The Host header of the load, in a case that has a Gateway.
    host: str | None

    @property
    def manifests(self) -> list[dict]:
        return [{"apiVersion": ISTIO_API} | resource for resource in self.resources]


def read_yaml(path: Path):
    return yaml.load(path.read_text(), yaml.CSafeLoader)


@cache
def case_groups() -> dict[str, list[Case]]:
    """The cases by the name of their golden file."""
    targets = read_yaml(HERE / "targets.yaml")
    groups = {}
    for path in sorted((HERE / "cases").glob("*.yaml")):
        groups[path.stem] = [
            Case(name, targets[case.get("target", "plain")], case.get("resources", []), case.get("host"))
            for name, case in read_yaml(path).items()
        ]
    groups["combinations"] = [Case(f"seed-{seed}", *combination(seed), host=None) for seed in SEEDS]
    return groups
