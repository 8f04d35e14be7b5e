import os
import signal
import sys

import psutil
import pytest

from tests.drilling import (
    Running,
    destination_rule,
    drill,
    eventually,
    is_alive,
    measuring,
    meshdrill,
    virtual_service,
    write_experiment,
)
from tests.outside import PYTHON_IMAGE, SERVER, ours_in_docker

pytestmark = pytest.mark.slow

ON_DOCKER = pytest.param("docker", marks=pytest.mark.needs("docker"))


def own(code=SERVER, **keys):
    return {
        "command": [sys.executable, "-c", code],
        "image": PYTHON_IMAGE,
        "args": ["python3", "-u", "-c", code],
        **keys,
    }


@pytest.mark.parametrize("runtime", ["local", ON_DOCKER])
def test_own_code_reaches_its_dependencies_through_its_sidecar_with_no_change(tmp_path, runtime):
    # All three have one port, as services commonly do. `api` is called by name, and `other` by a variable.
    services = {
        "web": own(
            port=8080,
            ready="/ready?café",
            calls=["api", "other"],
            env={"CALLS": "http://api:8080/ ${OTHER_URL}/", "PRICE": "$5 ${UNKNOWN}"},
        ),
        "api": {"port": 8080},
        "other": own(port=8080),
    }
    ran = drill(
        tmp_path,
        *("--runtime", runtime),
        duration="1s",
        services=services,
        policies=[
            virtual_service(name, retries={"attempts": 1, "retryOn": "5xx"}) for name in ("api", "other")
        ],
        load={"rate": "10/s"},
        faults=[{"type": "errors", "at": "0s", "service": name, "every": 2} for name in ("api", "other")],
        expect=measuring(
            "failures",
            *({"signal": "retries", "service": name, "caller": "web"} for name in ("api", "other")),
        ),
    )
    # The first try is good. From then on each request's first try is the second of a pair.
    assert ran.values == [0, 9, 9]


@pytest.mark.parametrize("runtime", ["local", ON_DOCKER])
@pytest.mark.parametrize(
    ("code", "problem"),
    [
        ("import time; print('waiting for godot'); time.sleep(60)", "was not ready after"),
        ("print('waiting for godot')", "ended as it started"),
    ],
)
def test_a_service_that_never_gets_ready_is_named_with_its_last_lines(tmp_path, runtime, code, problem):
    ran = drill(tmp_path, "--runtime", runtime, services={"api": own(code, ready_timeout="2s")}).exited(2)
    assert f"the application of api-1 {problem}" in ran.output
    assert "waiting for godot" in ran.output
    assert runtime == "local" or not ours_in_docker()


def test_a_commands_workers_are_frozen_with_it_and_do_not_outlive_the_runner(tmp_path):
    (tmp_path / "server.py").write_text(SERVER)
    name = write_experiment(
        tmp_path,
        duration="60s",
        services={"api": {"command": f"'{sys.executable}' server.py & wait"}},
        faults=[{"type": "outage", "mode": "hang", "at": "0.5s", "service": "api"}],
    )
    with Running(tmp_path, "run", name) as running:
        running.wait_for("fault 0 starts")
        started = running.descendants()
        assert eventually(
            lambda: sum(each.status() == psutil.STATUS_STOPPED for each in started) == 3, seconds=2
        )
        running.process.send_signal(signal.SIGKILL)
        assert eventually(lambda: not any(map(is_alive, started)), seconds=5)


@pytest.mark.parametrize(("path", "code"), [("/", 0), ("/die", 3)])
def test_a_header_from_the_environment_is_sent_and_never_written_down(tmp_path, path, code):
    load = {
        "rate": "10/s",
        "requests": [{"path": path, "headers_from_env": {"Authorization": "WANTS_TOKEN"}}],
    }
    name = write_experiment(
        tmp_path,
        duration="1s",
        services={"api": own()},
        load=load,
        expect=[{"signal": "failures", "at_most": 0}],
    )
    ran = meshdrill(tmp_path, "run", name, env=os.environ | {"WANTS_TOKEN": "Bearer s3cr3t"}).exited(code)
    assert code == 0 or "given [secret]" in ran.output
    assert not any(
        b"s3cr3t" in content
        for content in (ran.output.encode(), *(each.read_bytes() for each in ran.folder.iterdir()))
    )


# The image that stands in for Python's in CI has Redis too.
GUESTBOOK_ON_OUR_BASE = [
    f"--set=target.services.web.build={{context: ., args: {{BASE_IMAGE: '{PYTHON_IMAGE}'}}}}",
    f"--set=target.services.redis.image={PYTHON_IMAGE}",
    "--set=target.services.redis.args=[redis-server, --protected-mode, 'no']",
] * ("MESHDRILL_BASE_IMAGE" in os.environ)


@pytest.mark.needs("redis", "toxiproxy")
@pytest.mark.parametrize("runtime", ["local", ON_DOCKER])
def test_the_guestbook_survives_a_slow_redis(tmp_path, runtime):
    meshdrill(
        tmp_path, "run", "guestbook/slow-redis", "--control", "--runtime", runtime, *GUESTBOOK_ON_OUR_BASE
    ).exited(0)


@pytest.mark.needs("redis")
@pytest.mark.parametrize("runtime", ["local", ON_DOCKER])
def test_a_plain_tcp_service_takes_outages(tmp_path, runtime):
    outages = [
        {"type": "outage", "mode": mode, "at": at, "duration": "1.5s", "service": "redis"}
        for mode, at in (("hang", "1s"), ("refuse", "3.5s"))
    ]
    spans = [{"from": "1.6s", "to": "2.2s"}, {"from": "4.2s", "to": "4.9s"}, "recovery"]
    name = write_experiment(
        tmp_path,
        duration="8s",
        load={"rate": "20/s"},
        faults=outages,
        expect=measuring(*({"signal": "degraded", "during": span} for span in spans)),
    )
    assert meshdrill(
        tmp_path, "run", name, "--set=target=guestbook", "--runtime", runtime, *GUESTBOOK_ON_OUR_BASE
    ).values == [1, 1, 0]


@pytest.mark.needs("redis")
def test_a_command_that_goes_into_the_background_is_refused_and_ended(tmp_path):
    redis = f"redis-server --bind $HOST --port $PORT --save '' --daemonize yes --pidfile '{tmp_path}/pid' && sleep 0.3"
    ran = drill(tmp_path, services={"web": {}, "redis": {"command": redis, "protocol": "tcp"}})
    pid = int((tmp_path / "pid").read_text())
    assert ran.code in (2, 3)
    left = [each for each in psutil.process_iter() if each.pid == pid]
    assert eventually(lambda: not any(map(is_alive, left)), seconds=5)


POLLING = """
import os, sys, threading, time, urllib.request

has_called = threading.Event()
sys.addaudithook(lambda event, _: event == "http.client.connect" and has_called.set())

def poll():
    if os.environ["JOB"] != "always":
        has_called.wait()
    while True:
        try:
            urllib.request.urlopen(os.environ["JOBS_URL"], timeout=1).close()
        except OSError:
            if os.environ["JOB"] == "late, and ends at an error":
                return
        time.sleep(0.2)

threading.Thread(target=poll, daemon=True).start()
"""


@pytest.mark.parametrize("job", ["always", "late, and ends at an error"])
def test_a_fault_that_only_a_background_job_meets_is_inconclusive(tmp_path, job):
    # Requests call api, and only the job calls jobs. Users feel neither fault.
    ran = drill(
        tmp_path,
        duration="3.5s",
        services={
            "web": own(
                POLLING + SERVER,
                calls=["api", "jobs"],
                env={"CALLS": "${API_URL}/", "JOB": job},
            ),
            "api": {},
            "jobs": {},
        },
        load={"rate": "20/s"},
        faults=[
            {"type": "latency", "delay": "5ms", "at": "2s", "service": "api"},
            {"type": "errors", "at": "2s", "service": "jobs"},
        ],
    )
    [reason] = ran.exited(3).result["reasons"]
    assert reason.startswith("Fault 1 may have hit only background calls")


def test_a_fault_on_the_pods_that_only_a_background_job_is_routed_to_is_inconclusive(tmp_path):
    # Requests reach v1 of api, and only the job reaches v2. Users feel neither fault.
    routes, subsets = virtual_service("api"), destination_rule("api")
    routes["spec"]["http"] = [
        {
            "match": [{"uri": {"prefix": prefix}}],
            "route": [{"destination": {"host": "api", "subset": version}}],
        }
        for prefix, version in (("/jobs", "v2"), ("/", "v1"))
    ]
    subsets["spec"] = {
        "host": "api",
        "subsets": [{"name": name, "labels": {"version": name}} for name in ("v1", "v2")],
    }
    env = {"CALLS": "${API_URL}/", "JOB": "always", "JOBS_URL": "${API_URL}/jobs"}
    ran = drill(
        tmp_path,
        duration="4s",
        services={
            "web": own(POLLING + SERVER, calls=["api"], env=env),
            "api": {"versions": {"v1": 1, "v2": 1}},
        },
        policies=[routes, subsets],
        load={"rate": "40/s"},
        faults=[
            {"type": "latency", "delay": "5ms", "at": "3s", "service": "api", "version": "v1"},
            {"type": "errors", "at": "3s", "service": "api", "version": "v2"},
        ],
    )
    [reason] = ran.exited(3).result["reasons"]
    assert reason.startswith("Fault 1 may have hit only background calls")
    assert "its pods got too few tries beyond what api gets without the load" in reason
