"""The files and folders that the documentation names exist."""

import re

import pytest

from tests.docs.test_links import CHECKOUT, DOCS, prose

ARCHITECTURE = CHECKOUT / "docs" / "architecture.md"


def quoted_paths(page):
    return set(re.findall(r"`(\w[\w/.-]*(?:/|\.py|\.txt|/\w+\.yaml))`", prose(page)))


@pytest.mark.parametrize("page", DOCS, ids=lambda page: str(page.relative_to(CHECKOUT)))
def test_every_path_into_the_checkout_exists(page):
    folders = ("chaos/", "tests/", "benchmarks/", "experiments/", "targets/")
    paths = [path for path in quoted_paths(page) if path.startswith(folders)]
    assert [path for path in paths if not (CHECKOUT / path).exists()] == []


def test_the_architecture_names_every_package_and_only_paths_that_exist():
    paths = quoted_paths(ARCHITECTURE)
    assert {f"{each.parent.name}/" for each in CHECKOUT.glob("chaos/*/__init__.py")} <= paths
    assert [
        path for path in paths if not any((CHECKOUT / top / path).exists() for top in ("chaos", "."))
    ] == []
