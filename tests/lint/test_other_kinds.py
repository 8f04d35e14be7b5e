"""HTTPRoutes and delegates reach the same rules through the effective policy."""

from tests.drilling import virtual_service
from tests.lint.manifests import changed, rules


def http_route(*listed, **metadata):
    backends = {"backendRefs": [{"name": "api", "port": 80}]}
    return {
        "apiVersion": "gateway.networking.k8s.io/v1",
        "kind": "HTTPRoute",
        "metadata": {"name": "api", **metadata},
        "spec": {
            "parentRefs": [{"group": "", "kind": "Service", "name": "api"}],
            "rules": [backends | rule for rule in listed],
        },
    }


TIGHT = {"timeouts": {"request": "3s", "backendRequest": "1s"}, "retry": {"attempts": 3, "codes": [503]}}


def test_a_finding_names_the_line_of_the_http_route(linter):
    [found] = linter.on_target("retries-exceed-timeout", http_route(TIGHT))
    assert (found["resource"], linter.line_of(found)) == ("HTTPRoute/default/api", "request: 3s")


def test_an_http_route_can_be_annotated(linter):
    route = http_route(TIGHT, annotations={"meshdrill/lint-ignore": "retries-exceed-timeout"})
    assert not linter.on_manifests("retries-exceed-timeout", route)


def test_the_order_of_an_http_routes_rules_hides_none(linter):
    narrow = {"matches": [{"path": {"type": "PathPrefix", "value": "/v2"}}]}
    assert not linter.on_manifests("hidden-rule", http_route({}, narrow))


def test_a_virtual_service_beside_an_http_route_is_hidden(linter):
    [found] = linter.on_manifests("hidden-rule", http_route({}), virtual_service("api"))
    assert found["resource"] == "VirtualService/default/api"


def test_a_delegate_takes_its_roots_timeout_and_hides_no_later_rule(linter):
    root = changed(virtual_service("api"), {"name": "root"}, gateways=["in"])
    root["spec"]["http"].insert(0, {"delegate": {"name": "api"}})
    for rule in root["spec"]["http"]:
        rule["timeout"] = "1s"
    delegate = changed(rules("api", {"match": [{"uri": {"prefix": "/v2"}}]}), hosts=None)
    assert linter.findings(linter.write(root, delegate)) == []
