"""Every shape that a valid policy can take, and a generator that draws from them."""

import random

DURATIONS = ["1ms", "0.25s", "1m30s", "10m", "24h"]
COUNTS = [0, 1, 7, 2**31 - 1]
SERVICES = {
    "web": {"calls": ["catalog"]},
    "catalog": {"versions": {"v1": 3, "v2": 2}, "ports": [80, {"port": 81, "protocol": "grpc"}]},
}


class Generator(random.Random):
    """Valid specs. A list is a choice, a tuple a list, and a dict keeps a random few of its keys."""

    def draw(self, shape):
        if callable(shape):
            return shape()
        if isinstance(shape, list):
            return self.draw(self.choice(shape))
        if isinstance(shape, tuple):
            return [self.draw(each) for each in shape]
        if isinstance(shape, dict):
            # A key that ends in ! is always kept.
            kept = [key for key in shape if key.endswith("!") or self.random() < 0.5]
            return {key.removesuffix("!"): self.draw(shape[key]) for key in kept}
        return shape


TEXT = [{}, {"exact!": ["", "a", "é %"]}, {"prefix!": "a"}, {"regex!": [".*", "a{1,900}", r"\pL+"]}]
URI = [{}, {"exact!": ["", "/a"]}, {"prefix!": ["", "/", "/a?b"]}, {"regex!": "/a/[0-9]+"}]
MATCH = {
    "uri": URI,
    "ignoreUriCase": True,
    "method": TEXT,
    "authority": TEXT,
    "scheme": TEXT,
    "port": [0, 80],
}
MATCH |= {"headers": {"A": TEXT, "b": TEXT}, "withoutHeaders": {"c": TEXT}, "queryParams": {"d": TEXT}}
VALUES = {"x-a": ["", "100%%", "%REQ(x-b)%", "%START_TIME(%s.%3f)%", "%DOWNSTREAM_REMOTE_ADDRESS%", "é"]}
OPERATIONS = {"set": VALUES, "add": VALUES, "remove": ("x-b",)}
HEADERS = {"request": OPERATIONS, "response": OPERATIONS}
DESTINATION = {
    "host!": ["catalog", "catalog", "a.example"],
    "subset": ["v1", "v2"],
    "port": {"number!": [80, 81]},
}
WEIGHTED = {
    "destination!": DESTINATION,
    "weight!": [1, 90],
    "headers": [HEADERS, {"request": {"set": {"host": "a"}}}],
}
PERCENTAGE = {"value": [0, 0.0001, 33.3, 100]}
RETRIES = {"attempts!": COUNTS[1:], "perTryTimeout": DURATIONS, "backoff": DURATIONS}
RETRIES |= {
    "retryOn": ["503", "5xx,reset,429"],
    "retryRemoteLocalities": True,
    "retryIgnorePreviousHosts": False,
}
DELAY = {"fixedDelay!": DURATIONS, "percentage": PERCENTAGE}
ABORT = [{"httpStatus": [200, 599], "percentage": PERCENTAGE}, {"grpcStatus!": ["OK", "UNAVAILABLE"]}]
FORWARD = {
    "route!": [(WEIGHTED,), (WEIGHTED, WEIGHTED)],
    "timeout": DURATIONS,
    "retries": [{}, RETRIES, RETRIES],
    "fault": [{"delay!": DELAY, "abort": ABORT}, {"abort!": ABORT}],
    "rewrite": [
        {"uri!": "/b%20", "authority": "b"},
        {"uriRegexRewrite!": {"match!": "(a)", "rewrite": r"\1"}},
    ],
    "mirrors": ({"destination!": DESTINATION, "percentage": PERCENTAGE},),
}
REDIRECT = {"scheme!": ["http", "https"], "authority": "b", "port": 443, "redirectCode": [302, 308]}
ACTIONS = [
    *[FORWARD] * 4,
    {"redirect!": [REDIRECT | {"uri": "/b"}, REDIRECT | {"prefixRewrite": "/b"}]},
    {"directResponse!": {"status!": 503, "body": [{"string": ["", "%" * 5000]}, {"bytes": "AAE="}]}},
]
RULE = [action | {"match!": (MATCH, MATCH), "headers": HEADERS} for action in ACTIONS]
TCP = {"maxConnections": COUNTS, "connectTimeout": DURATIONS, "maxConnectionDuration": DURATIONS}
TCP |= {
    "idleTimeout": ["0s", "1s"],
    "tcpKeepalive": {"probes": COUNTS, "time": DURATIONS, "interval": DURATIONS},
}
HTTP = dict.fromkeys(
    ["http1MaxPendingRequests", "http2MaxRequests", "maxRetries", "maxConcurrentStreams"], COUNTS
)
HTTP |= {
    "maxRequestsPerConnection": COUNTS,
    "http2KeepAlive": {"interval!": DURATIONS, "timeout!": DURATIONS},
}
OUTLIERS = dict.fromkeys(["consecutive5xxErrors", "consecutiveGatewayErrors"], COUNTS)
OUTLIERS |= {"interval": DURATIONS, "baseEjectionTime": DURATIONS, "maxEjectionPercent": [0, 100]}
OUTLIERS |= {"minHealthPercent": 50, "outlierDetectionHttpErrorCodes": [(404,), (500, 503)]}
SPLIT = {"splitExternalLocalOriginErrors!": True, "consecutiveLocalOriginFailures": COUNTS}
COOKIE = {"name!": "a", "path": "/", "ttl": ["0s", "1h"], "attributes": ({"name!": "Secure", "value": "b"},)}
KEYS = [
    {"httpHeaderName": "a"},
    {"httpCookie!": COOKIE},
    {"useSourceIp": True},
    {"httpQueryParameterName": "a"},
]
TABLES = [{"ringHash": {"minimumRingSize": [0, 1, 2000]}}, {"maglev": {"tableSize!": [2, 101]}}]
LOCALITY = [
    {"enabled": False, "distribute": ({"from!": ["*", "eu/*"], "to!": {"eu/*!": 1, "us!": 99}},)},
    {"failover": ({"from!": "eu", "to!": "us"},), "failoverPriority": ("version=v2", "app")},
]
BALANCERS = [
    {"simple": ["ROUND_ROBIN", "RANDOM", "LEAST_CONN"], "warmupDurationSecs": DURATIONS},
    {"warmup!": {"duration!": DURATIONS, "minimumPercent": [0, 100], "aggression": [0.1, 2]}},
    {"consistentHash!": [key | table for key in KEYS for table in TABLES]},
]
BLOCKS = {
    "connectionPool!": {
        "tcp!": TCP,
        "http": [HTTP | {"h2UpgradePolicy": "UPGRADE"}, HTTP | {"useClientProtocol": True}],
    },
    "outlierDetection": [OUTLIERS, OUTLIERS | SPLIT],
    "loadBalancer": [each | {"localityLbSetting": LOCALITY} for each in BALANCERS],
}
BUDGET = {"percent": [0, 12.5, 100], "minRetryConcurrency": COUNTS, "budgetInterval": ["0s", "1s"]}
POLICY = BLOCKS | {"retryBudget": BUDGET, "portLevelSettings": (BLOCKS | {"port!": {"number!": 81}},)}
SUBSETS = tuple(
    {"name!": name, "labels": {"version!": name}, "trafficPolicy": POLICY} for name in ("v1", "v2")
)


WHOLE_DURATIONS = ["0s", "1ms", "1m30s"]
PATHS = [
    {"type": ["Exact", "PathPrefix"], "value": ["/", "/a", "/a/", "/a/12", "/a.b$+(c)%20"]},
    {"type!": "RegularExpression", "value!": [".*", "/a/[0-9]+"]},
]
FIELD = {"name!": ["a", "b"], "value!": ["a", "ab"], "type": ["Exact", "RegularExpression"]}
ROUTE_MATCH = {"path": PATHS, "method": "GET", "headers": (FIELD,), "queryParams": (FIELD | {"name!": "d"},)}
NAMED_VALUES = ({"name!": ["x-a", "X-A"], "value!": ["100%%", "é"]},) * 2
EDITS = {"set": NAMED_VALUES, "add": NAMED_VALUES, "remove": ("x-b",)}
MODIFIERS = (
    {"type!": "RequestHeaderModifier", "requestHeaderModifier!": EDITS},
    {"type!": "ResponseHeaderModifier", "responseHeaderModifier!": EDITS},
)
BACKEND = {"name!": ["catalog", "gone"], "port!": [80, 81], "namespace": "default"}
SHARES = [{"percent": [0, 50]}, {"fraction!": {"numerator!": 1, "denominator": [3, 2**31 - 1]}}]
MIRROR = {"type!": "RequestMirror", "requestMirror!": [each | {"backendRef!": BACKEND} for each in SHARES]}
NEW_PATH = [
    {"type!": "ReplaceFullPath", "replaceFullPath!": ["", "/b"]},
    {"type!": "ReplacePrefixMatch", "replacePrefixMatch!": ["", "/", "/b/"]},
]
MOVE = {"hostname": "b.example", "path": NEW_PATH}
ONE_PREFIX = {"matches": ({"path": PATHS[0] | {"type": "PathPrefix"}},)}
SEND = {
    "backendRefs": (BACKEND | {"weight": [0, 1, 1_000_000], "filters": MODIFIERS},) * 2,
    "timeouts": {"request": ["0s", "1h"], "backendRequest": WHOLE_DURATIONS},
    "retry": {"attempts": COUNTS, "codes": ([400, 503, 599],), "backoff": WHOLE_DURATIONS},
}
REDIRECTION = MOVE | {"scheme": ["http", "https"], "port": [80, 8443], "statusCode": [301, 302]}
ROUTE_RULE = [
    SEND | {"matches": (ROUTE_MATCH, ROUTE_MATCH), "filters": (*MODIFIERS, MIRROR, MIRROR)},
    SEND | ONE_PREFIX | {"filters!": ({"type!": "URLRewrite", "urlRewrite!": MOVE},)},
    ONE_PREFIX | {"filters!": (*MODIFIERS, {"type!": "RequestRedirect", "requestRedirect!": REDIRECTION})},
]
