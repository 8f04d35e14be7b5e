import re
import signal

import pytest

from chaos.judge.verdict import judge
from chaos.plan.planner import make_plan
from chaos.spec import yaml12
from tests.console.playing import game_day
from tests.drilling import eventually, is_alive, measuring, virtual_service, write_experiment

pytestmark = pytest.mark.slow

ERRORS = {"type": "errors", "at": "1s", "duration": "0.5s", "service": "api", "pods": 1, "status": 502}
API = {"api": {"replicas": 2}}
TIMEOUT = yaml12.dump(virtual_service("api", timeout="1s"))


def test_a_responders_token_can_neither_start_nor_see_a_fault(tmp_path):
    secret = {"name": "sesame", "hypothesis": "sesame", "target": {"name": "sesame", "description": "sesame"}}
    told = {"type": "note", "text": "sesame", "when": {"signal": "failures", "at_least": 1}}
    name = write_experiment(tmp_path, services=API, faults=[ERRORS], actions=[told], **secret)
    with game_day(tmp_path, name, "--blind") as (running, facilitator, responder):
        for command in ("start", "stop", "load", "undo", "end", "absent"):
            body = {"offered": 0}
            assert responder.ask(command, body) == (403, {"error": "A responder cannot do that."})
        assert responder.ask("act", {"action": {"type": "crash", "service": "api"}})[0] == 400
        assert facilitator.state["scenario"]["faults"] == []
        calm = responder.state

        responder.heard = ""
        facilitator.send("start", offered=0)
        facilitator.send("start", written="{type: outage, mode: hang, service: api, pods: 1}")
        facilitator.send("load", rate="60/s")
        facilitator.act("note", text="sesame")
        facilitator.send("stop", index=1)
        # A pod that is still frozen would not come back from its restart.
        facilitator.waits_until(lambda state: any(each["end"] for each in state["scenario"]["faults"]))
        responder.waits_until(lambda state: state["traffic"].get("api-1", {}).get("failing", 0) > 0.5)
        responder.act("restart", pod="api-1")
        for action in (
            {"type": "apply", "file": str(tmp_path / name)},
            {"type": "apply", "manifests": TIMEOUT.replace("1s", "soon")},
            {"type": "scale", "service": "nope", "replicas": 1},
            {"type": "rollback"},
        ):
            assert responder.ask("act", {"action": action})[0] == 400
        facilitator.waits_until(lambda state: any(each["kind"] == "action" for each in state["events"]))

        broken = responder.state
        assert broken.keys() == calm.keys()
        assert [(each["n"], each["text"]) for each in broken["events"]] == [(1, "restarted api-1")]
        assert not re.findall(
            r"sesame|fault|errors|outage|frozen|inject|drill\.yaml|scenario", responder.heard
        )
        assert {"sesame", "outage", "502"} <= set(re.findall(r"\w+", facilitator.heard))

        assert responder.ask("state", Authorization="Bearer guess")[0] == 401
        assert facilitator.ask("end", {}, Origin="http://other.example")[0] == 403
        assert facilitator.ask("state", Host="other.example")[0] == 403
        for body in (b"{", b"[]", b'{"action": {"type": "note", "text": "\\ud800"}}'):
            assert responder.ask("act", body)[0] == 400
        facilitator.send("end")
        assert "Traceback" not in running.finish().output


@pytest.mark.parametrize("runtime", ["local", pytest.param("docker", marks=pytest.mark.needs("docker"))])
def test_one_command_undoes_everything_and_ctrl_c_ends_in_the_ordinary_report(tmp_path, runtime):
    expect = measuring("requests", {"signal": "failures", "during": "recovery"})
    name = write_experiment(tmp_path, services=API, faults=[ERRORS], expect=expect)
    with game_day(tmp_path, name, f"--runtime={runtime}") as (running, facilitator, responder):
        facilitator.waits(0.5)
        facilitator.send("start", offered=0)
        facilitator.send("load", rate="100/s")
        facilitator.waits(1)
        assert responder.state["scenario"]["faults"][0]["end"] is None
        # Scaling down stops this same pod, so api-1 serves whichever of the undos comes first.
        responder.act("drain", pod="api-2")
        responder.act("apply", manifests=TIMEOUT)
        responder.act("scale", service="api", replicas=3 if runtime == "local" else 1)
        status, refusal = facilitator.ask(
            "start", {"written": "{type: toxic, toxic: reset_peer, service: api}"}
        )
        assert (status, "List a fault on them" in refusal["error"]) == (400, True)
        facilitator.send("undo")
        facilitator.waits(1)
        state = facilitator.state
        assert [(pod["name"], pod["drained"]) for pod in state["pods"]] == [
            ("api-1", False),
            ("api-2", False),
        ]
        assert (state["applied"], state["scenario"]["rate"]) == ([], 50)
        running.process.send_signal(signal.SIGINT)
        ran = running.finish().exited(0)
    manifest = ran.recording.manifest
    assert [stage.rate for stage in manifest.load.stages] == [50, 100, 50]
    sent = sum(stage.rate * stage.duration for stage in manifest.load.stages)
    assert ran.values == [pytest.approx(sent, abs=0.5), 0]
    assert (ran.result["interrupted"], ran.result["duration"] < 60) == (False, True)

    again = make_plan(ran.folder / "experiment.yaml").manifest
    assert (again.faults, again.scheduled) == (manifest.faults, manifest.scheduled)
    assert [each["type"] for each in again.actions] == [
        "drain",
        "apply",
        "scale",
        "restore",
        "rollback",
        "scale",
    ]


def test_a_drill_whose_runner_is_killed_leaves_no_process_and_a_recording_that_opens(tmp_path):
    with game_day(tmp_path, write_experiment(tmp_path, services=API)) as (running, facilitator, _):
        facilitator.act("scale", service="api", replicas=3)
        facilitator.send("start", written="{type: outage, mode: hang, service: api}")
        started = running.descendants()
        running.process.kill()
        assert eventually(lambda: not any(map(is_alive, started)), seconds=5)
        recording = running.finish().recording
    [fault], [event] = recording.manifest.faults, recording.happened("fault_started")
    assert (fault.settings["mode"], event.fault, judge(recording).verdict) == ("hang", 0, "inconclusive")


def test_a_drill_that_nobody_ends_stops_at_its_cap_with_its_fault_undone(tmp_path):
    with game_day(tmp_path, write_experiment(tmp_path), "--longest=3s") as (running, facilitator, _):
        facilitator.waits(0.2)
        facilitator.send("start", written="{type: latency, service: api, delay: 20ms, duration: 1h}")
        ran = running.finish().exited(0)
    assert (ran.values, len(ran.recording.happened("fault_ended"))) == ([3 * 50], 1)
    make_plan(ran.folder / "experiment.yaml")


def test_a_locustfile_is_ended_cleanly_and_has_no_rate_to_change(tmp_path):
    (tmp_path / "users.py").write_text(
        "from locust import HttpUser, constant, task\n"
        "class User(HttpUser):\n"
        "    wait_time = constant(0.1)\n"
        "    @task\n"
        "    def home(self):\n"
        "        self.client.get('/')\n"
    )
    name = write_experiment(tmp_path, load={"locustfile": "users.py", "users": 2})
    with game_day(tmp_path, name) as (running, facilitator, _):
        assert facilitator.ask("load", {"rate": "5/s"})[0] == 400
        facilitator.waits(1)
        facilitator.send("end")
        assert running.finish().exited(0).result["duration"] < 60


def test_a_false_alarm_an_idle_rollback_and_a_drained_zone_leave_a_day_that_can_be_played_again(tmp_path):
    actions = [
        {"type": "apply", "at": "1s", "manifests": TIMEOUT},
        {"type": "rollback", "when": {"signal": "failures", "at_least": 1}},
    ]
    zones = {"zones": ["a", "b"]}
    name = write_experiment(tmp_path, services=API, target=zones, faults=[ERRORS], actions=actions)
    with game_day(tmp_path, name) as (running, facilitator, responder):
        facilitator.waits(0.3)
        responder.act("detected")
        facilitator.send("start", offered=0)
        facilitator.waits_until(lambda state: state["budget"]["bad"] > 10)
        assert facilitator.state["scenario"]["marks"] == {}
        responder.act("detected")
        facilitator.waits_until(lambda state: "detected" in state["scenario"]["marks"])
        responder.act("drain", zone="b")
        facilitator.send("undo")
        assert not any(pod["drained"] for pod in facilitator.state["pods"])
        facilitator.send("end")
        ran = running.finish()
    assert not ran.recording.happened("action_failed")
    assert [event.detail for event in ran.recording.happened("action")] == ["drained zone b", "restored api"]
    again = make_plan(ran.folder / "experiment.yaml").manifest
    assert [each["type"] for each in again.actions] == ["detected", "detected", "drain", "restore"]


@pytest.mark.slow
def test_a_policy_that_a_responder_applies_to_the_wrong_namespace_makes_the_day_inconclusive(tmp_path):
    elsewhere = virtual_service("api", timeout="1s") | {"metadata": {"name": "api", "namespace": "prod"}}
    with game_day(tmp_path, write_experiment(tmp_path)) as (running, facilitator, responder):
        facilitator.waits(0.3)
        responder.act("apply", manifests=yaml12.dump(elsewhere))
        facilitator.send("end")
        ran = running.finish().exited(3)
    assert any("VirtualService prod/api is for api.prod" in each for each in ran.result["reasons"])
