"""A user's own pytest run, with every installed plugin on, Locust's too."""

import sys
from xml.etree import ElementTree

import pytest

from chaos.plan.folders import experiment_files
from tests.drilling import meshdrill, virtual_service, write_experiment

pytestmark = pytest.mark.slow

PYTEST = [sys.executable, "-m", "pytest", "--junitxml=junit.xml"]
NO_DATA = [{"signal": "retry_success_rate", "at_least": "1%"}]


def outcomes(folder, *arguments, code):
    ran = meshdrill(folder, *arguments, command=PYTEST).exited(code)
    cases = ElementTree.parse(folder / "junit.xml").iter("testcase")
    return {case.get("name"): case[0].tag if len(case) else "pass" for case in cases}, ran.output


def test_unasked_it_collects_nothing_and_imports_nothing(tmp_path):
    write_experiment(tmp_path)
    (tmp_path / "test_theirs.py").write_text(
        "import sys\n"
        "def test_light():\n"
        "    heavy = ('chaos', 'locust', 'gevent', 'numpy', 'pydantic')\n"
        "    assert sorted(m for m in sys.modules if m.startswith(heavy)) == ['chaos', 'chaos.pytest_plugin']\n"
    )
    assert outcomes(tmp_path, code=0)[0] == {"test_light": "pass"}


def test_each_experiment_file_is_a_test_and_inconclusive_is_an_error(tmp_path):
    experiments = {
        "passes": {"policies": [virtual_service("api")]},
        "fails": {"expect": [{"signal": "requests", "at_most": 1}]},
        "unsure": {"expect": NO_DATA},
        "broken": {"fualts": []},
    }
    for name, keys in experiments.items():
        (tmp_path / write_experiment(tmp_path, duration="200ms", **keys)).rename(tmp_path / f"{name}.yaml")
    found, output = outcomes(tmp_path, "--meshdrill", code=1)
    assert found == {"passes": "pass", "fails": "failure", "unsure": "error", "broken": "error"}
    assert "1 failed, 1 passed, 2 errors" in output
    assert "requests is 10, expected at most 1" in output
    # The runs that were just saved are not collected.
    assert "4 tests collected" in outcomes(tmp_path, "--meshdrill", "--co", code=0)[1]
    assert "1 test collected" in outcomes(tmp_path, "-o", "meshdrill_files=pass*.yaml", "--co", code=0)[1]


def test_the_fixture_works_in_a_process_that_locust_has_monkey_patched(tmp_path):
    write_experiment(tmp_path, duration="200ms")
    (tmp_path / "test_theirs.py").write_text(
        "import locust, pytest\n"
        "def test_passes(meshdrill):\n"
        "    assert meshdrill.run('drill.yaml', set={'load.rate': '100/s'}).result.checks[0].value == 20\n"
        "@pytest.mark.xfail\n"
        "def test_unsure(meshdrill):\n"
        f"    meshdrill.run('drill.yaml', verdict='fail', set={{'expect': {NO_DATA}}})\n"
    )
    assert outcomes(tmp_path, code=1)[0] == {"test_passes": "pass", "test_unsure": "error"}


def collected(folder, *arguments, code=0):
    (folder / "test_theirs.py").write_text("def test_other(): pass\n")
    return meshdrill(folder, "-p", "no:locust", "--co", "-q", *arguments, command=PYTEST).exited(code).output


def test_a_pattern_with_two_stars_reaches_every_depth_whatever_else_lies_there(tmp_path):
    folders = ["drills", "drills/a", "drills/a/b"]
    for folder in folders:
        write_experiment(tmp_path / folder)
    (tmp_path / "drills/a/run.json").write_text("{}")
    output = collected(tmp_path, "-o", "meshdrill_files=drills/**/*.yaml")
    assert [folder for folder in folders if f"{folder}/drill.yaml::drill" in output] == folders


@pytest.mark.parametrize("option", ["--meshdrill", "--meshdrill-control"])
def test_asking_for_experiments_and_getting_none_is_an_error_though_other_tests_would_pass(tmp_path, option):
    assert f"{option}: no experiment" in collected(tmp_path, option, code=pytest.ExitCode.USAGE_ERROR)


def test_it_finds_the_files_that_run_finds_and_no_more_python_tests(tmp_path):
    for folder in ("drills", "drills/build", "drills/a/dist", "drills/venv"):
        (tmp_path / folder).parent.mkdir(exist_ok=True)
        write_experiment(tmp_path / folder)
    (tmp_path / "drills/drill.yaml").rename(tmp_path / "drills/LOUD.YAML")
    (tmp_path / "drills/venv/pyvenv.cfg").touch()
    (tmp_path / "drills/a/values.yaml").write_text("replicaCount: 2")
    (tmp_path / "drills/build/test_built.py").write_text("def test_built(): pass")
    expected = ["drills/LOUD.YAML", "drills/a/dist/drill.yaml", "drills/build/drill.yaml"]
    found = experiment_files(str(tmp_path / "drills"), lambda _: None)
    assert sorted(str(path.relative_to(tmp_path)) for path in found) == expected
    output = collected(tmp_path, "--meshdrill", "drills")
    assert sorted(line.partition("::")[0] for line in output.splitlines() if "::" in line) == expected
    assert "drills/a/values.yaml does not look like an experiment" in output
    assert "2 tests collected" in collected(tmp_path, "--meshdrill", "drills", "--ignore=drills/build")


def test_each_pattern_has_to_match_an_experiment_somewhere_in_the_project(tmp_path):
    write_experiment(tmp_path / "build")
    patterns = ["-o", "meshdrill_files=build/*.yaml drils/*.yaml"]
    assert "drils/*.yaml matches no" in collected(tmp_path, *patterns, code=pytest.ExitCode.USAGE_ERROR)
    patterns = ["-o", "meshdrill_files=build/*.yaml"]
    assert "1 test collected" in collected(tmp_path, *patterns, "test_theirs.py")
    assert "2 tests collected" in collected(tmp_path, *patterns, "-o", "testpaths=test_theirs.py")


def test_testpaths_hides_no_experiment(tmp_path):
    for folder in ("tests", "drills"):
        write_experiment(tmp_path / folder)
    (tmp_path / "mkdocs.yml").write_text("site_name: shop")
    assert "2 tests collected" in collected(tmp_path, "--meshdrill", "-o", "testpaths=tests")
