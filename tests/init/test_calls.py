import json

import pytest
from click.testing import CliRunner

from chaos.cli import main
from tests.init.manifests import app, as_yaml, inferred, init, init_on, istio, service, to, workload


def chain(length):
    return [each for n in range(length) for each in app(f"s{n}", NEXT_ADDR=f"s{n + 1}:80")]


@pytest.mark.parametrize(
    ("env", "is_a_call"),
    [
        ({"X": "http://cart/items"}, True),
        ({"X": "dns:///cart.default.svc.cluster.local:80"}, True),
        ({"PEERS": "other:1,cart:80"}, True),
        ({"CART_HOST": "cart"}, True),
        ({"QUEUE_NAME": "cart"}, False),
        ({"X": "http://cart.example.com"}, False),
    ],
)
def test_a_setting_is_evidence_of_a_call_only_where_it_is_an_address(env, is_a_call):
    found = inferred([*app("web", **env), *app("cart")])
    assert found.target.callees("web") == ["cart"]
    assert found.known.calls == ({("web", "cart")} if is_a_call else set())


def test_a_config_map_counts_as_settings(tmp_path):
    caller = workload("z")
    caller["spec"]["template"]["spec"]["containers"][0]["envFrom"] = [{"configMapRef": {"name": "peers"}}]
    config = {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "peers"}, "data": {"A": "a:80"}}
    assert init_on(tmp_path, [*app("a"), service("z"), caller, config]).calls == {("z", "a")}


def test_a_call_that_leads_back_is_left_out(tmp_path):
    made = init_on(tmp_path, [*app("web", A="http://a"), *app("a", B="http://b"), *app("b", A="http://a")])
    assert made.calls == {("web", "a"), ("a", "b")}
    assert "from b back to a" in made.output


def test_a_rule_for_certain_callers_gets_such_a_caller(tmp_path):
    match = [{"sourceLabels": {"app": "batch", "version": "v2"}}]
    made = init_on(tmp_path, [istio("VirtualService", "a", hosts=["api"], http=[to("api", match=match)])])
    assert made.calls == {("batch", "api")}
    assert made.target.pods[0].labels == {"app": "batch", "version": "v2"}


def test_a_chain_longer_than_pythons_stack_is_read():
    found = inferred(chain(1500))
    assert (found.target.entry, len(found.known.deployed)) == ("s0", 1500)
    assert found.known.calls == {
        (name, to) for name in found.target.services for to in found.target.callees(name)
    }


@pytest.mark.parametrize(("depth", "kept"), [(0, [3]), (1, [2, 3, 4]), (2, [1, 2, 3, 4, 5])])
def test_a_neighbourhood_reaches_as_far_up_as_down(tmp_path, depth, kept):
    made = init_on(tmp_path, chain(7), "--service", "s3", "--depth", depth)
    assert sorted(made.target.services) == [f"s{n}" for n in kept]
    assert made.target.entry == f"s{kept[0]}"


def test_the_rules_of_services_that_were_cut_away_are_neither_unexercised_nor_mistakes(tmp_path):
    names = [f"s{n}" for n in range(7)]
    routes = [istio("VirtualService", each, hosts=[each], http=[to(each, "v1")]) for each in names]
    subsets = [istio("DestinationRule", each, host=each, subsets=[{"name": "v1"}]) for each in names]
    by_path = [to(each, match=[{"uri": {"prefix": f"/{each}"}}]) for each in ("s0", "s2")]
    public = istio("VirtualService", "public", hosts=["*"], gateways=["in"], http=by_path)
    made = init_on(tmp_path, [*chain(7), *routes, *subsets, public], "--service", "s3")
    assert sorted(made.target.ignore) == [f"Service/s{n}" for n in (0, 1, 5, 6)]
    rules = made.plans["all-routes"].manifest.rules
    assert {rule.id.split("/")[2] for rule in rules} == {"s2", "s3", "s4", "public"}
    assert sum("public" in rule.id for rule in rules) == 1
    assert CliRunner().invoke(main, ["lint", str(made.out)]).exit_code == 0


def test_a_route_that_leads_to_no_pod_is_reported_before_the_first_run(tmp_path):
    made = init_on(
        tmp_path, [*app("api"), istio("VirtualService", "a", hosts=["api"], http=[to("api", "v2")])]
    )
    assert "No DestinationRule defines subset v2 of api, so 100%" in made.output


def test_a_port_named_for_tls_is_kept_where_an_http_rule_leads_to_it(tmp_path):
    api = service("api", {"name": "http", "port": 80}, {"name": "https", "port": 443})
    route = istio("VirtualService", "a", hosts=["*"], gateways=["in"], http=[to("api", port=443)])
    assert list(init_on(tmp_path, [api, route]).target.services["api"].protocols) == [80, 443]


def test_http_rules_for_a_port_named_tcp_are_not_drilled_as_if_they_applied(tmp_path):
    route = istio("VirtualService", "api", hosts=["api"], http=[to("api", timeout="1s")])
    made = init_on(tmp_path, [*app("web"), service("api", {"name": "tcp", "port": 80}), route])
    assert (list(made.target.services), made.target.ignore) == (["web"], [])
    assert "Sidecars apply no HTTP rule to api" in made.output


def test_a_clusters_own_services_get_no_stand_in(tmp_path):
    gateway = [
        service("in", namespace="ingress"),
        workload("in", namespace="ingress", istio="ingressgateway"),
    ]
    gateway[1]["spec"]["template"]["metadata"]["labels"]["sidecar.istio.io/inject"] = "false"
    made = init_on(tmp_path, [*app("api"), *app("dns", namespace="kube-system"), *gateway])
    assert list(made.target.services) == ["api"]
    assert "inconclusive" not in made.output


def series(source, destination, amount, reporter="destination", **labels):
    metric = {
        "source_workload": source,
        "source_workload_namespace": "default",
        "destination_service": f"{destination}.default.svc.cluster.local",
        "reporter": reporter,
    }
    samples = {"values": amount} if isinstance(amount, list) else {"value": [1, str(amount)]}
    return {"metric": metric | labels, **samples}


def measured(folder, *results):
    (folder / "mesh.yaml").write_text(as_yaml([*app("web", X="http://idle"), *app("api"), *app("idle")]))
    for number, result in enumerate(results):
        answer = {"status": "success", "data": {"resultType": "vector", "result": result}}
        (folder / f"{number}.json").write_text(json.dumps(answer))
    return init(folder / "drills", folder)


def test_prometheus_gives_the_rate_and_the_calls_with_each_request_counted_once(tmp_path):
    named = {"__name__": "istio_requests_total:rate1h"}
    made = measured(
        tmp_path,
        [
            series("istio-ingressgateway", "web", 24.5, response_code="200", **named),
            series("istio-ingressgateway", "web", 5.5, response_code="500", **named),
            series("web", "api", 60, **named),
            series("web", "api", 60, "source", **named),
            series("api", "idle", 6, **named),
        ],
    )
    assert made.target.load.rate == 30
    assert [call.service for call in made.target.services["web"].calls] == ["api", "api"]
    assert not made.is_guessed("load", "rate")
    assert not made.is_guessed("services", "web", "calls", 0)
    # One call in ten cannot be written as whole calls.
    assert made.is_guessed("services", "api", "calls", 0)


RATE_1H = {"__name__": "istio_requests_total:rate1h"}
RATE_5M = {"__name__": "istio_requests_total:rate5m"}


@pytest.mark.parametrize(
    ("arriving", "leaving"),
    [
        (series("unknown", "web", 30.5, **RATE_1H), series("web", "api", 109_800.5)),
        (series("unknown", "web", 9_150.5), series("web", "api", 109_800.5)),
        (series("unknown", "web", 30.5, **RATE_1H), series("web", "api", 91.5, **RATE_5M)),
        (series("unknown", "web", 30.5), series("web", "api", 305.5, le="+Inf")),
    ],
    ids=["rate and increase", "increases over two windows", "rates over two windows", "a histogram's count"],
)
def test_calls_for_each_request_are_not_worked_out_across_two_results(tmp_path, arriving, leaving):
    made = measured(tmp_path, [arriving], [leaving])
    assert [call.service for call in made.target.services["web"].calls].count("api") == 1
    assert made.is_guessed("services", "web", "calls", 0)
    assert "they are not compared" in made.output


@pytest.mark.parametrize("order", [1, -1])
def test_a_result_of_increase_is_not_added_to_one_of_rate(tmp_path, order):
    rates = [series("unknown", "web", 30.5, **RATE_1H), series("web", "api", 61, **RATE_1H)]
    made = measured(tmp_path, *[rates, [series("unknown", "web", 109_800.5)]][::order])
    assert made.target.load.rate == 30.5
    assert not made.is_guessed("load", "rate")
    assert [call.service for call in made.target.services["web"].calls].count("api") == 2
    assert "not compared" not in made.output


def test_users_requests_that_are_spread_over_two_results_give_no_rate(tmp_path):
    made = measured(tmp_path, [series("unknown", "web", 30.5, **RATE_1H)], [series("unknown", "api", 900.5)])
    assert made.is_guessed("load", "rate")


def test_a_result_with_only_some_of_a_callers_requests_is_not_taken_for_all_of_them(tmp_path):
    good = [
        series("unknown", "web", 30.5, **RATE_1H),
        series("web", "api", 61, response_code="200", **RATE_1H),
    ]
    made = measured(tmp_path, good, [series("web", "api", 109_800.5, response_code="500")])
    assert made.is_guessed("services", "web", "calls", 0)
    assert made.target.load.rate == 30.5


def test_an_idle_service_in_the_histogram_does_not_cost_the_rate(tmp_path):
    made = measured(tmp_path, [series("unknown", "web", 30.5, **RATE_1H)], [series("", "idle", 0, le="+Inf")])
    assert made.target.load.rate == 30.5
    assert not made.is_guessed("load", "rate")


def test_a_whole_number_among_promtools_rates_is_a_rate_too(tmp_path):
    (tmp_path / "promtool.json").write_text(
        json.dumps([series("unknown", "web", 30.5), series("web", "api", 61)])
    )
    made = measured(tmp_path)
    assert made.target.load.rate == 30.5
    assert [call.service for call in made.target.services["web"].calls].count("api") == 2


def test_a_counter_over_a_range_gives_its_increase_across_a_restart(tmp_path):
    samples = [[0, "1000"], [10, "1300"], [20, "100"]]
    made = measured(tmp_path, [series("unknown", "web", samples, __name__="istio_requests_total")])
    assert made.target.load.rate == (300 + 100) / 20


def test_a_sum_of_counters_over_a_range_gives_its_rate_where_it_did_not_fall(tmp_path):
    samples = [[0, "90000"], [10, "90300"], [20, "45400"], [30, "45500"]]
    assert measured(tmp_path, [series("unknown", "web", samples)]).target.load.rate == (300 + 100) / 20


@pytest.mark.parametrize("name", [{}, {"__name__": "job:istio_requests_total:increase1h"}])
@pytest.mark.parametrize("amount", [90.5, [[0, "600"], [10, "900"]]], ids=["fraction", "whole and rising"])
def test_a_result_that_may_be_of_increase_gives_only_a_guessed_rate(tmp_path, name, amount):
    made = measured(tmp_path, [series("unknown", "web", amount, **name)])
    assert made.is_guessed("load", "rate")
    assert "increase()" in made.output


@pytest.mark.parametrize(
    "name",
    [{"__name__": "istio_requests_total"}, {}, {"__name__": "workload:istio_requests_total"}],
    ids=["bare", "summed", "recorded"],
)
def test_a_counters_total_is_not_taken_for_a_rate(tmp_path, name):
    made = measured(tmp_path, [series("unknown", "web", 90, **name)])
    assert made.is_guessed("load", "rate")
    assert "holds totals" in made.output


def test_a_service_time_is_the_duration_less_that_of_the_calls(tmp_path):
    def histogram(source, destination, buckets):
        return [series(source, destination, count, le=le) for le, count in buckets.items()]

    made = measured(
        tmp_path,
        [series("unknown", "web", 100), series("web", "api", 100)],
        histogram("unknown", "web", {"50": 0, "100": 100, "+Inf": 100})
        + histogram("web", "api", {"10": 50, "110": 100, "+Inf": 100}),
    )
    api, web = (made.target.services[name].latency for name in ("api", "web"))
    assert (api.p50, api.p99) == (0.010, 0.010 + 0.098)
    assert web.p50 == pytest.approx(0.075 - 0.010)
    assert not made.is_guessed("services", "api", "latency")


@pytest.mark.parametrize(
    ("result", "said"),
    [
        ([], "matched no series"),
        ([{"metric": {}, "value": [1, "2"]}], "names no destination"),
        ([series("a", "web", "many")], "not a series of numbers"),
    ],
)
def test_a_useless_query_result_is_refused_with_its_file(tmp_path, result, said):
    made = measured(tmp_path, result)
    assert made.code == 2
    assert "0.json:1" in made.output
    assert said in made.output
