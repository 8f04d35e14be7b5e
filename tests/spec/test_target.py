import pytest

from chaos.spec.document import parse_documents
from chaos.spec.errors import InputError
from chaos.spec.target import Target


def target(text):
    return parse_documents(text.encode(), "t.yaml")[0].validate(Target)


def test_each_services_pods_are_dealt_out_to_the_zones_in_turn():
    pods = target(
        "zones: [eu/a, eu/b]\nentry: web\nservices:\n  web:\n  api: {versions: {v1: 2, v2: 1}}"
    ).pods
    assert [(pod.name, pod.zone, pod.labels.get("version")) for pod in pods] == [
        ("web-1", "eu/a", None),
        ("api-1", "eu/a", "v1"),
        ("api-2", "eu/b", "v1"),
        ("api-3", "eu/a", "v2"),
    ]
    assert [pods[0].is_in(name) for name in ("a", "eu", "eu/a", "b")] == [True, True, True, False]


def test_the_longest_prefix_wins_and_inherits_what_it_leaves_out():
    services = target(
        """
        entry: web
        services:
          api:
          web:
            latency: 1ms
            calls: [api]
            versions: {v1: 1, v2: {latency: 9ms}}
            routes: {/a: {latency: 2ms}, /a/b: {calls: []}}
        """
    ).services
    found = [
        services["web"].behaviour(version, path)
        for version, path in (("v1", "/"), ("v1", "/ax"), ("v2", "/a/b/c"))
    ]
    assert [(each.latency, len(each.calls)) for each in found] == [(0.001, 1), (0.002, 1), (0.009, 0)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "services:\n  api:\n    replica: 2",
            't.yaml:3: services.api.replica: unknown key. Did you mean "replicas"?',
        ),
        (
            "services:\n  api:\n    calls:\n      - parallel: [api, apo]",
            't.yaml:4: services.api.calls[0].parallel[1]: no service "apo"',
        ),
        ("services:\n  api: {replicas: '2'}", 'expected a whole number, found "2"'),
        ("services:\n  api: {replicas: 2, versions: {v1: 1}}", "either `replicas` or `versions`"),
        ("services:\n  api: {routes: {/a|b: {}, /a%7Cb: {}}}", "the same prefix as /a|b"),
        ("services:\n  api: {queue: 2}", "Set `workers` too"),
        (
            "services:\n  api: {latency: {p50: 9ms, p99: 1ms}}",
            "services.api.latency.p99: cannot be less than p50",
        ),
        ("services:\n  api: {calls: [{service: api, port: 81}]}", "api has no port 81"),
        ("services:\n  api: {protocol: htp}", 'Did you mean "http"?'),
        ("services:\n  edge:", "Rename it"),
        ("services:\n  a:\n  b:", '"entry" is required'),
        ('services: {a: }\nload: {rate: 1/s, requests: [{headers: {x: "a\\r\\nb: c"}}]}', "line break"),
        ("services: {a: }\nload: {rate: 1/s, requests: [{path: '/a b'}]}", "write a space as %20"),
        ("services: {a: }\nload: {rate: 1/s, requests: [{headers: {Host: x}}]}", "load.host"),
        ("services: {a: }\nslo: {availability: 100%}", "leaves no error budget"),
    ],
)
def test_a_mistake_is_refused_with_its_place_and_a_remedy(text, message):
    with pytest.raises(InputError) as refusal:
        target(text)
    assert message in str(refusal.value)


def test_of_several_keys_that_do_not_apply_the_same_one_is_named_in_every_run():
    with pytest.raises(InputError, match=r"services\.web\.args: applies only to"):
        target("services: {web: {ready_timeout: 1s, ready: /, env: {}, directory: ., args: []}}")
