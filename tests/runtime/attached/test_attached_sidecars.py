import http.client
import json
import os
import signal
import time
from collections import Counter
from contextlib import ExitStack

import pytest

from chaos.envoy.proto import typed
from chaos.envoy.stats import clusters_through, stats_filter
from chaos.faults.injector import PodLink, ToxicSpec, through_proxy
from chaos.runtime.attached.discovery import discover
from chaos.runtime.attached.probe import AttachedProbe
from chaos.runtime.attached.runtime import AttachedRuntime
from chaos.runtime.docker.project import TOXIPROXY_IMAGE
from chaos.runtime.http_client import ask
from chaos.runtime.process.ports import Ports
from chaos.runtime.undo.cleanup import open_journal
from chaos.spec.attach import Attach
from tests.drilling import eventually, measuring, meshdrill, write_attached
from tests.istio_sidecar import bootstrap, cluster, cluster_name, route, sidecar
from tests.outside import LOOPBACK, PYTHON_IMAGE, answers, compose_up, docker, web_server

pytestmark = pytest.mark.slow

V1, V2, DB = cluster_name("api", "v1"), cluster_name("api", "v2"), cluster_name("db")


@pytest.fixture
def take():
    with Ports() as ports:
        yield ports.take


class Watched:
    """Adds up what a probe reads, as a recording does."""

    def __init__(self, admin):
        url = f"http://{LOOPBACK}:{admin}"
        (source,) = discover(Attach(url=url, envoy_admin={"web": url})).sidecars
        self.has_fault, self.totals, self.latest, self.events = False, Counter(), Counter(), []
        self.probe = AttachedProbe(source, stats_filter([], connections=False), lambda: not self.has_fault)

    def __enter__(self):
        self.tries()
        return self

    def __exit__(self, *_):
        self.probe.close()

    def tries(self, service="api"):
        self.probe.request()
        for series, value in self.probe.changes():
            before, self.latest[series] = self.latest[series], value
            self.totals[series.service, series.name] += value - before if value >= before else value
        self.events += [event.kind for event in self.probe.ejections(0)]
        return self.totals[service, "upstream_rq_total"]


def send(port, count, path="/"):
    for _ in range(count):
        answers(port, path)


def test_a_subset_and_a_service_that_are_first_used_during_the_run_are_counted(tmp_path, take):
    admin, entry = take(), take()
    with web_server(port := take()):
        routes = [route("/v2", V2), route("/db", DB), route("/", V1)]
        with sidecar(tmp_path, bootstrap(admin, entry, routes, [cluster(n, port) for n in (V1, V2, DB)])):
            send(entry, 3)
            tries = {"signal": "envoy_stat", "stat": "upstream_rq_total"}
            name = write_attached(
                tmp_path,
                {"url": f"http://{LOOPBACK}:{entry}", "envoy_admin": {"web": f"http://{LOOPBACK}:{admin}"}},
                duration="1s",
                load={"rate": "40/s", "requests": [{"path": path} for path in ("/", "/v2", "/db")]},
                expect=measuring(
                    tries | {"service": "api"},
                    tries | {"service": "db"},
                    {"signal": "requests", "request": "GET /db"},
                    {"signal": "timeouts", "service": "db"},
                ),
            )
            to_api, to_db, sent_to_db, timeouts = meshdrill(tmp_path, "run", name).values
    assert (to_api, to_db, timeouts) == (40 - sent_to_db, sent_to_db, 0)


def test_a_cluster_that_is_added_removed_and_added_again_is_counted_each_time(tmp_path, take):
    admin, entry, listed = take(), take(), tmp_path / "clusters.json"

    def offer(*names):
        resources = [typed("config.cluster.v3.Cluster", **cluster(name, port)) for name in names]
        (tmp_path / "next.json").write_text(json.dumps({"resources": resources}))
        (tmp_path / "next.json").rename(listed)

    with web_server(port := take()):
        offer()
        from_file = {"cds_config": {"path_config_source": {"path": str(listed)}}}
        config = bootstrap(admin, entry, [route("/", DB)], [cluster(V1, port)], dynamic_resources=from_file)
        with sidecar(tmp_path, config), Watched(admin) as watched:
            for total in (1, 2):
                offer(DB)
                assert eventually(lambda: answers(entry), seconds=10)
                assert watched.tries("db") == total
                offer()
                assert eventually(lambda: watched.tries() == 0 and not _has_db(watched), seconds=10)


def _has_db(watched):
    return any(value for series, value in watched.latest.items() if series.service == "db")


def test_a_sidecar_is_read_during_a_fault_and_counts_from_zero_only_if_it_restarted(tmp_path, take):
    admin, entry = take(), take()
    ejecting = {"consecutive_5xx": 1, "max_ejection_percent": 100}
    with web_server(port := take()):
        config = bootstrap(
            admin,
            entry,
            [route("/db", DB), route("/", V1)],
            [cluster(V1, port), cluster(DB, take(), outlier_detection=ejecting)],
        )
        with sidecar(tmp_path, config) as first, Watched(admin) as watched:
            send(entry, 3)
            send(entry, 1, "/db")
            watched.has_fault = True
            assert eventually(lambda: (watched.tries(), watched.events) == (3, ["ejected"]), seconds=10)
            first.send_signal(signal.SIGSTOP)
            # Envoy's uptime is in whole seconds, so this also makes the restart below one that it shows.
            time.sleep(2.5)
            assert watched.tries() == 3
            first.send_signal(signal.SIGCONT)
            send(entry, 1)
            watched.has_fault = False
            assert (watched.tries(), watched.events) == (4, ["ejected"])

            watched.has_fault = True
            first.kill()
            first.wait()
            assert watched.tries() == 4
            with sidecar(tmp_path, config):
                # More than before, so that no counter is seen to fall.
                send(entry, 5)
                send(entry, 1, "/db")
                watched.has_fault = False
                assert (watched.tries(), watched.events) == (9, ["ejected", "returned", "ejected"])
            with pytest.raises((ConnectionError, http.client.HTTPException)):
                watched.tries()


def test_a_cluster_goes_through_a_proxy_only_if_every_endpoint_is_that_proxy(tmp_path, take):
    admin, listen, other = take(), take(), take()
    clusters = [cluster(cluster_name("api", name), port) for name, port in (("v1", listen), ("v2", other))]
    clusters += [mixed := cluster(cluster_name("api"), listen), cluster(DB, listen)]
    mixed["load_assignment"]["endpoints"][0]["lb_endpoints"] += clusters[1]["load_assignment"]["endpoints"][
        0
    ]["lb_endpoints"]
    with sidecar(tmp_path, bootstrap(admin, take(), [], clusters)):
        listed = ask((LOOPBACK, admin), "/clusters?format=json", timeout=5)
    # For db the port is the same, but the host is another.
    proxies = {"api": {(LOOPBACK, listen)}, "db": {("127.0.0.2", listen)}}
    assert clusters_through(proxies, listed) == [V1]


@pytest.mark.needs("docker")
def test_a_proxy_in_a_container_is_known_by_its_addresses_and_endpoints_are_read_during_the_toxic(
    tmp_path, take
):
    api, published, admin = take(), take(), take()
    (tmp_path / "proxies.json").write_text('[{"name": "api", "listen": ":8080", "upstream": "api:8080"}]')
    toxiproxy = {
        "image": os.environ.get("MESHDRILL_TOXIPROXY_IMAGE", TOXIPROXY_IMAGE),
        "command": ["-host=0.0.0.0", "-config=/proxies.json"],
        "volumes": ["./proxies.json:/proxies.json:ro"],
        "ports": [f"{LOOPBACK}:{api}:8474", f"{LOOPBACK}:{published}:8080"],
    }
    server = {"image": PYTHON_IMAGE, "command": ["sleep", "300"]}
    with compose_up(tmp_path, {"toxiproxy": toxiproxy, "api": server, "web": server}) as project:
        assert eventually(lambda: answers(api, "/proxies/api"), seconds=30)

        def at(service):
            [network] = (
                docker().inspect_container(f"{project}-{service}-1")["NetworkSettings"]["Networks"].values()
            )
            return 8080, network["IPAddress"]

        def config(**endpoints):
            clusters = [cluster(cluster_name("api", name), *where) for name, where in endpoints.items()]
            return bootstrap(admin, take(), [], clusters)

        same = {"direct": at("toxiproxy"), "published": (published,), "bypass": at("api")}
        attach = Attach(
            url=f"http://{LOOPBACK}:{published}",
            compose_project=project,
            toxiproxy=f"http://{LOOPBACK}:{api}",
            envoy_admin={"web": [f"http://{LOOPBACK}:{admin}"]},
        )
        with ExitStack() as first, open_journal() as journal:
            first.enter_context(sidecar(tmp_path, config(**same, moved=at("toxiproxy"))))
            runtime = AttachedRuntime(attach, journal, ())
            first.close()
            toxic = [PodLink(None, "api-1")], [ToxicSpec("slow", "latency", "downstream", {})]
            with sidecar(tmp_path, config(**same, moved=at("api"))):
                with runtime.adding_toxics(*toxic) as measured:
                    pass
                # A restart of the caller would reset the counters that show a change of its endpoints.
                with (
                    runtime.adding_toxics(*toxic) as across_restart,
                    runtime.halting(["web-1"], ["application"], "dead"),
                ):
                    pass
    assert not across_restart
    assert set(measured) == {
        through_proxy("web-1", cluster_name("api", name)) for name in ("direct", "published")
    }
