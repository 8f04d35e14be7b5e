"""Experiments as pytest tests, and the `meshdrill` fixture.

pytest loads this in every run of every project on the machine, so it imports the rest only on use.
"""

from __future__ import annotations

import os
from collections.abc import Generator, Iterator
from fnmatch import fnmatch
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import pytest

if TYPE_CHECKING:
    from chaos.recording.result import Run


class Inconclusive(Exception):
    """The drill showed neither that the hypothesis holds nor that it does not."""


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("meshdrill")
    group.addoption("--meshdrill", action="store_true", help="Collect experiment files (*.yaml) as tests.")
    group.addoption("--meshdrill-control", action="store_true", help="Run their controls too.")
    group.addoption(
        "--meshdrill-out", default="reports", metavar="DIR", help="The folder in which each run is saved."
    )
    parser.addini("meshdrill_files", "Patterns of experiment files to collect as tests.", type="args")


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("meshdrill") or config.getini("meshdrill_files"):
        config.addinivalue_line("markers", "meshdrill: an experiment file")
        config.pluginmanager.register(_CollectingPlugin())
    elif config.getoption("meshdrill_control"):
        raise pytest.UsageError("--meshdrill-control: no experiment is collected without --meshdrill.")


class Drills:
    """The value of the `meshdrill` fixture."""

    def __init__(self, config: pytest.Config) -> None:
        self._out = config.invocation_params.dir / config.getoption("meshdrill_out")
        if not config.pluginmanager.has_plugin(_ReportingPlugin.NAME):
            config.pluginmanager.register(_ReportingPlugin(), _ReportingPlugin.NAME)

    def run(
        self, experiment: str | Path, *, verdict: Literal["pass", "fail"] = "pass", **options: Any
    ) -> Run:
        """Fails the test unless the run has this verdict. `options` are those of `chaos.Options`."""
        __tracebackhide__ = True
        from chaos import api

        run = api.run_experiment(experiment, api.Options(**{"out": self._out, **options}))
        saved = [f"Saved in {run.folder}"] if run.folder else []
        message = "\n".join([f"{run.result.name}: {run.verdict}", *run.result.reasons, *saved])
        if run.verdict == "inconclusive":
            raise Inconclusive(message)
        if run.verdict != verdict:
            pytest.fail(message if verdict == "pass" else f"Expected {verdict}. {message}", pytrace=False)
        return run


@pytest.fixture
def meshdrill(pytestconfig: pytest.Config) -> Drills:
    """`meshdrill.run(EXPERIMENT, **options)` runs an experiment, and fails the test unless it passes."""
    return Drills(pytestconfig)


class _ReportingPlugin:
    NAME = "meshdrill-reporting"

    # This is the outermost wrapper, so that `xfail` cannot treat an inconclusive run as the expected failure.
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
    """`Path.match` takes `**` for exactly one folder, and would skip experiments at any other depth."""
    before, stars, after = pattern.partition("**/")
    if not stars:
        return path.match(pattern) or path.with_suffix(path.suffix.lower()).match(pattern)
    return any(_matches(path, before + "*/" * depth + after) for depth in range(len(path.parts)))


def _matching(place: Path, patterns: list[str]) -> Iterator[Path]:
    """The experiments that the patterns name, in a file or below a folder."""
    from chaos.plan.folders import is_virtualenv, other_kind
    from chaos.spec.folders import files_below

    for path in files_below(place, ("",), skip_folder=is_virtualenv) if place.is_dir() else [place]:
        if any(_matches(path, pattern) for pattern in patterns) and not other_kind(path):
            yield path


def _search_paths(config: pytest.Config) -> list[Path]:
    """The files and folders in which pytest was asked to look."""
    start = config.invocation_params.dir
    named = [Path(os.path.normpath(start / each.partition("::")[0])) for each in config.args]
    # `testpaths` says where the Python tests are, and must not hide what `meshdrill_files` names.
    if config.args_source == config.ArgsSource.TESTPATHS and config.getini("meshdrill_files"):
        named.append(config.rootpath)
    return [each for each in named if each.exists()]


def _is_ignored(path: Path, config: pytest.Config) -> bool:
    """Whether --ignore or --ignore-glob excludes the path."""
    start, places = config.invocation_params.dir, (path, *path.parents)
    named = (Path(os.path.normpath(start / each)) for each in config.getoption("ignore") or ())
    globs = (str(start / each) for each in config.getoption("ignore_glob") or ())
    return any(each in places for each in named) or any(fnmatch(str(p), g) for g in globs for p in places)


class _CollectingPlugin:
    """Finds the files as `meshdrill run` does, since pytest itself does not look in build/ and the like."""

    def __init__(self) -> None:
        # Each experiment, and whether pytest has collected it.
        self._found: dict[Path, bool] = {}
        self._skipped: list[str] = []

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self, session: pytest.Session) -> None:
        from chaos.spec.errors import InputError

        try:
            self._search(session.config)
        except InputError as error:
            raise pytest.UsageError(str(error)) from None
        # Otherwise the project's other tests would pass, and so would the CI job.
        if session.config.getoption("meshdrill") and not self._found:
            raise pytest.UsageError(
                "--meshdrill: no experiment was found. Name their folder, and check `meshdrill_files`."
            )

    def _search(self, config: pytest.Config) -> None:
        from chaos.plan.folders import SUFFIXES, list_folder, looks_like_an_experiment

        patterns, found = config.getini("meshdrill_files"), list[Path]()
        for place in _search_paths(config):
            if patterns:
                found += _matching(place, patterns)
            elif place.is_dir():
                listing = list_folder(place)
                found += listing.experiments
                self._skipped += listing.skipped
            elif place.suffix.lower() in SUFFIXES:
                found.append(place)
        if config.args_source == config.ArgsSource.TESTPATHS and not patterns:
            found += filter(looks_like_an_experiment, list_folder(config.rootpath).experiments)
        for pattern in patterns:
            # The whole project is searched, so that running only some other tests is not an error.
            if not any(
                _matches(each, pattern) for each in chain(found, _matching(config.rootpath, [pattern]))
            ):
                raise pytest.UsageError(
                    f"meshdrill_files: {pattern} matches no experiment below {config.rootpath}. "
                    "Correct the pattern, or remove it."
                )
        self._found = {each: False for each in found if not _is_ignored(each, config)}

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
        if file_path not in self._found:
            return None
        self._found[file_path] = True
        return ExperimentFile.from_parent(parent, path=file_path)

    # This runs first, so that -k, -m and --deselect apply to these too.
    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(self, session: pytest.Session, items: list[pytest.Item]) -> None:
        for path in (path for path, is_collected in self._found.items() if not is_collected):
            items += session.genitems(ExperimentFile.from_parent(session, path=path))

    def pytest_report_collectionfinish(self) -> list[str]:
        return [f"meshdrill skipped: {text}" for text in dict.fromkeys(self._skipped)]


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
