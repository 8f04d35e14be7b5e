"""Signals that come from Prometheus or from the sidecars of an attached system."""

import pytest

from chaos.judge.signals.metrics import query_key
from chaos.judge.window import window
from chaos.spec.attach import Attach, Prometheus
from tests.recordings import HOP, TARGET, RecordingBuilder

BURST = {"value": 0, "least": 0, "most": 50}


@pytest.mark.parametrize(
    ("measured", "bounds", "status"),
    [
        (BURST, {"at_most": 10}, "no_data"),
        (BURST, {"at_least": 1}, "no_data"),
        (BURST, {"at_least": 10, "at_most": 20}, "no_data"),
        (BURST, {"at_least": 0, "at_most": 50}, "pass"),
        (BURST, {"at_least": 51}, "fail"),
        ({"value": 0}, {"at_most": 0}, "pass"),
    ],
)
def test_a_query_has_a_verdict_only_if_all_its_possible_values_agree(measured, bounds, status):
    builder = RecordingBuilder()
    builder.manifest["target"] = TARGET.model_copy(update={"prometheus": Prometheus(url="http://localhost")})
    builder.event(
        10, "queried", source=query_key("q", window(builder.recording({}), "run")), measured=measured
    )
    assert builder.check("promql", query="q", **bounds).status == status


@pytest.mark.parametrize(("tries_elsewhere", "status"), [(0, "pass"), (5, "no_data")])
def test_services_of_one_name_in_two_namespaces_are_not_added_up(tries_elsewhere, status):
    builder = RecordingBuilder()
    builder.manifest["target"] = TARGET.model_copy(update={"attach": Attach(url="http://localhost")})
    for subset, namespace, tries in (("v1", "shop", 9), ("v2", "shop", 9), ("", "other", tries_elsewhere)):
        hop = HOP | {"cluster": f"outbound|80|{subset}|api.{namespace}.svc.cluster.local;"}
        builder.count("upstream_rq_total", {10: tries}, **hop).count("upstream_rq_retry", {10: tries}, **hop)
    assert builder.check("retries", service="api", at_least=1).status == status
