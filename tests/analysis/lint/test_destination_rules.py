import pytest

from tests.analysis.lint.manifests import changed, deployed, locality, subsets, to
from tests.drilling import destination_rule, virtual_service

POOL = {"connectionPool": {"tcp": {"maxConnections": 10}, "http": {"http2MaxRequests": 20}}}
VERSIONS = {"web": {"calls": ["api"]}, "api": {"versions": {"v1": 1, "v2": 3}}}
TO_V1 = virtual_service("api", route=[to("api", subset="v1")])
ZONES = ["east/a", "west/a"]


def ejecting(**detection):
    return destination_rule("api", outlierDetection=detection)


@pytest.mark.parametrize(
    ("pods", "cap", "least"), [(9, 0, 12), (10, 0, None), (3, 33, 34), (3, 34, None), (2, 50, None)]
)
def test_a_cap_below_one_pods_share_ejects_none(linter, pods, cap, least):
    found = linter.on_target(
        "ejects-none", ejecting(maxEjectionPercent=cap), services={"api": {"replicas": pods}}
    )
    assert [each["fix"] for each in found] == (
        [f"Raise maxEjectionPercent to {least} or more."] if least else []
    )


def test_the_cap_counts_the_pods_of_the_subset_that_is_routed_to(linter):
    rule = subsets("api", {"outlierDetection": {"maxEjectionPercent": 50}}, v1=None, v2=None)
    assert linter.on_target("ejects-none", rule, TO_V1, services=VERSIONS)
    assert not linter.on_target("ejects-none", rule, services=VERSIONS)


def test_an_unknown_replica_count_gives_only_conditional_advice(linter):
    [found] = linter.on_manifests("ejects-none", ejecting())
    assert (found["level"], "if api has fewer than 10 pods" in found["message"]) == ("advice", True)


def test_a_deployment_gives_the_replica_count(linter):
    [found] = linter.on_manifests("ejects-none", ejecting(), *deployed("api", 4))
    assert (found["level"], "1 of 4 pods is 25%" in found["message"]) == ("warning", True)
    assert not linter.on_manifests("ejects-none", ejecting(), *deployed("api", 10))


@pytest.mark.parametrize(
    ("detection", "count"),
    [
        ({"maxEjectionPercent": 100}, 1),
        ({"maxEjectionPercent": 99}, 0),
        ({"maxEjectionPercent": 100, "minHealthPercent": 30}, 0),
        ({"maxEjectionPercent": 100, "consecutive5xxErrors": 0}, 0),
    ],
)
def test_a_cap_of_100_with_no_floor_ejects_all(linter, detection, count):
    assert len(linter.on_manifests("ejects-all", ejecting(**detection))) == count


def test_failover_needs_outlier_detection(linter):
    failover = {"failover": [{"from": "east", "to": "west"}]}
    [found] = linter.on_manifests("failover-without-ejection", locality("api", failover))
    assert linter.line_of(found) == "failover:"
    assert not linter.on_manifests(
        "failover-without-ejection", locality("api", failover, outlierDetection={})
    )
    assert not linter.on_manifests("failover-without-ejection", locality("api", {"enabled": False}))


@pytest.mark.parametrize(
    ("weights", "count"), [({"east/a/*": 100}, 1), ({"east/a/*": 99, "west/a/*": 1}, 0), ({"*": 100}, 0)]
)
def test_distribute_to_one_locality_cannot_fail_over(linter, weights, count):
    rule = locality("api", {"distribute": [{"from": "east/a/*", "to": weights}]})
    assert len(linter.on_manifests("distribute-without-failover", rule)) == count
    assert len(linter.on_target("distribute-without-failover", rule, zones=ZONES)) == count


def test_a_second_locality_with_no_pod_is_nowhere_to_fail_over(linter):
    rule = locality("api", {"distribute": [{"from": "east/*", "to": {"east/*": 90, "north/*": 10}}]})
    [found] = linter.on_target("distribute-without-failover", rule, zones=ZONES)
    assert "if east/a goes down, with 2 pods still up" in found["message"]


def test_a_subsets_pool_drops_the_rest_of_its_parents(linter):
    rule = subsets("api", POOL, v1={"connectionPool": {"http": {"http2MaxRequests": 5}}})
    [found] = linter.on_manifests("dropped-limits", rule)
    assert found["message"].endswith(": maxConnections 10 becomes unlimited.")


@pytest.mark.parametrize("own", [POOL, {"loadBalancer": {"simple": "RANDOM"}}])
def test_a_subset_that_repeats_or_inherits_the_pool_drops_nothing(linter, own):
    assert not linter.on_manifests("dropped-limits", subsets("api", POOL, v1=own))


def test_dropped_limits_are_blamed_on_the_resource_that_has_the_subset(linter):
    parent = destination_rule("api", **POOL, outlierDetection={"maxEjectionPercent": 50})
    child = subsets("api", v1={"connectionPool": {"http": {"http2MaxRequests": 5}}})
    [found] = linter.on_manifests("dropped-limits", parent, changed(child, {"name": "versions"}))
    assert found["resource"] == "DestinationRule/default/versions"


def test_a_port_entry_drops_every_block_that_it_lacks(linter):
    entry = {"port": {"number": 80}, "loadBalancer": {"simple": "RANDOM"}}
    rule = destination_rule("api", **POOL, outlierDetection={}, portLevelSettings=[entry])
    [found] = linter.on_target("dropped-limits", rule)
    assert found["message"].endswith("http2MaxRequests 20 becomes unlimited, outlierDetection is off.")


def test_consecutive_errors_does_nothing(linter):
    [found] = linter.on_manifests("deprecated-field", ejecting(consecutiveErrors=2))
    assert linter.line_of(found) == "consecutiveErrors: 2"
    assert not linter.on_manifests("deprecated-field", ejecting(consecutive5xxErrors=2))


def test_a_mesh_wide_mistake_is_reported_once(linter):
    rule = changed(ejecting(maxEjectionPercent=100), {"namespace": "istio-system"}, host="*.local")
    assert len(linter.on_target("ejects-all", rule)) == 1


def test_a_cap_that_subsets_inherit_is_reported_once(linter):
    rule = subsets("api", {"outlierDetection": {"maxEjectionPercent": 100}}, v1=None, v2=None)
    split = virtual_service("api", route=[to("api", 50, subset="v1"), to("api", 50, subset="v2")])
    assert len(linter.on_manifests("ejects-all", rule, split)) == 1
