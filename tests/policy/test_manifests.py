import json

import pytest
import yaml

from chaos.policy.istio.destination_rule import DestinationRule
from chaos.policy.istio.virtual_service import VirtualService
from chaos.policy.read.manifests import read_policies
from chaos.spec.errors import InputError
from chaos.spec.override import Override

SECRET = "apiVersion: v1\nkind: Secret\nmetadata: {name: db}\nstringData: {password: hunter2}\n"


@pytest.fixture
def write(tmp_path):
    def write(name, *manifests):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("---\n".join(manifests))
        return path

    return write


def timeouts(policies):
    return [each.spec.http[0].timeout for each in policies.of(VirtualService)]


def test_a_folder_is_read_recursively_whatever_else_is_in_it(make, write, tmp_path):
    write(
        "a.yaml",
        SECRET,
        "",
        make.virtual_service("timeout: 1s", name="a", api="networking.istio.io/v1alpha3"),
    )
    write("b/c.YML", make.virtual_service("timeout: 2s", name="b", api="networking.istio.io/v1beta1"))
    write("b/d.json", json.dumps(yaml.safe_load(make.virtual_service("timeout: 3s")), indent="\t"))
    write("values.yaml", "replicas: 2\n")
    write("README.md", "{{")
    write(".git/a.yaml", "{{")
    (tmp_path / "b/loop").symlink_to(tmp_path)
    assert timeouts(read_policies([tmp_path, tmp_path / "a.yaml"], "default")) == [1, 2, 3]


def test_kubectls_list_is_read_with_its_anchors_and_lines(make):
    policies = make.policies("""\
apiVersion: v1
kind: List
items:
- apiVersion: networking.istio.io/v1
  kind: DestinationRule
  metadata: {name: a, creationTimestamp: null, managedFields: [{manager: kubectl}], uid: x, generation: 3}
  status: {}
  spec:
    host: a
    trafficPolicy:
      outlierDetection: &eject {splitExternalLocalOriginErrors: Yes, maxEjectionPercent: 50.0}
    subsets:
    - name: b
      trafficPolicy:
        outlierDetection:
          <<: *eject
          minHealthPercent: 010
""")
    outliers = policies.of(DestinationRule)[0].spec.subsets[0].trafficPolicy.outlierDetection
    assert outliers.splitExternalLocalOriginErrors is True
    assert (outliers.maxEjectionPercent, outliers.minHealthPercent) == (50, 8)
    assert [outliers.where(key).line for key in ("maxEjectionPercent", "minHealthPercent")] == [11, 17]


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("a.txt", "", "holds no manifest in files that end in .yaml"),
        ("a.yaml", "# nothing yet", "holds no manifest"),
        ("a.yaml", "apiVersion: v1\nkind: List\nitems: []", "holds no manifest"),
        ("a.yaml", SECRET, "holds no VirtualService or DestinationRule"),
    ],
)
def test_input_with_no_policy_is_refused_rather_than_drilled_as_the_defaults(write, name, content, said):
    with pytest.raises(InputError, match=said):
        read_policies([write(name, content).parent], "default")


def test_a_later_file_replaces_a_resource_as_kubectl_apply_does(make, write):
    paths = [write(f"{n}.yaml", make.virtual_service(f"timeout: {n}s")) for n in (2, 1)]
    assert timeouts(read_policies(paths, "default")) == [1]


def test_the_saved_text_reads_back_the_same_and_holds_nothing_unrelated(make, write):
    subsets = "subsets: [{name: 'y', labels: {a: 'on', b: '010', c: '1e3'}}]"
    config = "kind: ConfigMap\nmetadata: {name: istio}\ndata: {mesh: 'connectTimeout: 1s', k: hunter2}\n"
    given = write(
        "a.yaml",
        SECRET,
        config,
        make.resource("EnvoyFilter", "configPatches: [hunter2]"),
        make.destination_rule(more=subsets, annotations={"note": "hunter2"}),
    )
    first = read_policies([given], "shop")
    assert "hunter2" not in first.as_yaml()
    again = read_policies([write("saved.yaml", first.as_yaml())], "default")
    assert [each.manifest for each in again.resources] == [each.manifest for each in first.resources]
    assert again.resources[0].namespace == "shop"
    assert [gap for gap, _ in again.gaps] == [gap for gap, _ in first.gaps] != []


def test_no_policies_at_all_can_be_saved_and_read_back(write):
    assert read_policies([write("saved.yaml", read_policies([], "a").as_yaml())], "a").resources == []


@pytest.fixture
def overridden(make, write):
    path = write(
        "a.yaml",
        make.virtual_service("timeout: 1s", name="a.b"),
        make.virtual_service("timeout: 2s", name="twin"),
        make.virtual_service("timeout: 3s", name="twin", namespace="shop"),
    )
    return lambda option: read_policies([path], "default", [Override.from_option(option)])


@pytest.mark.parametrize(
    ("option", "expected"),
    [
        ("VirtualService.a.b.spec.http.0.timeout=9s", [9, 2, 3]),
        ("VirtualService.a.b.spec.http.0.timeout=null", [None, 2, 3]),
        ("VirtualService.shop/twin.spec.http.0.timeout=9s", [1, 2, 9]),
        ("VirtualService.a.b=null", [2, 3]),
    ],
)
def test_an_override_changes_one_resource(overridden, option, expected):
    assert timeouts(overridden(option)) == expected


@pytest.mark.parametrize(
    ("option", "said"),
    [
        ("VirtualService.twim.spec.hosts=[a]", 'Did you mean "twin"'),
        ("VirtualServices.twin.spec.hosts=[a]", 'Did you mean "VirtualService"'),
        ("VirtualService.twin.spec.hosts=[a]", "default/twin or shop/twin"),
        ("VirtualService.a.b.http.0.timeout=1s", "write VirtualService.a.b.spec"),
        ("VirtualService.a.b.spec.http.0.timeout=5", "needs a unit"),
    ],
)
def test_a_bad_override_is_blamed_on_the_option(overridden, option, said):
    with pytest.raises(InputError, match=f"^--set .*{said}"):
        overridden(option)


def test_another_tools_file_in_a_folder_is_skipped_but_a_broken_manifest_is_not(make, tmp_path):
    (tmp_path / "istio.yaml").write_text(make.virtual_service(""))
    (tmp_path / "stack.yaml").write_text("Bucket: !Ref Name")
    assert len(read_policies([tmp_path], "default").resources) == 1
    (tmp_path / "more.yaml").write_text("kind: [VirtualService")
    with pytest.raises(InputError, match=r"more\.yaml:\d+: not valid YAML"):
        read_policies([tmp_path], "default")


def test_a_folder_with_a_report_in_it_is_no_saved_run_and_keeps_its_policies(make, write, tmp_path):
    write("a.yaml", make.virtual_service("timeout: 1s", name="a"))
    (tmp_path / "more").mkdir()
    write("more/b.yaml", make.virtual_service("timeout: 2s", name="b"))
    write("more/result.json", "{}")
    write("more/junit.xml", "")
    assert timeouts(read_policies([tmp_path], "default")) == [1, 2]
