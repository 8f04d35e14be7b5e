import pytest

from chaos.envoy.routes import route_configuration
from chaos.spec.errors import InputError

DELEGATING = "match: [{uri: {prefix: /a}}], timeout: 3s, delegate: {name: part, namespace: team}"
ROOT = f"hosts: [catalog], http: [{{{DELEGATING}}}]"
TO_CATALOG = "route: [{destination: {host: catalog.default.svc.cluster.local}}]"


def manifests(make, *rules, more=""):
    rules = [f"{TO_CATALOG}, {rule}" for rule in rules]
    return make.resource("VirtualService", ROOT), make.virtual_service(
        *rules, hosts="", more=more, name="part", namespace="team"
    )


def test_a_delegates_rules_narrow_the_roots_match_and_inherit_what_they_lack(make):
    outbound = make.outbound(*manifests(make, "match: [{uri: {prefix: /a/b}}], timeout: 1s", ""))
    routes = route_configuration(outbound)["virtual_hosts"][0]["routes"]
    assert [route["match"] for route in routes] == [{"prefix": "/a/b"}, {"prefix": "/a"}]
    assert [(each.timeout.value, each.timeout.where.line) for each in outbound.routes.values()] == [
        (1, 12),
        (3, 5),
    ]


def test_a_rule_outside_the_roots_match_is_dropped_and_listed(make):
    mesh = make.mesh(*manifests(make, "match: [{uri: {prefix: /b}}]", ""))
    assert [(rule.id, bool(rule.never)) for rule in mesh.rules] == [
        ("VirtualService/team/part/http[0]", True),
        ("VirtualService/team/part/http[1]", False),
    ]


def test_a_delegate_that_is_not_exported_to_the_root_is_not_used(make):
    root, _ = make.mesh(*manifests(make, "", more="exportTo: [.]")).rules
    assert 'no VirtualService "part"' in root.never


def test_a_delegate_cannot_delegate(make):
    with pytest.raises(InputError, match="cannot delegate"):
        make.policies(make.resource("VirtualService", "http: [{delegate: {name: a}}]"))
