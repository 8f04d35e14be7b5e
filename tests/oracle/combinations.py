"""Seeded combinations of DestinationRules and VirtualServices that compete for the service b.

Each resource has numbers of its own, so the Envoy config shows which resource won. A change to the order of
the random draws changes every case, and the golden file then has to be made again.
"""

from random import Random

HOST = "b.default.svc.cluster.local"
NAMESPACE_WILDCARD = "*.default.svc.cluster.local"
ZONES = ["r1/a", "r1/b", "r2/c", "r3/d"]

# An entry that is listed several times is drawn more often.
DESTINATION_RULE_HOSTS = [HOST, HOST, HOST, "*.local", NAMESPACE_WILDCARD]
DESTINATION_RULE_NAMESPACES = ["default", "default", "front", "istio-system"]
DESTINATION_RULE_SCOPES = [
    {},
    {},
    {},
    {"exportTo": ["."]},
    {"exportTo": ["front"]},
    {"exportTo": ["front", "default"]},
    {"workloadSelector": {"matchLabels": {"app": "a"}}},
]
LOAD_BALANCERS = [{"consistentHash": {"httpHeaderName": "x-u"}}, {"simple": "RANDOM"}]
VIRTUAL_SERVICE_HOSTS = [HOST, HOST, HOST, NAMESPACE_WILDCARD]
VIRTUAL_SERVICE_NAMESPACES = ["default", "front", "other"]
VIRTUAL_SERVICE_SCOPES = [{}, {}, {"exportTo": ["."]}, {"exportTo": ["front"]}]
MATCHES = [
    {},
    {},
    {"match": [{"uri": {"prefix": "/a"}}]},
    {"match": [{"sourceLabels": {"app": "z"}}]},
    {"match": [{"port": 8080}]},
]


def combination(seed: int) -> tuple[dict, list[dict]]:
    """A target and its resources."""
    random = Random(seed)
    days = random.sample(range(1, 28), 9)
    resources = []
    for number in range(random.randint(0, 3)):
        resources.append(_destination_rule(random, number, days.pop()))
    for number in range(random.randint(0, 3)):
        resources.append(_virtual_service(random, number, days.pop()))
    return _target(random), resources


def _target(random: Random) -> dict:
    zones = random.choice([{}, {"zones": ZONES}])
    namespace = random.choice([{}, {"namespace": "front"}])
    ports = random.choice([{}, {"ports": [80, 8080]}])
    services = {
        "a": {"calls": ["b", "c"], **namespace},
        "b": {"versions": {"v1": 2, "v2": 2}, **ports},
        "c": {},
    }
    return {"entry": "a", "services": services, **zones}


def _destination_rule(random: Random, number: int, day: int) -> dict:
    spec = dict(random.choice(DESTINATION_RULE_SCOPES))
    if random.random() < 0.7:
        spec["trafficPolicy"] = _traffic_policy(random, number + 1)
    if random.random() < 0.6:
        subset = {"name": "v1", "labels": {"version": "v1"}}
        if random.random() < 0.5:
            subset["trafficPolicy"] = _traffic_policy(random, number + 11)
        spec["subsets"] = [subset]
    spec["host"] = random.choice(DESTINATION_RULE_HOSTS)
    return _resource("DestinationRule", f"d{number}", random.choice(DESTINATION_RULE_NAMESPACES), day, spec)


def _traffic_policy(random: Random, number: int) -> dict:
    blocks = {
        "connectionPool": _pool(number),
        "outlierDetection": {"consecutive5xxErrors": number},
        "loadBalancer": random.choice(LOAD_BALANCERS),
        "retryBudget": {"percent": number},
    }
    policy = {key: block for key, block in blocks.items() if random.random() < 0.4}
    if not policy:
        policy["connectionPool"] = _pool(number)
    if random.random() < 0.2:
        policy["portLevelSettings"] = [{"port": {"number": 80}, "connectionPool": _pool(number + 50)}]
    return policy


def _pool(connections: int) -> dict:
    return {"tcp": {"maxConnections": connections}}


def _virtual_service(random: Random, number: int, day: int) -> dict:
    rules = []
    for index in range(random.randint(1, 2)):
        match = random.choice(MATCHES)
        destination = {"host": HOST, **random.choice([{}, {"subset": "v1"}])}
        timeout = f"{number * 10 + index + 1}s"
        rules.append({**match, "timeout": timeout, "route": [{"destination": destination}]})
    host = random.choice(VIRTUAL_SERVICE_HOSTS)
    spec = {"hosts": [host], "http": rules, **random.choice(VIRTUAL_SERVICE_SCOPES)}
    return _resource("VirtualService", f"v{number}", random.choice(VIRTUAL_SERVICE_NAMESPACES), day, spec)


def _resource(kind: str, name: str, namespace: str, day: int, spec: dict) -> dict:
    metadata = {"name": name, "namespace": namespace, "creationTimestamp": f"2026-01-{day:02}T00:00:00Z"}
    return {"kind": kind, "metadata": metadata, "spec": spec}
