import json
import re

import pytest

from chaos.envoy.access_logs import EjectionRecord, read_ejection_log
from chaos.envoy.stats import StatNames, labels_of, membership_versions, read_server_info, stats_filter
from chaos.recording import series

CLUSTER = "outbound|80||api.default.svc.cluster.local"
NAMES = StatNames(service="web", clusters={CLUSTER: "api"}, pods={"10.0.0.1:80": "api-1"})
OF_A_CLUSTER = [
    *series.TRIES,
    *series.OVERFLOWS,
    *series.TIMEOUTS,
    series.RETRIES,
    series.RETRY_OVERFLOWS,
    series.CONNECTION_BYTES,
    series.LISTED_PODS,
    series.LIST_UPDATES,
    series.FAILED_LIST_UPDATES,
    series.EJECTED_PODS,
    series.EJECTIONS,
    series.SUCCESS_RATE_EJECTIONS,
    series.REFUSED_EJECTIONS,
    series.DETECTED_5XX_STREAKS,
]
OF_A_POD = [
    *series.POD_TRIES,
    series.POD_SUCCESSES,
    series.POD_ACTIVE_REQUESTS,
    series.POD_ERRORS,
    series.POD_CONNECTIONS,
    series.POD_OPEN_CONNECTIONS,
]


@pytest.mark.parametrize("name", OF_A_CLUSTER + OF_A_POD)
def test_every_stat_that_is_read_back_is_sampled_and_recorded_under_its_name(name):
    pod = "api-1" if name in OF_A_POD else None
    stat = f"cluster.{CLUSTER}.endpoint.10.0.0.1_80.{name}" if pod else f"cluster.{CLUSTER}.{name}"
    assert re.search(stats_filter([], connections=True), stat)
    labels = labels_of(NAMES, stat, is_gauge=False)
    assert (labels["name"], labels["service"], labels.get("pod")) == (name, "api", pod)


def test_an_outlier_that_was_only_detected_is_not_an_ejection():
    host = {"cluster_name": CLUSTER, "upstream_url": "10.0.0.1:80", "timestamp": "1970-01-01T00:00:02.500Z"}
    logged = [("EJECT", False), ("EJECT", True), ("UNEJECT", False)]
    lines = [
        json.dumps(host | {"action": action, "enforced": enforced}).encode() for action, enforced in logged
    ]
    assert read_ejection_log(lines) == [
        EjectionRecord(2.5, CLUSTER, "10.0.0.1:80", each) for each in (True, False)
    ]


def test_server_info_gives_the_release_and_the_uptime():
    assert read_server_info('{"version": "abc/1.38.2/Clean", "uptime_current_epoch": "7s"}') == (38, 7)


@pytest.mark.parametrize("answer", ["", "[]", "{}", '{"uptime_current_epoch": 7}'])
def test_server_info_without_an_uptime_is_refused(answer):
    with pytest.raises(ValueError, match=r"."):
        read_server_info(answer)


def test_a_cluster_that_came_back_with_the_same_count_of_changes_has_another_version():
    changes = f"cluster.{CLUSTER};.membership_change: 1\n"
    before, after = (membership_versions(f"{changes}cluster_manager.cluster_removed: {n}") for n in (0, 1))
    assert before[CLUSTER] != after[CLUSTER]
    assert membership_versions(changes) == {}
