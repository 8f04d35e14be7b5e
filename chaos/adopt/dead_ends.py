"""Routes that lead to no pod. Most often a file was left out, which is worth saying before a run."""

from collections.abc import Iterator

from chaos.adopt.traffic import Traffic, proxies
from chaos.policy.hosts import CLUSTER_DOMAIN


def dead_ends(traffic: Traffic, left_out: set[str]) -> Iterator[str]:
    target = traffic.target
    services = {target.fqdn(name): service for name, service in target.services.items()}
    places = {rule.id: rule.where for rule in traffic.entrances[0].policy.rules}
    for proxy in proxies(target, traffic.entrances):
        pods = {cluster.name: cluster.pods for cluster in proxy.clusters}
        for rule, name in ((route.rule, name) for route in proxy.routes.values() for name in route.clusters):
            if pods.get(name) or rule not in places or name.count("|") != 3:
                continue
            _, port, subset, host = name.split("|")
            shown = host.removesuffix(CLUSTER_DOMAIN)
            if host in left_out:
                continue
            if host not in services:
                what = f"{host}, which is no service"
            elif int(port) not in services[host].protocols:
                what = f"port {port} of {shown}, which its Service lacks"
            else:
                why = "has no pod" if name in pods else "no DestinationRule defines"
                what = f"the subset {subset} of {shown}, which {why}"
            yield f"{places[rule]}: routes to {what}."
