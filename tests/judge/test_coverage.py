"""A setting that had no effect on the run changes the verdict only where it could matter."""

from dataclasses import replace
from xml.etree import ElementTree

import pytest

from chaos.judge.coverage import policy_near_misses
from chaos.recording.manifest import AppliedRule, RecordedNearMiss, RecordedRule, Remark, Revision
from chaos.report.junit import junit
from chaos.spec.load import Load
from chaos.spec.target import Target
from tests.recordings import HOP, RecordingBuilder

FAILS = {"signal": "requests", "at_most": 1}
NEVER = {"signal": "failures", "at_least": 1}


def with_slip(hop=("web", "api"), **fields):
    builder = RecordingBuilder().count("responses", {5: 1}, **HOP, status=503, rule="taken")
    builder.manifest["slips"] = [RecordedNearMiss(where="p.yaml:5", text="It misses.", hops=[hop], **fields)]
    return builder


@pytest.mark.parametrize(
    ("fields", "verdict"),
    [
        ({}, "inconclusive"),
        ({"hop": ("web", "idle")}, "pass"),
        ({"hop": ("idle", "api")}, "pass"),
        ({"if_rule": "taken"}, "inconclusive"),
        ({"if_rule": "other"}, "pass"),
        ({"unless_rule": "taken"}, "pass"),
        ({"unless_rule": "other"}, "inconclusive"),
    ],
)
def test_a_slip_matters_only_on_a_hop_and_a_rule_that_the_run_used(fields, verdict):
    assert with_slip(**fields).judged().verdict == verdict


def test_a_failure_stands_if_the_policy_did_apply_and_led_nowhere():
    assert with_slip().judged(FAILS).reasons == ["p.yaml:5: It misses."]
    assert with_slip(is_dead_end=True).judged(FAILS).verdict == "fail"


def leading_nowhere(calls):
    return with_slip(is_dead_end=True).count("responses", {2: calls}, **HOP, status=503, flags=("NC",))


def test_a_route_that_leads_nowhere_passes_only_if_users_saw_its_errors():
    assert leading_nowhere(100).failing(1, 2).judged().verdict == "pass"
    assert leading_nowhere(100).judged().verdict == "inconclusive"
    assert leading_nowhere(100).fault(3, 6).failing(3, 6).judged().verdict == "inconclusive"


@pytest.mark.parametrize("calls", [0, 100], ids=["mirror", "optional call"])
def test_one_unrelated_error_does_not_excuse_a_route_that_leads_nowhere(calls):
    assert leading_nowhere(calls).fault(3, 6).failing(1, 1.01).judged().verdict == "inconclusive"


@pytest.mark.parametrize(
    ("counted", "verdict"),
    [
        (["route_nearly_matched"], "inconclusive"),
        (["route_nearly_matched", "route_matched"], "inconclusive"),
        (["route_related"], "inconclusive"),
        (["route_related", "route_matched"], "pass"),
    ],
)
def test_a_plural_beside_a_prefix_that_other_requests_match_is_meant(counted, verdict):
    builder = RecordingBuilder()
    for name in counted:
        builder.count(name, {1: 1}, source="web-1", service="web", kind="/order/ /orders")
    assert builder.judged().verdict == verdict


@pytest.mark.parametrize(
    ("action", "expect", "verdict"),
    [
        ({"type": "drain"}, [], "inconclusive"),
        ({"type": "drain"}, [FAILS], "fail"),
        ({"type": "drain"}, [{"signal": "drains", "at_most": 0}], "pass"),
        ({"type": "drain", "optional": True}, [], "pass"),
        ({"type": "note"}, [], "pass"),
    ],
)
def test_a_run_does_not_pass_without_an_action_that_it_was_to_test(action, expect, verdict):
    builder = RecordingBuilder()
    builder.manifest["actions"] = [action | {"when": NEVER}]
    assert builder.judged(*expect).verdict == verdict


def test_junit_says_what_the_verdict_does_not_cover():
    builder = RecordingBuilder()
    builder.manifest["rules"] = [
        RecordedRule(id="a", description="VirtualService a http[1]", where="p.yaml:9")
    ]
    builder.manifest["guesses"] = [Remark(where="t.yaml:3", text="the service time")]
    said = ElementTree.fromstring(junit([builder.judged()])).findtext("testsuite/system-out")
    assert "p.yaml:9: VirtualService a http[1]" in said
    assert "t.yaml:3: the service time" in said


@pytest.mark.parametrize(("signal", "is_valid"), [("amplification", False), ("retries", True)])
def test_a_prefix_of_the_users_own_service_matters_only_to_amplification(signal, is_valid):
    builder, web = RecordingBuilder(), {"command": ["app"], "routes": {"/chekout": {"calls": ["api"]}}}
    builder.manifest["target"] = Target.model_validate({"entry": "web", "services": {"web": web, "api": {}}})
    builder.manifest["load"] = Load.model_validate({"rate": "100/s", "requests": [{"path": "/checkout"}, {}]})
    assert builder.judged({"signal": signal, "service": "api", "at_most": 2}).valid == is_valid


@pytest.mark.parametrize(
    ("names", "others", "is_slip"),
    [
        (["/checkout?page=2"], [], True),
        (["/checkout"], ["/checkout"], False),
        (["/checkout", "/chekout"], [], False),
        (["/cart", "checkout"], [], False),
    ],
)
def test_a_uri_is_compared_with_the_paths_that_name_a_locustfiles_requests(names, others, is_slip):
    builder = with_slip(("edge", "web"), uri="/chekout")
    builder.manifest["slips"] += [
        builder.manifest["slips"][0].model_copy(update={"uri": each}) for each in others
    ]
    recording = builder.recording({})
    assert bool(policy_near_misses(replace(recording, names=names), (), has_failed=False)) == is_slip


@pytest.mark.parametrize(("service", "verdict"), [("api", "inconclusive"), ("web", "pass")])
def test_a_uri_is_a_slip_if_the_callee_received_a_path_that_nearly_matches(service, verdict):
    builder = with_slip(uri="/stok")
    builder.count("uri_nearly_matched", {1: 1}, source=f"{service}-1", service=service, kind="/stok /stock")
    assert builder.judged().verdict == verdict


@pytest.mark.parametrize(("used_at", "verdict"), [(2, "inconclusive"), (5, "pass"), (8, "inconclusive")])
def test_an_applied_rule_is_exercised_only_by_requests_while_it_is_in_force(used_at, verdict):
    builder = RecordingBuilder().count("upstream_rq_total", {used_at: 1}, **HOP)
    rule = AppliedRule(id="pool_r1", route="pool_r1", clusters=[("web", "api")], servers=[])
    builder.manifest |= {
        "require_coverage": True,
        "rules": [RecordedRule(id="pool_r1", description="the pool", where="fix.yaml")],
        "revisions": [Revision(began=4, since=4, rules=[rule]), Revision(began=6, since=6, rules=[])],
    }
    assert builder.judged().verdict == verdict
