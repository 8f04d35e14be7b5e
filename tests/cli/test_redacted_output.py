import json
import re

import pytest

from chaos.cli import main
from chaos.envoy.routes import route_configuration
from chaos.plan.planner import make_plan
from chaos.policy.effective.matching import SentRequest
from chaos.runtime.docker.mesh_file import MeshFile
from chaos.spec import yaml12
from chaos.spec.errors import InputError
from chaos.spec.override import shown_setting
from tests import marked
from tests.drilling import meshdrill
from tests.marked import leaks, secret
from tests.study.explore.exploring import write_target


@pytest.fixture
def command(tmp_path, monkeypatch, capfd):
    def run(*arguments):
        assert main(arguments, standalone_mode=False) in (None, 0, 1)
        return "".join(capfd.readouterr())

    monkeypatch.chdir(tmp_path)
    api = marked.own_api() | {"image": "api:1", "args": ["--key", secret("arg")]}
    load = {"rate": "9/s", "requests": marked.requests()}
    write_target(tmp_path, *marked.policies(), services=marked.services(**api), load=load)
    return run


@pytest.mark.parametrize(
    "arguments", ["explain target.yaml", "explain target.yaml --envoy", "lint target.yaml", "lint istio.yaml"]
)
def test_nothing_that_is_printed_holds_a_secret(command, arguments):
    assert leaks(command(*arguments.split())) == []


def test_explain_names_the_header_and_shows_its_value_only_when_asked(command):
    assert re.search(r"x-key is \[redacted-\d+\]", command("explain", "target.yaml"))
    assert f"x-key is {secret('exact')}" in command("explain", "target.yaml", "--with-secrets")


def test_a_compose_project_takes_its_secrets_from_the_environment(command, tmp_path, monkeypatch):
    assert leaks(command("compose", "target.yaml", "--out", "out"), tmp_path / "out") == []
    ((project, _),) = yaml12.parse((tmp_path / "out/compose.yaml").read_bytes())
    api = project["services"]["api-1-application"]
    assert api["environment"]["KEY"].startswith("${MESHDRILL_SECRET_API_ENV_KEY:?")
    assert api["command"][1].startswith("${MESHDRILL_SECRET_API_ARGS_1:?")
    for name in project["services"]["registry"]["environment"]:
        monkeypatch.setenv(name, "/given" if name.endswith(("PATH", "READY")) else "Z2l2ZW4=")
    recipe = MeshFile.from_yaml(project["configs"]["mesh"]["content"].replace("$$", "$").encode())
    assert recipe.target.services["web"].calls[0].headers == {"x-gate": "Z2l2ZW4="}
    routes = json.dumps(route_configuration(recipe.compile().outbound(None)))
    assert "Z2l2ZW4=" in routes and "redacted" not in routes


def statuses(experiment):
    """What the edge answers by itself to the requests of an experiment."""
    plan = make_plan(experiment)
    table = plan.policy.outbound(None).table_for()
    sent = (
        SentRequest.to("web", each.method, each.path, each.headers) for each in plan.manifest.load.requests
    )
    return {table.route_for(each).status for each in sent}


@pytest.mark.slow
@pytest.mark.parametrize("source", ["istio.yaml", "-"])
def test_init_writes_no_secret_and_its_requests_still_match_each_rule(command, tmp_path, source):
    text = "---\n".join(map(yaml12.dump, marked.policies()[:1]))
    (tmp_path / "istio.yaml").write_text(text)
    ran = meshdrill(tmp_path, "init", source, "--out", "out", input=text).exited(0)
    assert leaks(ran.output, tmp_path / "out") == []
    assert statuses(tmp_path / "out/experiments/all-routes.yaml") >= {201, 202, 203, 206}


def test_a_reference_to_a_rule_that_is_gone_is_refused(command, tmp_path):
    load = {"rate": "9/s", "requests": [{"headers": {"x-key": "from-policy:default/web:2"}}]}
    write_target(tmp_path, *marked.policies(), services=marked.services(), load=load)
    (tmp_path / "e.yaml").write_text(
        "target: target.yaml\nduration: 1s\nexpect: [{signal: failures, at_most: 0}]"
    )
    with pytest.raises(InputError, match=r"target.yaml:\d+: .*match 2 on x-key in default/web.* have 1"):
        make_plan(tmp_path / "e.yaml")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("load.rate=5/s", "load.rate=5/s"),
        ("load.requests.0.headers.x-tenant=acme", "load.requests.0.headers.x-tenant=acme"),
        ("load.requests.0.headers.x-key=123456", "load.requests.0.headers.x-key=[redacted]"),
        ("load.requests=[{body: abc}]", "load.requests=[redacted]"),
        ("load.requests=[{body: abc", "load.requests=[redacted]"),
    ],
)
def test_a_setting_is_shown_as_typed_unless_it_may_hold_a_secret(typed, shown):
    assert shown_setting(typed) == shown
