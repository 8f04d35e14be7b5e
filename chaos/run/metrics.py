"""Serves a mesh's metrics to a Prometheus, under the names that Istio's sidecars give them."""

import json
import re
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from chaos.recording.series import Series
from chaos.run.sampler import Sampler
from chaos.runtime.http_client import UNANSWERED, ask
from chaos.runtime.interface import Runtime
from chaos.spec.hosts import LOOPBACK
from chaos.spec.target import Target

_SAMPLE = re.compile(rb"^(envoy_\w+)\{(.*)$", re.MULTILINE)


def _istio_labels(target: Target, series: Series) -> str:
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
    return ",".join(f"{key}={json.dumps(value, ensure_ascii=False)}" for key, value in labels.items())


def exposition(target: Target, runtime: Runtime, sampler: Sampler, served: set[str]) -> bytes:
    totals: Counter[str] = Counter()
    for series, value in sampler.latest.copy().items():
        if series.name == "responses":
            totals[_istio_labels(target, series)] += round(value)
    # increase() does not count the value that a series starts with, so each starts with a 0.
    totals.subtract({labels: n for labels, n in totals.items() if labels not in served})
    served.update(totals)
    lines = [
        "# TYPE istio_requests_total counter",
        *(f"istio_requests_total{{{labels}}} {n}" for labels, n in totals.items()),
    ]
    page = [line.encode() for line in lines]
    for source in (probe.source for probe in sampler.probes):
        if source.part.role == "sidecar" and runtime.is_readable(source.part):
            with suppress(*UNANSWERED):
                own = ask(source.admin, "/stats/prometheus?filter=^(cluster|http|server)[.]", timeout=0.5)
                page += [
                    b'%s{pod="%s",%s' % (name, source.part.owner.encode(), rest)
                    for name, rest in _SAMPLE.findall(own)
                ]
    return b"\n".join(page) + b"\n"


@contextmanager
def serving_metrics(
    port: int, target: Target, runtime: Runtime, sampler: Sampler
) -> Iterator[threading.Event]:
    """The event is set by each scrape."""
    scraped, served = threading.Event(), set[str]()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            page = exposition(target, runtime, sampler, served)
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
