import pytest

from chaos.judge.check import Trigger
from chaos.judge.evaluate import first_triggered
from chaos.load.schedule import arrivals, count, cut_at, with_rate_from
from chaos.plan.game_day import as_game_day, with_real_windows
from chaos.plan.planner import make_plan
from chaos.recording.manifest import PlannedFault, Remark
from chaos.recording.saved_run import SavedRun
from chaos.recording.series import RUNNER, SWEEP, Series
from chaos.recording.writer import Recorder
from chaos.run.live_recording import LiveRecording
from chaos.spec.errors import InputError
from chaos.spec.load import Load
from tests.drilling import write_experiment
from tests.recordings import HOP, RecordingBuilder

RAMP = {
    "stages": [{"duration": "10s", "rate": "100/s", "to": "300/s"}],
    "requests": [{"name": "a"}, {"name": "b"}],
}


def test_a_change_in_mid_ramp_keeps_what_came_before_it_and_reads_back_from_a_file():
    load = Load.model_validate(with_rate_from(Load.model_validate(RAMP), 5, 1000).as_written())
    # From 100/s to 200/s in 5 s, then 1,000/s.
    assert (count(load, 5, 1), count(load, 7, 1)) == (5 * 150, 5 * 150 + 2 * 1000)
    assert sum(stage.duration for stage in cut_at(load, 7).stages) == 7


@pytest.mark.parametrize("kind", ["even", "poisson"])
@pytest.mark.parametrize("sent", [0, 1, 512, 1100])
def test_a_changed_schedule_goes_on_from_where_the_old_one_was(kind, sent):
    before = Load.model_validate(RAMP | {"arrivals": kind})
    after = with_rate_from(before, 9, 500)
    resumed = list(arrivals(before, 60, 7))[:sent] + list(arrivals(after, 12, 7, skip=sent))
    whole = list(arrivals(after, 12, 7))
    assert [request for _, request in resumed] == [request for _, request in whole]
    assert [due for due, _ in resumed] == pytest.approx([due for due, _ in whole])


def test_a_tail_holds_only_the_last_seconds_and_measures_them_as_the_whole_recording_does(tmp_path):
    builder = RecordingBuilder(seconds=100).failing(98.5, 100)
    sweep, retries = Series(source=RUNNER, name=SWEEP), Series(name="upstream_rq_retry", **HOP)
    responses = Series(name="responses", **HOP)
    with Recorder(tmp_path, builder.recording({}).manifest) as recorder:
        tail = LiveRecording(recorder, 2)
        for t in range(101):
            recorder.results(builder.results[max(0, t - 1) * 100 : t * 100].tobytes())
            # The retries stand still for most of the run, so their last old value has to be kept.
            changes = {1: [(retries, 1000), (responses, 5)], 100: [(retries, 1007)]}.get(t, [])
            recorder.samples(t, [(sweep, 0), *changes])
            recent = tail.read(t)
    assert len(recent.results) <= 5 * 100 and len(recent.counters.sweeps) <= 7
    for signal, value in (("retries", 7), ("failures", 149)):
        wires = [Trigger.model_validate({"signal": signal, "over": "2s", "at_least": 1})]
        assert first_triggered(recent, wires, None, 100) == first_triggered(
            SavedRun(tmp_path).recording(), wires, None, 100
        )
        assert f"is {value} " in first_triggered(recent, wires, None, 100)


def test_a_game_day_passes_only_if_it_starts_all_of_its_experiments_faults():
    other = PlannedFault(settings={"type": "crash", "at": "1s", "service": "web"}, pods=["web-1"])
    builder = RecordingBuilder().fault(3, 6)
    builder.manifest["offered"] = [other]
    assert builder.judged().verdict == "inconclusive"
    started = builder.manifest["faults"][0]
    builder.manifest["offered"].append(
        started.model_copy(update={"settings": started.settings | {"at": "1s"}})
    )
    assert "did not start faults[0]" in builder.judged().reasons[0]
    assert builder.judged().verdict == "inconclusive"
    assert builder.judged({"signal": "requests", "at_most": 1}).verdict == "fail"
    del builder.manifest["offered"][0]
    assert builder.judged().verdict == "pass"
    builder.manifest["offered"] *= 2
    assert "did not start faults[1]" in builder.judged().reasons[0]


def test_what_is_tied_to_the_scripts_times_is_left_out_and_named(tmp_path):
    timed = {"signal": "failures", "during": {"from": "1s"}, "at_most": 0}
    whole = {"signal": "requests", "at_least": 1}
    actions = [{"type": "detected", "at": "1s"}, {"type": "resolved", "when": whole}]
    plan = make_plan(tmp_path / write_experiment(tmp_path, expect=[timed, whole], actions=actions))
    manifest = as_game_day(plan, 60).manifest
    assert (manifest.criteria["expect"], manifest.actions, manifest.scheduled) == (
        [whole],
        actions[1:],
        60 * 50,
    )
    assert (len(manifest.not_applied), len(manifest.unplaced_checks)) == (1, 1)
    with pytest.raises(InputError, match="every check has a window"):
        as_game_day(make_plan(tmp_path / write_experiment(tmp_path, expect=[timed])), 60)


@pytest.mark.parametrize(
    ("played", "windows"),
    [
        # The script has them from 2s and 5s to 9s, of 12s.
        ([(10, 20), (20, 11)], [{"from": "11.5s", "to": "20s"}, {"from": "20.5s", "to": "50s"}]),
        ([(10, None), (20, None)], [{"from": "11.5s", "to": "20s"}]),
        ([(10, 20), (11, 19)], [{"from": "11.5s", "to": "50s"}]),
        ([(10, 5), (20, 10)], []),
        ([(10, 20)], []),
    ],
)
def test_a_window_follows_the_real_times_of_the_faults_or_is_not_judged(tmp_path, played, windows):
    faults = [
        {"type": "errors", "service": "api", "at": "2s", "duration": "7s"},
        {"type": "errors", "service": "api", "at": "5s", "duration": "4s", "status": 500},
    ]
    spans = ["run", {"from": "3.5s", "to": "5s"}, {"from": "5.5s", "to": "12s"}]
    expect = [{"signal": "failures", "at_most": 0, "during": each} for each in spans]
    file = write_experiment(tmp_path, duration="12s", faults=faults, expect=expect)
    plan = as_game_day(make_plan(tmp_path / file), 50)
    started = [
        each.model_copy(update={"settings": each.settings | {"at": f"{at}s", "duration": f"{held or 99}s"}})
        for each, (at, held) in zip(plan.manifest.offered, played, strict=False)
    ]
    fields = with_real_windows(plan, plan.manifest.model_copy(update={"faults": started}))
    assert [each["during"] for each in fields["criteria"]["expect"]] == ["run", *windows]
    assert len(fields["unplaced_checks"]) == 2 - len(windows)


def test_a_check_whose_window_never_came_keeps_a_game_day_from_passing():
    builder = RecordingBuilder()
    builder.manifest["unplaced_checks"] = [Remark(where="d.yaml:9", text="It could not be judged.")]
    assert (builder.judged().verdict, builder.judged().reasons) == (
        "inconclusive",
        ["d.yaml:9: It could not be judged."],
    )


def test_a_game_day_cannot_pass_until_somebody_takes_the_scripts_timed_action():
    builder = RecordingBuilder()
    builder.manifest |= {"is_game_day": True, "awaited_actions": ["drain"]}
    assert builder.judged().verdict == "inconclusive"
    assert builder.event(3, "action", deed="drain", source="a responder").judged().verdict == "pass"
