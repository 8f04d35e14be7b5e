"""Lowers the replica counts if this machine cannot hold all the pods."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from chaos.analysis.ejection import ejection_cap, most_ejected
from chaos.init.draft import MeshDraft
from chaos.init.requests import compile_draft
from chaos.policy.effective.cluster import Cluster
from chaos.policy.read.manifests import Policies
from chaos.runtime.process import capacity
from chaos.spec.service import MAX_PODS

# Free memory changes between `init` and `run`.
_SHARE_USED = 0.8


def scale_to_fit(draft: MeshDraft, policies: Policies, hosts: Sequence[str]) -> None:
    """Lowers the largest counts first, because one pod more or less matters most in a small service."""

    def pods(most: int) -> int:
        counts = (
            sum(min(each.replicas, most) for each in service.workloads) for service in draft.services.values()
        )
        return sum(max(1, count) for count in counts)

    room, wanted = capacity.pods_that_fit(), pods(MAX_PODS)
    if wanted <= room:
        return
    capacity.require_room(pods(1))
    most = next((each for each in range(min(room, MAX_PODS), 1, -1) if pods(each) <= room * _SHARE_USED), 1)
    before = {each.name: len(each.pods) for each in _ejecting(draft, policies, hosts)}
    for service in draft.services.values():
        service.workloads = [
            replace(
                each,
                replicas=most,
                guess=each.guess or f"scaled down from {each.replicas} to fit this machine",
            )
            if each.replicas > most
            else each
            for each in service.workloads
        ]
    draft.notes.append(
        f"Scaled down from {wanted:,} pods to {pods(most):,}, at most {most} of each version: "
        f"this machine has room for {room:,}."
    )
    for cluster in _ejecting(draft, policies, hosts):
        cap = ejection_cap(cluster.settings)
        then, now = before[cluster.name], len(cluster.pods)
        if most_ejected(cap, then) != most_ejected(cap, now):
            name = cluster.service + (f" ({cluster.subset})" if cluster.subset else "")
            draft.notes.append(
                f"That changes what the ejection cap of {name} allows: maxEjectionPercent {cap} lets "
                f"{most_ejected(cap, then)} of {then} pods be ejected, but {most_ejected(cap, now)} of {now}."
            )


def _ejecting(draft: MeshDraft, policies: Policies, hosts: Sequence[str]) -> Iterator[Cluster]:
    target, entry_hosts = compile_draft(draft, policies, hosts)
    sidecars = map(entry_hosts[0].policy.outbound, {pod.service: pod for pod in target.pods}.values())
    compiled = [*(each.policy.outbound(None) for each in entry_hosts), *sidecars]
    clusters = {cluster.name: cluster for proxy in compiled for cluster in proxy.clusters}
    return (each for each in clusters.values() if ejection_cap(each.settings))
