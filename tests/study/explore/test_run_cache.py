"""Which runs of a locustfile `--resume` reuses."""

import pytest

from chaos.plan.planner import make_plan
from chaos.recording.locustfile import LocustfileReport
from chaos.recording.result import Run
from chaos.recording.saved_run import SavedRun
from chaos.report.files import write_result
from chaos.study.explore.runner import RunCache
from tests.drilling import write_experiment
from tests.recordings import RecordingBuilder
from tests.report.saving import save

# A fingerprint includes the output of `envoy --version`.
pytestmark = pytest.mark.slow


def planned(folder, name):
    return make_plan(
        folder / write_experiment(folder, name=name, load={"locustfile": "users.py", "users": 1})
    )


def passed(folder, files_read):
    result = RecordingBuilder().judged()
    save(
        RecordingBuilder().event(9, "locustfile_ended", report=LocustfileReport(files_read=files_read)),
        folder,
    )
    write_result(folder, result)
    SavedRun(folder).page.write_text("")
    return Run(result, folder)


@pytest.fixture
def resumed(tmp_path):
    """The cache of a second exploration. The first ran `no-fault` and `hang`, and both read the same files."""
    (tmp_path / "users.py").write_text("import shared\n")
    (tmp_path / "shared.py").write_text("WAIT = 1\n")
    (tmp_path / "runs").mkdir()
    first = RunCache(tmp_path / "runs", resume=True)
    for name in ("no-fault", "hang"):
        first.keep(planned(tmp_path, name), passed(tmp_path / "runs" / name, ["old"]))
    return RunCache(tmp_path / "runs", resume=True)


@pytest.mark.parametrize(("files_read", "is_reused"), [(["old"], True), (["new"], False), ([], False)])
def test_a_run_is_reused_only_if_a_fresh_run_reads_the_same_data_files(
    resumed, tmp_path, files_read, is_reused
):
    assert resumed.find(planned(tmp_path, "no-fault")) is None
    resumed.keep(planned(tmp_path, "no-fault"), passed(tmp_path / "runs" / "fresh", files_read))
    assert bool(resumed.find(planned(tmp_path, "hang"))) == is_reused


def test_no_run_is_reused_after_a_module_that_the_locustfile_imports_has_changed(resumed, tmp_path):
    (tmp_path / "shared.py").write_text("WAIT = 2\n")
    resumed.keep(planned(tmp_path, "no-fault"), passed(tmp_path / "runs" / "fresh", ["old"]))
    assert resumed.find(planned(tmp_path, "hang")) is None
