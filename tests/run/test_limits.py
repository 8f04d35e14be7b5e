import json
import re
import subprocess
from itertools import islice

import pytest
import requests

from chaos.envoy.binary import envoy_path
from chaos.plan.planner import plan_drills
from chaos.plan.requirements import RunEnvironment
from chaos.runtime.layout import Layout
from chaos.runtime.process.file_limit import raise_file_limit
from chaos.runtime.process.ports import Ports
from chaos.spec.errors import InputError
from tests.drilling import Running, destination_rule, drill, measuring, virtual_service, write_experiment
from tests.init.test_corpus import sidecars
from tests.outside import LOOPBACK


@pytest.mark.slow
def test_a_service_calls_twenty_others_with_the_longest_names(tmp_path):
    callees = {f"{n:02}{'a' * 61}": {} for n in range(17)} | {
        "long": {"host": ".".join(["a" * 63] * 3 + ["b" * 61])},
        "outside": {"host": "api.example.com"},
        "beneath": {"host": "api.example.com.internal"},
    }
    with Ports() as ports, requests.Session() as session:
        session.trust_env, port = False, ports.take()
        name = write_experiment(
            tmp_path,
            services={"web": {"calls": [{"parallel": list(callees)}]}, **callees},
            target={"namespace": "n" * 63, "metrics_port": port},
            duration="3s",
            load={"rate": "2/s"},
            expect=measuring("failures", *({"signal": "responses", "service": each} for each in callees)),
        )
        with Running(tmp_path, "run", name) as running:
            running.wait_for("failed")
            page = session.get(f"http://{LOOPBACK}:{port}/metrics", timeout=30).text
            assert running.finish().values == [0] + [6] * 20
    labelled = re.findall(
        r'envoy_cluster_upstream_rq_total\{pod="web-1",cluster_name="outbound\|80\|\|(.*?)"', page
    )
    assert set(labelled) == {
        each.get("host", f"{name}.{'n' * 63}.svc.cluster.local") for name, each in callees.items()
    }


def with_subsets(count):
    names = [f"{n}".rjust(63, "s") for n in range(count)]
    rule = destination_rule("api")
    rule["spec"] = {"host": "api", "subsets": [{"name": name, "labels": {"app": "api"}} for name in names]}
    split = [{"destination": {"host": "api", "subset": name}, "weight": 1} for name in names]
    return [rule, virtual_service("api", route=split)]


def with_routes(count):
    return [virtual_service("api", match=[{"uri": {"prefix": f"/{n}/"}} for n in range(count)])]


@pytest.mark.slow
def test_a_sidecar_starts_with_the_most_clusters_and_routes(tmp_path):
    rule, split = with_subsets(1000)
    (many,) = with_routes(9_999)
    many["spec"]["http"][0]["route"] = split["spec"]["http"][0]["route"][:1]
    many["spec"]["http"] += split["spec"]["http"]
    expect = measuring("failures", {"signal": "responses", "service": "api", "status": "200"})
    ran = drill(tmp_path, policies=[rule, many], duration="1s", load={"rate": "10/s"}, expect=expect)
    assert ran.values == [0, 10]


@pytest.mark.slow
def test_a_target_of_2000_pods_gets_its_ports_and_envoy_accepts_its_largest_sidecar(tmp_path):
    callees = {f"s{n}": {} for n in range(999)} | {"big": {"replicas": 1000}}
    path = tmp_path / write_experiment(tmp_path, services={"web": {"calls": list(callees)}, **callees})
    (drill,) = plan_drills([str(path)], (), RunEnvironment("local", [], discover=None))
    plan = drill.plan
    raise_file_limit()
    with Ports() as ports:
        layout = Layout.on_loopback(plan.manifest.target, ports.take)
    assert len({pod.admin for pod in layout.ports.values()}) == 2000 + 1
    config = next(islice(sidecars(plan, tmp_path), 1, None))
    outbound = [each for each in config["static_resources"]["clusters"] if "outbound" in each["name"]]
    sizes = [len(each["load_assignment"]["endpoints"][0]["lb_endpoints"]) for each in outbound]
    assert sorted(sizes) == [1] * 999 + [1000]
    (tmp_path / "envoy.json").write_text(json.dumps(config))
    subprocess.run(
        [envoy_path(), "--mode", "validate", "-l", "warn", "-c", tmp_path / "envoy.json"], check=True
    )


@pytest.mark.parametrize(
    ("keys", "runtime", "said"),
    [
        (lambda: {"policies": with_subsets(1001)}, "local", "1,001 clusters"),
        (lambda: {"policies": with_routes(10_001)}, "local", "10,001 routes"),
        (lambda: {"services": {f"s{n}": {"replicas": 1000} for n in range(1000)}}, "local", "have 1,000,000"),
        (lambda: {"services": {"api": {"host": "a." * 126 + "bc"}}}, "local", "253 characters"),
        (lambda: {"services": {"a" * 61: {"replicas": 10}}}, "docker", "at most 60 characters"),
    ],
    ids=["clusters", "routes", "pods", "host", "container name"],
)
def test_a_run_past_a_limit_is_refused_at_its_line(tmp_path, keys, runtime, said):
    path = tmp_path / write_experiment(tmp_path, **keys())
    with pytest.raises(InputError, match=rf"drill.yaml:\d+: .*{said}"):
        plan_drills([str(path)], (), RunEnvironment(runtime, [], discover=None))
