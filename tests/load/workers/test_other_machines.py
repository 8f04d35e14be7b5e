"""Workers with a network and a clock of their own."""

import sys
from collections import Counter

import numpy as np
import pytest

from tests.drilling import (
    MESHDRILL,
    write_attached,
)
from tests.load.workers.sharing import KEY, KEYED, scheduled, sent
from tests.machines import machines

# Notes the time, the caller and the token of each request.
SERVER = """
import socketserver, sys, time
class Handler(socketserver.StreamRequestHandler):
    def handle(self):
        while self.rfile.readline():
            fields = dict(line.decode().split(": ") for line in iter(lambda: self.rfile.readline().strip(), b""))
            sys.stdout.write(f"{time.monotonic()} {self.client_address[0]} {fields.get('Authorization')}\\n")
            self.wfile.write(b"HTTP/1.1 204 X\\r\\n\\r\\n")
server = socketserver.ThreadingTCPServer((sys.argv[1], 80), Handler)
print("ready")
server.serve_forever()
"""


@pytest.fixture
def elsewhere(tmp_path, start):
    """A master with the server, and two workers whose clocks are a day ahead and a second behind."""
    with machines(86_400, -1) as (first, *others):
        server = start(first.address, command=first.command(sys.executable, "-u", "-c", SERVER))
        server.wait_for("ready")

        def begin(duration):
            load = {"rate": "20/s", "requests": [{"headers_from_env": {"Authorization": "TOKEN"}}]}
            name = write_attached(tmp_path, {"url": f"http://{first.address}"}, duration=duration, load=load)
            options = ["--expect-workers=2", f"--listen={first.address}", f"--allow-host={first.address}"]
            env = KEYED | {"TOKEN": "of-the-master"}
            master = start("run", name, *options, command=first.command(*MESHDRILL), env=env)
            master.wait_for("meshdrill worker")
            as_printed = master.output.splitlines()[-1].split()[1:]
            return master, *(
                start(
                    *as_printed, command=each.command(*MESHDRILL), env=env | {"TOKEN": f"of-{each.address}"}
                )
                for each in others
            )

        yield begin, server, others


@pytest.mark.slow
@pytest.mark.needs("namespaces")
def test_workers_on_other_clocks_take_turns_and_send_their_own_secrets(elsewhere):
    begin, server, others = elsewhere
    master, *workers = begin("1s")
    ran = master.finish().exited(0)
    for worker in workers:
        worker.finish().exited(0)
    assert sent(ran.recording) == scheduled(ran.recording)
    seen = [server.process.stdout.readline().split() for _ in range(20)]
    assert Counter(tuple(each[1:]) for each in seen) == {(o.address, f"of-{o.address}"): 10 for o in others}
    # By the server's clock, one worker's requests come 50 ms after the other's.
    results = np.sort(ran.recording.results, order="due")
    zeros = []
    for address in {each[1] for each in seen}:
        times = np.array([float(each[0]) for each in seen if each[1] == address])
        zeros.append((times - results["due"][::2]).min())
    assert abs(zeros[0] - zeros[1]) == pytest.approx(0.05, abs=0.02)
    saved = (
        b"".join(path.read_bytes() for path in ran.folder.iterdir() if path.is_file()) + ran.output.encode()
    )
    assert not any(secret.encode() in saved for secret in (KEY, "of-the-master", "of-192"))


@pytest.mark.slow
@pytest.mark.needs("namespaces")
def test_when_a_cable_is_pulled_the_run_is_inconclusive_and_every_worker_stops(elsewhere):
    begin, server, others = elsewhere
    master, cut_off, other = begin("60s")
    server.wait_for(others[0].address)
    others[0].unplug()
    assert "was lost" in master.finish().exited(3).output
    assert "the master is gone" in cut_off.finish().exited(3).output
    other.finish().exited(0)
