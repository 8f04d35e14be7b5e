import socket

import pytest

from chaos.runtime.process.ports import Ports
from chaos.spec import yaml12
from tests.drilling import drill, measuring, virtual_service
from tests.outside import LOOPBACK, answers, serving

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def scraped(tmp_path_factory):
    """The keys of a target whose metrics a real Prometheus scrapes."""
    folder = tmp_path_factory.mktemp("prometheus")
    with Ports() as ports:
        port, metrics = ports.take(), ports.take()
        job = {
            "job_name": "mesh",
            "scrape_interval": "250ms",
            "static_configs": [{"targets": [f"{LOOPBACK}:{metrics}"]}],
        }
        (folder / "prometheus.yml").write_text(yaml12.dump({"scrape_configs": [job]}))
        flags = [
            f"--config.file={folder}/prometheus.yml",
            f"--storage.tsdb.path={folder}/data",
            f"--web.listen-address={LOOPBACK}:{port}",
        ]
        with serving(["prometheus", *flags], port, "/-/ready"):
            # It takes up its targets some seconds after it is ready.
            with socket.create_server((LOOPBACK, metrics)) as first:
                first.settimeout(30)
                first.accept()[0].close()
            assert answers(port, "/-/ready")
            yield {
                "prometheus": {"url": f"http://{LOOPBACK}:{port}", "scrape_interval": "250ms"},
                "metrics_port": metrics,
            }


def promql(query, **keys):
    return {"signal": "promql", "query": query, **keys}


@pytest.mark.needs("prometheus")
def test_prometheus_scrapes_the_mesh_under_istios_names_and_answers_checks(tmp_path, scraped):
    of_api = (
        'istio_requests_total{destination_service="api.default.svc.cluster.local",source_workload="web",%s}'
    )
    ran = drill(
        tmp_path,
        duration="3s",
        services={"web": {"calls": ["api"]}, "api": {}},
        target=scraped,
        policies=[virtual_service("api", retries={"attempts": 1, "retryOn": "5xx"})],
        faults=[{"type": "errors", "at": "0s", "service": "api"}],
        expect=measuring(
            promql(f"sum({of_api})" % 'reporter="source",response_code="503",response_flags="URX"'),
            promql(f"sum({of_api})" % 'reporter="destination"'),
            promql(
                'sum(envoy_cluster_upstream_rq_retry{cluster_name="outbound|80||api.default.svc.cluster.local"})'
            ),
            promql(f"sum(rate({of_api}[$window]))" % 'reporter="source"', during={"from": "1s", "to": "3s"}),
            promql(f"sum(increase({of_api}[1m]))" % 'reporter="source"'),
            promql("sum(no_such_metric)"),
            promql("istio_requests_total"),
        ),
    ).exited(3)
    *exact, rate, increase, nothing, several = ran.values
    assert (exact, rate, nothing, several) == ([150, 300, 150], pytest.approx(50, rel=0.2), None, None)
    # It starts from 0, and Prometheus extrapolates by up to a scrape interval of the 3 s.
    assert 150 <= increase <= 150 * 1.2
    assert ("matched no series" in ran.output, "Wrap it in sum()" in ran.output) == (True, True)


@pytest.mark.needs("prometheus")
def test_a_query_that_prometheus_refuses_is_bad_input(tmp_path, scraped):
    assert (
        "expect[0].query: Prometheus refused"
        in drill(tmp_path, target=scraped, expect=measuring(promql("sum("))).exited(2).output
    )


@pytest.mark.needs("prometheus")
def test_a_prometheus_that_did_not_scrape_this_run_gives_no_data(tmp_path, scraped):
    with Ports() as ports:
        elsewhere = scraped | {"metrics_port": ports.take()}
        ran = drill(tmp_path, duration="500ms", target=elsewhere, expect=[promql("vector(0)", at_most=0)])
    assert "did not scrape" in ran.exited(3).output


def test_a_metrics_port_that_is_taken_is_named(tmp_path):
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        assert (
            f"Port {port} on 127.0.0.1 cannot be used"
            in drill(tmp_path, target={"metrics_port": port}).exited(2).output
        )


@pytest.mark.needs("prometheus")
def test_errors_in_a_windows_last_moments_are_not_passed_over(tmp_path, scraped):
    count = 'sum(increase(istio_requests_total{reporter="source",response_code="503"}[$window])) or vector(0)'
    ran = drill(
        tmp_path,
        duration="3s",
        target=scraped,
        faults=[{"type": "errors", "at": "1s", "duration": "1.5s", "service": "api"}],
        expect=[
            promql(count, during="baseline", at_most=0),
            promql(count, during={"from": "0s", "to": "1.1s"}, at_most=0),
            promql(count, during="fault", at_most=10),
        ],
    ).exited(1)
    assert [check["status"] for check in ran.result["checks"]] == ["pass", "no_data", "fail"], ran.output
