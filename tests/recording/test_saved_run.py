import numpy as np
import pytest

from chaos.judge.verdict import judge
from chaos.recording.counters import Counters
from chaos.recording.recording import SAMPLE_DTYPE
from chaos.recording.saved_run import SavedRun
from chaos.recording.series import Series
from chaos.spec.errors import InputError
from tests.recordings import RecordingBuilder
from tests.report.saving import save


@pytest.fixture
def run(tmp_path):
    return save(RecordingBuilder().fault(2, 6), tmp_path / "run")


@pytest.mark.parametrize("tail", [b'{"t', bytes(4096), b"\0\0\n"])
def test_a_torn_or_zeroed_tail_adds_nothing(run, tail):
    for name in ("requests.bin", "counters.bin", "events.jsonl", "series.jsonl"):
        (run / name).write_bytes((run / name).read_bytes() + tail)
    recording = SavedRun(run).recording()
    assert (len(recording.results), judge(recording).verdict) == (1000, "pass")


@pytest.mark.parametrize("name", ["requests.bin", "counters.bin", "events.jsonl", "series.jsonl"])
@pytest.mark.parametrize("share", [None, 0, 0.5])
def test_a_run_that_lost_any_of_a_file_opens_and_cannot_pass(run, name, share):
    content = (run / name).read_bytes()
    (run / name).unlink()
    if share is not None:
        (run / name).write_bytes(content[: int(len(content) * share)])
    assert judge(SavedRun(run).recording()).verdict == "inconclusive"


@pytest.mark.parametrize("text", ["", '{"name": "x', '{"format": 2}'])
def test_a_manifest_that_is_torn_or_from_a_newer_release_is_bad_input(run, text):
    (run / "run.json").write_text(text)
    with pytest.raises(InputError, match=r"run\.json: cannot be read .* Upgrade"):
        SavedRun(run).recording()


def test_a_history_is_whole_and_in_order_across_blocks(monkeypatch):
    monkeypatch.setattr("chaos.recording.counters._BLOCK", 7)
    samples = np.array([(n, n % 300, n) for n in range(900)], SAMPLE_DTYPE)
    counters = Counters([Series(source=str(n), name="x") for n in range(300)], samples)
    assert counters.history(299)[1].tolist() == [299, 599, 899]


def test_only_the_runs_directly_inside_a_folder_are_found(tmp_path):
    second, first = (save(RecordingBuilder(), tmp_path / name) for name in ("b", "a"))
    save(RecordingBuilder(), first / "control")
    (tmp_path / "notes").mkdir()
    assert SavedRun.all_in(tmp_path) == [SavedRun(first), SavedRun(second)]
    assert (SavedRun(first).control.exists, SavedRun(second).control.exists) == (True, False)


def test_a_result_from_a_newer_release_cannot_be_opened_but_its_values_can_be_read(run):
    saved = SavedRun(run)
    assert (saved.result(), saved.peek("result.json", "verdict")) == (None, None)
    saved.result_file.write_text('{"format": 2, "verdict": "fail", "baseline": null}')
    assert (saved.result(), saved.peek("result.json", "verdict")) == (None, "fail")
    assert saved.peek("result.json", "baseline", "status") is None
