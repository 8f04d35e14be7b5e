"""Turns a draft into the data of a target file, with its guesses marked."""

import re
from collections import Counter
from typing import Any

from chaos.init.draft import DraftLink, DraftService, MeshDraft, Workload, slug
from chaos.init.marked_yaml import Guess, marked, plain
from chaos.policy.hosts import ignore_entry, qualify
from chaos.spec.service import MAX_PODS
from chaos.spec.target import EDGE, Target
from chaos.spec.units import DURATION

_GUESSED_LATENCY = "5ms"
_BOOKKEEPING = ("helm.sh/chart", "app.kubernetes.io/managed-by", "chart", "heritage")


def service_names(draft: MeshDraft) -> dict[str, str]:
    """The name for each host. If several namespaces use a name, the one in the target's namespace keeps it."""
    uses = Counter(service.name for service in draft.services.values())
    names: dict[str, str] = {}
    taken = Counter([EDGE])
    for host, service in draft.services.items():
        is_free = service.name != EDGE and (uses[service.name] == 1 or service.namespace == draft.namespace)
        names[host] = unique(service.name if is_free else slug(f"{service.name}-{service.namespace}"), taken)
    return names


def unique(name: str, taken: Counter[str]) -> str:
    taken[name] += 1
    return name if taken[name] == 1 else unique(f"{name[:55]}-{taken[name]}", taken)


def target_data(draft: MeshDraft) -> dict[str, Any]:
    names = service_names(draft)
    data: dict[str, Any] = {"namespace": draft.namespace}
    if draft.zones:
        data["zones"] = Guess(draft.zones, "the zones, from the locality settings")
    if draft.ignored:
        data["ignore"] = [ignore_entry(host, draft.namespace) for host in draft.ignored]
    hosts = sorted(draft.services, key=lambda host: host != draft.entry)
    return data | {
        "entry": marked(names[draft.entry], draft.entry_guess),
        "services": {names[host]: _service(draft, draft.services[host], names) for host in hosts},
    }


def as_target(draft: MeshDraft) -> Target:
    return Target.model_validate(plain(target_data(draft)))


def _service(draft: MeshDraft, service: DraftService, names: dict[str, str]) -> Any:
    name, data = names[service.host], dict[str, Any]()
    if service.namespace != draft.namespace:
        data["namespace"] = service.namespace
    if service.host != qualify(name, service.namespace):
        data["host"] = service.host
    data |= _ports(service, name) | _pods(service, name)
    if service.latency:
        p50, p99 = (DURATION.spell(round(each, 4)) for each in service.latency)
        data["latency"] = {"p50": p50, "p99": p99}
    else:
        data["latency"] = Guess(_GUESSED_LATENCY, f"service time of {name}; nothing measured it")
    calls: list[Any] = []
    at_once: list[Any] = []
    for host, link in service.links.items():
        first, *rest = _calls(draft.services[host], names[host], link, name)
        # Guessed calls run in parallel. In sequence, the first to fail would keep load from the others.
        (calls if link.evidence else at_once).append(first)
        calls += rest
    calls = ([{"parallel": at_once}] if len(at_once) > 1 else at_once) + calls
    data |= {"calls": calls} if calls else {}
    return marked(data, service.guess and f"that {name} exists; {service.guess}")


def _ports(service: DraftService, name: str) -> dict[str, Any]:
    if not service.ports:
        return {"port": Guess(80, f"port of {name}; nothing names one")}
    if len(service.ports) > 1:
        ports = service.ports.items()
        return {
            "ports": [port if kind == "http" else {"port": port, "protocol": kind} for port, kind in ports]
        }
    [(port, protocol)] = service.ports.items()
    return {"port": port} | ({} if protocol == "http" else {"protocol": protocol})


def _pods(service: DraftService, name: str) -> dict[str, Any]:
    workloads = service.workloads
    labels = [
        {"app": service.name} | {key: text for key, text in each.labels.items() if key not in _BOOKKEEPING}
        for each in workloads
    ]
    shared = {key: text for key, text in labels[0].items() if all(each.get(key) == text for each in labels)}
    is_idle = not any(each.replicas for each in workloads)

    def replicas(workload: Workload) -> Any:
        if is_idle:
            return Guess(1, f"pod count of {name}; it is scaled to zero")
        return marked(
            min(workload.replicas, MAX_PODS), workload.guess and f"pod count of {name}; {workload.guess}"
        )

    data: dict[str, Any] = {}
    if len(workloads) == 1 and not _is_version(shared.get("version", "")):
        data["replicas"] = replicas(workloads[0])
    else:
        shared.pop("version", None)
        data["versions"], taken = {}, Counter[str]()
        for workload, own in zip(workloads, labels, strict=True):
            version = own["version"] if _is_version(own.get("version", "")) else slug(workload.name)
            version = unique(version, taken)
            extra = {
                key: own[key] for key in own if key not in shared and (key, own[key]) != ("version", version)
            }
            count = replicas(workload)
            data["versions"][version] = {"replicas": count, "labels": extra} if extra else count
    if shared.get("app") == name:
        del shared["app"]
    return data | ({"labels": shared} if shared else {})


def _is_version(label: str) -> bool:
    return bool(re.fullmatch(r"[A-Za-z0-9]([-\w.]{0,55}[A-Za-z0-9])?", label, re.ASCII))


def _calls(callee: DraftService, name: str, link: DraftLink, caller: str) -> list[Any]:
    port = {"port": link.port} if link.port not in (None, next(iter(callee.ports), 80)) else {}
    if link.per_request is None:
        why = f"one call from {caller} to {name} for each request; {link.evidence} names it"
        why = why if link.evidence else f"that {caller} calls {name}; added so that {name} gets load"
    else:
        is_close = abs(link.times - link.per_request) <= 0.1 * link.times
        why = f"calls from {caller} to {name} for each request; Prometheus shows {link.per_request:.2g}"
        why = "" if is_close else why
    calls = []
    for call in link.calls + link.calls[:1] * (link.times - len(link.calls)):
        chosen = f"what {caller} asks of {name}; it matches a rule" if call else ""
        calls.append(marked({"service": name, **port, **call} if port or call else name, why or chosen))
    return calls
