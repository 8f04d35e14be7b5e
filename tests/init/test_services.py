import pytest

from tests.init.manifests import app, inferred, init_on, istio, resource, service, to, workload


def test_a_service_has_the_pods_that_its_selector_picks(tmp_path):
    made = init_on(
        tmp_path,
        [
            service("api", {"name": "http-metrics", "port": 9090}, {"name": "grpc-api", "port": 8080}),
            workload("api-old", 3, app="api", version="v1"),
            workload("api-new", 1, kind="StatefulSet", app="api", version="v2", track="canary"),
            workload("api-elsewhere", 5, app="api", namespace="staging"),
        ],
    )
    pods = [(pod.version, pod.labels.get("track")) for pod in made.target.pods]
    assert pods == [("v1", None)] * 3 + [("v2", "canary")]
    assert list(made.target.services["api"].protocols.items()) == [(8080, "grpc"), (9090, "http")]
    assert not made.is_guessed("services", "api", "versions", "v1")


@pytest.mark.parametrize(
    ("port", "protocol"),
    [
        ({"name": "web"}, "http"),
        ({"name": "http2-web"}, "http2"),
        ({"name": "tcp-web", "appProtocol": "grpc"}, "grpc"),
        ({"appProtocol": "kubernetes.io/h2c"}, "http2"),
    ],
)
def test_app_protocol_outranks_a_ports_name(port, protocol):
    assert inferred([service("api", port | {"port": 81})]).target.services["api"].protocols == {81: protocol}


def test_an_autoscalers_minimum_is_the_count_of_the_rollout_that_took_over_a_deployment():
    scaled = {"scaleTargetRef": {"kind": "Rollout", "name": "next"}, "minReplicas": 4}
    rollout = {"replicas": 9, "workloadRef": {"kind": "Deployment", "name": "api"}}
    found = inferred(
        [
            *app("api", 2),
            resource("argoproj.io/v1alpha1", "Rollout", "next", rollout),
            resource("autoscaling/v2", "HorizontalPodAutoscaler", "api", scaled),
        ]
    )
    assert len(found.target.pods) == 4
    assert found.known.deployed == {"api"}


def test_a_service_that_only_policies_name_is_a_guess_with_pods_in_each_subset(tmp_path):
    subsets = [{"name": name, "labels": {"track": name}} for name in ("stable", "canary")]
    made = init_on(tmp_path, [istio("DestinationRule", "api", host="api", subsets=subsets)])
    assert [pod.labels["track"] for pod in made.target.pods] == ["stable"] * 2 + ["canary"] * 2
    for keys in ((), ("port",), ("latency",), ("versions", "canary", "replicas")):
        assert made.is_guessed("services", "api", *keys)


def test_services_of_one_name_in_two_namespaces_stay_apart(tmp_path):
    made = init_on(
        tmp_path, [*app("api", 1, "a", NEXT_URL="http://api.b"), *app("api", 1, "b"), *app("edge")]
    )
    hosts = {made.target.fqdn(name) for name in made.target.services}
    assert hosts == {f"{each}.svc.cluster.local" for each in ("api.a", "api.b", "edge.default")}
    assert made.plans


def test_a_service_entry_becomes_a_stand_in_and_does_not_block_the_verdict(tmp_path):
    ports = [{"number": 80, "name": "http", "protocol": "HTTP"}]
    entry = istio("ServiceEntry", "pay", hosts=["pay.example.com", "*.example.org"], ports=ports)
    made = init_on(tmp_path, [*app("web", PAY_URL="http://pay.example.com/v1"), entry])
    assert made.target.services["pay-example-com"].host == "pay.example.com"
    assert made.calls == {("web", "pay-example-com")}
    assert not any(each.blocks for each in made.plans["all-routes"].manifest.unmodelled)


def test_nothing_else_that_is_not_modelled_is_ignored_for_the_user(tmp_path):
    made = init_on(tmp_path, [*app("web"), istio("EnvoyFilter", "limit", configPatches=[])])
    assert made.target.ignore == []
    assert "EnvoyFilter/limit" in made.output


@pytest.mark.parametrize(
    "policy",
    [
        istio("VirtualService", "a", hosts=["reviews"], http=[to("reveiws")]),
        istio("VirtualService", "a", hosts=["reviews"], http=[to("reviews.default")]),
        istio("VirtualService", "a", "ops", hosts=["reviews"], http=[to("reviews")]),
    ],
)
def test_a_typo_in_a_host_does_not_become_a_new_service(tmp_path, policy):
    made = init_on(tmp_path, [*app("reviews"), policy], "--namespace", "default")
    assert list(made.target.services) == ["reviews"]
    assert "Did you mean reviews.default.svc.cluster.local?" in made.output


def test_a_subset_that_no_workload_has_gets_no_pod(tmp_path):
    rule = istio("DestinationRule", "api", host="api", subsets=[{"name": "v2", "labels": {"version": "v2"}}])
    route = istio("VirtualService", "api", hosts=["api"], http=[to("api", "v2")])
    made = init_on(tmp_path, [*app("api"), rule, route])
    assert [pod.version for pod in made.target.pods] == [None]
    assert "Subset v2 selects 0 of the 1 pod of api" in made.output


def test_an_http_route_names_its_parent_and_its_backends():
    spec = {
        "parentRefs": [{"group": "", "kind": "Service", "name": "api", "port": 81}],
        "rules": [{"backendRefs": [{"name": "api-v2", "port": 82}]}],
    }
    target = inferred([resource("gateway.networking.k8s.io/v1", "HTTPRoute", "api", spec)]).target
    assert {name: each.first_port for name, each in target.services.items()} == {"api": 81, "api-v2": 82}
    assert target.entry == "api"


def test_resources_with_no_namespace_go_to_the_one_that_their_policies_name(tmp_path):
    resources = [*app("api", 3), istio("DestinationRule", "api", host="api.shop.svc.cluster.local")]
    made = init_on(tmp_path, resources)
    assert (made.target.namespace, len(made.target.pods)) == ("shop", 3)
    assert made.is_guessed("namespace")


def test_a_compose_file_gives_ports_replicas_and_calls_and_its_database_is_left_out(tmp_path):
    services = {
        "store_api": {"build": ".", "expose": ["9000"], "deploy": {"replicas": 3}, "depends_on": ["db"]},
        "web": {"image": "w", "ports": ["127.0.0.1:80:8080"], "environment": ["API=http://store_api:9000"]},
        "db": {"image": "postgres:16"},
    }
    made = init_on(tmp_path, [{"services": services}])
    found = {name: (each.first_port, each.replicas) for name, each in made.target.services.items()}
    assert found == {"web": (8080, 1), "store-api": (9000, 3)}
    assert made.calls == {("web", "store-api")}
    assert "Left out db" in made.output


@pytest.mark.parametrize("junk", [None, 7, "text", [None, [1]], {"a": None}])
def test_a_value_of_the_wrong_type_in_a_workload_or_service_is_passed_over(junk):
    template = {"metadata": {"labels": junk}, "spec": {"containers": [{"env": junk, "envFrom": junk}, junk]}}
    resources = [
        resource("v1", "Service", "api", {"ports": junk, "selector": junk}),
        resource("apps/v1", "Deployment", "api", {"replicas": junk, "template": template}),
        resource("apps/v1", "Deployment", "other", junk),
    ]
    assert list(inferred(resources).target.services) == ["api"]


def test_a_compose_service_gets_pods_in_each_subset_that_its_policy_has(tmp_path):
    subsets = [{"name": name, "labels": {"version": name}} for name in ("v1", "v2")]
    resources = [
        {"services": {"api": {"image": "a"}}},
        istio("DestinationRule", "a", host="api", subsets=subsets),
    ]
    assert [pod.version for pod in init_on(tmp_path, resources).target.pods] == ["v1", "v2"]


def test_the_services_of_a_delegate_are_behind_the_gateway_of_its_root(tmp_path):
    rules = [{"match": [{"uri": {"prefix": f"/{name}"}}], "delegate": {"name": name}} for name in "ab"]
    root = istio("VirtualService", "root", hosts=["shop.example"], gateways=["public"], http=rules)
    made = init_on(tmp_path, [root, *(istio("VirtualService", name, http=[to(name)]) for name in "ab")])
    assert made.calls == set()
    assert [each.path for each in made.target.load.requests] == ["/a", "/b"]
