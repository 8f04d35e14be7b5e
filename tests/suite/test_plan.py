"""What is decided before anything runs."""

import errno
import os
import shutil
from dataclasses import replace

import pytest

from chaos import InputError, Options, Variant
from chaos.plan.plan import amended
from chaos.recording.result import unrecorded
from chaos.report.junit import junit
from chaos.spec import yaml12
from chaos.spec.attach import Attach
from chaos.suite.plan import plan_suite
from chaos.suite.pool import can_join
from tests.drilling import virtual_service, write_experiment


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def prepared(*experiments, said=None, **options):
    said = [] if said is None else said
    return plan_suite(experiments, Options(**options), lambda note: said.append(note.text))


def test_a_folder_that_cannot_be_read_is_refused_by_name(tmp_path, monkeypatch):
    (tmp_path / "d/locked").mkdir(parents=True)

    # The tests may run as root, whom no permission stops.
    def denying(call, prefix):
        def denied(path, **options):
            if str(path).startswith(prefix):
                raise PermissionError(errno.EACCES, "Permission denied", path)
            return call(path, **options)

        return denied

    monkeypatch.setattr(os, "stat", denying(os.stat, "d/locked/"))
    monkeypatch.setattr(os, "scandir", denying(os.scandir, "d/locked"))
    with pytest.raises(InputError, match="d/locked: cannot be read: Permission denied"):
        prepared("d")


def test_no_experiment_in_or_below_a_folder_is_left_out(tmp_path):
    text = (tmp_path / write_experiment(tmp_path)).read_text()
    wanted = ["d/A.YAML", "d/target.yaml", "d/team/deep/b.yml"]
    for name in (*wanted, "d/.old/c.yaml", "d/saved/experiment.yaml", "d/saved/run.json"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-16")
    (tmp_path / "d/team/chart.yaml").write_text("{{- if .Values.on }}\nreplicas: 2\n{{- end }}")
    (tmp_path / "d/team/loop").symlink_to("..")
    assert [str(request.drill.path) for request in prepared("d").requests] == wanted
    (tmp_path / "d/team/broken.yaml").write_text("expect: [")
    with pytest.raises(InputError, match=r"broken\.yaml"):
        prepared("d")


def test_an_experiment_in_a_subfolder_is_refused_if_its_expect_is_misspelt(tmp_path):
    write_experiment(tmp_path / "d")
    (tmp_path / "d/team").mkdir()
    (tmp_path / "d/team/e.yaml").write_text("target: shop\nduration: 2s\nfaults: []\nexpcet: []")
    with pytest.raises(InputError, match="expcet"):
        prepared("d")


def test_targets_and_manifests_in_a_folder_are_passed_over_aloud(tmp_path):
    write_experiment(tmp_path / "d", policies=[virtual_service("api")])
    (tmp_path / "d/shop.yml").write_text("services: {api: {}}\nload: {rate: 1/s}")
    plan = prepared("d", said=(said := []))
    assert ([request.manifest.name for request in plan.requests], plan.has_summary) == (["drill"], True)
    assert [text for text in said if "not an experiment" in text] == [
        "d/istio.yaml holds manifests, not an experiment",
        "d/shop.yml holds a target, not an experiment",
    ]


@pytest.mark.parametrize(
    "broken",
    [
        "",
        "target: [",
        "tagret: shop\nexpcet: []",
        "services: {api: {}}\nexpect: []",
        yaml12.dump(virtual_service("api")) + "---\ntarget: shop",
    ],
)
def test_what_might_be_a_broken_experiment_is_never_passed_over(tmp_path, broken):
    write_experiment(tmp_path / "d")
    (tmp_path / "d/other.yaml").write_text(broken)
    with pytest.raises(InputError, match=r"d/other\.yaml"):
        prepared("d")


def test_a_folder_of_manifests_alone_is_refused(tmp_path):
    (tmp_path / "a.yaml").write_text(yaml12.dump(virtual_service("api")))
    with pytest.raises(InputError, match="but no experiment"):
        prepared(".")


def test_an_earlier_suites_junit_file_is_gone_even_when_the_input_is_bad(tmp_path):
    manifest = prepared(write_experiment(tmp_path)).requests[0].manifest
    (tmp_path / "junit.xml").write_bytes(junit([unrecorded(manifest, "earlier")]))
    with pytest.raises(InputError):
        prepared("drill.yaml", set=["nonsense"], out=".")
    assert not (tmp_path / "junit.xml").exists()


@pytest.mark.parametrize("name", ["junit.xml", "index.html"])
def test_someone_elses_file_is_neither_removed_nor_replaced(tmp_path, name):
    (tmp_path / name).write_text("theirs")
    prepared(write_experiment(tmp_path), out=".")
    with pytest.raises(InputError, match="was not written by meshdrill"):
        prepared("drill.yaml", repeat=2, out=".")
    assert (tmp_path / name).read_text() == "theirs"


def test_a_variants_settings_come_after_those_of_the_options(tmp_path):
    name = write_experiment(tmp_path)
    plan = prepared(name, Variant(name, {"load.rate": "30/s"}), set=["load.rate=10/s"])
    assert [request.manifest.scheduled for request in plan.requests] == [20, 60]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"jobs": 0}, "jobs: 0 is not"),
        ({"runtime": "dokcer"}, 'Did you mean "docker"'),
        ({"allow_hosts": "shop.invalid"}, "give a list"),
        ({"set": {"load.rate": 5}}, "set load.rate: .*write 5/s"),
        ({"tolerance": "10"}, "--tolerance: .*like 5%"),
        ({"baseline": "gone", "allow_no_baseline": True}, "gone: no such folder"),
        ({"baseline": "."}, "holds no run"),
    ],
)
def test_a_bad_option_is_named(tmp_path, options, message):
    with pytest.raises(InputError, match=message):
        prepared(write_experiment(tmp_path), **options)


def test_namesakes_cannot_be_matched_with_baselines(tmp_path):
    write_experiment(tmp_path / "a")
    shutil.copytree("a", "b")
    with pytest.raises(InputError, match="matched by name"):
        prepared("a", "b", baseline=".", allow_no_baseline=True)


def test_two_cores_take_two_shops_at_80_a_second_and_one_at_200():
    calm, busy = (
        prepared("bad-pod", set={"load.rate": rate}).requests[0].drill for rate in ("80/s", "200/s")
    )
    # Each request makes 3 tries, and there is room for 600 a second.
    assert can_join(calm, [calm], room=40) and not can_join(calm, [calm, calm], room=40)
    assert can_join(busy, [], room=40) and not can_join(calm, [busy], room=40)


def test_runs_that_would_disturb_each_other_are_kept_apart(tmp_path):
    def drill(retries=0, **target):
        (request,) = prepared(write_experiment(tmp_path, load={"rate": "5/s", "retries": retries})).requests
        changed = request.manifest.target.model_copy(update=target)
        return replace(request.drill, plan=amended(request.drill.plan, target=changed))

    plain, attached = drill(), drill(attach=Attach(url="http://localhost:1"))
    assert can_join(plain, [plain, attached, drill(metrics_port=1)], room=9)
    assert can_join(drill(metrics_port=2), [drill(metrics_port=1)], room=9)
    assert not can_join(drill(metrics_port=1), [plain, drill(metrics_port=1)], room=9)
    assert not can_join(drill(attach=Attach(url="http://127.0.0.1:1")), [attached], room=9)
    assert not can_join(plain, [plain, plain], room=2)
    # The room for 9 pods is that for 135 attempts a second.
    assert can_join(drill(retries=25), [plain], room=9)
    assert not can_join(drill(retries=26), [plain], room=9)


@pytest.mark.parametrize(
    "text",
    [
        "target: shop\nduration: 2s\nfualts: []\nexpcet: []",
        "Tagret: shop\nExpect: []",
        "target: shop",
        "  target: shop\n  duration: [2s",
        "experiment: {target: shop, duration: 2s, expect: []}",
        "title: a\nmesh: b\nfaults: [{type: crash}]",
        "name: unfinished\ntarget: shop\nduration: [2s",
        "on: shop\nlasts: 2s\nchecks:\n  - signal: failures\n    at_most: 0",
        '{"target": "shop", "checks": [{"signal": "failures", "at_most": 0}]}',
    ],
)
def test_an_experiment_in_a_subfolder_is_refused_whichever_keys_are_misspelt(tmp_path, text):
    write_experiment(tmp_path / "d")
    (tmp_path / "d/team").mkdir()
    (tmp_path / "d/team/e.yaml").write_text(text)
    with pytest.raises(InputError, match=r"d/team/e\.yaml"):
        prepared("d")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "name: shop\nservices: {api: {}}\npolicies: []\nload:\n  stages:\n  - duration: 1s\n    rate: 1/s",
        "apiVersion: cert-manager.io/v1\nkind: Certificate\nspec:\n  duration: 24h\n  target: {}",
        "resources: [a.yaml]\npatches:\n- path: b.yaml\n  target: {kind: Deployment}",
        "name: probe\ntarget: web\nduration: 5m\nimage: probe\nreplicaCount: 1\nresources: {}",
        "defaults: {}\ntargets: [web]",
        "- targets: [web:9090]\n  labels: {signal: traffic}",
    ],
)
def test_other_files_in_a_subfolder_are_left_alone(tmp_path, text):
    write_experiment(tmp_path / "d")
    (tmp_path / "d/team").mkdir()
    (tmp_path / "d/team/other.yaml").write_text(text)
    assert [str(request.drill.path) for request in prepared("d").requests] == ["d/drill.yaml"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("smoke.yaml", "test_name: login\nsteps:\n- request: {url: /}\n  expect: {status: 200}"),
        ("values.yaml", "image: api\nreplicaCount: 2\nfaults:\n  enabled: false"),
        ("empty.yaml", ""),
        ("e.json", '{"target": "shop", "duration": "2s", "expect": []}'),
    ],
)
def test_another_tools_file_in_a_subfolder_is_skipped_and_named(tmp_path, name, text):
    write_experiment(tmp_path / "d")
    (tmp_path / "d/team").mkdir()
    (tmp_path / "d/team" / name).write_text(text)
    assert len(prepared("d", said=(said := [])).requests) == 1
    assert any(f"d/team/{name}" in each for each in said)


def test_a_broken_link_to_a_json_file_does_not_stop_a_folder_from_running(tmp_path):
    write_experiment(tmp_path / "d")
    (tmp_path / "d/package.json").symlink_to("gone.json")
    assert len(prepared("d").requests) == 1


def test_a_target_with_a_misspelt_expect_is_not_taken_for_a_target(tmp_path):
    write_experiment(tmp_path / "d")
    (tmp_path / "d/e.yaml").write_text("services: {api: {}}\nexpcet: []")
    with pytest.raises(InputError, match=r"d/e\.yaml"):
        prepared("d")


def test_a_bundled_experiment_does_not_stand_in_for_a_folder_of_the_same_name(tmp_path):
    (tmp_path / "bad-pod").mkdir()
    (tmp_path / "bad-pod/istio.yaml").write_text(yaml12.dump(virtual_service("api")))
    assert [request.manifest.name for request in prepared("bad-pod").requests] == ["bad-pod"]
    write_experiment(tmp_path / "bad-pod")
    assert [request.manifest.name for request in prepared("bad-pod").requests] == ["drill"]
