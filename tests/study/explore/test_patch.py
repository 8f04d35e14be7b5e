import json
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from chaos.analysis.lint.linter import lint
from chaos.spec import yaml12
from chaos.study.explore.candidates import applied, candidates
from chaos.study.explore.patch import PolicyPatch
from chaos.study.explore.target import read_explored_target
from chaos.study.explore.traffic import MeasuredTraffic
from chaos.study.explore.yaml_edit import Unpatchable
from tests.drilling import destination_rule, virtual_service
from tests.marked import leaks, secret
from tests.study.explore.exploring import CHAIN, expected_healthy_run, outcome, traffic_of, write_target

PLANTED = Path(__file__).parent / "planted"
BAD_POD, HANG = outcome("bad-pod", "db"), outcome("hang", "db")
STACKED = outcome("error-burst", "db", "fail", "retry amplifier")
CAPPED = destination_rule("db", outlierDetection={"consecutive5xxErrors": 3})


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def patched_for(target, *weaknesses, choice=0):
    traffic = traffic_of(target)
    steps = tuple(step for each in weaknesses for step in candidates(each, traffic)[choice])
    return applied(PolicyPatch.of(traffic.explored), traffic.healthy_run, steps)


def specs(patch):
    return {(each.kind, each.name): each.manifest["spec"] for each in patch.policies.resources}


WITH_EITHER_TOOL = pytest.mark.parametrize(
    "command",
    [
        pytest.param(None, id="git", marks=pytest.mark.needs("git")),
        pytest.param("patch -p1 -i fix.patch", id="patch", marks=pytest.mark.needs("patch")),
    ],
)


def rule(patch, service):
    return {
        key: value
        for key, value in specs(patch)["VirtualService", service]["http"][0].items()
        if key != "route"
    }


def apply(patch, target, command=None):
    """Also holds the patched files to the policy that would have been rerun."""
    file = Path("fix.patch").absolute()
    file.write_bytes(patch.diff.encode())
    subprocess.run(shlex.split(command or patch.how_to_apply(file)), check=True, capture_output=True)
    assert read_explored_target(target).policies.as_yaml() == patch.policies.as_yaml()


@pytest.mark.slow
@WITH_EITHER_TOOL
@pytest.mark.parametrize(
    "saved",
    [lambda text: text, lambda text: "\ufeff" + text.replace("\n", "\r\n"), str.rstrip],
    ids=["plain", "CRLF and BOM", "no last newline"],
)
def test_a_patch_applies_and_keeps_every_comment_and_the_order(saved, command, tmp_path):
    file = shutil.copytree(PLANTED, tmp_path / "my mesh") / "istio.yaml"
    file.write_bytes(before := saved(file.read_text()).encode())
    patch = patched_for("my mesh", STACKED, outcome("hang", "api"), BAD_POD)
    assert patch.diff and file.read_bytes() == before
    apply(patch, "my mesh", command)
    after = file.read_bytes()
    assert after.count(b"\r\n") == (after.count(b"\n") if b"\r" in before else 0)
    remaining = iter(after.splitlines())
    untouched = [line for line in before.splitlines() if not re.search(b"retryOn|attempts|Percent: 10", line)]
    assert all(line in remaining for line in untouched)
    assert b"maxEjectionPercent: 50  # Planted: one pod of two is 50%." in after


@pytest.mark.slow
def test_a_patch_applies_to_a_target_outside_the_working_folder_and_inside_a_repository(
    tmp_path, monkeypatch
):
    subprocess.run(["git", "init", "-q", "repository"], check=True)
    target = str(shutil.copytree(PLANTED, tmp_path / "repository" / "mesh"))
    (tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir(tmp_path / "elsewhere")
    apply(patched_for(target, BAD_POD), target)


@pytest.mark.slow
@WITH_EITHER_TOOL
def test_a_target_with_no_policy_gets_a_new_file_that_overwrites_nothing(command, tmp_path):
    target = write_target(tmp_path, namespace="shop")
    (tmp_path / "istio.yaml").write_text("# not listed\n")
    patch = patched_for(target, HANG)
    apply(patch, target, command)
    assert read_explored_target(target).target.policies == ["istio-2.yaml"]
    assert [str(each) for each in patch.policies.resources] == [
        "VirtualService shop/db",
        "DestinationRule shop/db",
    ]


@pytest.mark.slow
def test_a_json_manifest_is_changed_as_json_and_new_resources_go_elsewhere(tmp_path):
    target = write_target(tmp_path, policies=["rule.json"])
    (tmp_path / "rule.json").write_text(json.dumps({"kind": "List", "items": [CAPPED]}, indent=2))
    apply(patched_for(target, HANG), target)
    [changed] = json.loads((tmp_path / "rule.json").read_text())["items"]
    assert changed["spec"]["trafficPolicy"]["outlierDetection"]["maxEjectionPercent"] == 50


def test_a_file_in_utf16_is_not_patched(tmp_path):
    target = write_target(tmp_path, CAPPED)
    (tmp_path / "istio.yaml").write_text(yaml12.dump(CAPPED), encoding="utf-16")
    with pytest.raises(Unpatchable, match=r"istio\.yaml: .* not UTF-8"):
        patched_for(target, BAD_POD)


def test_a_new_resource_does_not_replace_one_of_the_same_name(tmp_path):
    other = destination_rule("web", outlierDetection={}) | {"metadata": {"name": "db"}}
    assert list(specs(patched_for(write_target(tmp_path, other), BAD_POD))) == [
        ("DestinationRule", "db"),
        ("DestinationRule", "db-2"),
    ]


def test_the_cap_is_raised_in_the_block_that_is_in_force(tmp_path):
    port = {"port": {"number": 80}, "outlierDetection": {"consecutive5xxErrors": 3}}
    target = write_target(tmp_path, destination_rule("db", outlierDetection={}, portLevelSettings=[port]))
    policy = specs(patched_for(target, BAD_POD))["DestinationRule", "db"]["trafficPolicy"]
    assert policy["outlierDetection"] == {}
    assert policy["portLevelSettings"][0]["outlierDetection"] == {
        "consecutive5xxErrors": 3,
        "maxEjectionPercent": 50,
    }


def test_a_zone_that_holds_two_pods_of_three_needs_a_cap_of_67(tmp_path):
    target = write_target(tmp_path, CAPPED, services={"db": {"replicas": 3}}, zones=["a", "b"])
    policy = specs(patched_for(target, outcome("zone-outage", "a")))["DestinationRule", "db"]["trafficPolicy"]
    assert policy["outlierDetection"]["maxEjectionPercent"] == 67


def test_timeouts_leave_room_for_a_retry_within_the_slo_and_shorten_down_the_chain(tmp_path):
    patch = patched_for(write_target(tmp_path), *(outcome("hang", each) for each in reversed(CHAIN)))
    assert [rule(patch, each)["retries"]["perTryTimeout"] for each in CHAIN] == ["450ms", "300ms", "150ms"]
    assert rule(patch, "db")["retries"]["retryOn"].endswith(",reset")


def test_a_new_timeout_leaves_lint_nothing_to_say_of_the_one_above_it(tmp_path):
    patch = patched_for(write_target(tmp_path, virtual_service("api", timeout="400ms")), HANG)
    # Three tries of 150 ms would outlast the 400 ms. Two and their backoff do not.
    assert (rule(patch, "db")["timeout"], rule(patch, "db")["retries"]["attempts"]) == ("325ms", 1)
    patched = MeasuredTraffic(patch.explored, expected_healthy_run(patch.explored), patch.policies)
    assert [each.rule for each in lint(patched.graph.model) if each.is_at_least("warning")] == []


@pytest.mark.parametrize(
    ("api", "written"),
    [
        ({"calls": [{"service": "db", "method": "POST"}]}, {}),
        ({"calls": ["db"], "command": "serve"}, {}),
        ({"calls": ["db"]}, {"retries": {"attempts": 0}}),
    ],
    ids=["a write", "a caller whose methods are not known", "retries switched off"],
)
def test_no_remedy_repeats_a_call_that_may_not_be_safe_to(api, written, tmp_path):
    target = write_target(tmp_path, virtual_service("db", **written), services=CHAIN | {"api": api})
    assert rule(patched_for(target, HANG, choice=-1), "db") == written | {"timeout": "150ms"}


def test_stacked_retries_are_left_to_the_layer_nearest_the_failure(tmp_path):
    target = write_target(
        tmp_path, *(virtual_service(each, retries={"attempts": 2, "retryOn": "5xx"}) for each in CHAIN)
    )
    unanswered = "connect-failure,refused-stream,reset"
    for choice, above in enumerate([unanswered, f"{unanswered},503"]):
        patch = patched_for(target, STACKED, choice=choice)
        assert [rule(patch, each)["retries"]["retryOn"] for each in CHAIN] == [above, above, "5xx"]
    budgeted = specs(patched_for(target, STACKED, choice=2))
    assert all(budgeted["DestinationRule", each]["trafficPolicy"]["retryBudget"] for each in CHAIN)


def test_a_pool_that_refused_a_spike_is_doubled_once(tmp_path):
    target = write_target(tmp_path, destination_rule("db", connectionPool={"http": {"http2MaxRequests": 8}}))
    spike = outcome("spike", overflowed=["db"])
    pool = specs(patched_for(target, spike, spike))["DestinationRule", "db"]["trafficPolicy"][
        "connectionPool"
    ]
    assert pool == {"http": {"http2MaxRequests": 16}}


def test_a_service_that_stays_ejected_whole_gets_a_lower_cap(tmp_path):
    target = write_target(tmp_path, destination_rule("db", outlierDetection={"maxEjectionPercent": 100}))
    patch = patched_for(target, outcome("error-burst", "db", "fail", "outlasts its cause"))
    assert patch.changes == ("In DestinationRule db, outlierDetection.maxEjectionPercent: 50",)


def test_an_http_route_is_changed_in_its_own_terms(tmp_path):
    route = {
        "apiVersion": "gateway.networking.k8s.io/v1",
        "kind": "HTTPRoute",
        "metadata": {"name": "db"},
        "spec": {
            "parentRefs": [{"group": "", "kind": "Service", "name": "db"}],
            "rules": [{"backendRefs": [{"name": "db", "port": 80}]}],
        },
    }
    [changed] = specs(patched_for(write_target(tmp_path, route), HANG, choice=1))["HTTPRoute", "db"]["rules"]
    assert (changed["timeouts"], changed["retry"]) == ({"request": "150ms"}, {"codes": [503]})


RULE_WITH_A_SECRET = f"""\
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata: {{name: db}}
spec:
  hosts: [db]
  http:
  - route: [{{destination: {{host: db}}}}]
    headers: {{request: {{set: {{x-key: {secret("header")}}}}}}}
"""
SECRET = f"apiVersion: v1\nkind: Secret\nmetadata: {{name: db}}\nstringData: {{password: {secret('data')}}}\n"


@pytest.mark.slow
@WITH_EITHER_TOOL
def test_a_patch_quotes_no_line_near_a_change_that_may_hold_a_secret(command, tmp_path):
    target = write_target(tmp_path, RULE_WITH_A_SECRET, SECRET)
    patch = patched_for(target, HANG, BAD_POD)
    assert "timeout" in patch.diff and "outlierDetection" in patch.diff and leaks(patch.diff) == []
    apply(patch, target, command)


def test_a_change_to_the_very_line_of_a_secret_is_not_offered(tmp_path):
    ((rule, _),) = yaml12.parse(RULE_WITH_A_SECRET.encode())
    with pytest.raises(Unpatchable, match=r"istio\.yaml:1: .* may be secret"):
        patched_for(write_target(tmp_path, json.dumps(rule)), HANG).contexts()
