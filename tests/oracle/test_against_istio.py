"""meshdrill's Envoy config against that of Istio's own generator. See docs/development.md."""

from collections import Counter

import pytest
import yaml

from tests.oracle.adapter import translate
from tests.oracle.cases import HERE, case_groups, read_yaml
from tests.oracle.differences import differences
from tests.oracle.golden_files import FOLDER, read_golden
from tests.oracle.question import fingerprint

CASES = [pytest.param(group, case, id=case.name) for group, cases in case_groups().items() for case in cases]
KNOWN = read_yaml(HERE / "known_differences.yaml")
EXPECTED = {name: fields for entry in KNOWN for name, fields in entry["cases"].items()}


@pytest.mark.parametrize(("group", "case"), CASES)
def test_the_config_is_istios_apart_from_the_known_differences(group, case):
    golden = read_golden(group).get(case.name, {})
    assert golden.get("fingerprint") == fingerprint(case), (
        f"golden/{group}.yaml has no answer for the case as it is now. Run: make oracle ARGS='--only {group}'"
    )

    found = differences(golden.get("sections"), translate(case))

    assert found == EXPECTED.get(case.name, {}), (
        "The differences from Istio are not those in known_differences.yaml. "
        f"Fix a new one, and remove from that file one that has gone. They are now:\n{yaml.safe_dump(found)}"
    )


def test_every_golden_answer_belongs_to_a_case():
    answered = {path.stem: set(read_golden(path.stem)) for path in FOLDER.glob("*.yaml")}

    assert answered == {group: {case.name for case in cases} for group, cases in case_groups().items()}


def test_no_two_cases_have_the_same_name():
    names = Counter(case.name for cases in case_groups().values() for case in cases)

    assert [name for name, count in names.items() if count > 1] == []


def test_each_known_difference_has_a_reason_and_is_listed_once_for_a_case_that_exists():
    listed = Counter(name for entry in KNOWN for name in entry["cases"])

    assert listed - Counter(each.id for each in CASES) == {}
    assert all(entry["reason"] for entry in KNOWN)
    assert all(EXPECTED.values())
