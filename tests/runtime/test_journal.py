import os
import resource
import signal
import subprocess
import tempfile

import psutil
import pytest

from chaos.runtime.journal import guardians_of
from chaos.runtime.launch import guarded
from chaos.runtime.undo.cleanup import open_journal

pytestmark = pytest.mark.slow


@pytest.fixture
def sleeper(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with subprocess.Popen(["sleep", "60"], start_new_session=True) as process:
        yield process
        process.kill()


def test_an_undo_that_goes_wrong_keeps_no_other_from_being_done(sleeper):
    with open_journal() as journal:
        journal.add_process(psutil.Process(sleeper.pid))
        journal.add_undo("of-a-later-version")
    assert sleeper.wait(5) == -signal.SIGKILL
    [left] = journal.undone.left
    assert "of-a-later-version" in left and journal.folder.exists()


def test_an_entry_that_does_not_fit_on_the_disk_is_refused_and_spoils_no_other(sleeper):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    with open_journal() as journal:
        resource.setrlimit(resource.RLIMIT_FSIZE, (10, limits[1]))
        try:
            with pytest.raises(OSError, match="too large"):
                journal.add_undo("daemon", ports=[], born_with=0)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        journal.add_process(psutil.Process(sleeper.pid))
    assert (sleeper.wait(5), journal.undone.left) == (-signal.SIGKILL, [])


def test_a_runners_guardian_is_known_before_the_runner_starts_anything(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with guarded():
        [guardian] = guardians_of(os.getpid())
        assert (guardian.ppid(), guardians_of(os.getppid())) == (os.getpid(), [])
    assert guardians_of(os.getpid()) == []
