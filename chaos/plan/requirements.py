"""Refuses a target that cannot run in the chosen runtime, or that is over a limit."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from chaos.capabilities import Capabilities, capabilities_of
from chaos.plan.sources import existing_path
from chaos.policy.effective.mesh import MeshPolicy
from chaos.spec.attach import address_of
from chaos.spec.errors import Refused
from chaos.spec.hosts import is_allowed
from chaos.spec.http import read_headers
from chaos.spec.service import Service
from chaos.spec.target import Pod, Target
from chaos.spec.url_paths import Prefix, encoded

# Each pod takes five of the 12,000 ports that the local runtime picks from.
MAX_MESH_PODS = 2000
# These limits are for each proxy.
MAX_CLUSTERS, MAX_ROUTES = 1000, 10_000
_DNS_LABEL, _DNS_NAME = 63, 253
_KEYS_OF_OWN_MESH = ("services", "entry", "zones", "policies", "registry", "metrics_port", "istio_version")


@dataclass(frozen=True)
class RunEnvironment:
    """Where a plan will run."""

    runtime: str
    allowed_hosts: Sequence[str]
    # Asks an attached system what it is made of. It changes nothing there.
    discover: Callable[[Target], Capabilities]


def resolve_target(target: Target, environment: RunEnvironment) -> tuple[Target, Capabilities]:
    """Refuses a target that cannot run here. An attached target is given the services that it has."""
    _require_allowed_hosts(target, environment)
    if target.prometheus:
        with Refused.below("prometheus"):
            read_headers(target.prometheus.headers_from_env)
    if (capabilities := capabilities_of(target, environment.runtime)).owns_mesh:
        require_runnable(target, capabilities.name)
        return target, capabilities
    target.refuse_keys(
        _KEYS_OF_OWN_MESH, "does not apply to an attached target, which meshdrill does not configure."
    )
    capabilities = environment.discover(target)
    services = {name: {"replicas": count} for name, count in capabilities.replicas.items()}
    return Target.model_validate(target.as_written() | {"services": services}), capabilities


def _require_allowed_hosts(target: Target, environment: RunEnvironment) -> None:
    for keys, url in target.outside_urls.items():
        if not is_allowed(host := address_of(url)[0], environment.allowed_hosts):
            raise Refused(
                f"{host} is not this machine. If you are allowed to send load to it and inject faults there, "
                f"add --allow-host {host}.",
                *keys,
            )


def require_runnable(target: Target, runtime: str) -> None:
    _require_few_pods(target)
    in_containers = capabilities_of(target, runtime).starts_containers
    if in_containers:
        _require_short_names(target)
    entry = target.services[target.entry_service]
    if entry.protocols[entry.first_port] == "tcp":
        raise Refused("the load is HTTP, and this service speaks plain TCP.", "entry")
    for name, service in target.services.items():
        with Refused.below("services", name):
            _require_code(service, in_containers)
            _require_plain_prefixes(service)
            if len(service.host or "") > _DNS_NAME:
                raise Refused(f"a host name can have {_DNS_NAME} characters. Shorten it.", "host")
            for call, keys in service.every_call():
                callee = target.services[call.service]
                if not service.is_own and callee.protocols[call.port or callee.first_port] == "tcp":
                    raise Refused(
                        f"the stand-in speaks HTTP, and {call.service} plain TCP. Only code of your own can call it.",
                        *keys,
                    )
            if in_containers and service.is_own:
                _require_distinct_ports(target, name)


def _require_plain_prefixes(service: Service) -> None:
    patterns: dict[str, str] = {}
    for written in service.routes:
        prefix = Prefix(encoded(written))
        if prefix.is_regular_expression:
            raise Refused(
                "a prefix is not a regular expression. Write * or {name} for any text within one segment.",
                "routes",
                written,
            )
        if (first := patterns.setdefault(prefix.pattern, written)) != written:
            raise Refused(f"this matches the same paths as {first}. Keep one of them.", "routes", written)


def _require_few_pods(target: Target) -> None:
    """The pods are counted from the file, because listing a million pods takes minutes."""
    pods = sum(sum(service.pod_counts.values()) for service in target.services.values())
    if pods > MAX_MESH_PODS:
        raise Refused(
            f"a mesh can have {MAX_MESH_PODS:,} pods, and these services have {pods:,}. "
            "Lower `replicas`, or cut out a part of the mesh with `meshdrill init --service NAME --depth N`.",
            "services",
        )


def _require_short_names(target: Target) -> None:
    """Containers find each other by DNS, under the names of their pods."""
    for pod in reversed(target.pods):
        if (excess := len(pod.name) - _DNS_LABEL + len("-host") * target.services[pod.service].is_own) > 0:
            raise Refused(
                f"in containers, this name can have at most {len(pod.service) - excess} characters. "
                f"Shorten it, and give `host: {target.fqdn(pod.service)}` so that its policies still apply.",
                *("services", pod.service),
            )


def require_few_clusters(target: Target, policy: MeshPolicy) -> None:
    """Refuses a policy that gives one proxy more clusters than it is known to start with."""
    for pod in (None, *{pod.service: pod for pod in target.pods}.values()):
        what = "clusters, one for each service, port and subset that it sends to"
        _require_at_most(MAX_CLUSTERS, what, pod, len(policy.outbound(pod).clusters))


def require_few_routes(pod: Pod | None, count: int) -> None:
    _require_at_most(MAX_ROUTES, "routes or more, one for each match of each rule", pod, count)


def _require_at_most(most: int, what: str, pod: Pod | None, count: int) -> None:
    if count > most:
        who, keys = (pod.service, ("services", pod.service)) if pod else ("the edge", ("entry",))
        raise Refused(
            f"{who} would have {count:,} {what}. The limit is {most:,}. "
            "Drill a copy of the policies with only the rules that the load uses.",
            *keys,
        )


def _require_code(service: Service, in_containers: bool) -> None:
    if not service.is_own:
        if "tcp" in service.protocols.values():
            raise Refused("the stand-in speaks HTTP. A plain TCP service needs a `command` or an `image`.")
    elif in_containers:
        if service.build:
            existing_path(Path(service.directory, service.build.context), service.build.dockerfile, "build")
        elif not service.image:
            raise Refused(
                "has a `command`, which is for the local runtime. Give it an `image` or a `build` too."
            )
    elif not service.command:
        raise Refused("has only an image. Run with --runtime docker, or give it a `command` too.")


def _require_distinct_ports(target: Target, caller: str) -> None:
    """The caller's sidecar has one address. Only HTTP services can share a port there, by their Host header."""
    taken: dict[int, tuple[str, str]] = {}
    for name in target.callees(caller):
        for port, protocol in target.services[name].protocols.items():
            other, spoken = taken.setdefault(port, (name, protocol))
            if other != name and "tcp" in (protocol, spoken):
                raise Refused(
                    f"{other} and {name} both have port {port}, and plain TCP cannot share one. Change one.",
                    "calls",
                )
