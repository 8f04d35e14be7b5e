"""Turns a pod of a target into the configuration of its stand-in."""

import base64
import math
from collections.abc import Sequence
from itertools import count
from statistics import NormalDist

from chaos.runtime.layout import Layout
from chaos.spec.admission import Admission
from chaos.spec.call import Call, Parallel
from chaos.spec.model import Model
from chaos.spec.service import Behaviour, Service, Spread
from chaos.spec.target import Pod, Target
from chaos.spec.url_paths import as_called
from chaos.standin.config import CallConfig, Defences, PodConfig, RouteConfig


def _settings_of(spec: Model, *keys: str) -> Defences:
    return {key: dict(settings) for key in keys if isinstance(settings := getattr(spec, key), Model)}


def admission_defences(service: Service, pods: int) -> Defences:
    defences = _settings_of(service, *Admission.model_fields)
    if service.fair_quota:
        defences["fair_quota"]["pods"] = pods
    if service.concurrency_limit:
        defences["concurrency_limit"] = {"limit": service.concurrency_limit}
    if service.workers:
        defences["workers"] = {"count": service.workers, "queue": service.queue}
    if service.writes:
        defences["writes"] = {"idempotency_key": service.idempotency_key}
    return defences


def call_defences(call: Call, caller: Service, pods: list[str]) -> Defences:
    """`pods` has, for each pod of the callee, the header value that makes the sidecar use it."""
    defences = _settings_of(call, "fallback", "cache", "circuit_breaker", "throttle", "bulkhead")
    if call.retries or call.failover is not None:
        failover = {} if call.failover is None else {"failover": call.failover, "pods": pods}
        defences["retries"] = {"retries": call.retries, **failover, **dict(call.backoff or ())}
    if call.no_retry_above:
        defences["no_retry_above"] = {}
    if call.timeout or caller.deadline:
        defences["timeout"] = {"seconds": call.timeout}
    if caller.deadline:
        defences["deadline"] = {}
    return defences


def standin_config(
    target: Target, layout: Layout, pod: Pod, seed: int, uris: Sequence[str] = ()
) -> PodConfig:
    service, ports = target.services[pod.service], layout.ports[pod.name]
    has_writes = any(each.writes for each in target.services.values())

    def addresses(spec: Call) -> list[str]:
        port = spec.port or target.services[spec.service].first_port
        endpoints = (
            layout.endpoint(each.name, port, pod) for each in target.pods if each.service == spec.service
        )
        return [base64.b64encode(f"{host}:{port}".encode()).decode() for host, port in endpoints]

    def call(spec: Call, number: int) -> CallConfig:
        return CallConfig(
            service=spec.service,
            host=target.authority(spec.service, spec.port, pod.namespace),
            method=spec.method,
            path=as_called(spec.path),
            headers={name.lower(): value for name, value in spec.headers.items()},
            optional=spec.optional,
            defences=call_defences(spec, service, [] if spec.failover is None else addresses(spec))
            | ({"numbering": {"number": number}} if has_writes else {}),
        )

    def route(prefix: str, behaviour: Behaviour) -> RouteConfig:
        time, numbers = behaviour.latency, count(1)
        if isinstance(time, Spread):
            median, sigma = time.p50, math.log(time.p99 / time.p50) / NormalDist().inv_cdf(0.99)
        else:
            median, sigma = time or 0, 0
        steps = [step.parallel if isinstance(step, Parallel) else [step] for step in behaviour.calls or []]
        return RouteConfig(
            prefix=prefix,
            median=median,
            sigma=sigma,
            steps=[[call(each, next(numbers)) for each in step] for step in steps],
        )

    return PodConfig(
        name=pod.name,
        service=pod.service,
        seed=seed,
        port=ports.application[service.first_port],
        admin=(layout.listen, ports.application_admin),
        outbound_port=ports.outbound,
        registry=layout.registry,
        cores=service.cores,
        defences=admission_defences(service, sum(each.service == pod.service for each in target.pods)),
        routes=[route(*each) for each in service.behaviours(pod.variant)],
        uris=list(uris),
    )
