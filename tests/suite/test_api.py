import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

import chaos
from tests.drilling import Running, eventually, is_alive, write_experiment


@pytest.mark.slow
def test_importing_the_package_imports_nothing_else():
    code = "import sys; before = set(sys.modules); import chaos; print(*set(sys.modules) - before)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["chaos"]


def test_the_package_offers_every_name_of_the_api():
    from chaos import api

    assert [getattr(chaos, name) for name in chaos.__all__] == [getattr(api, name) for name in api.__all__]


def test_bad_input_raises_and_starts_nothing(tmp_path):
    options = chaos.Options(out=tmp_path / "out")
    with pytest.raises(chaos.InputError, match='Did you mean "bad-pod"'):
        chaos.run_experiment("badpod", options)
    with pytest.raises(chaos.InputError, match="a rate needs a unit"):
        chaos.run_experiments(chaos.Variant("bad-pod", {"load.rate": 5}), options)
    with pytest.raises(chaos.InputError, match="No experiment"):
        chaos.run_experiments([], options)
    assert not (tmp_path / "out").exists()


@pytest.mark.slow
def test_a_run_from_another_thread_prints_nothing_and_leaves_no_process(tmp_path, capfd):
    path, options = tmp_path / write_experiment(tmp_path, duration="200ms"), chaos.Options(out=tmp_path)
    children = psutil.Process().children()
    with ThreadPoolExecutor() as threads:
        run = threads.submit(chaos.run_experiment, path, options).result()
    assert (run.verdict, run.result.checks[0].value, run.folder.parent) == ("pass", 10, tmp_path)
    assert (capfd.readouterr(), psutil.Process().children()) == (("", ""), children)


@pytest.mark.slow
def test_a_caller_can_stop_a_suite_and_its_signal_handlers_are_never_touched(tmp_path):
    path, stop, handlers = tmp_path / write_experiment(tmp_path, duration="200ms"), threading.Event(), []

    def on_run(_):
        handlers.append(signal.getsignal(signal.SIGINT))
        stop.set()

    variants = [chaos.Variant(path, {"load.rate": rate}) for rate in ("10/s", "20/s")]
    suite = chaos.run_experiments(variants, chaos.Options(out=tmp_path), on_run=on_run, stop=stop)
    assert ([run.verdict for run in suite.runs], suite.verdict) == (["pass", "inconclusive"], "inconclusive")
    assert (suite.runs[0].result.checks[0].value, suite.runs[1].folder) == (2, None)
    assert handlers == [signal.getsignal(signal.SIGINT)]


@pytest.mark.slow
def test_ctrl_c_reaches_the_caller_once_everything_is_undone(tmp_path):
    faults = [{"type": "outage", "mode": "hang", "at": "0s", "duration": "50s", "service": "api"}]
    name = write_experiment(tmp_path, duration="60s", faults=faults)
    code = f"import chaos; chaos.run_experiment({name!r})"
    popen = {"command": [sys.executable], "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with Running(tmp_path, "-c", code, **popen) as running:
        events = lambda: "".join(path.read_text() for path in tmp_path.glob("reports/*/events.jsonl"))  # noqa: E731
        assert eventually(lambda: "fault_started" in events(), seconds=60)
        started = running.descendants()
        running.process.send_signal(signal.SIGINT)
        ran = running.finish()
    assert (ran.output.splitlines()[-1], ran.result["interrupted"]) == ("KeyboardInterrupt", True)
    assert "fault_ended" in events()
    assert eventually(lambda: not any(map(is_alive, started)), seconds=5)
