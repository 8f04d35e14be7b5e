"""HTTPRoutes and delegates reach the same rules through the effective policy."""

import pytest

from tests.analysis.lint.manifests import changed, deployed, rules
from tests.drilling import virtual_service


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


def test_an_http_routes_fixes_are_in_its_own_fields_and_durations(linter):
    found = {each["rule"]: each for each in linter.findings(linter.write(http_route(TIGHT)))}
    assert found.keys() == {"retries-exceed-timeout", "per-try-timeout-not-retried", "retried-writes"}
    # Four tries of 1s, and backoff of up to (1 + 3 + 7) x 25ms.
    assert "Raise timeouts.request to 4275ms" in found["retries-exceed-timeout"]["fix"]
    assert not any(word in f"{found}" for word in ("retryOn", "perTryTimeout"))


def test_an_http_routes_rule_for_every_path_hides_a_regular_expression(linter):
    regex = {"matches": [{"path": {"type": "RegularExpression", "value": "/v[12]"}}]}
    last = {"matches": [{"path": {"type": "RegularExpression", "value": ".*"}}]}
    assert len(linter.on_manifests("hidden-rule", http_route(regex, {}))) == 1
    assert not linter.on_manifests("hidden-rule", http_route(regex, last))


def test_a_port_that_the_given_service_lacks_is_an_error(linter):
    wrong = http_route({"backendRefs": [{"name": "api", "port": 8080}]})
    [found] = linter.on_manifests("missing-host", wrong, *deployed("api", 2))
    assert (found["level"], found["message"][:20]) == ("error", "api has no port 8080")
    assert not linter.on_manifests("missing-host", wrong)


@pytest.mark.parametrize(("port", "count"), [("tcp-web", 1), ("https", 1), ("web", 0), ("http", 0)])
def test_http_rules_are_idle_on_a_port_that_is_named_for_tcp(linter, port, count):
    workload, service = deployed("api", 2)
    service["spec"]["ports"][0]["name"] = port
    assert len(linter.on_manifests("idle-field", workload, service, virtual_service("api"))) == count
