"""Serves a mesh's metrics to Prometheus, under the names that Istio's sidecars use."""

import re
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from prometheus_client import generate_latest
from prometheus_client.core import CounterMetricFamily
from prometheus_client.registry import Collector

from chaos.recording.series import Series
from chaos.run.sampler import Sampler
from chaos.runtime.http_client import UNANSWERED, ask
from chaos.runtime.interface import Runtime
from chaos.spec.hosts import LOOPBACK
from chaos.spec.target import Target

_SAMPLE = re.compile(rb"^(envoy_\w+)\{(.*)$", re.MULTILINE)
_Labels = tuple[tuple[str, str], ...]


def _istio_labels(target: Target, series: Series) -> _Labels:
    version = next((pod.version for pod in target.pods if pod.name == series.source), None) or "unknown"
    labels = {
        "reporter": "source" if series.side == "caller" else "destination",
        "pod": series.source,
        "destination_service": target.fqdn(series.service) if series.service else "unknown",
        "destination_service_name": series.service or "unknown",
        "destination_service_namespace": target.namespace_of(series.service) if series.service else "unknown",
        "request_protocol": "http",
        "response_code": str(series.status),
        "response_flags": ",".join(series.flags) or "-",
    }
    for end, name, side in (("source", series.caller, "caller"), ("destination", series.service, "server")):
        labels |= {
            f"{end}_workload": name or "unknown",
            f"{end}_app": name or "unknown",
            f"{end}_canonical_service": name or "unknown",
            f"{end}_workload_namespace": target.namespace_of(name)
            if name in target.services and name
            else "unknown",
            f"{end}_version": version if series.side == side else "unknown",
        }
    return tuple(labels.items())


class _RequestTotals(Collector):
    def __init__(self, target: Target, sampler: Sampler) -> None:
        self._target, self._sampler = target, sampler
        self._served: set[_Labels] = set()

    def collect(self) -> Iterator[CounterMetricFamily]:
        totals: Counter[_Labels] = Counter()
        for series, value in self._sampler.latest.copy().items():
            if series.name == "responses":
                totals[_istio_labels(self._target, series)] += round(value)
        metric = CounterMetricFamily("istio_requests", "Requests, as Istio's sidecars count them.")
        for labels, total in totals.items():
            # increase() does not count the first value of a series, so each series starts with 0.
            metric.add_sample("istio_requests_total", dict(labels), total if labels in self._served else 0)
        self._served.update(totals)
        yield metric


def _envoy_samples(runtime: Runtime, sampler: Sampler) -> Iterator[bytes]:
    """Adds a `pod` label to Envoy's own lines. Parsing them would take too much of the sampler's CPU."""
    for source in (probe.source for probe in sampler.probes):
        if source.part.role == "sidecar" and runtime.is_readable(source.part):
            with suppress(*UNANSWERED):
                own = ask(source.admin, "/stats/prometheus?filter=^(cluster|http|server)[.]", timeout=0.5)
                for name, rest in _SAMPLE.findall(own):
                    yield b'%s{pod="%s",%s\n' % (name, source.part.owner.encode(), rest)


@contextmanager
def serving_metrics(
    port: int, target: Target, runtime: Runtime, sampler: Sampler
) -> Iterator[threading.Event]:
    """Yields an event that each scrape sets."""
    scraped, totals = threading.Event(), _RequestTotals(target, sampler)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            page = generate_latest(totals) + b"".join(_envoy_samples(runtime, sampler))
            with suppress(ConnectionError):
                self.send_response(200)
                self.send_header("Content-Type", "text/plain; version=0.0.4")
                self.end_headers()
                self.wfile.write(page)
                scraped.set()

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer((LOOPBACK, port), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield scraped
        finally:
            server.shutdown()
