import re

import pytest
import requests

from chaos.mesh.ports import Ports
from tests.drilling import Running, measuring, write_experiment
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
