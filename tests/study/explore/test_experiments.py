import pytest

from chaos.plan.planner import make_plan
from chaos.recording.result import Run
from chaos.spec.errors import InputError
from chaos.spec.load import Load
from chaos.study.explore.cells import Cell, chosen_cells, every_cell
from chaos.study.explore.diagnosis import diagnose
from chaos.study.explore.experiments import CellExperiment, ExperimentBuilder
from chaos.study.explore.folder import ExplorationFolder
from chaos.study.explore.target import read_explored_target
from tests.drilling import destination_rule, virtual_service
from tests.recordings import HOP, RecordingBuilder
from tests.report.saving import save
from tests.study.explore.exploring import CHAIN, derived, traffic_of, write_target


def fault_of(found):
    return found.experiment["faults"][0]


def checks_of(found):
    return {check.get("request", check["signal"]): check for check in found.experiment["expect"]}


def ejecting(service, **settings):
    return destination_rule(service, outlierDetection={"maxEjectionPercent": 50, **settings})


@pytest.mark.parametrize("name", ["shop", "bookinfo"])
def test_every_cell_of_a_bundled_target_is_an_experiment_that_run_accepts(name, tmp_path):
    traffic = traffic_of(name)
    target, folder = traffic.explored.target, ExplorationFolder(tmp_path, traffic.explored)
    cells = every_cell(target)
    assert len(cells) == 5 * 4 + {"shop": 2, "bookinfo": 0}[name] + 1
    for cell in cells:
        path = folder.write_experiment("cells", cell, ExperimentBuilder(traffic).build(cell).experiment)
        manifest = make_plan(path).manifest
        assert (manifest.name, len(manifest.faults)) == (cell.name, cell.fault != "spike")
        assert f"target: {name}\n" in path.read_text()


@pytest.mark.parametrize(
    ("rule", "delay"),
    [
        ({"timeout": "500ms"}, "600ms"),
        ({"timeout": "2s", "retries": {"attempts": 1, "perTryTimeout": "250ms"}}, "300ms"),
        # With no timeout, or one that no user waits for, the SLO's second is the limit.
        ({}, "1.2s"),
        ({"timeout": "60s"}, "1.2s"),
    ],
)
def test_a_slow_pod_is_a_fifth_slower_than_its_callers_wait(rule, delay, tmp_path):
    assert (
        fault_of(derived(write_target(tmp_path, virtual_service("db", **rule)), "slow-pod", "db"))["latency"]
        == delay
    )


def test_a_bad_pod_lasts_until_each_caller_has_seen_its_streak_and_is_judged_after_that(tmp_path):
    found = derived(write_target(tmp_path, ejecting("db", consecutive5xxErrors=25)), "bad-pod", "db")
    # Each of 2 callers sends each of 4 pods 12.5 tries a second: 2 s for 25, and three times that allowed.
    assert checks_of(found)["burn_rate"]["during"] == {"from": "7s", "to": "9s"}
    assert (fault_of(found)["at"], fault_of(found)["duration"]) == ("1s", "8s")
    assert checks_of(found)["ejections"]["at_least"] == 1


@pytest.mark.parametrize(
    ("latency", "reloads", "patience"), [({"latency": "1s"}, 0, 1), ({}, 0, 5), ({}, 1, 10)]
)
def test_no_request_that_is_judged_can_wait_a_hang_out(latency, reloads, patience, tmp_path):
    load, slo = {"rate": "100/s", "retries": reloads}, {"availability": "99%"} | latency
    found = derived(write_target(tmp_path, load=load, slo=slo), "hang", "db")
    thawed = sum(int(fault_of(found)[key][:-1]) for key in ("at", "duration"))
    assert checks_of(found)["burn_rate"]["during"]["to"] == f"{thawed - patience}s"


def test_an_ejection_is_not_asked_of_a_policy_that_declares_none(tmp_path):
    assert "ejections" not in checks_of(derived(write_target(tmp_path), "bad-pod", "db"))


def test_a_fault_outlasts_an_ejection_that_could_end_within_it(tmp_path):
    target = write_target(tmp_path, ejecting("db", baseEjectionTime="3s", interval="2s"))
    # Out after 2 s of grace, back within 3 + 2 s, and 2 s more to fail again.
    assert fault_of(derived(target, "crash", "db"))["duration"] == "9s"


@pytest.mark.parametrize(("availability", "needed"), [("99%", 100), ("99.9%", 1000), ("99.99%", 10_000)])
def test_the_judged_window_holds_enough_requests_to_show_the_slo(availability, needed, tmp_path):
    found = derived(write_target(tmp_path, slo={"availability": availability}), "crash", "db")
    start, end = (int(each.removesuffix("s")) for each in checks_of(found)["burn_rate"]["during"].values())
    assert needed < 100 * (end - start) <= 2 * needed


def test_an_slo_that_the_load_would_take_too_long_to_show_is_refused_with_its_line(tmp_path):
    with pytest.raises(InputError, match=r"target.yaml:\d+: an SLO of 99.999% takes 100,000 requests"):
        derived(write_target(tmp_path, slo={"availability": "99.999%"}), "crash", "db")


def test_the_only_pod_of_a_service_is_lost_to_requests_unless_they_can_do_without(tmp_path):
    services = {"web": {"replicas": 2, "calls": ["db", {"service": "ads", "optional": True}]}}
    target = write_target(tmp_path, services=services | {"db": {}, "ads": {"calls": ["bids"]}, "bids": {}})
    lost = {name: list(derived(target, "crash", name).lost) for name in ("web", "db", "ads", "bids")}
    assert lost == {"web": [], "db": ["db"], "ads": [], "bids": []}
    assert "burn_rate" in checks_of(derived(target, "error-burst", "bids"))
    assert "burn_rate" not in checks_of(derived(target, "error-burst", "db"))


def test_the_pod_that_is_broken_is_one_that_the_routes_lead_to(tmp_path):
    route, subsets = virtual_service("db"), destination_rule("db")
    route["spec"]["http"][0]["route"][0]["destination"]["subset"] = "new"
    subsets["spec"] = {"host": "db", "subsets": [{"name": "new", "labels": {"version": "v2"}}]}
    target = write_target(tmp_path, route, subsets, services=CHAIN | {"db": {"versions": {"v1": 3, "v2": 1}}})
    found = derived(target, "hang", "db")
    assert (fault_of(found)["version"], found.lost) == ("v2", ["db"])


def test_an_error_burst_must_spare_the_requests_that_do_not_use_the_service():
    assert checks_of(derived("shop", "error-burst", "checkout")).keys() >= {"browse", "amplification"}
    assert not {"browse", "buy"} & checks_of(derived("shop", "error-burst", "inventory")).keys()


def test_a_zone_outage_knows_which_services_it_takes_whole(tmp_path):
    target = write_target(tmp_path, services=CHAIN | {"db": {}}, zones=["eu/a", "eu/b", "empty"])
    assert [list(derived(target, "zone-outage", zone).lost) for zone in ("eu/a", "eu/b")] == [["db"], []]
    zones = [
        cell.name for cell in every_cell(read_explored_target(target).target) if cell.fault == "zone-outage"
    ]
    assert zones == ["zone-outage-eu+a", "zone-outage-eu+b"]


def test_a_service_that_gets_no_requests_or_too_few_is_not_tried(tmp_path):
    services = {"web": {"routes": {"/rare": {"calls": ["rare"]}}}, "rare": {}, "idle": {}}
    load = {"rate": "10/s", "requests": [{"weight": 999}, {"path": "/rare"}]}
    target = write_target(tmp_path, services=services, load=load)
    with pytest.raises(InputError, match="No request of the load reaches idle"):
        derived(target, "crash", "idle")
    for fault in ("crash", "error-burst"):
        with pytest.raises(InputError, match=r"rare gets only 0\.01/s"):
            derived(target, fault, "rare")


def test_code_of_your_own_is_slowed_from_outside_and_given_time_to_restart(tmp_path):
    own = write_target(tmp_path, services=CHAIN | {"db": {"replicas": 4, "command": "serve"}})
    assert fault_of(derived(own, "slow-pod", "db"))["type"] == "latency"
    slow, quick = (int(derived(own, "crash", each).experiment["duration"][:-1]) for each in ("db", "web"))
    assert slow >= quick + 10


def test_a_spike_doubles_the_peak_of_a_staged_load(tmp_path):
    stages = [{"duration": "5s", "to": "80/s"}, {"duration": "5s", "rate": "20/s"}]
    load = derived(write_target(tmp_path, load={"stages": stages}), "spike").experiment["load"]
    assert [stage["rate"] for stage in load["stages"]] == ["80/s", "160/s", "80/s"]


def test_a_target_with_no_load_or_slo_gets_ones_that_are_said_to_be_assumed(tmp_path):
    target = write_target(tmp_path, services={"web": {"routes": {"/a": {}}}}, load=None, slo=None)
    explored = read_explored_target(target, ["slo.latency=200ms"])
    assert (explored.load.rate, [each.path for each in explored.load.requests]) == (50, ["/", "/a"])
    assert (explored.slo.availability, explored.slo.latency) == (0.99, 0.2)
    assert [text.split(".")[0] for text in explored.assumed] == [
        "The target has no `load`",
        "The target has no `slo`",
    ]


def test_services_and_faults_narrow_the_matrix():
    target = read_explored_target("shop").target
    assert len(chosen_cells(target, ["catalog"], [])) == 5
    assert chosen_cells(target, ["catalog"], ["spike", "hang"]) == [Cell("hang", "catalog"), Cell("spike")]


@pytest.mark.parametrize(("times", "status"), [(7, "pass"), (9, "inconclusive")])
def test_a_burst_under_a_locustfile_does_not_hold_if_stacked_retries_multiply_it(tmp_path, times, status):
    # 200 requests before the fault and 200 during it.
    builder = RecordingBuilder().fault(2, 4).count("upstream_rq_total", {1: 200, 3: 200 + 200 * times}, **HOP)
    result = builder.judged()
    builder.manifest |= {"load": Load.model_validate({"locustfile": "l.py", "users": 1}), "scheduled": None}
    run = Run(result, save(builder, tmp_path / "run"))
    assert diagnose(Cell("error-burst", "api"), CellExperiment({}), run, tmp_path).status == status
