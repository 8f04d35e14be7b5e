"""The services that a host which names none of them was probably meant for."""

from typing import NamedTuple

from chaos.policy.hosts import CLUSTER_DOMAIN
from chaos.policy.services import Services
from chaos.spec.spelling import is_alike

# A host of two labels with any other ending is read as NAME.NAMESPACE.
_PUBLIC_DOMAINS = ("com", "org", "net", "io")


class NearHost(NamedTuple):
    service: str
    # It is a well-formed host, so it may be a real service that the target leaves out.
    may_exist: bool


def near_services(host: str, services: Services) -> list[NearHost]:
    if services.matching(host):
        return []
    name, *domain = host.lower().rstrip(".").split(".")
    is_full = host.islower() and len(domain) == 4 and host.endswith(CLUSTER_DOMAIN)
    is_in_cluster = (len(domain) == 1 and domain[0] not in _PUBLIC_DOMAINS) or any(
        is_alike(label, word) for label in domain for word in ("svc", "cluster")
    )
    found = []
    for own_host, service in services.by_host.items():
        is_external = services.is_external(service)
        names = {service} if is_external else {service, own_host.partition(".")[0]}
        namespace = services.target.namespace_of(service)
        is_beside = is_in_cluster and is_alike(domain[0], namespace)
        if is_external and is_alike(host, own_host):
            found.append(NearHost(service, may_exist=True))
        elif is_in_cluster and name in (*names, "*"):
            found.append(NearHost(service, may_exist=(is_full or name == "*") and not is_beside))
        elif is_beside and any(is_alike(_without_suffix(name), _without_suffix(each)) for each in names):
            found.append(NearHost(service, may_exist=is_full))
    return found


def _without_suffix(name: str) -> str:
    return name.removesuffix("-service").removesuffix("-svc")
