# ruff: noqa: E501 (a table keeps each row on one line)
import pytest

from chaos.envoy.clusters import (
    cluster_config,
    load_assignment,
)

# One catalog pod in each, and the caller in the first.
ZONES = ["eu/a/1", "eu/a/2", "eu/b", "us/a", "ap/a"]
EJECT = "outlierDetection: {}"


def locality(setting):
    return f"loadBalancer: {{localityLbSetting: {{{setting}}}}}"


def placed(make, policy, zones=ZONES, replicas=None, absent=()):
    """Each pod's priority and its locality's weight, and the cluster."""
    services = {"web": {"calls": ["catalog"]}, "catalog": {"replicas": replicas or len(zones)}}
    cluster = make.cluster(make.destination_rule(policy), services=services, zones=zones)
    addresses = {pod.name: ("127.0.0.1", 1) for pod in cluster.pods if pod.name not in absent}
    found = {
        each["endpoint"]["hostname"]: (group["priority"], group["load_balancing_weight"])
        for group in load_assignment(cluster, addresses)["endpoints"]
        for each in group["lb_endpoints"]
    }
    return [found.get(pod.name) for pod in cluster.pods], cluster


@pytest.mark.parametrize(
    ("policy", "priorities", "is_weighted"),
    [
        (locality("failover: [{from: eu, to: us}]"), [0, 0, 0, 0, 0], False),
        (EJECT, [0, 1, 2, 3, 3], False),
        (f"{EJECT}, {locality('enabled: false')}", [0, 0, 0, 0, 0], False),
        (f"{EJECT}, {locality('failover: [{from: eu, to: ap}]')}", [0, 1, 2, 4, 3], True),
        (f"{EJECT}, {locality('failover: [{from: us, to: ap}]')}", [0, 1, 2, 3, 3], True),
        (f"{EJECT}, {locality('failoverPriority: [topology.kubernetes.io/region, topology.kubernetes.io/zone]')}", [0, 0, 1, 2, 2], True),
        (f"{EJECT}, {locality('failoverPriority: [topology.kubernetes.io/region=us]')}", [1, 1, 1, 0, 1], True),
        (f"{EJECT}, {locality('failover: [{from: eu, to: ap}], failoverPriority: [topology.kubernetes.io/zone=b]')}", [1, 2, 0, 4, 3], True),
    ],
)  # fmt: skip
def test_pods_are_ranked_by_nearness_only_with_outlier_detection(make, policy, priorities, is_weighted):
    found, cluster = placed(make, policy)
    assert [priority for priority, _ in found] == priorities
    assert ("locality_weighted_lb_config" in cluster_config(cluster)["common_lb_config"]) == is_weighted


def test_priorities_close_up_when_pods_leave_the_registry(make):
    found, _ = placed(make, EJECT, absent=["catalog-1", "catalog-3"])
    assert found == [None, (0, 1), None, (1, 1), (1, 1)]


def test_distribute_divides_a_weight_rounding_up_and_empties_what_it_does_not_list(make):
    found, _ = placed(make, locality("distribute: [{from: eu/a/*, to: {eu/*: 80, us/a: 20}}]"))
    assert found == [(0, 27), (0, 27), (0, 27), (0, 20), None]


def test_with_no_entry_for_the_caller_a_locality_weighs_as_many_as_its_pods(make):
    found, _ = placed(make, locality("distribute: [{from: b, to: {b: 100}}]"), ["a/a", "b/b"], replicas=3)
    assert found == [(0, 2), (0, 1), (0, 2)]


@pytest.mark.parametrize(
    ("zones", "shared", "ranked"),
    [
        (["dc-a/a", "dc-b/b", "dc-c/c"], [(0, 70), None, (0, 30)], [(0, 1), (2, 1), (1, 1)]),
        (["dc-a", "dc-b", "dc-c"], [(0, 1)] * 3, [(0, 1), (1, 1), (1, 1)]),
    ],
)
def test_the_first_word_of_a_locality_matches_a_region_and_never_a_zone(make, zones, shared, ranked):
    found, _ = placed(make, locality("distribute: [{from: dc-a/*, to: {dc-a: 70, dc-c/*: 30}}]"), zones)
    assert found == shared
    found, _ = placed(make, f"{EJECT}, {locality('failover: [{from: dc-a, to: dc-c}]')}", zones)
    assert found == ranked


def test_the_edge_is_in_no_zone_and_so_prefers_none(make):
    mesh = make.mesh(
        make.destination_rule(EJECT, host="web"), services={"web": {"replicas": 2}}, zones=["a", "b"]
    )
    [cluster] = mesh.outbound(None).clusters
    assignment = load_assignment(cluster, {"web-1": ("127.0.0.1", 1), "web-2": ("127.0.0.1", 2)})
    assert [group["priority"] for group in assignment["endpoints"]] == [0, 0]
