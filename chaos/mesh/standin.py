"""A pod of a target as its stand-in is told of it."""

import math
from statistics import NormalDist
from urllib.parse import quote

from chaos.mesh.layout import Layout
from chaos.pod.config import CallConfig, PodConfig, RouteConfig
from chaos.spec.service import Behaviour, Call, Parallel, Spread
from chaos.spec.target import Pod, Target


def _on_the_wire(path: str) -> str:
    return quote(path, safe="".join(map(chr, range(33, 127))))


def standin_config(target: Target, layout: Layout, pod: Pod, seed: int) -> PodConfig:
    service, ports = target.services[pod.service], layout.ports[pod.name]

    def call(spec: Call) -> CallConfig:
        return CallConfig(
            host=target.authority(spec.service, spec.port, pod.namespace),
            method=spec.method,
            path=_on_the_wire(spec.path),
            headers={name.lower(): value for name, value in spec.headers.items()},
            optional=spec.optional,
            timeout=spec.timeout,
            retries=spec.retries,
        )

    def route(prefix: str, behaviour: Behaviour) -> RouteConfig:
        time = behaviour.latency
        if isinstance(time, Spread):
            median, sigma = time.p50, math.log(time.p99 / time.p50) / NormalDist().inv_cdf(0.99)
        else:
            median, sigma = time or 0, 0
        steps = [step.parallel if isinstance(step, Parallel) else [step] for step in behaviour.calls or []]
        return RouteConfig(
            prefix=_on_the_wire(prefix),
            median=median,
            sigma=sigma,
            steps=[list(map(call, step)) for step in steps],
        )

    return PodConfig(
        name=pod.name,
        seed=seed,
        port=ports.application[service.first_port],
        admin=(layout.listen, ports.application_admin),
        outbound_port=ports.outbound,
        registry=layout.registry,
        workers=service.workers,
        queue=service.queue,
        routes=[route(*each) for each in service.behaviours(pod.version)],
    )
