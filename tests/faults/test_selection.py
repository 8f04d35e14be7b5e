from dataclasses import replace

import pytest

from chaos.faults.catalogue import pods_under
from chaos.faults.crash import Crash
from chaos.spec.errors import Refused
from tests.recordings import TARGET, RecordingBuilder


def picked(**selector):
    return [
        pod.name for pod in Crash.model_validate({"type": "crash", "at": "0s", **selector}).select(TARGET)
    ]


@pytest.mark.parametrize(
    ("selector", "pods"),
    [
        ({"service": "api"}, ["api-1", "api-2", "api-3", "api-4"]),
        ({"service": "api", "pods": 1}, ["api-1"]),
        ({"service": "api", "pods": "30%"}, ["api-1", "api-2"]),
        ({"service": "api", "zone": "b"}, ["api-2", "api-4"]),
        ({"version": "v2"}, ["api-4"]),
        ({"zone": "b"}, ["web-2", "api-2", "api-4"]),
        ({"zone": "a", "pods": 3}, ["web-1", "api-1", "idle-1"]),
    ],
)
def test_a_fault_picks_the_pods_that_match_all_its_keys(selector, pods):
    assert picked(**selector) == pods


@pytest.mark.parametrize(
    "selector",
    [{}, {"service": "idle", "zone": "b"}, {"version": "v3"}, {"zone": "c"}, {"service": "web", "pods": 3}],
)
def test_a_selector_that_cannot_be_met_is_refused(selector):
    with pytest.raises(Refused):
        picked(**selector)


@pytest.mark.parametrize(("count", "holds"), [(None, True), (4, False)])
def test_a_recording_knows_that_a_pod_added_to_a_frozen_service_was_frozen_too(count, holds):
    builder = RecordingBuilder().fault(2, 5, type="outage", mode="hang", pods=count)
    builder.manifest["added_pods"] = [replace(TARGET.pods[2], name="api-5")]
    builder.count("stalled_seconds", {5.2: 2}, source="api-5")
    pods = pods_under(builder.recording({}).manifest, 0)
    [rig] = (each for each in builder.judged().validity if each.about == "rig")
    assert ("api-5" in pods, rig.holds) == (holds, holds)
