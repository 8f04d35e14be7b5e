import socket
from contextlib import ExitStack
from pathlib import Path

import pytest

from chaos.load.job import Job, MasterAddress
from chaos.load.workers.config import WorkerConfig, WorkerLimits, accept, offer
from chaos.load.workers.options import KEY_VARIABLE, WorkerOptions, shared_key
from chaos.run.options import Options
from chaos.spec.errors import InputError
from chaos.spec.load import Load

WITH_TOKEN = {"rate": "5/s", "requests": [{"headers_from_env": {"Authorization": "TOKEN"}}]}


def job(load=None, **fields):
    fields = {"address": "127.0.0.1", "port": 1, "attached_host": "127.0.0.1", **fields}
    return Job(load=Load.model_validate(load or {"rate": "5/s"}), duration=1, seed=1, host="shop", **fields)


def worker_config(master="127.0.0.1", **limits):
    address = MasterAddress(address=master, port=1, key="k", wait=1)
    return WorkerConfig(master=address, limits=WorkerLimits(**limits))


@pytest.fixture
def no_connections(monkeypatch):
    monkeypatch.setattr(socket, "create_connection", lambda *_: pytest.fail("it connected"))


def test_an_offer_holds_no_secret_key_or_code(monkeypatch, tmp_path):
    monkeypatch.setenv("TOKEN", "sesame")
    (tmp_path / "users.py").write_text("sesame = 1")
    listen = MasterAddress(address="127.0.0.1", port=1, key="sesame", wait=1)
    for load in (WITH_TOKEN, {"locustfile": str(tmp_path / "users.py")}):
        assert "sesame" not in repr(offer(job(load, listen=listen)))


@pytest.mark.parametrize(
    ("offered", "config", "said"),
    [
        # What the master allows counts for nothing.
        (
            job(attached_host="shop.invalid", allowed_hosts=["shop.invalid"]),
            worker_config(),
            "--allow-host shop.in",
        ),
        (job(), worker_config(master="master.invalid"), "its own machine and not the master's"),
        (job(WITH_TOKEN), worker_config(variables=["OTHER"]), "--allow-env TOKEN"),
        (job({"locustfile": __file__}), worker_config(), "takes no code"),
        (job({"locustfile": __file__}), worker_config(locustfile=pytest.__file__), "not the same"),
        (job(), worker_config(locustfile=__file__), "without --locustfile"),
    ],
)
def test_a_job_beyond_the_workers_limits_is_refused_before_any_connection(
    offered, config, said, no_connections
):
    with pytest.raises(InputError, match=said):
        accept(offer(offered), config, ExitStack())


def test_another_version_is_refused(no_connections):
    with pytest.raises(InputError, match="the master has meshdrill 99"):
        accept(offer(job()) | {"version": "99"}, worker_config(), ExitStack())


def test_a_worker_uses_its_own_address_hosts_and_files_and_the_masters_authorities(serve, tmp_path):
    (tmp_path / "ca.pem").write_text("authority")
    (tmp_path / "theirs.py").write_bytes(b"a = 1\n")
    (tmp_path / "own.py").write_bytes(b"a = 1\r\n")
    offered = job(
        {"locustfile": str(tmp_path / "theirs.py")},
        address="127.0.0.9",
        port=serve(None).port,
        allowed_hosts=["other.invalid"],
        ca_file=str(tmp_path / "ca.pem"),
        names_file=str(tmp_path / "names"),
    )
    with ExitStack() as files:
        own = accept(offer(offered), worker_config(locustfile=str(tmp_path / "own.py")), files)
        assert Path(own.ca_file).read_text() == "authority"
    assert (own.address, own.allowed_hosts, own.names_file) == ("127.0.0.1", [], None)
    assert (own.load.locustfile, Path(own.ca_file).exists()) == (str(tmp_path / "own.py"), False)


def test_the_master_listens_on_loopback_unless_told_otherwise():
    assert Options(expect_workers=2).wanted_workers == WorkerOptions(2, ("127.0.0.1", 5557), 300)
    assert Options(expect_workers=1, listen="[::]:70", worker_wait="9s").wanted_workers == WorkerOptions(
        1, ("::", 70), 9
    )


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"workers": 0}, "1 or more"),
        ({"expect_workers": 0}, "1 or more"),
        ({"workers": 257}, "at most 256"),
        ({"workers": 2, "expect_workers": 2}, "--workers or --expect-workers"),
        ({"jobs": 2, "expect_workers": 2}, "--jobs"),
        ({"listen": "0.0.0.0"}, "only with --expect-workers"),
        ({"expect_workers": 1, "listen": "master.invalid"}, "an IP address"),
        ({"expect_workers": 1, "listen": "127.0.0.1:70000"}, "not an address"),
        ({"expect_workers": 1, "worker_wait": "5"}, "--worker-wait"),
    ],
)
def test_options_that_do_not_go_together_are_refused_by_name(options, said):
    with pytest.raises(InputError, match=said):
        Options(**options)


def test_a_short_key_is_refused_and_not_quoted(monkeypatch):
    monkeypatch.setenv(KEY_VARIABLE, "sesame")
    with pytest.raises(InputError, match="fewer than 24") as refusal:
        shared_key()
    assert "sesame" not in str(refusal.value)
