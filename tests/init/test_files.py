import json
import shutil

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from chaos.init import marked_yaml
from chaos.init.marked_yaml import Guess
from chaos.spec.document import GUESS_MARK, parse_documents
from tests.init.manifests import app, as_yaml, init, init_on, istio, resource, to, workload

ROUTE = istio("VirtualService", "api", hosts=["api"], http=[to("api", timeout="1s")])


def test_policies_are_referred_to_so_that_the_repository_can_move(tmp_path):
    (tmp_path / "old" / "k8s").mkdir(parents=True)
    (tmp_path / "old" / "k8s" / "api.yaml").write_text(as_yaml([*app("api"), ROUTE]))
    made = init(tmp_path / "old" / "drills", tmp_path / "old" / "k8s")
    made.out = shutil.move(tmp_path / "old", tmp_path / "new") / "drills"
    assert made.target.policies == ["../k8s"]
    assert sorted(each.name for each in made.out.iterdir()) == ["experiments", "target.yaml"]
    assert made.plans


def test_a_folder_that_holds_the_output_is_referred_to_file_by_file(tmp_path):
    (tmp_path / "app.yaml").write_text(as_yaml(app("api")))
    (tmp_path / "route.yaml").write_text(as_yaml([ROUTE]))
    assert init(tmp_path / "drills", tmp_path).target.policies == ["../route.yaml"]


def test_standard_input_is_saved_without_anything_but_its_policies(tmp_path):
    secret = {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "a"}, "stringData": {"k": "hunter2"}}
    resources = [secret, workload("api", env={"DB": "postgres://me:hunter2@db"}), ROUTE]
    made = init(tmp_path / "drills", "-", stdin=as_yaml(resources))
    assert made.target.policies == ["policies.yaml"]
    assert [each.kind for each in made.plans["timeout-api"].policies.resources] == ["VirtualService"]
    assert not any("hunter2" in path.read_text() for path in made.out.rglob("*.yaml"))


@pytest.mark.parametrize("name", ["target.yaml", "experiments/timeout-api.yaml", "experiments"])
def test_a_file_in_the_way_is_kept_and_nothing_is_written(tmp_path, name):
    mine = tmp_path / "drills" / name
    mine.parent.mkdir(parents=True)
    mine.write_text("mine")
    made = init_on(tmp_path, [ROUTE])
    assert made.code == 2
    assert name in made.output
    assert {path: path.read_text() for path in made.out.rglob("*") if path.is_file()} == {mine: "mine"}


@pytest.mark.parametrize(
    ("text", "options", "said"),
    [
        ("", [], "holds no manifest"),
        ("kind: Secret", [], "names no service"),
        ("apiVersion: apps/v1\nkind: deployment", [], 'Did you mean "Deployment"?'),
        ("kind: Service\nmetadata: {name: web.}", [], "input:2: metadata.name: a Service needs a name"),
        ("a:\n\tb: 1", [], "Line 2 is indented with a tab"),
        ("a:\N{NO-BREAK SPACE}1\nb: 2", [], "Line 1 has a no-break space"),
        ("name: {{ .Values.name }}", [], "unrendered Helm template"),
        (as_yaml([istio("VirtualService", "a", hosts=["a"], http=[to("a", timeout=5)])]), [], "needs a unit"),
        (as_yaml([istio("VirtualService", "a", hosts=["a"], tcp=[to("a")])]), [], "only TCP or TLS routes"),
        (as_yaml([ROUTE]), ["--service", "apis"], 'Did you mean "api"?'),
        (as_yaml([ROUTE]), ["--depth", "2"], "--depth needs --service"),
    ],
)
def test_bad_input_names_its_cause_and_writes_nothing(tmp_path, text, options, said):
    made = init(tmp_path / "drills", "-", *options, stdin=text)
    assert (made.code, made.out.exists()) == (2, False)
    assert said in made.output


@given(st.text())
@example("a\nb: c")
@example(f"x {GUESS_MARK} y")
@example("1e3")
@example("0o7")
@example("null")
@example("a, b")
def test_any_text_reads_back_as_it_was_and_is_no_guess(text):
    written = marked_yaml.dump({"a": {text[:20]: text}, "b": [Guess({"c": text}, "why\nnot"), [text]]})
    [document] = parse_documents(written.encode(), "file")
    assert document.data == {"a": {text[:20]: text}, "b": [{"c": text}, [text]]}
    assert written.count(GUESS_MARK) == 1


def repository(folder, files):
    for name, text in {"k8s/api.yaml": as_yaml([*app("api", 3), ROUTE]), **files}.items():
        (folder / "repo" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "repo" / name).write_text(text)
    return init(folder / "drills", folder / "repo")


CHART = {"chart/Chart.yaml": "apiVersion: v2\nname: web"}
PARTIAL = [istio("VirtualService", "api", gateways=["in"]), resource("apps/v1", "Deployment", "api", {})]


@pytest.mark.parametrize(
    "files",
    [
        {"tsconfig.json": '{\n // a kind of spec\n "a": 1,,}'},
        {"play.yml": "- vars:\n    a: {{ b }}"},
        CHART | {"chart/templates/a.yaml": "kind: Deployment\nmetadata:\n  {{- include . }}"},
        CHART | {"chart/templates/a.yaml": 'kind: Service\nmetadata: {name: "{{ .Release.Name }}"}'},
        {"prod/kustomization.yaml": "patches: [{path: ./a.yaml}]", "prod/a.yaml": as_yaml(PARTIAL)},
    ],
)
def test_a_file_that_holds_no_whole_policy_is_skipped_by_name_in_init_and_in_a_run(tmp_path, files):
    made = repository(tmp_path, files)
    assert f"Skipped {tmp_path / 'repo' / [*files][-1]}: " in made.output
    assert len(made.target.pods) == 3
    assert len(made.plans["timeout-api"].policies.resources) == 1


@pytest.mark.parametrize(
    "template", ['{{ include "lib.virtualService" . }}', "apiVersion: {{ .Values.api }}\nkind: EnvoyFilter"]
)
def test_a_template_that_may_hold_a_policy_is_not_skipped(tmp_path, template):
    made = repository(tmp_path, CHART | {"chart/templates/a.yaml": template})
    assert made.code == 2
    assert "a.yaml:1: this is an unrendered Helm template" in made.output


def test_the_policies_that_an_unfinished_run_saved_do_not_replace_the_originals(tmp_path):
    old = istio("VirtualService", "api", hosts=["api"], http=[to("api")])
    run = {"z/run.json": "{}", "z/experiment.yaml": "name: a", "z/policies.yaml": as_yaml([old])}
    assert len(repository(tmp_path, run).plans["timeout-api"].policies.resources) == 1


def test_json_may_escape_a_character_as_a_surrogate_pair():
    data = {"a": "\N{ROCKET}\\\N{ROCKET}", "b": r"\ud83d\ude80"}
    assert parse_documents(json.dumps(data).encode(), "file")[0].data == data
