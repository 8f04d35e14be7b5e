import jsonschema
import pytest

from chaos import bundle
from chaos.plan.planner import plan_drills
from chaos.plan.requirements import RunEnvironment
from chaos.plan.schema import json_schema
from chaos.spec.document import read_document
from chaos.spec.errors import InputError
from chaos.spec.override import Override
from tests.drilling import write_experiment

FAULT = {"type": "errors", "at": "1s", "duration": "500ms", "service": "api"}
LOCAL = RunEnvironment("local", allowed_hosts=(), discover=None)
OWN = {"api": {"command": "serve"}}
TOXIC = FAULT | {"type": "toxic", "toxic": "latency"}
REDIS = {"web": {"command": "serve", "calls": ["api"]}, "api": {"command": "serve", "protocol": "tcp"}}
CHECK = {"signal": "failures", "at_most": 0}


def planned(name, *settings, control=False):
    return plan_drills(
        [str(name)], [Override.from_option(text) for text in settings], LOCAL, control=control
    )[0]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"faults": [FAULT | {"duration": "2s"}]}, "faults[0].duration: ends at 3s, outside"),
        ({"faults": [FAULT | {"at": "2s"}]}, "faults[0].at: starts at 2s, outside"),
        ({"faults": [FAULT | {"type": "error"}]}, 'Did you mean "errors"?'),
        ({"faults": [FAULT | {"delay": "1s"}]}, "faults[0].delay: unknown key"),
        ({"faults": [FAULT | {"percent": 50}]}, "faults[0].percent: a share needs a unit: write 50%"),
        ({"faults": [FAULT | {"percent": "5%", "every": 2}]}, "not both"),
        ({"expect": []}, "expect: needs at least 1 entry"),
        ({"expect": [{"signal": "failures"}]}, "needs `at_least`, `at_most` or both"),
        (
            {"expect": [{"signal": "availability", "at_least": 0.99}]},
            "expect[0].at_least: a share needs a unit",
        ),
        ({"expect": [{"signal": "availability", "at_least": "101%"}]}, "never more than 100%"),
        ({"expect": [{"signal": "throughput", "at_least": 10}]}, "write 10/s"),
        ({"expect": [CHECK | {"at_least": 1}]}, "could never pass"),
        ({"expect": [CHECK | {"service": "api"}]}, "expect[0].service: does not apply to failures"),
        ({"expect": [CHECK | {"request": "buy"}]}, 'no request "buy"'),
        ({"expect": [CHECK | {"during": "fault"}]}, "no fault"),
        ({"expect": [CHECK | {"during": {"from": "1s", "to": "3s"}}]}, "expect[0].during: lies outside"),
        ({"expect": [CHECK | {"during": "baseline"}], "faults": [FAULT | {"at": "0s"}]}, "no baseline"),
        ({"expect": [CHECK | {"during": "recovery"}], "faults": [FAULT | {"duration": "1s"}]}, "no recovery"),
        ({"expect": [{"signal": "burn_rate", "at_most": 1}]}, "needs an `slo`"),
        (
            {"expect": [{"signal": "responses", "flag": "OU", "at_most": 1}]},
            'expect[0].flag: "OU" is not valid',
        ),
        ({"expect": [{"signal": "retries", "caller": "nobody", "at_most": 1}]}, 'no service "nobody"'),
        (
            {"expect": [{"signal": "traffic_share", "service": "api", "version": "v9", "at_most": "1%"}]},
            "no pod of version v9",
        ),
        ({"load": {"rate": "0.1/s"}}, "no request would be due"),
        ({"load": {"stages": [{"duration": "3s", "rate": "1/s"}]}}, "load.stages: add up to 3s"),
        ({"control": {"must_fail": ["requests"]}}, "take the defence away"),
        ({"control": {"policies": [], "must_fail": ["request"]}}, 'Did you mean "requests"?'),
        ({"control": {"set": {"expect.0.at_least": 10**9}}}, "cannot change them"),
        ({"control": {"policies": []}}, "changes nothing"),
        ({"control": {"set": {"load.rate": 5}}}, "load.rate: a rate needs a unit"),
        ({"faults": [TOXIC | {"attributes": {"latncy": 5}}]}, 'Did you mean "latency"?'),
        ({"faults": [TOXIC]}, 'does nothing unless "latency"'),
        ({"faults": [FAULT | {"type": "cpu_limit", "cpus": 0.1}]}, "--runtime docker, or use `slow_pod`"),
        ({"faults": [{"type": "partition", "at": "1s", "between": ["local", "local"]}]}, "overlap"),
        (
            {"services": OWN, "faults": [FAULT | {"type": "slow_pod", "factor": 2}]},
            "Use `latency`, a `toxic`",
        ),
        ({"services": REDIS, "faults": [FAULT]}, "speaks plain TCP. Use a `toxic`"),
        (
            {"services": REDIS, "expect": [{"signal": "timeouts", "service": "api", "at_most": 0}]},
            "plain TCP",
        ),
        ({"services": REDIS | {"web": {"calls": ["api"]}}}, "Only code of your own can call it"),
        ({"services": {"api": {"image": "x"}}}, "Run with --runtime docker"),
        ({"services": {"api": {"command": "x", "workers": 2}}}, "describes the stand-in"),
        ({"services": {"api": {"ready": "/"}}}, "applies only to a service with a `command`"),
        ({"expect": [{"signal": "promql", "query": "up", "at_most": 0}]}, "needs `prometheus`"),
        ({"abort_when": [CHECK | {"during": "fault"}]}, "give `over`"),
        ({"load": {"locustfile": "gone.py"}}, "load.locustfile: no such file"),
        (
            {"load": {"rate": "1/s", "requests": [{"headers_from_env": {"a": "NOT_SET_ANYWHERE"}}]}},
            "is not set",
        ),
        ({}, "--control needs a `control` block"),
        ({"services": {"api": {"calls": ["api"]}}}, "never end: api / -> api /"),
        ({"target": {"policies": ["gone.yaml"]}}, "target.policies[0]: no such file or folder"),
    ],
)
def test_an_experiment_that_could_not_mean_anything_is_refused_with_its_line(tmp_path, keys, message):
    with pytest.raises(InputError, match=r"drill\.yaml:\d+: ") as refusal:
        planned(tmp_path / write_experiment(tmp_path, **keys), control=True)
    assert message in str(refusal.value)


def test_set_reaches_into_the_experiment_its_target_and_its_policies():
    cap = "policies.DestinationRule.catalog.spec.trafficPolicy.outlierDetection.maxEjectionPercent"
    manifest = planned(
        "bad-pod", "faults.0.status=500", "target.services.catalog.replicas=6", f"{cap}=20"
    ).plan.manifest
    (hop,) = manifest.hops_to("catalog", "frontend")
    assert (
        manifest.faults[0].settings["status"],
        len(hop.pods),
        hop.settings["maxEjectionPercent"].value,
    ) == (500, 6, 20)


def test_set_changes_one_key_of_a_load_that_comes_from_the_target(tmp_path):
    (tmp_path / "e.yaml").write_text("target: shop\nduration: 2s\nexpect: [{signal: failures, at_most: 0}]")
    manifest = planned(tmp_path / "e.yaml", "load.rate=10/s", "slo.latency=1s").plan.manifest
    assert (manifest.scheduled, len(manifest.load.requests)) == (20, 2)
    assert manifest.criteria["slo"] == {"availability": "99.9%", "latency": "1s", "window": "30d"}


def test_an_error_in_a_set_value_blames_the_option():
    with pytest.raises(InputError, match=r'^--set load.rte=5/s: load.rte: unknown key. Did you mean "rate"'):
        planned("bad-pod", "load.rte=5/s")


@pytest.mark.parametrize("name", bundle.experiments())
def test_a_bundled_control_differs_only_in_its_defence(name):
    drill = planned(name, control=True)
    defended, control = drill.plan.manifest, drill.control.manifest
    assert (defended.name, defended.duration <= 20, bool(control.must_fail)) == (name, True, True)
    assert (control.load, control.faults, control.seed) == (defended.load, defended.faults, defended.seed)


@pytest.mark.parametrize(
    ("kind", "files"), [("experiment", bundle.experiments()), ("target", bundle.targets())]
)
def test_the_schema_accepts_the_bundled_files_and_refuses_a_misspelt_key(kind, files):
    validator = jsonschema.Draft202012Validator(json_schema(kind))
    validator.check_schema(validator.schema)
    for path in files.values():
        data = read_document(path).data
        validator.validate(data)
        assert not validator.is_valid(data | {"nme": "x"})
        assert not validator.is_valid(data | {"load": {"rate": 200}})


def test_the_schema_describes_a_key_that_a_fault_inherits_as_its_base_does():
    kinds = json_schema("experiment")["$defs"]
    described = {kinds[each]["properties"]["pods"]["description"] for each in ("Errors", "Latency")}
    assert len(described) == 1
    assert "share" in described.pop()


def test_an_index_into_a_list_that_is_not_there_is_refused():
    with pytest.raises(InputError, match='there is no "calls" there, so it has no item 0'):
        planned("bad-pod", "target.services.inventory.calls.0.bulkhead=2")
