import re

import pytest

from chaos.spec.errors import InputError

TO = "{destination: {host: catalog}}"


def refusal(make, manifest):
    with pytest.raises(InputError) as caught:
        make.policies(manifest)
    assert re.match(r"p\.yaml:\d+: ", str(caught.value))
    return str(caught.value)


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ("timout: 1s", 'http[0].timout: unknown key. Did you mean "timeout"?'),
        ("timeout: 0s", "at least 1ms"),
        ("timeout: 1500us", "whole milliseconds"),
        ("timeout: 5", "write 5s or 5ms"),
        ("timeout: 1d", "not a duration"),
        ("delegate: {name: a}", "give either `route` or `delegate`"),
        ("corsPolicy: {timeout: 1s}", "corsPolicy.timeout: unknown key"),
        ("route: []", "needs one of: route, redirect, directResponse"),
        (f"route: [{TO}], redirect: {{uri: /}}", "either `redirect` or `route`"),
        ("directResponse: {status: 200}, rewrite: {uri: /}", "either `directResponse` or `rewrite`"),
        ("directResponse: {status: 200, body: {bytes: '!'}}", "not base64"),
        ("redirect: {uri: /, redirectCode: 304}", "304 is not valid here"),
        ("redirect: {}", "needs one of: uri"),
        (f"mirror: {{host: a}}, mirrors: [{TO}]", "either `mirror` or `mirrors`"),
        ("mirror: {host: a}, mirrorPercentage: {value: 101}", "less than or equal to 100"),
        ("route: [{weight: 1}]", '"destination" is required'),
        ("route: [{destination: {host: '*'}}]", 'cannot be "*"'),
        ("route: [{destination: {host: 'a:80'}}]", "is not a host"),
        ("route: [{destination: {host: a, subset: v1.2}}]", "not a DNS label"),
        ("route: [{destination: {host: a, port: {number: 65536}}}]", "65535"),
        ("route: [{destination: {host: a}, weight: -1}]", "greater than or equal to 0"),
        (f"route: [{TO}, {TO}]", "weights of several destinations"),
        ("match: [{uri: {regex: ''}}]", "cannot be empty"),
        ("match: [{uri: {regex: '(?=a)'}}]", "not a valid RE2"),
        ("match: [{uri: {exact: /, prefix: /}}]", "either `exact` or `prefix`"),
        ("match: [{headers: {a: {prefix: ''}}}]", "cannot be empty"),
        ("match: [{headers: {a: null}}]", "found nothing"),
        ("match: [{headers: {a: {exact: yes}}}]", "expected text, found true. Put it in quotes"),
        ("match: [{headers: {'@request.auth.claims.sub': {}}}]", "JWT claims would change behaviour"),
        ("retries: {attempts: -1}", "greater than or equal to 0"),
        ("retries: {perTryTimeout: 1s}", "with no attempts"),
        ("retries: {attempts: 0, retryOn: 5xx}", "with no attempts"),
        ("retries: {attempts: 1, retryOn: 503}", "Put it in quotes"),
        ("retries: {attempts: 1, retryOn: '5xx, reset'}", "Take the spaces out"),
        ("retries: {attempts: 1, retryOn: '520'}", "registered HTTP statuses"),
        ("retries: {attempts: 1, retryOn: gateway-errors}", 'Did you mean "gateway-error"?'),
        ("fault: {}", "needs one of: delay, abort"),
        ("fault: {abort: {httpStatus: 600}}", "599"),
        ("fault: {abort: {httpStatus: 500, percentage: {value: 0.00001}}}", "0 or at least 0.0001"),
        ("fault: {abort: {grpcStatus: Unavailable}}", 'Did you mean "UNAVAILABLE"?'),
        ("fault: {abort: {http2Error: a}}", "does not implement"),
        ("fault: {delay: {exponentialDelay: 1s}}", "does not implement"),
        ("rewrite: {}", "needs one of"),
        ("rewrite: {uri: /, uriRegexRewrite: {match: a}}", "either `uri` or `uriRegexRewrite`"),
        ("rewrite: {authority: a}, headers: {request: {set: {host: b}}}", "also set in `headers`"),
        ("headers: {request: {set: {':path': /}}}", "cannot be changed"),
        ("headers: {request: {remove: [Host]}}", "cannot be changed"),
        ("headers: {response: {set: {'': a}}}", "not a header name"),
        ("headers: {request: {set: {a: 50%}}}", "write %%"),
        ("headers: {request: {set: {a: '%ENVIRONMENT(HOME)%'}}}", "is not a supported one"),
        ('headers: {request: {set: {a: "b\\nc: d"}}}', "one line of text"),
        ("match: [{uri: {prefix: '{{ .Values.path }}'}}]", "unrendered Helm template"),
        ("route: [{destination: {host: a.$(NAMESPACE).svc}}]", "$(NAMESPACE) is a placeholder"),
    ],
)
def test_a_bad_http_rule_is_refused(make, rule, said):
    assert said in refusal(make, make.virtual_service(rule))


@pytest.mark.parametrize(
    ("spec", "said"),
    [
        ("hosts: [a]", "needs one of: http, tcp, tls"),
        (f"hosts: ['*'], http: [{{route: [{TO}]}}]", "needs a Gateway"),
        (f"hosts: [a, a], http: [{{route: [{TO}]}}]", "already covered"),
        (f"hosts: [a.b, '*.b'], http: [{{route: [{TO}]}}]", 'already covered by "*.b"'),
        (f"gateways: [a], http: [{{route: [{TO}]}}]", "needs `hosts`"),
    ],
)
def test_a_bad_virtual_service_is_refused(make, spec, said):
    assert said in refusal(make, make.resource("VirtualService", spec))


def locality(setting):
    return f"loadBalancer: {{localityLbSetting: {{{setting}}}}}"


@pytest.mark.parametrize(
    ("policy", "said"),
    [
        ("", "needs one of"),
        ("connectionPool: {}", "needs one of: tcp, http"),
        ("tls: {mode: DISABLE, outlierDetection: {}}", "tls.outlierDetection: unknown key"),
        ("portLevelSettings: [{tls: {}}]", '"port" is required'),
        ("portLevelSettings: [{port: {number: 80}}]", "needs one of"),
        ("connectionPool: {tcp: {maxConnections: -1}}", "greater than or equal to 0"),
        ("connectionPool: {http: {h2UpgradePolicy: UPGRADE, useClientProtocol: on}}", "cannot be true"),
        ("connectionPool: {http: {http2KeepAlive: {interval: 1s}}}", '"timeout" is required'),
        ("retryBudget: {percent: 101}", "100"),
        ("outlierDetection: {maxEjectionPercent: 101}", "100"),
        ("outlierDetection: {consecutiveLocalOriginFailures: 1}", "splitExternalLocalOriginErrors"),
        ("outlierDetection: {outlierDetectionHttpErrorCodes: [600]}", "599"),
        ("loadBalancer: {simple: ROUNDROBIN}", 'Did you mean "ROUND_ROBIN"?'),
        ("loadBalancer: {simple: RANDOM, consistentHash: {}}", "either `simple` or `consistentHash`"),
        ("loadBalancer: {consistentHash: {httpCookie: {ttl: 0s}}}", '"name" is required'),
        ("loadBalancer: {consistentHash: {maglev: {tableSize: 9}}}", "prime"),
        ("loadBalancer: {consistentHash: {ringHash: {}, minimumRingSize: 9}}", "not both"),
        ("loadBalancer: {warmup: {}}", '"duration" is required'),
        ("loadBalancer: {warmup: {duration: 1s, aggression: 0}}", "greater than 0"),
        ("loadBalancer: {warmup: {duration: 1s}, warmupDurationSecs: 1s}", "not both"),
        ("loadBalancer: {zoneAwareLbSetting: {}}", "`zoneAwareLbSetting` would change behaviour"),
        (locality("distribute: [{from: a, to: {a: 100}}], failover: [{from: a, to: b}]"), "not both"),
        (locality("distribute: [{from: a, to: {a: 60, b: 30}}]"), "add up to 90"),
        (locality("distribute: [{from: a, to: {a: 100, b: 0}}]"), "greater than or equal to 1"),
        (locality("distribute: [{from: a, to: {a/*: 50, a/b: 50}}]"), "overlap"),
        (locality("distribute: [{from: '*/a', to: {a: 100}}]"), "* only as the last part"),
        (locality("failover: [{from: a, to: a}]"), "another region"),
        (locality("failover: [{from: a/b, to: c}]"), "not a region"),
        (locality("failover: [{from: a, to: b}], failoverPriority: [topology.kubernetes.io/zone]"), "Keep one"),
    ],
)  # fmt: skip
def test_a_bad_traffic_policy_is_refused(make, policy, said):
    assert said in refusal(make, make.destination_rule(policy))


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ("subsets: [{name: a}, {name: a}]", "a second subset"),
        ("subsets: [{name: ''}]", "not a DNS label"),
        ("exportTo: [a, a]", "listed twice"),
        ("exportTo: ['*', a]", "cannot be listed with others"),
        ("exportTo: ['*'], workloadSelector: {matchLabels: {a: b}}", "stays in its namespace"),
    ],
)
def test_a_bad_destination_rule_is_refused(make, more, said):
    assert said in refusal(make, make.destination_rule(more=more))


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("kind: VirtualService", "kind: VirtualServce", 'Did you mean "VirtualService"?'),
        ("kind: VirtualService", "Kind: VirtualService", '"kind" is required'),
        ("istio.io/v1", "istio.io/v2", "not the apiVersion"),
        ("networking.istio.io/v1", "networking.isito.io/v1", "not the apiVersion"),
        ("networking.istio.io/v1", "v1", "not the apiVersion"),
        ("  name: catalog", "  name: catalog\n  namspace: shop", 'Did you mean "namespace"?'),
        ("  name: catalog", "  name: {{ .Release.Name }}", "unrendered Helm template"),
        ("spec:", "specs:", 'Did you mean "spec"?'),
    ],
)
def test_a_near_miss_is_refused_and_not_skipped_as_another_kind(make, right, wrong, said):
    assert said in refusal(make, make.virtual_service("").replace(right, wrong))
