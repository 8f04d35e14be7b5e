import pytest

from chaos.analysis.ejection import cap_needed, most_ejected, pods_needed, streak
from chaos.analysis.explain import explain
from chaos.analysis.lint.linter import lint
from chaos.cli.mesh_inputs import read_named
from chaos.judge.causes import _no_streak
from chaos.plan.policy_summary import summarise
from chaos.spec.load import Load
from chaos.study.explore.candidates import applied, candidates
from chaos.study.explore.patch import PolicyPatch
from tests.drilling import destination_rule, virtual_service
from tests.study.explore.exploring import derived, outcome, traffic_of, write_target

SPLIT = {"splitExternalLocalOriginErrors": True}
CODES = "outlierDetectionHttpErrorCodes"
ONLY_LOCAL = SPLIT | {"consecutive5xxErrors": 0, "consecutiveLocalOriginFailures": 3}


def target_with(folder, **detection):
    rule = destination_rule("db", outlierDetection={"maxEjectionPercent": 100} | detection)
    return write_target(folder, rule, virtual_service("db", timeout="1s"), services={"db": {"replicas": 2}})


@pytest.mark.parametrize(
    ("detection", "on_503", "on_no_answer"),
    [
        ({}, 5, 5),
        ({"consecutive5xxErrors": 9, "consecutiveGatewayErrors": 7}, 7, 7),
        ({"consecutive5xxErrors": 0}, 0, 0),
        (SPLIT | {"consecutive5xxErrors": 9}, 9, 5),
        (SPLIT | {"consecutive5xxErrors": 0, "consecutiveLocalOriginFailures": 0}, 0, 5),
        (ONLY_LOCAL, 0, 3),
        ({CODES: [429, 500]}, 0, 5),
        ({CODES: [429, 503]}, 5, 5),
        ({CODES: []}, 5, 5),
    ],
)
def test_no_answer_counts_as_a_5xx_unless_the_two_are_split(tmp_path, detection, on_503, on_no_answer):
    (cluster,) = read_named(target_with(tmp_path, **detection))[0].policy.outbound(None).clusters
    assert (streak(cluster.settings, "503"), streak(cluster.settings, "no answer")) == (on_503, on_no_answer)


def test_explain_and_the_cause_of_a_failed_check_name_the_local_streak(tmp_path):
    model, _ = read_named(target_with(tmp_path, **ONLY_LOCAL))
    ((_, rows),) = explain(model, model.policy)
    assert "after no answer 3 times in a row, counted separately from 5xx" in [row.text for row in rows]
    (hop,) = summarise(model.policy, Load(rate="1/s"))["hops"]
    assert "give no answer 3 times in a row (consecutiveLocalOriginFailures). With" in _no_streak(hop)


@pytest.mark.parametrize(
    ("detection", "said"),
    [
        (ONLY_LOCAL, "After 3 timeouts or failed connections in a row"),
        (ONLY_LOCAL | {"consecutive5xxErrors": 20}, "After 20 errors in a row"),
    ],
)
def test_lint_does_not_count_errors_towards_the_local_streak(tmp_path, detection, said):
    found = lint(read_named(target_with(tmp_path, **detection))[0])
    assert [said in each.message for each in found if each.rule == "ejects-all"] == [True]


def test_explore_gives_a_hang_the_time_of_the_local_streak(tmp_path):
    target = target_with(tmp_path, **SPLIT, consecutiveLocalOriginFailures=100)
    # Three times 100 failures, of one pod in two at 100/s, is 6s. A hang takes its timeout of 1s more.
    assert "7s" in derived(target, "hang", "db").experiment["hypothesis"]
    assert "1s" in derived(target, "bad-pod", "db").experiment["hypothesis"]


@pytest.mark.parametrize(
    ("fault", "changed"),
    [("hang", {"consecutiveLocalOriginFailures": 5}), ("bad-pod", {"consecutive5xxErrors": 5})],
)
def test_explore_changes_the_streak_that_counts_the_fault(tmp_path, fault, changed):
    detection = ONLY_LOCAL | {"consecutiveLocalOriginFailures": 100, "maxEjectionPercent": 50}
    traffic = traffic_of(target_with(tmp_path, **detection))
    patch = applied(
        PolicyPatch.of(traffic.explored), traffic.healthy_run, candidates(outcome(fault, "db"), traffic)[-1]
    )
    assert (
        patch.policies.resources[0].manifest["spec"]["trafficPolicy"]["outlierDetection"]
        == detection | changed
    )


def test_explain_and_the_cause_of_a_failed_check_name_the_statuses_that_count(tmp_path):
    model, _ = read_named(target_with(tmp_path, **{CODES: [429, 500]}))
    ((_, rows),) = explain(model, model.policy)
    assert "an answer counts only if it is 429, 500" in [row.text for row in rows]
    (hop,) = summarise(model.policy, Load(rate="1/s"))["hops"]
    assert f"An answer counts only if it is 429, 500 ({CODES})." in _no_streak(hop)


@pytest.mark.parametrize(("codes", "is_expected"), [([500], False), ([503], True)])
def test_explore_expects_a_bad_pod_to_be_ejected_only_if_503_is_listed(tmp_path, codes, is_expected):
    checks = derived(target_with(tmp_path, **{CODES: codes}), "bad-pod", "db").experiment["expect"]
    assert any(each["signal"] == "ejections" for each in checks) == is_expected


@pytest.mark.parametrize(("fault", "codes"), [("bad-pod", [500, 503]), ("hang", [500])])
def test_explore_lists_503_to_cure_a_pod_that_answers_it(tmp_path, fault, codes):
    detection = {CODES: [500], "consecutive5xxErrors": 3, "maxEjectionPercent": 50}
    traffic = traffic_of(target_with(tmp_path, **detection))
    patch = applied(
        PolicyPatch.of(traffic.explored), traffic.healthy_run, candidates(outcome(fault, "db"), traffic)[0]
    )
    policy = patch.policies.resources[0].manifest["spec"]["trafficPolicy"]
    assert policy["outlierDetection"] == detection | {CODES: codes}


def test_the_cap_and_the_pods_that_are_needed_are_the_least_that_envoy_accepts():
    def may_eject(count, pods, cap):
        """Envoy's test in DetectorImpl::ejectHost, where `count` includes the pod to be ejected."""
        return 100.0 * count / pods <= cap

    for pods in range(1, 31):
        for cap in range(1, 101):
            assert most_ejected(cap, pods) == sum(may_eject(n, pods, cap) for n in range(1, pods + 1))
            assert may_eject(1, pods, cap) == (pods >= pods_needed(cap))
            assert all(may_eject(n, pods, cap) == (cap >= cap_needed(n, pods)) for n in range(1, pods + 1))
