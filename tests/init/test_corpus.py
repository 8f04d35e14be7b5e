"""Public manifests, which are kept beside the checkout and not in it."""

import itertools
import json
import subprocess
from pathlib import Path

import pytest

from chaos.envoy.binary import envoy_path
from chaos.runtime.layout import Layout
from chaos.runtime.mesh.config import MeshConfig
from chaos.spec import yaml12
from tests.drilling import measuring, meshdrill
from tests.init.manifests import init

CORPUS = Path(__file__).parents[3] / "shared" / "istio-corpus"
REFUSED = {
    "HELM-TEMPLATE--istio-on-eks--templates-productapp-virtualservice.yaml": "unrendered Helm template",
    "HELM-TEMPLATE--kubeflow--destinationrule.yaml": "unrendered Helm template",
    "kubeflow--jupyter-virtual-service.yaml": "$(JWA_NAMESPACE) is a placeholder",
    "kubeflow--multi-user-virtual-service.yaml": "$(kfp-namespace) is a placeholder",
    "istio--tcp-echo-all-v1.yaml": "only TCP or TLS routes",
}

pytestmark = [
    pytest.mark.slow,
    pytest.mark.corpus,
    pytest.mark.skipif(not CORPUS.is_dir(), reason=f"there are no public manifests in {CORPUS}"),
]


def sidecars(plan, folder):
    """Each proxy's config, with what the registry would send written into it: validation fetches nothing."""
    target = plan.manifest.target
    mesh_config = MeshConfig(
        target, plan.policy, Layout.on_loopback(target, itertools.count(20000).__next__), 1
    )
    for part in (part for part in mesh_config.parts if part.role == "sidecar"):
        config = json.loads(json.dumps(mesh_config.part_config(part, str(folder))))
        sent = {
            name: {key: each for key, each in resource.items() if key != "@type"}
            for name, resource in mesh_config.resources(part).items()
        }
        del config["dynamic_resources"]
        config["static_resources"]["clusters"] += sent.pop("clusters")["clusters"]
        for cluster in config["static_resources"]["clusters"]:
            cluster.pop("@type", None)
            if cluster.pop("eds_cluster_config", None):
                cluster |= {"type": "STATIC", "load_assignment": sent.pop(cluster["name"])}
        for listener in config["static_resources"]["listeners"]:
            manager = listener["filter_chains"][0]["filters"][0]["typed_config"]
            if subscription := manager.pop("rds", None):
                manager["route_config"] = sent.pop(subscription["route_config_name"])
        assert not sent
        yield config


def merged(configs):
    """One config with every distinct listener and cluster, since starting Envoy is what takes the time."""
    together = {}
    for kind in ("listeners", "clusters"):
        found = (each for config in configs for each in config["static_resources"][kind])
        together[kind] = [json.loads(text) for text in dict.fromkeys(map(json.dumps, found))]
        for number, each in enumerate(together[kind]):
            each["name"] += f"-{number}"
    for number, listener in enumerate(together["listeners"]):
        listener["address"]["socket_address"]["port_value"] = 20000 + number
    return configs[0] | {"static_resources": together}


def test_envoy_accepts_every_config_from_every_file_that_init_takes(tmp_path):
    configs = []
    for path in sorted(path for path in CORPUS.glob("*.y*ml") if path.name not in REFUSED):
        for name, plan in init(tmp_path / path.stem, path).plans.items():
            # The other experiments differ only in load and faults.
            configs += sidecars(plan, tmp_path) if name.startswith("all-routes") else []
    assert configs
    (tmp_path / "envoy.json").write_text(json.dumps(merged(configs)))
    command = [envoy_path(), "--mode", "validate", "--log-level", "warn", "-c", tmp_path / "envoy.json"]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert ran.returncode == 0, ran.stderr[-3000:]


@pytest.mark.parametrize(("name", "cause"), REFUSED.items())
def test_the_other_files_are_refused_with_their_cause(tmp_path, name, cause):
    made = init(tmp_path / "drills", CORPUS / name)
    assert (made.code, made.out.exists()) == (2, False)
    assert name in made.output
    assert cause in made.output


JASON = {"name": "jason", "path": "/productpage", "headers": {"end-user": "jason"}}
OTHERS = {"name": "others", "path": "/productpage"}


def bookinfo(folder, routes, load, duration, *checks):
    files = ["bookinfo-gateway", "destination-rule-all", "virtual-service-all-v1"]
    files += [f"virtual-service-{each}" for each in routes]
    experiment = {
        "target": "bookinfo",
        "policies": [str(CORPUS / f"istio--{each}.yaml") for each in files],
        "duration": duration,
        "load": {"timeout": "10s"} | load,
        "expect": measuring(*checks),
    }
    (folder / "drill.yaml").write_text(yaml12.dump(experiment))
    return meshdrill(folder, "run", "drill.yaml")


def share_of(version):
    return {"signal": "traffic_share", "service": "reviews", "version": version}


def test_weights_of_90_and_10_give_that_split(tmp_path):
    load = {"rate": "150/s", "requests": [OTHERS]}
    ran = bookinfo(tmp_path, ["reviews-90-10"], load, "6s", *map(share_of, ("v1", "v2", "v3")), "failures")
    # Five standard deviations of a share of 900 draws: 5 x sqrt(0.9 x 0.1 / 900).
    assert ran.values == [pytest.approx(0.9, abs=0.05), pytest.approx(0.1, abs=0.05), 0, 0]
    assert not any("default/bookinfo " in each["text"] for each in ran.result["coverage"]["unexercised"])


def test_jason_reaches_v2_and_nobody_else_does(tmp_path):
    checks = [{"signal": "requests", "request": "jason"}, "requests", share_of("v2"), "failures"]
    ran = bookinfo(
        tmp_path, ["reviews-test-v2"], {"rate": "50/s", "requests": [JASON, OTHERS]}, "1s", *checks
    )
    jason, everyone, share, failures = ran.values
    assert 0 < jason < everyone
    assert (share, failures) == (pytest.approx(jason / everyone), 0)


def test_a_7s_delay_at_ratings_degrades_jasons_page_after_two_tries_of_3s_and_nobody_elses(tmp_path):
    signals = ("degraded", "failures", "latency_p50", "latency_max")
    checks = [{"signal": signal, "request": who} for who in ("jason", "others") for signal in signals]
    load = {"rate": "30/s", "requests": [JASON, OTHERS]}
    values = bookinfo(tmp_path, ["reviews-test-v2", "ratings-test-delay"], load, "1s", *checks).values
    assert values[:2] == [1, 0]
    assert 5.99 < values[2] <= values[3] < 7
    assert values[4:6] == [0, 0]
    assert values[7] < 3
