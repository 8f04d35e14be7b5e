"""`meshdrill cleanup` has to undo what the released version wrote, so these lines are spelt out."""

import inspect
import json
import signal
import subprocess
import tempfile

import psutil
import pytest

from chaos.runtime.journal import require_unclaimed
from chaos.runtime.undo.cleanup import clean_up
from chaos.runtime.undo.steps import UNDO_STEPS
from chaos.spec.errors import FaultError

ENGINE = {"DOCKER_HOST": "unix:///nowhere"}
RELEASED = [
    ("process", {"pid": 2, "born": 1.0}),
    ("descendants", {"pid": 2, "born": 1.0}),
    ("daemon", {"ports": [20000], "born_with": 1.0}),
    ("toxics", {"address": ["127.0.0.1", 1], "toxics": [["db", "meshdrill-0-fault0"]]}),
    ("project", {"engine": ENGINE, "run": "host/1/0/2/1.0/meshdrill-a"}),
    ("container", {"engine": ENGINE, "container": "abc"}),
    ("container", {"engine": ENGINE, "container": "abc", "resources": {"CpuQuota": -1}}),
    ("recovery", {"engine": ENGINE, "containers": []}),
]


@pytest.fixture
def write_journal(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))

    def write(*entries):
        folder = tmp_path / "meshdrill-released"
        folder.mkdir(mode=0o700)
        (folder / "journal.jsonl").write_text("".join(f"\n{json.dumps(entry)}\n" for entry in entries))
        return folder

    return write


@pytest.mark.parametrize(("kind", "details"), RELEASED)
def test_every_released_kind_of_entry_has_a_step_that_takes_its_details(kind, details):
    inspect.signature(UNDO_STEPS[kind]).bind(**details)


def test_entries_are_undone_newest_first_and_only_once(write_journal, monkeypatch):
    monkeypatch.setitem(UNDO_STEPS, "process", lambda pid, born: [f"ended {pid}"])
    entries = [{"id": n, "undo": "process", "details": {"pid": n, "born": 1.0}} for n in range(3)]
    folder = write_journal({"runner": 2, "guardian": 3, "born": 1.0}, *entries, {"kept": 1}, {"claims": "it"})
    with pytest.raises(FaultError, match="another run has it"):
        require_unclaimed("it")
    undone = clean_up(containers=False)
    assert (undone.done, undone.left, folder.exists()) == (["ended 2", "ended 0"], [], False)


@pytest.mark.slow
def test_a_process_is_known_by_the_start_time_that_the_released_version_wrote(write_journal):
    with subprocess.Popen(["sleep", "60"], start_new_session=True) as sleeper:
        try:
            born = round(psutil.Process(sleeper.pid).create_time() - psutil.LINUX * psutil.boot_time(), 2)
            write_journal({"id": 0, "undo": "process", "details": {"pid": sleeper.pid, "born": born}})
            assert clean_up(containers=False).done == [f"ended process {sleeper.pid}"]
            assert sleeper.wait(5) == -signal.SIGKILL
        finally:
            sleeper.kill()
