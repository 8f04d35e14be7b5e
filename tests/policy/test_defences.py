"""A target's own defences, as they are laid over Istio's policy."""

import json
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chaos.actions.scale import Scale
from chaos.analysis.call_graph import CallGraph
from chaos.envoy.binary import envoy_path
from chaos.envoy.bootstrap import token_bucket_filter
from chaos.envoy.clusters import (
    cluster_config,
    composite_clusters,
)
from chaos.policy.effective.defences import MAX_GUTTER_RETRIES
from chaos.runtime.mesh.config import envoy_config
from chaos.spec.errors import InputError
from chaos.spec.load import Request
from chaos.spec.sidecar import TokenBucket
from tests.spec.test_target import target

ALL = {"hedge": "50ms", "gutter": 1, "success_rate_ejection": True, "token_bucket": "2.5/s"}
CANARY = (
    "route: [{destination: {host: catalog, subset: v1}, weight: 3}, "
    "{destination: {host: catalog, subset: v2}, weight: 1}]"
)


def services(**catalog):
    return {"web": {"calls": ["catalog"]}, "catalog": {"versions": {"v1": 3, "v2": 1}} | catalog, "ads": {}}


def test_reads_are_hedged_under_the_users_retries_and_writes_keep_their_route(make):
    rule = make.virtual_service("timeout: 1s, retries: {attempts: 3, perTryTimeout: 200ms, retryOn: 5xx}")
    [plain] = make.routes(rule, services=services())
    hedged, others = make.routes(rule, services=services(hedge="50ms"))
    assert others == plain
    assert hedged["match"]["headers"] == [
        {"name": ":method", "string_match": {"safe_regex": {"regex": "GET|HEAD"}}}
    ]
    assert hedged["route"] == plain["route"] | {
        "hedge_policy": {"hedge_on_per_try_timeout": True},
        "retry_policy": plain["route"]["retry_policy"] | {"per_try_timeout": "0.05s"},
    }


def test_where_retries_are_off_a_hedge_gets_one_backup_and_retries_no_error(make):
    hedged, others = make.routes(
        make.virtual_service("retries: {attempts: 0}"), services=services(hedge="50ms")
    )
    policy = hedged["route"]["retry_policy"]
    assert (policy["num_retries"], policy["retry_on"]) == (1, "refused-stream")
    assert "retry_policy" not in others["route"]


def test_a_rule_to_two_services_gets_the_retries_of_neither(make):
    rule = make.virtual_service(
        "route: [{destination: {host: catalog}, weight: 1}, {destination: {host: ads}, weight: 1}]"
    )
    assert make.routes(rule, services=services(**ALL)) == make.routes(rule, services=services())


@pytest.mark.parametrize(("attempts", "tries"), [(0, 3), (2, 3), (4, 5)])
def test_the_gutter_gets_the_second_try_and_the_main_pool_every_other(make, attempts, tries):
    rule = make.virtual_service(f"retries: {{attempts: {attempts}}}")
    outbound = make.outbound(rule, services=services(gutter="v2"))
    pods = {each.name: len(each.pods) for each in outbound.clusters}
    [composite], [route] = composite_clusters(outbound), outbound.routes.values()
    order = [pods[each["name"]] for each in composite["cluster_type"]["typed_config"]["clusters"]]
    assert (order, route.retries.value) == ([3, 1, 3, 3, 3][:tries], tries - 1)


def test_more_retries_than_a_gutter_can_list_are_refused(make):
    rule = make.virtual_service(f"retries: {{attempts: {MAX_GUTTER_RETRIES + 1}}}")
    with pytest.raises(InputError, match=r"p.yaml:5: catalog has a `gutter`.* Lower `attempts`"):
        make.outbound(rule, services=services(gutter="v2"))


def test_a_subset_of_the_gutters_own_pods_is_routed_to_as_any_other(make):
    outbound = make.outbound(make.versions(), make.virtual_service(CANARY), services=services(gutter="v2"))
    assert [(each.subset, len(each.pods), bool(each.gutter)) for each in outbound.clusters] == [
        ("v1", 3, True),
        ("v1", 1, False),
        ("v2", 1, False),
    ]


def test_a_healthy_request_makes_one_try_whatever_the_defences(make):
    mesh = make.mesh(make.versions(), make.virtual_service(CANARY), services=services(**ALL))
    assert CallGraph.of(mesh).healthy_tries(Request()) == {("edge", "web"): 1, ("web", "catalog"): 1}


def test_success_rate_ejection_keeps_the_users_detection_and_adds_no_streak_of_its_own(make):
    rule = make.destination_rule("outlierDetection: {consecutive5xxErrors: 7, maxEjectionPercent: 30}")
    on = services(success_rate_ejection={"interval": "2s", "deviations": 1.5})
    theirs, both, alone = (
        cluster_config(make.cluster(*rules, services=each))["outlier_detection"]
        for rules, each in (([rule], services()), ([rule], on), ([], on))
    )
    ours = {
        "enforcing_success_rate": 100,
        "success_rate_request_volume": 100,
        "success_rate_minimum_hosts": 5,
        "success_rate_stdev_factor": 1500,
        "interval": "2s",
    }
    assert both == theirs | ours
    assert alone == ours | {"enforcing_consecutive_5xx": 0, "max_ejection_percent": 50}


@given(st.integers(1, 10**9))
def test_a_bucket_fills_at_its_rate_in_whole_tokens(thousandths):
    written = f"{thousandths // 1000}.{thousandths % 1000:03}/s"
    bucket = token_bucket_filter(TokenBucket(rate=written))["typed_config"]["token_bucket"]
    assert bucket["tokens_per_fill"] * 1000 == thousandths * int(bucket["fill_interval"].removesuffix("s"))
    assert bucket["max_tokens"] == -(-thousandths // 1000)


@pytest.mark.slow
def test_envoy_accepts_all_of_them_over_a_canary(make, tmp_path):
    mesh = make.mesh(make.versions(), make.virtual_service(CANARY), services=services(**ALL))
    configs = envoy_config(make.target, mesh, 1)
    for pod in ("web-1", "catalog-1"):
        (tmp_path / "envoy.json").write_text(json.dumps(configs[pod]["bootstrap"]))
        command = [envoy_path(), "--mode", "validate", "-c", "envoy.json"]
        ran = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert ran.returncode == 0, ran.stderr[-2000:]


@pytest.mark.parametrize(
    ("replicas", "gutter", "added"), [(10, "10%", 1), (11, "10%", 2), (30, "10%", 3), (2, 3, 3)]
)
def test_a_gutter_adds_its_pods_last_and_scale_leaves_them_alone(replicas, gutter, added):
    read = target(f"services: {{api: {{replicas: {replicas}, gutter: {gutter}}}}}")
    assert [pod.version for pod in read.pods] == [None] * replicas + ["gutter"] * added
    assert Scale(type="scale", service="api", replicas=1).select(read) == read.pods[:replicas]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("hedge: 50", "hedge: a duration needs a unit"),
        ("hedge: 0ms", "hedge: must be at least 1ms"),
        ("token_bucket: 100", "token_bucket: a rate needs a unit: write 100/s"),
        ("gutter: true", "gutter: write a count"),
        ("gutter: 0%", "gutter: write a count"),
        ("gutter: spare", 'gutter: the service has no version "spare"'),
        ("versions: {v1: 2}, gutter: v1", "some of the service's pods, and not all"),
        ("versions: {v1: 2, gutter: 1}, gutter: 1", "write `gutter: gutter`"),
        ("versions: {v1: {latency: 1s}}, gutter: 1", "does not say what the gutter's pods do"),
        ("success_rate_ejection: {min_pod: 3}", 'Did you mean "min_pods"'),
        ("command: [redis], protocol: tcp, hedge: 5ms", "hedge: is for HTTP"),
    ],
)
def test_a_mistake_is_refused_at_its_line(keys, message):
    with pytest.raises(InputError, match=f"t.yaml:2: services.api.*{message}"):
        target(f"services:\n  api: {{{keys}}}")


def test_a_floor_with_no_heartbeat_is_refused():
    with pytest.raises(InputError, match=r"t.yaml:2: registry.floor: .* Set `heartbeat` too"):
        target("services: {api: }\nregistry: {floor: 70%}")


def test_a_gutter_may_have_the_version_label_of_the_pods_that_it_backs(make):
    catalog = {"versions": {"v1": 2, "spare": {"labels": {"version": "v1"}}}, "gutter": "spare"}
    main, gutter = make.outbound(services={"web": {"calls": ["catalog"]}, "catalog": catalog}).clusters
    assert (len(main.pods), [pod.name for pod in gutter.pods]) == (2, ["catalog-3"])
