"""A pod of a target as its stand-in is told of it."""

import base64
import math
from collections.abc import Sequence
from itertools import count
from statistics import NormalDist

from chaos.policy.defaults import Config
from chaos.policy.envoy.proto import typed
from chaos.runtime.layout import Layout
from chaos.spec.admission import Admission
from chaos.spec.call import Call, Parallel
from chaos.spec.headers import POD_HEADER
from chaos.spec.model import Model
from chaos.spec.service import Behaviour, Service, Spread
from chaos.spec.target import Pod, Target
from chaos.spec.url_paths import as_called
from chaos.standin.config import CallConfig, Defences, PodConfig, RouteConfig


def _as_they_are(spec: Model, *keys: str) -> Defences:
    return {key: dict(settings) for key in keys if isinstance(settings := getattr(spec, key), Model)}


def gates_of(service: Service, pods: int) -> Defences:
    gates = _as_they_are(service, *Admission.model_fields)
    if service.fair_quota:
        gates["fair_quota"]["pods"] = pods
    if service.concurrency_limit:
        gates["concurrency_limit"] = {"limit": service.concurrency_limit}
    if service.workers:
        gates["workers"] = {"count": service.workers, "queue": service.queue}
    if service.writes:
        gates["writes"] = {"idempotency_key": service.idempotency_key}
    return gates


def wrappers_of(call: Call, caller: Service, pods: list[str]) -> Defences:
    """`pods` are the callee's, as the sidecar is to be told of each."""
    wrappers = _as_they_are(call, "fallback", "cache", "circuit_breaker", "throttle", "bulkhead")
    if call.retries or call.failover is not None:
        picking = {} if call.failover is None else {"failover": call.failover, "pods": pods}
        wrappers["retries"] = {"retries": call.retries, **picking, **dict(call.backoff or ())}
    if call.no_retry_above:
        wrappers["no_retry_above"] = {}
    if call.timeout or caller.deadline:
        wrappers["timeout"] = {"seconds": call.timeout}
    if caller.deadline:
        wrappers["deadline"] = {}
    return wrappers


def pod_picking_filters(service: Service) -> list[Config]:
    """What lets an application with `failover` tell its sidecar which pod to use."""
    if all(call.failover is None for call, _ in service.every_call()):
        return []
    state = {
        "name": "envoy.http.stateful_session.header",
        "typed_config": typed(
            "extensions.http.stateful_session.header.v3.HeaderBasedSessionState", name=POD_HEADER
        ),
    }
    config = typed("extensions.filters.http.stateful_session.v3.StatefulSession", session_state=state)
    return [{"name": "envoy.filters.http.stateful_session", "typed_config": config}]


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
            defences=wrappers_of(spec, service, [] if spec.failover is None else addresses(spec))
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
        defences=gates_of(service, sum(each.service == pod.service for each in target.pods)),
        routes=[route(*each) for each in service.behaviours(pod.variant)],
        uris=list(uris),
    )
