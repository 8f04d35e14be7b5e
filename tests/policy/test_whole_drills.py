import pytest
import yaml

from tests.drilling import destination_rule, drill, measuring, virtual_service

pytestmark = pytest.mark.slow

ROUTES = """
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: public}
spec: {gatewayClassName: istio, listeners: [{name: http, port: 80, protocol: HTTP}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: web}
spec:
  parentRefs: [{name: public}]
  hostnames: [shop.example]
  rules:
    - matches: [{path: {value: /shop}}]
      filters: [{type: URLRewrite, urlRewrite: {path: {type: ReplacePrefixMatch, replacePrefixMatch: /}}}]
      backendRefs: [{name: web, port: 80}]
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: api}
spec:
  parentRefs: [{group: "", kind: Service, name: api}]
  rules: [{backendRefs: [{name: api, port: 80}], retry: {attempts: 3, codes: [503]}}]
"""
ALWAYS_503 = {"type": "errors", "at": "0s", "service": "api"}


def test_http_routes_rewrite_at_the_edge_and_retry_in_the_mesh(tmp_path):
    ran = drill(
        tmp_path,
        "--require-coverage",
        services={"web": {"routes": {"/cart": {"calls": ["api"]}}}, "api": {}},
        policies=list(yaml.safe_load_all(ROUTES)),
        duration="1s",
        load={"rate": "20/s", "requests": [{"path": "/shop/cart"}]},
        faults=[ALWAYS_503],
        expect=measuring({"signal": "amplification", "service": "api"}, "retries"),
    )
    assert ran.exited(0).values == [4, 60]


def test_an_outside_host_is_retried_under_its_own_rules(tmp_path):
    host = "api.pay.example"
    entry = destination_rule(host) | {"kind": "ServiceEntry", "spec": {"hosts": [host]}}
    ran = drill(
        tmp_path,
        "--require-coverage",
        services={"web": {"calls": ["api"]}, "api": {"host": host, "port": 443}},
        policies=[entry, virtual_service(host, retries={"attempts": 1, "retryOn": "5xx"})],
        duration="1s",
        faults=[ALWAYS_503],
        expect=measuring({"signal": "amplification", "service": "api"}),
    )
    assert ran.exited(0).values == [2]
