import json
import re
import subprocess

import pytest
from click.testing import CliRunner

from chaos.analysis.explain import Row
from chaos.cli import main
from chaos.cli.commands.explain import table
from chaos.envoy.binary import envoy_path
from tests.analysis.lint.manifests import one_key_a_line, rules, subsets, to
from tests.drilling import destination_rule, virtual_service, write_experiment

SERVICES = {"web": {"calls": ["api"]}, "api": {"replicas": 3}}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def explain(*arguments):
    return CliRunner().invoke(main, ["explain", *arguments], catch_exceptions=False)


def hops(folder, *policies, services=SERVICES):
    """By title, the rows as lists of their columns."""
    experiment = write_experiment(folder, services=services, policies=policies)
    (folder / "istio.yaml").write_text(one_key_a_line(*policies))
    output = explain(experiment).stdout
    blocks = [block.splitlines() for block in output.split("\n\n")]
    return {title: [re.split(r"\s{2,}", row.strip()) for row in rows] for title, *rows in blocks}


def test_with_no_policy_every_value_is_an_istio_default(folder):
    rows = hops(folder)["web -> api:80"]
    for expected in (
        ["timeout", "none"],
        ["tries", "3 (2 retries)"],
        ["pool", "no limits"],
        ["ejection", "off"],
    ):
        assert [*expected, "Istio default"] in rows


def test_a_written_value_names_its_line(folder):
    policies = (
        virtual_service("api", timeout="2s"),
        destination_rule("api", outlierDetection={"maxEjectionPercent": 33}),
    )
    rows = hops(folder, *policies)["web -> api:80"]
    lines = [line.strip() for line in (folder / "istio.yaml").read_text().splitlines()]
    assert ["timeout", "2s", f"istio.yaml:{lines.index('timeout: 2s') + 1}"] in rows
    assert ["at most 33%: none of 3 pods", f"istio.yaml:{lines.index('maxEjectionPercent: 33') + 1}"] in rows


def test_a_subsets_pool_differs_from_the_servers(folder):
    pool = lambda limit: {"connectionPool": {"http": {"http2MaxRequests": limit}}}  # noqa: E731
    split = virtual_service("api", route=[to("api", 3, subset="v1"), to("api", 1, subset="v2")])
    services = SERVICES | {"api": {"versions": {"v1": 1}}}
    rows = [
        row[:2]
        for row in hops(folder, split, subsets("api", pool(9), v1=pool(4)), services=services)[
            "web -> api:80"
        ]
    ]
    assert ["to", "75% api:80 subset v1"] in rows
    assert ["to", "25% api.default.svc.cluster.local:80 subset v2: not in the target, so 503"] in rows
    assert ["pool", "http2MaxRequests 4"] in rows
    assert ["server", "http2MaxRequests 9"] in rows


def test_versions_of_a_caller_are_listed_apart_where_their_policy_differs(folder):
    services = SERVICES | {"web": {"calls": ["api"], "versions": {"v1": 1, "v2": 1}}}
    policy = rules("api", {"match": [{"sourceLabels": {"version": "v2"}}], "timeout": "1s"}, {})
    assert list(hops(folder, policy, services=services)) == [
        "edge -> web:80",
        "web (v1) -> api:80",
        "web (v2) -> api:80",
    ]


def test_the_applications_own_timeout_and_retries_are_shown(folder):
    services = SERVICES | {"web": {"calls": [{"service": "api", "timeout": "3s", "retries": 1}]}}
    rows = hops(folder, services=services)["web -> api:80"]
    assert ["call", "GET /: web itself makes 2 tries of up to 3s"] in [row[:2] for row in rows]


def test_requests_that_no_rule_matches_are_said_to_get_404(folder):
    rows = hops(folder, rules("api", {"match": [{"uri": {"prefix": "/v1"}}]}))["web -> api:80"]
    assert ["route", "every other request gets 404"] in rows


def test_a_terminal_of_80_columns_is_not_overrun():
    rows = [Row("retry on", "connect-failure, " * 6, "deploy/istio/catalog.yaml:112")]
    assert max(len(re.sub(r"\x1b\[\d+m", "", line)) for line in table([("a -> b", rows)], 80)) <= 80


def test_envoy_prints_a_config_for_the_edge_and_each_pod(folder):
    configs = json.loads(explain(write_experiment(folder, services=SERVICES), "--envoy").stdout)
    assert list(configs) == ["edge", "web-1", "api-1", "api-2", "api-3"]
    [group] = configs["web-1"]["resources"]["outbound|80||api.default.svc.cluster.local"]["endpoints"]
    assert len(group["lb_endpoints"]) == 3


@pytest.mark.slow
def test_envoy_accepts_the_bootstrap_of_a_pod(folder):
    (folder / "envoy.json").write_text(explain("shop", "--envoy", "--pod", "catalog-1").stdout)
    subprocess.run([envoy_path(), "--mode", "validate", "-c", "envoy.json"], check=True, capture_output=True)


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["shpo"], 'Did you mean "shop"?'),
        (["istio.yaml"], "meshdrill init istio.yaml"),
        (["shop", "--envoy", "--pod", "catalog1"], 'Did you mean "catalog-1"?'),
    ],
)
def test_bad_input_says_what_to_do(folder, arguments, advice):
    write_experiment(folder, policies=[virtual_service("api")])
    ran = explain(*arguments)
    assert (ran.exit_code, advice in ran.stderr) == (2, True)
