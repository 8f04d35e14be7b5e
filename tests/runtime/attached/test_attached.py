import http.client
import json
import os
import re
import signal
import ssl
import threading
import time
from contextlib import closing, contextmanager
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import requests
import trustme

from chaos import Options
from chaos.envoy.proto import typed
from chaos.faults.injector import PodLink, ToxicSpec, through_proxy
from chaos.plan.planner import plan_drills
from chaos.plan.requirements import RunEnvironment
from chaos.run.progress import ignore
from chaos.runtime.attached.runtime import AttachedRuntime
from chaos.runtime.http_client import ask
from chaos.runtime.process.ports import Ports
from chaos.runtime.toxiproxy import Toxiproxy, server_path
from chaos.runtime.undo.cleanup import open_journal
from chaos.spec.attach import Attach
from chaos.spec.errors import InputError
from chaos.suite.plan import plan_suite
from chaos.suite.runner import run_in_workers
from tests.drilling import Running, eventually, is_alive, measuring, meshdrill, write_attached
from tests.istio_sidecar import bootstrap, cluster, cluster_name, route, sidecar
from tests.outside import (
    LOOPBACK,
    PYTHON_IMAGE,
    SERVER,
    answers,
    compose_up,
    docker,
    serving,
    toxics_of,
    web_server,
)

SLOW = {
    "type": "toxic",
    "at": "0.7s",
    "duration": "1s",
    "service": "my_api",
    "toxic": "latency",
    "attributes": {"latency": 200},
}


@pytest.fixture
def take():
    with Ports() as ports:
        yield ports.take


@contextmanager
def their_toxiproxy(take, upstream):
    """With a toxic of their own on it, and a proxy that nothing uses."""
    api, listen = take(), take()
    with (
        serving([server_path(), f"-host={LOOPBACK}", f"-port={api}"], api, "/version"),
        requests.Session() as session,
    ):
        session.trust_env = False
        for name, port in (("my_api", listen), ("unused", take())):
            proxy = {"name": name, "listen": f"{LOOPBACK}:{port}", "upstream": f"{LOOPBACK}:{upstream}"}
            session.post(f"http://{LOOPBACK}:{api}/proxies", json=proxy).raise_for_status()
        theirs = {"name": "theirs", "type": "latency", "attributes": {"latency": 1}}
        session.post(f"http://{LOOPBACK}:{api}/proxies/my_api/toxics", json=theirs).raise_for_status()
        yield api, {"url": f"http://{LOOPBACK}:{listen}", "toxiproxy": f"http://localhost:{api}"}


@pytest.mark.parametrize(
    "target",
    [
        {"attach": {"url": "https://shop.invalid"}},
        {"attach": {"url": "http://127.0.0.1.invalid"}},
        {"attach": {"url": "http://localhost", "toxiproxy": "http://shop.invalid"}},
        {
            "attach": {
                "url": "http://localhost",
                "envoy_admin": {"web": ["http://localhost", "http://shop.invalid"]},
            }
        },
        {"attach": {"url": "http://localhost"}, "prometheus": {"url": "http://shop.invalid"}},
    ],
)
def test_a_host_that_is_not_loopback_is_refused_before_anything_is_asked_of_it(tmp_path, target):
    class Discovered(Exception):
        pass

    def discover(_):
        raise Discovered

    # Planning opens no socket. Discovery would be the first to, and here it is only noted.
    path = str(tmp_path / write_attached(tmp_path, target["attach"], target))
    with pytest.raises(InputError, match=r"drill.yaml:\d+: .* add --allow-host \S+\.invalid"):
        plan_drills([path], (), RunEnvironment("local", ["other.invalid"], discover))
    with pytest.raises(Discovered):
        plan_drills([path], (), RunEnvironment("local", ["shop.invalid", "127.0.0.1.invalid"], discover))


@pytest.mark.slow
def test_a_password_in_a_url_is_refused_without_being_repeated(tmp_path):
    output = (
        meshdrill(tmp_path, "run", write_attached(tmp_path, {"url": "http://me:s3cr3t@localhost"}))
        .exited(2)
        .output
    )
    assert ("headers_from_env" in output, "s3cr3t" in output) == (True, False)


@pytest.mark.slow
def test_https_is_verified(tmp_path, take):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(204)
            self.end_headers()

    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("localhost").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    with ThreadingHTTPServer((LOOPBACK, take()), Handler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        attach = {"url": f"https://localhost:{server.server_port}"}
        assert "certificate" in meshdrill(tmp_path, "run", write_attached(tmp_path, attach)).exited(2).output
        name = write_attached(
            tmp_path, attach | {"ca_file": "ca.pem"}, duration="1s", expect=measuring("availability")
        )
        assert meshdrill(tmp_path, "run", name).values == [1]
        server.shutdown()


@pytest.mark.slow
@pytest.mark.needs("toxiproxy")
def test_a_toxic_goes_through_their_toxiproxy_and_only_ours_is_removed(tmp_path, take):
    with web_server(port := take()), their_toxiproxy(take, port) as (api, attach):
        name = write_attached(
            tmp_path, attach, faults=[SLOW], expect=measuring({"signal": "latency_p50", "during": "fault"})
        )
        ran = meshdrill(tmp_path, "run", name, env=os.environ | {"HTTP_PROXY": f"http://{LOOPBACK}:{take()}"})
        assert (ran.values, toxics_of(api)) == ([pytest.approx(0.21, abs=0.015)], {"theirs"})
        assert float(re.search(r"adding (\d+)ms as measured", ran.output)[1]) == pytest.approx(200, abs=10)


@pytest.mark.slow
@pytest.mark.needs("toxiproxy")
def test_a_toxic_on_a_proxy_that_the_load_does_not_use_is_inconclusive(tmp_path, take):
    with web_server(port := take()), their_toxiproxy(take, port) as (_, attach):
        assert (
            'Did you mean "my_api"'
            in meshdrill(
                tmp_path, "run", write_attached(tmp_path, attach, faults=[SLOW | {"service": "myapi"}])
            )
            .exited(2)
            .output
        )
        ran = meshdrill(
            tmp_path, "run", write_attached(tmp_path, attach, faults=[SLOW | {"service": "unused"}])
        )
        assert "affected no traffic" in ran.exited(3).output
        # Nor can it borrow what users felt of another fault.
        both = write_attached(
            tmp_path, attach, faults=[SLOW, SLOW | {"service": "unused", "at": "1.2s", "duration": "0.5s"}]
        )
        assert re.search(
            r"valid +Fault 0.*\nINVALID +Fault 1 .*affected no traffic",
            meshdrill(tmp_path, "run", both).exited(3).output,
        )


@pytest.mark.slow
@pytest.mark.needs("toxiproxy")
def test_a_cluster_whose_endpoints_leave_the_proxy_and_come_back_is_no_evidence_of_a_toxic(tmp_path, take):
    steady, moving, hidden = (cluster_name("my_api", subset) for subset in ("steady", "moving", "hidden"))
    admin, listed = take(), tmp_path / "endpoints.json"

    def point_at(port):
        assignment = typed(
            "config.endpoint.v3.ClusterLoadAssignment", **cluster(moving, port)["load_assignment"]
        )
        (tmp_path / "next.json").write_text(json.dumps({"resources": [assignment]}))
        (tmp_path / "next.json").rename(listed)

    def leads_to(port):
        return f"{moving}::{LOOPBACK}:{port}::".encode() in ask((LOOPBACK, admin), "/clusters", timeout=5)

    with web_server(port := take()), their_toxiproxy(take, port) as (api, attach):
        proxy = Toxiproxy((LOOPBACK, api)).proxies()["my_api"]["listen"].rpartition(":")[2]
        point_at(proxy)
        from_file = {"eds_config": {"path_config_source": {"path": str(listed)}}}
        changing = {
            "name": moving,
            "alt_stat_name": f"{moving};",
            "type": "EDS",
            "eds_cluster_config": from_file,
        }
        matcher = {"exclusion_list": {"patterns": [{"exact": f"cluster.{hidden};.membership_change"}]}}
        clusters = [cluster(steady, proxy), cluster(hidden, proxy), changing]
        config = bootstrap(admin, take(), [], clusters, stats_config={"stats_matcher": matcher})
        with sidecar(tmp_path, config), open_journal() as journal:
            attached = Attach(**attach, envoy_admin={"web": [f"http://{LOOPBACK}:{admin}"]})
            runtime = AttachedRuntime(attached, journal, ())
            toxic = [PodLink(None, "my_api-1")], [ToxicSpec("slow", "latency", "downstream", {})]
            with runtime.adding_toxics(*toxic) as undisturbed:
                pass
            with runtime.adding_toxics(*toxic) as disturbed:
                # The first reading is taken on another thread.
                time.sleep(0.5)
                for each in (port, proxy):
                    point_at(each)
                    assert eventually(partial(leads_to, each), seconds=10)
    assert set(undisturbed) == {through_proxy("web-1", name) for name in (steady, moving)}
    assert set(disturbed) == {through_proxy("web-1", steady)}


@pytest.mark.slow
@pytest.mark.needs("toxiproxy")
@pytest.mark.parametrize("is_removed", [True, False])
def test_a_cluster_that_is_replaced_during_a_toxic_is_no_evidence_of_it(tmp_path, take, is_removed):
    name, admin, listed = cluster_name("my_api"), take(), tmp_path / "clusters.json"

    def publish(*ports):
        clusters = [typed("config.cluster.v3.Cluster") | cluster(name, port) for port in ports]
        (tmp_path / "next.json").write_text(json.dumps({"resources": clusters}))
        (tmp_path / "next.json").rename(listed)

    def has_only(*ports):
        endpoints = re.findall(rb":(\d+)::rq_total", ask((LOOPBACK, admin), "/clusters", timeout=5))
        return tuple(map(int, endpoints)) == ports

    with web_server(port := take()), their_toxiproxy(take, port) as (_, attach):
        proxy = int(attach["url"].rpartition(":")[2])
        publish(proxy)
        from_file = {"cds_config": {"path_config_source": {"path": str(listed)}}}
        config = bootstrap(admin, take(), [], [], dynamic_resources=from_file)
        with sidecar(tmp_path, config), open_journal() as journal:
            attached = Attach(**attach, envoy_admin={"web": [f"http://{LOOPBACK}:{admin}"]})
            runtime = AttachedRuntime(attached, journal, ())
            toxic = [PodLink(None, "my_api-1")], [ToxicSpec("slow", "latency", "downstream", {})]
            with runtime.adding_toxics(*toxic) as undisturbed:
                pass
            with runtime.adding_toxics(*toxic) as disturbed:
                # The first reading is taken on another thread.
                time.sleep(0.5)
                for ports in ([port], [], [proxy]) if is_removed else ([port], [proxy]):
                    publish(*ports)
                    assert eventually(partial(has_only, *ports), seconds=10)
    assert (set(undisturbed), set(disturbed)) == ({through_proxy("web-1", name)}, set())


@pytest.mark.slow
@pytest.mark.needs("toxiproxy")
def test_a_run_is_refused_if_the_service_of_a_fault_has_changed_since_it_was_planned(tmp_path, take):
    with web_server(port := take()), their_toxiproxy(take, port) as (api, attach):
        faults = [SLOW | {"service": "unused"}]
        plan = plan_suite([tmp_path / write_attached(tmp_path, attach, faults=faults)], Options(out=tmp_path))
        with closing(http.client.HTTPConnection(LOOPBACK, api)) as connection:
            connection.request("DELETE", "/proxies/unused")
            assert connection.getresponse().status == 204
        with pytest.raises(InputError, match="the service unused changed after it was checked"):
            run_in_workers(plan, ignore, lambda: None)


@pytest.mark.slow
@pytest.mark.needs("toxiproxy")
def test_signals_come_from_their_envoy_under_istios_names_less_what_it_counted_before(tmp_path, take):
    name, admin, entry = cluster_name("api"), take(), take()
    with web_server(port := take()), their_toxiproxy(take, port) as (_, attach):
        clusters = [cluster(name, attach["url"].rpartition(":")[2])]
        with sidecar(tmp_path, bootstrap(admin, entry, [route("/", name, timeout="0.1s")], clusters)):
            assert answers(entry)
            attach |= {
                "url": f"http://{LOOPBACK}:{entry}",
                "envoy_admin": {"web": f"http://{LOOPBACK}:{admin}"},
            }
            tries = {"signal": "envoy_stat", "stat": "upstream_rq_total", "service": "api"}
            expect = measuring(
                "failures",
                {"signal": "timeouts", "service": "api", "caller": "web"},
                tries,
                {"signal": "ejections", "service": "api"},
            )
            failures, timeouts, tries, ejections = meshdrill(
                tmp_path, "run", write_attached(tmp_path, attach, faults=[SLOW], expect=expect)
            ).values
    # That Envoy has no outlier detection, so nothing can be said of its ejections.
    assert (failures > 30, timeouts, tries, ejections) == (True, failures, 80, None)


@pytest.mark.slow
@pytest.mark.needs("toxiproxy")
@pytest.mark.parametrize("is_bypassed", [False, True])
def test_their_envoys_tries_show_a_hidden_toxic_only_where_they_are_the_loads(tmp_path, take, is_bypassed):
    admin, entry, done = take(), take(), threading.Event()

    def poll():
        while not done.wait(0.1):
            answers(entry, "/jobs")

    with web_server(port := take()), their_toxiproxy(take, port) as (api, attach):
        proxies = Toxiproxy((LOOPBACK, api)).proxies()
        clusters = [
            cluster(cluster_name(name), each["listen"].rpartition(":")[2]) for name, each in proxies.items()
        ]
        if is_bypassed:
            clusters = [cluster(cluster_name(name), port) for name in proxies]
        routes = [route("/jobs", cluster_name("unused")), route("/", cluster_name("my_api"))]
        with sidecar(tmp_path, bootstrap(admin, entry, routes, clusters)):
            threading.Thread(target=poll, daemon=True).start()
            attach |= {
                "url": f"http://{LOOPBACK}:{entry}",
                "envoy_admin": {"web": f"http://{LOOPBACK}:{admin}"},
            }
            # The two overlap, so neither has what users felt as its evidence.
            faults = [SLOW | {"at": "2.5s", "service": name} for name in ("my_api", "unused")]
            try:
                ran = meshdrill(
                    tmp_path, "run", write_attached(tmp_path, attach, duration="3.5s", faults=faults)
                )
            finally:
                done.set()
    reasons = ran.exited(3).result["reasons"]
    if is_bypassed:
        assert re.match("Fault 0 .* not known to be its Toxiproxy proxy", reasons[0])
    else:
        [reason] = reasons
        assert re.match("Fault 1 .* did not clearly rise with the load", reason)


@pytest.fixture
def their_project(tmp_path, take):
    """`web` serves, and `resting` was paused by its owner."""
    port = take()
    web = {
        "image": PYTHON_IMAGE,
        "command": ["python3", "-c", SERVER],
        "environment": {"HOST": "0.0.0.0", "PORT": "8080", "CPU_SECONDS": "0.002"},
    }
    services = {
        "web": web | {"ports": [f"{LOOPBACK}:{port}:8080"], "cpus": 1.5, "restart": "always"},
        "resting": web,
    }
    with compose_up(tmp_path, services) as project:
        docker().pause(f"{project}-resting-1")
        assert eventually(lambda: answers(port), seconds=30)

        def states():
            found = [docker().inspect_container(f"{project}-{name}-1") for name in services]
            return [(each["State"]["Status"], each["HostConfig"]["NanoCpus"]) for each in found]

        yield {"url": f"http://{LOOPBACK}:{port}", "compose_project": project}, port, states


@pytest.mark.slow
@pytest.mark.needs("docker")
def test_an_outage_of_several_containers_does_not_wait_for_each_in_turn(tmp_path, take):
    port = take()
    web = {
        "image": PYTHON_IMAGE,
        "command": ["python3", "-c", SERVER],
        "environment": {"HOST": "0.0.0.0", "PORT": "8080"},
    }
    with compose_up(
        tmp_path, {"web": web | {"ports": [f"{LOOPBACK}:{port}:8080"]}, "idle": web | {"scale": 4}}
    ) as project:
        assert eventually(lambda: answers(port), seconds=30)
        name = write_attached(
            tmp_path,
            {"url": f"http://{LOOPBACK}:{port}", "compose_project": project},
            duration="6s",
            faults=[{"type": "outage", "mode": "hang", "at": "1s", "duration": "4.5s", "service": "idle"}],
        )
        # The dose is judged only for a fault that was applied in time.
        assert "users saw no change" in meshdrill(tmp_path, "run", name).exited(3).output


AS_THEY_WERE = [("running", 1_500_000_000), ("paused", 0)]


@pytest.mark.slow
@pytest.mark.needs("docker")
def test_their_containers_take_faults_and_are_put_back_as_they_were(tmp_path, their_project):
    attach, _, states = their_project
    kinds = [{"type": "outage", "mode": "hang"}, {"type": "cpu_limit", "cpus": 0.02}, {"type": "crash"}]
    faults = [
        kind | {"at": f"{1 + 3 * n}s", "duration": "2s", "service": "web"} for n, kind in enumerate(kinds)
    ]
    expect = measuring(
        *(
            {"signal": "availability", "during": {"from": f"{2 + 3 * n}s", "to": f"{2.5 + 3 * n}s"}}
            for n in range(3)
        )
    )
    name = write_attached(
        tmp_path,
        attach,
        duration="10s",
        load={"rate": "40/s", "timeout": "100ms"},
        faults=faults,
        expect=expect,
    )
    hung, limited, killed = meshdrill(tmp_path, "run", name).values
    # 2% of a core is a quarter of the 40 x 2 ms that the load needs.
    assert (hung, limited <= 0.25, killed, states()) == (0, True, 0, AS_THEY_WERE)
    name = write_attached(tmp_path, attach, faults=[faults[0] | {"service": "resting", "duration": "1s"}])
    assert 'no service "resting"' in meshdrill(tmp_path, "run", name).exited(2).output


@pytest.mark.slow
@pytest.mark.needs("docker", "toxiproxy")
@pytest.mark.parametrize("guardian_too", [False, True])
def test_after_kill_9_no_toxic_of_ours_is_left_and_no_container_of_theirs_is_paused(
    tmp_path, take, their_project, guardian_too
):
    attach, port, states = their_project
    faults = [
        SLOW | {"duration": "50s"},
        {"type": "cpu_limit", "cpus": 0.5, "at": "0.7s", "service": "web"},
        {"type": "outage", "mode": "hang", "at": "1.5s", "service": "web"},
    ]
    with (
        their_toxiproxy(take, port) as (api, through),
        Running(
            tmp_path, "run", write_attached(tmp_path, attach | through, duration="60s", faults=faults)
        ) as running,
    ):
        running.wait_for("fault 2 starts")
        faulted = ([("paused", 500_000_000), ("paused", 0)], 2)
        meshdrill(tmp_path, "cleanup").exited(0)
        assert (states(), len(toxics_of(api))) == faulted, "cleanup touched a run that is alive"
        second = write_attached(tmp_path, attach, duration="1s")
        assert "another run has the Compose project" in meshdrill(tmp_path, "run", second).exited(2).output
        started = running.descendants()
        if guardian_too:
            running.descendant("chaos.runtime.undo.guardian").kill()
        running.process.send_signal(signal.SIGKILL)
        running.process.wait()
        if guardian_too:
            assert (states(), len(toxics_of(api))) == faulted
            assert "unpaused" in meshdrill(tmp_path, "cleanup").exited(0).output
        assert eventually(
            lambda: (
                (states(), toxics_of(api)) == (AS_THEY_WERE, {"theirs"}) and not any(map(is_alive, started))
            ),
            seconds=15,
        )


@pytest.mark.slow
@pytest.mark.needs("toxiproxy")
def test_the_next_worker_removes_the_toxic_of_a_worker_that_was_killed_with_its_guardian(tmp_path, take):
    with web_server(port := take()), their_toxiproxy(take, port) as (api, attach):
        first = write_attached(tmp_path, attach, duration="60s", faults=[SLOW | {"duration": "50s"}])
        (tmp_path / first).rename(tmp_path / "first.yaml")
        second = write_attached(tmp_path, attach, duration="1s")
        with Running(tmp_path, "run", "first.yaml", second, "--jobs", "2") as running:
            assert eventually(lambda: len(toxics_of(api)) == 2, seconds=30)
            worker = running.descendant("chaos.suite.worker")
            running.descendant("chaos.runtime.undo.guardian").kill()
            worker.kill()
            running.finish().exited(3)
        assert toxics_of(api) == {"theirs"}
