import pytest

FQDN = "catalog.shop.svc.cluster.local"
# The caller is in the namespace "default".
SERVICES = {"web": {"calls": ["catalog"]}, "catalog": {"namespace": "shop"}}
OLD, NEW = "2020-01-01T00:00:00Z", "2021-01-01T00:00:00Z"


@pytest.mark.parametrize(
    ("candidates", "winner"),
    [
        ([{"hosts": "catalog", "namespace": "shop"}], 1),
        ([{"hosts": "catalog"}], None),
        ([{"hosts": "catalog.shop"}], None),
        ([{"hosts": "'*.local'"}, {"hosts": "'*.shop.svc.cluster.local'"}], 2),
        ([{"hosts": "'*.local'"}, {}], 2),
        ([{}, {}], 1),
        ([{"creationTimestamp": NEW}, {"creationTimestamp": OLD}], 2),
        ([{}, {"more": "exportTo: [default]", "namespace": "shop"}], 2),
        ([{"more": "exportTo: [default]", "namespace": "shop"}, {"more": "exportTo: [.]"}], 2),
        ([{"more": "exportTo: [.]", "namespace": "shop"}], None),
        ([{"more": "gateways: [public]"}], None),
        ([{"more": "gateways: [public, mesh]"}], 1),
        ([{"match": "sourceLabels: {app: other}"}, {}], 2),
        ([{"match": "sourceLabels: {app: web}, sourceNamespace: default"}], 1),
        ([{"match": "sourceNamespace: shop"}], None),
        ([{"match": "sourceLabels: {app: other}, gateways: [mesh]"}], 1),
        ([{"match": "port: 81"}], None),
    ],
)
def test_one_virtual_service_wins(make, candidates, winner):
    manifests = []
    for number, candidate in enumerate(candidates, 1):
        fields = {"hosts": FQDN, "name": f"vs-{number}"} | candidate
        rule = f"timeout: {number}s, match: [{{{fields.pop('match', '')}}}]"
        manifests.append(make.virtual_service(rule, **fields))
    [route] = make.outbound(*manifests, services=SERVICES).routes.values()
    assert route.timeout.value == winner


@pytest.mark.parametrize(
    ("candidates", "winner"),
    [
        ([{"namespace": "istio-system"}], 1),
        ([{"namespace": "elsewhere"}], None),
        ([{"namespace": "istio-system"}, {"namespace": "shop"}], 2),
        ([{"namespace": "shop"}, {"host": "'*.local'"}], 2),
        ([{"host": "'*.local'"}, {}], 2),
        ([{"namespace": "shop", "more": "exportTo: [.]"}], None),
        ([{}, {}], 1),
        ([{"policy": None}, {}], 2),
        ([{"policy": None}, {"more": "exportTo: [.]"}], None),
        ([{"policy": None, "more": "exportTo: [.]"}, {"more": "exportTo: [., shop]"}], 2),
        ([{}, {"more": "workloadSelector: {matchLabels: {app: web}}"}], 2),
        ([{"more": "workloadSelector: {matchLabels: {app: other}}"}, {}], 2),
        ([{"namespace": "shop", "more": "workloadSelector: {matchLabels: {app: web}}"}], None),
    ],
)
def test_one_top_level_traffic_policy_wins(make, candidates, winner):
    manifests = [
        make.destination_rule(
            **{"policy": f"connectionPool: {{http: {{maxRetries: {n}}}}}", "host": FQDN, "name": f"dr-{n}"}
            | fields
        )
        for n, fields in enumerate(candidates, 1)
    ]
    found = make.cluster(*manifests, services=SERVICES).settings["maxRetries"]
    assert (None if found.is_default else found.value) == winner


def test_subsets_are_pooled_and_the_first_of_a_name_wins(make):
    first = make.destination_rule(name="a", more="subsets: [{name: v1, labels: {version: v2}}]")
    rule = "route: [{destination: {host: catalog, subset: v1}}], mirror: {host: catalog, subset: v2}"
    clusters = make.outbound(first, make.versions(name="b"), make.virtual_service(rule)).clusters
    assert [(each.subset, len(each.pods)) for each in clusters] == [("v1", 1), ("v2", 1)]
