"""Runs `meshdrill lint` in this process, on files in a folder of the test's own."""

import json

import pytest
from click.testing import CliRunner

from chaos.cli import main
from tests.analysis.lint.manifests import one_key_a_line


class Linter:
    def __init__(self, folder):
        self.folder = folder

    def run(self, *arguments, stdin=None):
        return CliRunner().invoke(main, ["lint", *arguments], input=stdin, catch_exceptions=False)

    def write(self, *manifests, name="istio.yaml"):
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_text(one_key_a_line(*manifests))
        return name

    def findings(self, *arguments):
        ran = self.run(*arguments, "--format", "json")
        assert ran.exit_code in (0, 1), ran.output
        return json.loads(ran.stdout)["findings"]

    def target(self, *manifests, services=None, **keys):
        services = services or {"web": {"calls": ["api"]}, "api": {"replicas": 4}}
        policies = [self.write(*manifests)] if manifests else []
        target = {"entry": next(iter(services)), "services": services, "policies": policies, **keys}
        return self.write(target, name="target.yaml")

    def on_target(self, rule, *manifests, **target):
        return [each for each in self.findings(self.target(*manifests, **target)) if each["rule"] == rule]

    def on_manifests(self, rule, *manifests):
        return [each for each in self.findings(self.write(*manifests)) if each["rule"] == rule]

    def line_of(self, finding):
        return (self.folder / finding["file"]).read_text().splitlines()[finding["line"] - 1].strip()


@pytest.fixture
def linter(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Linter(tmp_path)
