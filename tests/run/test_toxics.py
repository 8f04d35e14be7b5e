import os
import re

import pytest

from tests.drilling import destination_rule, drill, measuring, meshdrill, write_experiment

pytestmark = pytest.mark.slow

DURING = {"during": {"from": "0.8s", "to": "1.2s"}}
on_toxiproxy = pytest.mark.needs("toxiproxy")


def toxic(name, stream="downstream", service="api", **attributes):
    return {
        "type": "toxic",
        "at": "0.5s",
        "duration": "1.2s",
        "service": service,
        "toxic": name,
        "stream": stream,
        "attributes": attributes,
    }


def test_without_the_server_it_exits_2_with_the_install_commands(tmp_path):
    name = write_experiment(tmp_path, faults=[toxic("timeout")])
    env = os.environ | {"PATH": "/nowhere", "MESHDRILL_TOXIPROXY": ""}
    assert "brew install toxiproxy" in meshdrill(tmp_path, "run", name, env=env).exited(2).output
    assert not (tmp_path / "reports").exists()


@on_toxiproxy
@pytest.mark.parametrize("runtime", ["local", pytest.param("docker", marks=pytest.mark.needs("docker"))])
def test_a_200ms_toxic_shows_as_200ms_at_the_user_and_its_dose_is_measured(tmp_path, runtime):
    ran = drill(
        tmp_path,
        *("--runtime", runtime),
        services={"api": {"latency": "50ms"}},
        faults=[toxic("latency", latency=200)],
        expect=measuring({"signal": "latency_p50", "during": "baseline"}, {"signal": "latency_p50"} | DURING),
    )
    before, during = ran.values
    assert during - before == pytest.approx(0.2, abs=0.015)
    assert float(re.search(r"adding (\d+)ms as measured", ran.output)[1]) == pytest.approx(200, abs=10)


@on_toxiproxy
@pytest.mark.parametrize("runtime", ["local", pytest.param("docker", marks=pytest.mark.needs("docker"))])
@pytest.mark.parametrize("stream", ["downstream", "upstream"])
def test_each_toxic_has_its_effect_in_either_direction_and_is_undone(tmp_path, runtime, stream):
    toxics = {
        "latency": {"latency": 150, "jitter": 50},
        "bandwidth": {"rate": 1},
        "slicer": {"average_size": 40, "size_variation": 5, "delay": 30_000},
        "timeout": {"timeout": 50},
        "reset_peer": {},
        "limit_data": {"bytes": 10},
        "slow_close": {"delay": 50},
    }
    names = {name: name.replace("_", "-") for name in toxics}
    times = {"at": "1s", "duration": "3s"}
    inside, after = {"during": {"from": "1.8s", "to": "3.4s"}}, {"signal": "failures", "during": "recovery"}
    ran = drill(
        tmp_path,
        *("--runtime", runtime),
        duration="5s",
        services={"web": {"routes": {f"/{name}": {"calls": [name]} for name in names.values()}}}
        | {name: {} for name in names.values()},
        policies=[destination_rule("slow-close", connectionPool={"http": {"maxRequestsPerConnection": 1}})],
        load={"rate": "70/s", "requests": [{"name": name, "path": f"/{name}"} for name in names.values()]},
        faults=[
            toxic(name, stream, names[name], **attributes) | times for name, attributes in toxics.items()
        ],
        expect=measuring(
            *(
                {"signal": signal, "request": name} | inside
                for signal in ("availability", "latency_p50")
                for name in names.values()
            ),
            after,
        ),
    )
    assert ran.values[:7] == [1, 1, 1, 0, 0, 0, 1]
    # A message here is 100 to 500 bytes: at 1 KB/s that is 0.1 s or more, and in slices of 40 it is 2 pauses or more.
    assert [found > least for found, least in zip(ran.values[7:10], (0.1, 0.1, 0.06), strict=True)] == [
        True
    ] * 3
    assert ran.values[-1] == 0


@on_toxiproxy
def test_a_dead_pod_behind_toxiproxy_still_refuses_connections(tmp_path):
    faults = [
        toxic("latency", latency=5) | {"at": "0s", "duration": "0.4s"},
        {"type": "outage", "at": "0.5s", "duration": "1s", "service": "api"},
    ]
    expect = measuring(
        {"signal": "responses", "flag": "UF"} | DURING,
        {"signal": "responses", "flag": "UC"} | DURING,
        {"signal": "failures", "during": "recovery"},
    )
    refused, closed, after = drill(tmp_path, duration="2.5s", faults=faults, expect=expect).values
    assert (refused > 10, closed, after) == (True, 0, 0)


@on_toxiproxy
def test_a_partition_that_no_traffic_crosses_is_inconclusive(tmp_path):
    ran = drill(
        tmp_path,
        services={"web": {"replicas": 2, "calls": ["api"]}, "api": {"replicas": 2}},
        target={"zones": ["a", "b"]},
        # Outlier detection keeps calls in the caller's zone.
        policies=[destination_rule("api", outlierDetection={})],
        faults=[{"type": "partition", "at": "0.5s", "duration": "1s", "between": ["a", "b"]}],
    )
    assert "affected no traffic" in ran.exited(3).output


@on_toxiproxy
def test_a_bandwidth_limit_that_slows_nothing_is_no_dose(tmp_path):
    assert (
        "Make the toxic stronger"
        in drill(tmp_path, faults=[toxic("bandwidth", rate=100_000)]).exited(3).output
    )


@on_toxiproxy
def test_a_toxics_dose_counts_the_tries_of_a_caller_that_was_added(tmp_path):
    ran = drill(
        tmp_path,
        services={"web": {"calls": ["api"]}, "api": {}},
        target={"entry": "web"},
        duration="3.5s",
        load={"rate": "50/s"},
        actions=[{"type": "scale", "at": "0.1s", "service": "web", "replicas": 2}],
        faults=[toxic("latency", latency=20) | {"at": "2s", "duration": "1s", "from_zone": "local"}],
    ).exited(0)
    assert int(re.search(r"hit (\d+) of", ran.output)[1]) == pytest.approx(50, abs=6)
