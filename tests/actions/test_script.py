import pytest

from chaos.actions.catalogue import ACTIONS, as_script
from chaos.plan.planner import make_plan
from chaos.plan.requirements import RunEnvironment
from chaos.spec import yaml12
from chaos.spec.errors import InputError
from tests.drilling import virtual_service, write_experiment
from tests.recordings import RecordingBuilder

SERVICES = {"web": {"calls": ["api"]}, "api": {"versions": {"v1": 2, "v2": 1}}}
FILTER = {
    "apiVersion": "networking.istio.io/v1alpha3",
    "kind": "EnvoyFilter",
    "metadata": {"name": "x"},
    "spec": {},
}
TIMEOUT = yaml12.dump(virtual_service("api", timeout="1s"))


def planned(folder, *actions, runtime="local", **keys):
    name = write_experiment(
        folder, services=SERVICES, target={"zones": ["a", "b"]}, actions=list(actions), **keys
    )
    return make_plan(folder / name, environment=RunEnvironment(runtime, (), None))


@pytest.mark.parametrize(
    ("action", "message"),
    [
        ({"type": "drian"}, 'Did you mean "drain"'),
        ({"type": "drain"}, "say which pods"),
        ({"type": "drain", "pod": "api-1", "zone": "a"}, "say which pods"),
        ({"type": "drain", "zone": "c"}, r'actions\[0\].zone: no zone "c"'),
        ({"type": "restart", "pod": "api-4"}, 'no pod "api-4"'),
        ({"type": "detected", "at": None}, "say when it is due"),
        ({"type": "detected", "at": "2s"}, "could not be due"),
        ({"type": "detected", "when": {"signal": "retries", "service": "db", "at_least": 1}}, "when.service"),
        ({"type": "scale", "service": "api", "replicas": 4}, '"version" is required'),
        ({"type": "rollback"}, "no `apply` before it"),
        ({"type": "apply", "file": "absent.yaml"}, "no such file"),
        ({"type": "apply", "manifests": "kind: Secret"}, "holds no VirtualService"),
        (
            {"type": "apply", "manifests": TIMEOUT.replace("1s", "soon")},
            r"policy.yaml:\d+: spec.http\[0\].timeout",
        ),
        (
            {"type": "apply", "manifests": f"{TIMEOUT}---\n{yaml12.dump(FILTER)}"},
            "EnvoyFilter x is not modelled",
        ),
    ],
)
def test_an_action_that_could_not_be_taken_is_refused_before_anything_starts(tmp_path, action, message):
    with pytest.raises(InputError, match=message):
        planned(tmp_path, {"at": "1s"} | action)


def test_scaling_adds_pods_without_renaming_any_and_a_fault_on_their_version_holds_on_them(tmp_path):
    scale = {"type": "scale", "at": "1s", "service": "api", "version": "v1", "replicas": 4}
    faults = [
        {"type": "errors", "at": "0s", "version": "v1"},
        {"type": "crash", "at": "0s", "version": "v1", "pods": 2},
    ]
    plan = planned(tmp_path, scale, faults=faults)
    # The odd numbers are kept for v2.
    assert [(pod.name, pod.version, pod.zone) for pod in plan.spares] == [
        ("api-4", "v1", "b"),
        ("api-6", "v1", "a"),
    ]
    assert [plan.scope(fault, 0).pods for fault in plan.experiment.faults] == [
        ["api-1", "api-2", "api-4", "api-6"],
        ["api-1", "api-2"],
    ]
    with pytest.raises(InputError, match="at most 2: on the docker runtime"):
        planned(tmp_path, scale, runtime="docker")


def test_the_saved_experiment_holds_an_applied_files_policy_and_not_its_secrets(tmp_path):
    secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: db}\nstringData: {password: hunter2}\n"
    (tmp_path / "fix.yaml").write_text(f"{TIMEOUT}---\n{secret}")
    [saved] = planned(tmp_path, {"type": "apply", "at": "1s", "file": "fix.yaml"}).as_experiment([])[
        "actions"
    ]
    assert (saved["name"], "timeout: 1s" in saved["manifests"]) == ("fix.yaml", True)
    assert "hunter2" not in saved["manifests"] and "file" not in saved


@pytest.mark.parametrize(
    ("events", "verdict"),
    [
        ([(3.0, "action", 0, 0.1), (3.1, "action", 1, 0)], "pass"),
        # The second had to wait for the first.
        ([(3.0, "action", 0, 2), (5.0, "action", 1, 0)], "pass"),
        ([(3.0, "action", 0, 0), (5.0, "action", 1, 0)], "inconclusive"),
        ([(3.0, "action", 0, 0)], "inconclusive"),
        ([(3.0, "action", 0, 0), (3.0, "action_failed", 1, None)], "inconclusive"),
    ],
)
def test_a_run_is_valid_only_if_every_action_that_was_due_was_taken_on_time(events, verdict):
    builder, never = RecordingBuilder(), {"type": "detected", "when": {"signal": "failures", "at_least": 1}}
    builder.manifest["actions"] = [*[{"type": "restart", "at": "3s", "pod": "api-1"}] * 2, never]
    for t, kind, action, took in events:
        builder.event(t, kind, action=action, took=took)
    assert builder.judged().verdict == verdict


WHEN = {"when": {"signal": "failures", "at_least": 1}}
APPLY, ROLLBACK = {"type": "apply", "manifests": TIMEOUT}, {"type": "rollback"}


@pytest.mark.parametrize(
    ("by_hand", "triggered", "saved"),
    [
        ([APPLY | {"at": "1s"}], [ROLLBACK | WHEN], ["apply", "rollback"]),
        ([], [ROLLBACK | WHEN], []),
        # The script applied it, and a responder took it back.
        ([ROLLBACK | {"at": "1s"}], [APPLY | WHEN], ["apply", "rollback"]),
        # It waited for its turn until after the day's 2 s were over.
        ([APPLY | {"at": "2.1s"}], [ROLLBACK | WHEN], []),
        # The day ended before the one was watched, and before the other's window was full.
        ([], [{"type": "detected", "at": "30s"} | WHEN], []),
        ([], [{"type": "detected", "when": WHEN["when"] | {"over": "30s"}}], []),
    ],
)
def test_the_script_of_a_game_day_is_one_that_can_be_planned(tmp_path, by_hand, triggered, saved):
    day = ([ACTIONS[each["type"]].model_validate(each) for each in side] for side in (by_hand, triggered))
    assert [each["type"] for each in planned(tmp_path, *as_script(*day, 2)).manifest.actions] == saved
