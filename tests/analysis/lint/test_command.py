import re
from pathlib import Path

import pytest

from chaos.analysis.lint.linter import lint_mesh
from chaos.analysis.lint.rules import RULES
from chaos.analysis.model import MeshModel
from chaos.judge.signals import SIGNALS
from chaos.plan.planner import make_plan
from tests.analysis.lint.manifests import changed, deployed, one_key_a_line, retrying
from tests.drilling import destination_rule, virtual_service, write_experiment

EJECTS_ALL = destination_rule("api", outlierDetection={"maxEjectionPercent": 100})
DOCS = Path(__file__).parents[3] / "docs/reference/lint.md"


def silenced(manifest, names):
    return changed(manifest, {"annotations": {"meshdrill/lint-ignore": names}})


@pytest.mark.parametrize(
    ("manifest", "options", "code"),
    [
        (virtual_service("api", timeout="1s"), ["--fail-on", "advice"], 0),
        (virtual_service("api"), [], 0),
        (virtual_service("api"), ["--fail-on", "advice"], 1),
        (EJECTS_ALL, [], 1),
        (EJECTS_ALL, ["--fail-on", "error"], 0),
        (EJECTS_ALL, ["--ignore", "no-timeout,ejects-all"], 0),
        (virtual_service("api", timeout="0s"), [], 2),
        (EJECTS_ALL, ["--namespace", "Not valid"], 2),
    ],
)
def test_the_exit_code_follows_the_gravest_finding(linter, manifest, options, code):
    assert linter.run(linter.write(manifest), *options).exit_code == code


def test_the_bundled_strict_policy_has_no_findings(linter):
    assert linter.run("shop", "--fail-on", "advice").stdout == "No findings.\n"


def test_an_annotation_silences_its_own_resource_only(linter):
    other = changed(EJECTS_ALL, {"name": "db"}, host="db")
    listed = {
        "apiVersion": "v1",
        "kind": "List",
        "items": [other, silenced(EJECTS_ALL, "no-timeout, ejects-all")],
    }
    assert [each["resource"] for each in linter.on_manifests("ejects-all", listed)] == [
        "DestinationRule/default/db"
    ]


def test_an_unknown_rule_name_is_refused_with_the_nearest(linter):
    by_option = linter.run("shop", "--ignore", "eject-all")
    by_annotation = linter.run(linter.write(silenced(EJECTS_ALL, "eject-all")))
    assert by_option.exit_code == by_annotation.exit_code == 2
    assert by_option.stderr == '--ignore: no lint rule "eject-all". Did you mean "ejects-all"?\n'
    assert by_annotation.stderr.startswith('istio.yaml:6: meshdrill/lint-ignore: no lint rule "eject-all"')


def test_standard_input_is_linted_together_with_files(linter):
    rule = one_key_a_line(destination_rule("api", outlierDetection={}))
    ran = linter.run("-", linter.write(*deployed("api", 3)), stdin=rule)
    assert ran.stdout.startswith("standard input:8: warning: ejects-none\n")


@pytest.mark.parametrize("text", ["", "colour: red\n"])
def test_input_with_no_manifest_is_no_pass(linter, text):
    assert linter.run("-", stdin=text).exit_code == 2


def test_manifests_with_no_policy_pass_and_say_so(linter):
    ran = linter.run(linter.write(*deployed("api", 3)))
    assert (ran.exit_code, "hold no VirtualService" in ran.stdout) == (0, True)


def test_an_experiment_in_a_folder_is_linted_with_its_policy_once(linter):
    write_experiment(linter.folder, policies=[EJECTS_ALL])
    linter.write({"services": {"api": {"enabled": True}}}, name="values.yaml")
    assert [each["rule"] for each in linter.findings(".")] == ["ejects-all", "no-timeout"]


def test_control_characters_do_not_reach_the_terminal(linter):
    assert "\x1b" not in linter.run(linter.write(EJECTS_ALL, name="a\x1b]0;b.yaml")).stdout


def test_only_a_mistake_that_the_load_meets_bears_on_a_check(linter):
    services = {"web": {"calls": ["api"], "routes": {"/admin": {"calls": ["db"]}}}, "api": {}, "db": {}}
    policies = [destination_rule(name, outlierDetection={}) for name in ("api", "db")]
    plan = make_plan(Path(write_experiment(linter.folder, services=services, policies=policies)))
    found = lint_mesh(MeshModel(plan.manifest.target, plan.policies, plan.policy, plan.manifest.load))
    met, unmet = (each for each in found if each.rule == "ejects-none")
    assert (met.services, "ejections" in met.signals) == (("api",), True)
    assert (unmet.services, unmet.signals) == ((), ())


def test_rules_name_only_signals_that_exist():
    assert {name for rule in RULES.values() for name in rule.signals} <= SIGNALS.keys()


def test_the_manual_lists_every_rule_with_its_level():
    listed = re.findall(r"^\| `([-a-z]+)` \| (error|warning|advice) \|", DOCS.read_text(), re.MULTILINE)
    assert dict(listed) == {name: rule.level for name, rule in RULES.items()}


def test_a_value_that_is_marked_as_guessed_grounds_no_warning(linter):
    linter.write(destination_rule("api", outlierDetection={}), retrying("web", 3), retrying("api", 3))
    target = """
        entry: web
        policies: [istio.yaml]
        services:
          web:
            calls: [api]  MARK
          api:
            replicas: 2  MARK
    """

    def warnings(mark):
        (linter.folder / "target.yaml").write_text(target.replace("MARK", mark))
        return {each["rule"] for each in linter.findings("target.yaml") if each["level"] == "warning"}

    assert warnings("") == {"ejects-none", "retry-amplification"}
    assert warnings("# guessed: nothing says") == set()
