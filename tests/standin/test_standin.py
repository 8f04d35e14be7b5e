import pytest

from tests.drilling import drill, measuring, virtual_service

pytestmark = pytest.mark.slow

BROKEN = {"type": "errors", "at": "0s", "service": "broken"}


def by_request(signal, *names):
    return [{"signal": signal, "request": name} for name in names]


def test_calls_in_turn_in_parallel_required_and_optional(tmp_path):
    routes = {
        "/turn": {"calls": ["slow", "slow"]},
        "/parallel": {"calls": [{"parallel": ["slow", "slow"]}]},
        "/required": {"calls": ["broken"]},
        "/optional": {"calls": ["middle"]},
    }
    services = {
        "web": {"routes": routes},
        "middle": {"calls": [{"service": "broken", "optional": True}]},
        "slow": {"latency": "200ms", "namespace": "other", "port": 9080},
        "broken": {},
    }
    requests = [{"name": path[1:], "path": path} for path in routes]
    requests[2]["status"] = 500
    expect = measuring(
        *by_request("latency_p50", "turn", "parallel"),
        *by_request("degraded", "optional", "turn"),
        "availability",
    )
    ran = drill(
        tmp_path,
        duration="1s",
        services=services,
        load={"rate": "60/s", "requests": requests},
        faults=[BROKEN],
        expect=expect,
    )
    assert ran.values == [pytest.approx(0.44, abs=0.045), pytest.approx(0.24, abs=0.045), 1, 0, 1]


def test_a_route_is_taken_however_its_path_is_spelt_on_the_wire(tmp_path):
    # Envoy encodes the path of a rewrite, and leaves its query as it is written.
    rules, route = virtual_service("web"), "/x|y?a|b"
    rewriting = {"match": [{"uri": {"exact": "/old"}}], "rewrite": {"uri": route}}
    rules["spec"]["http"].insert(0, rules["spec"]["http"][0] | rewriting)
    paths = {"written": route, "encoded": "/x%7Cy?a%7Cb", "rewritten": "/old", "other": "/other?a|b"}
    ran = drill(
        tmp_path,
        duration="1s",
        services={"web": {"routes": {route: {"calls": ["broken"]}}}, "broken": {}},
        policies=[rules],
        load={"rate": "40/s", "requests": [{"name": name, "path": path} for name, path in paths.items()]},
        faults=[BROKEN],
        expect=measuring(*by_request("availability", *paths)),
    )
    assert ran.values == [0, 0, 0, 1]


def test_a_calls_query_reaches_the_sidecar_with_its_punctuation(tmp_path):
    rules = virtual_service("api")
    rules["spec"]["http"][0]["match"] = [{"queryParams": {"q": {"exact": "a|b"}}}]
    services = {"web": {"calls": [{"service": "api", "path": "/?q=a|b"}]}, "api": {}}
    ran = drill(
        tmp_path, duration="1s", services=services, policies=[rules], expect=measuring("availability")
    )
    assert ran.values == [1]


def test_a_users_header_steers_a_call_two_hops_down(tmp_path):
    rules = virtual_service("api")
    rules["spec"]["http"].insert(
        0, {"match": [{"headers": {"x-user": {"exact": "a"}}}], "directResponse": {"status": 403}}
    )
    requests = [
        {"name": name, "method": "POST", "body": "x" * 100_000, "headers": {"x-user": name}} for name in "ab"
    ]
    ran = drill(
        tmp_path,
        duration="1s",
        services={"web": {"calls": ["api"]}, "api": {}},
        policies=[rules],
        load={"rate": "30/s", "requests": requests},
        expect=measuring(*by_request("availability", "a", "b")),
    )
    assert ran.values == [0, 1]


def test_a_worker_works_on_for_a_caller_that_has_given_up_and_a_full_queue_refuses(tmp_path):
    ran = drill(
        tmp_path,
        duration="1s",
        services={"api": {"workers": 2, "queue": 3, "latency": "5s"}},
        policies=[virtual_service("api", timeout="200ms")],
        load={"rate": "20/s"},
        expect=measuring({"signal": "responses", "status": 504}, {"signal": "responses", "status": 503}),
    )
    assert ran.values == [2 + 3, 15]


def test_a_spread_of_service_times_has_its_two_percentiles(tmp_path):
    services = {"api": {"latency": {"p50": "50ms", "p99": "200ms"}}}
    ran = drill(
        tmp_path, services=services, load={"rate": "500/s"}, expect=measuring("latency_p50", "latency_p99")
    )
    # Of 1,000 log-normal draws with a sigma of 0.6, the two vary by 2.4% and 7%.
    assert ran.values == [pytest.approx(0.05, rel=0.2), pytest.approx(0.2, rel=0.3)]
