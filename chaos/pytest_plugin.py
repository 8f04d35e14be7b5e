"""Experiments as pytest tests, and the `meshdrill` fixture.

pytest loads this in every run of every project on the machine, so it imports the rest only on use.
"""

from __future__ import annotations

from collections.abc import Generator
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import pytest

if TYPE_CHECKING:
    from chaos.judge.outcome import Run


class Inconclusive(Exception):
    """The drill showed neither that the hypothesis holds nor that it does not."""


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("meshdrill")
    group.addoption("--meshdrill", action="store_true", help="Collect experiment files (*.yaml) as tests.")
    group.addoption("--meshdrill-control", action="store_true", help="Run their controls too.")
    group.addoption(
        "--meshdrill-out", default="reports", metavar="DIR", help="Where each run gets its folder."
    )
    parser.addini("meshdrill_files", "Patterns of experiment files to collect as tests.", type="args")


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("meshdrill") or config.getini("meshdrill_files"):
        config.addinivalue_line("markers", "meshdrill: an experiment file")
        config.pluginmanager.register(_Collecting())
    elif config.getoption("meshdrill_control"):
        raise pytest.UsageError("--meshdrill-control: no experiment is collected without --meshdrill.")


class Drills:
    """What the fixture gives."""

    def __init__(self, config: pytest.Config) -> None:
        self._out = config.invocation_params.dir / config.getoption("meshdrill_out")
        if not config.pluginmanager.has_plugin(_Reporting.NAME):
            config.pluginmanager.register(_Reporting(), _Reporting.NAME)

    def run(
        self, experiment: str | Path, *, verdict: Literal["pass", "fail"] = "pass", **options: Any
    ) -> Run:
        """Fails the test unless the run has this verdict. `options` are those of `chaos.Options`."""
        __tracebackhide__ = True
        from chaos import api

        run = api.run_experiment(experiment, api.Options(**{"out": self._out, **options}))
        saved = [f"Saved in {run.folder}"] if run.folder else []
        account = "\n".join([f"{run.result.name}: {run.verdict}", *run.result.reasons, *saved])
        if run.verdict == "inconclusive":
            raise Inconclusive(account)
        if run.verdict != verdict:
            pytest.fail(account if verdict == "pass" else f"Expected {verdict}. {account}", pytrace=False)
        return run


@pytest.fixture
def meshdrill(pytestconfig: pytest.Config) -> Drills:
    """`meshdrill.run(EXPERIMENT, **options)` runs an experiment, and fails the test unless it passes."""
    return Drills(pytestconfig)


class _Reporting:
    NAME = "meshdrill-reporting"

    # The outermost wrapper, so that `xfail` cannot take an inconclusive run for the expected failure.
    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> Generator[None, Any, None]:
        from chaos.spec.errors import InputError

        report = (yield).get_result()
        if call.excinfo and isinstance(call.excinfo.value, Inconclusive | InputError):
            report.outcome, report.longrepr = "failed", str(call.excinfo.value)
            vars(report).pop("wasxfail", None)
            # To pytest and to its JUnit file, an error is a failure outside the call.
            if report.when == "call":
                report.when = "setup"


def _matches(path: Path, pattern: str) -> bool:
    """`Path.match` takes `**` for exactly one folder, and would pass over experiments at any other depth."""
    before, stars, after = pattern.partition("**/")
    if not stars:
        return path.match(pattern)
    return any(_matches(path, before + "*/" * depth + after) for depth in range(len(path.parts)))


class _Collecting:
    _has_found = False

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        # The project's other tests would pass, and the job with them.
        if session.config.getoption("meshdrill") and not self._has_found:
            raise pytest.UsageError(
                "--meshdrill: no experiment was found. Name their folder, and check `meshdrill_files`."
            )

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
        patterns = parent.config.getini("meshdrill_files") or ["[!.]*.yaml", "[!.]*.yml"]
        if not any(_matches(file_path, pattern) for pattern in patterns):
            return None
        from chaos.plan.folders import other_kind
        from chaos.spec.saved_run import EXPERIMENT, is_saved_run

        # A saved run holds a copy of its experiment.
        is_saved = file_path.name == EXPERIMENT and is_saved_run(file_path.parent)
        if is_saved or other_kind(file_path):
            return None
        self._has_found = True
        return ExperimentFile.from_parent(parent, path=file_path)


class ExperimentFile(pytest.File):
    def collect(self) -> list[pytest.Item]:
        item = ExperimentItem.from_parent(self, name=self.path.stem)
        item.add_marker("meshdrill")
        return [item]


class ExperimentItem(pytest.Item):
    def runtest(self) -> None:
        Drills(self.config).run(self.path, control=self.config.getoption("meshdrill_control"))

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"experiment {self.name}"
