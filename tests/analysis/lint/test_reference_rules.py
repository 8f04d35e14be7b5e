import pytest

from tests.analysis.lint.manifests import changed, deployed, rules, subsets, to
from tests.drilling import destination_rule, virtual_service

VERSIONS = {"web": {"calls": ["api"]}, "api": {"versions": {"v1": 2}}}
SPLIT = virtual_service("api", route=[to("api", 90, subset="v1"), to("api", 10, subset="v2")])
RANDOM = destination_rule("api", loadBalancer={"simple": "RANDOM"})


def sending_to(host, **destination):
    return virtual_service("api", route=[to(host, **destination)])


def test_a_subset_that_is_not_defined_fails_its_share(linter):
    [found] = linter.on_manifests("missing-subset", SPLIT, subsets("api", v1=None))
    assert (found["level"], linter.line_of(found)) == ("error", "subset: v2")
    assert "10% of this rule's requests get 503" in found["message"]
    assert not linter.on_manifests("missing-subset", SPLIT, subsets("api", v1=None, v2=None))


def test_a_virtual_service_alone_may_have_its_subsets_in_another_file(linter):
    assert not linter.on_manifests("missing-subset", SPLIT)
    assert len(linter.on_target("missing-subset", SPLIT, services=VERSIONS)) == 2


def test_a_subset_in_a_rule_that_the_caller_does_not_get_is_missing(linter):
    private = changed(subsets("api", v1=None), exportTo=["other"])
    [found] = linter.on_target("missing-subset", sending_to("api", subset="v1"), private, services=VERSIONS)
    assert found["message"].startswith("web does not get the DestinationRule")


def test_a_subset_is_empty_only_where_the_pods_are_known(linter):
    policies = SPLIT, subsets("api", v1=None, v2=None)
    [found] = linter.on_target("empty-subset", *policies, services=VERSIONS)
    assert linter.line_of(found) == "subset: v2"
    assert not linter.on_manifests("empty-subset", *policies)


def test_a_misspelt_destination_is_an_error(linter):
    [found] = linter.on_target("missing-host", sending_to("apis"))
    assert (found["level"], found["fix"]) == ("error", 'Did you mean "api"?')
    assert not linter.on_target("missing-host", sending_to("api.default.svc.cluster.local"))


def test_a_port_that_the_service_lacks_is_an_error(linter):
    assert linter.on_target("missing-host", sending_to("api", port={"number": 81}))
    assert not linter.on_target("missing-host", sending_to("api", port={"number": 80}))


@pytest.mark.parametrize(
    ("host", "count"), [("api.default", 1), ("api.prod.svc", 1), ("other", 0), ("example.org", 0)]
)
def test_in_bare_manifests_only_a_half_written_host_is_surely_wrong(linter, host, count):
    assert len(linter.on_manifests("missing-host", sending_to(host))) == count


def test_beside_services_a_host_that_nearly_names_one_is_a_warning(linter):
    [found] = linter.on_manifests("missing-host", sending_to("apis"), *deployed("api", 2))
    assert found["level"] == "warning"


@pytest.mark.parametrize(
    ("host", "levels"),
    [
        ("api.default", ["warning"]),
        ("unrelated", ["advice"]),
        ("api", []),
        ("example.org", []),
        ("*.local", []),
    ],
)
def test_a_rule_for_no_service_is_reported(linter, host, levels):
    assert [each["level"] for each in linter.on_target("unknown-host", changed(RANDOM, host=host))] == levels


def uri(kind, text, **more):
    return {"uri": {kind: text}, **more}


@pytest.mark.parametrize(
    ("first", "second", "is_hidden"),
    [
        ({}, uri("prefix", "/a"), True),
        (uri("prefix", "/api"), uri("prefix", "/api/v2"), True),
        (uri("prefix", "/api"), uri("exact", "/apix", method={"exact": "GET"}), True),
        (uri("prefix", "/API", ignoreUriCase=True), uri("prefix", "/Api/v2"), True),
        (uri("prefix", "/api/v2"), uri("prefix", "/api"), False),
        (uri("exact", "/api"), uri("prefix", "/api"), False),
        (uri("prefix", "/api"), uri("prefix", "/api", ignoreUriCase=True), False),
        (uri("prefix", "/api", headers={"x-user": {"exact": "a"}}), uri("prefix", "/api"), False),
        ({"sourceLabels": {"app": "web"}}, {}, False),
        ({"port": 81}, {}, False),
    ],
)
def test_a_match_is_hidden_by_an_earlier_one_that_takes_all_of_it(linter, first, second, is_hidden):
    both = rules("api", *({"match": [match]} if match else {} for match in (first, second)))
    assert len(linter.on_manifests("hidden-rule", both)) == is_hidden


def test_sidecars_use_one_virtual_service_and_a_gateway_joins_them(linter):
    first, second = (
        changed(rules("api", {"match": [uri("prefix", f"/{name}")]}), {"name": name}) for name in "ab"
    )
    [found] = linter.on_manifests("hidden-rule", second, first)
    assert found["resource"] == "VirtualService/default/b"
    assert not linter.on_manifests(
        "hidden-rule", *(changed(each, gateways=["in"]) for each in (first, second))
    )


def test_a_second_catch_all_on_a_gateway_is_hidden(linter):
    both = (changed(virtual_service("api"), {"name": name}, gateways=["in"]) for name in "ab")
    assert len(linter.on_manifests("hidden-rule", *both)) == 1


def test_a_second_traffic_policy_is_hidden_but_subsets_are_pooled(linter):
    assert linter.on_manifests("hidden-rule", RANDOM, changed(RANDOM, {"name": "later"}))
    assert not linter.on_manifests("hidden-rule", RANDOM, changed(subsets("api", v1=None), {"name": "later"}))


def test_a_wildcard_beside_the_caller_hides_the_services_own_rule(linter):
    services = {"web": {"calls": ["api"]}, "api": {"namespace": "back"}}
    policies = changed(RANDOM, host="*.local"), changed(RANDOM, {"namespace": "back"})
    [found] = linter.on_target("hidden-rule", *policies, services=services)
    assert found["resource"] == "DestinationRule/back/api"


def test_a_namesake_in_another_file_is_only_advice(linter):
    files = [linter.write(virtual_service("api", timeout=f"{n}s"), name=f"{n}.yaml") for n in (1, 2)]
    assert [(each["rule"], each["level"]) for each in linter.findings(*files)] == [("hidden-rule", "advice")]


def budget(name, *services):
    targets = [{"group": "", "kind": "Service", "name": each} for each in services]
    return {
        "apiVersion": "gateway.networking.x-k8s.io/v1alpha1",
        "kind": "XBackendTrafficPolicy",
        "metadata": {"name": name},
        "spec": {"targetRefs": targets, "retryConstraint": {"budget": {"percent": 10}}},
    }


def test_a_misspelt_target_of_a_budget_is_found_wherever_it_stands_in_the_list(linter):
    for targets in (("web", "apis"), ("apis", "web")):
        [found] = linter.on_target("unknown-host", budget("both", *targets), services=VERSIONS)
        assert (linter.line_of(found), found["fix"]) == ("name: apis", 'Did you mean "api"?')
    assert not linter.on_target("unknown-host", budget("both", "web", "api"), services=VERSIONS)


def test_a_budget_is_hidden_by_an_earlier_one_at_any_of_its_targets(linter):
    [found] = linter.on_target(
        "hidden-rule", budget("a", "api"), budget("b", "web", "api"), services=VERSIONS
    )
    assert "0% of the requests to api" in found["message"]
