"""A hash on the caller's address, which cannot spread requests in a drill as it does in a cluster."""

from collections.abc import Iterator

from chaos.policy.istio.destination_rule import DestinationRule
from chaos.policy.near_misses.survey import Slip, Survey
from chaos.spec.target import EDGE


def source_ip_slips(survey: Survey) -> Iterator[Slip]:
    """The load has one address, and every application reaches its sidecar on loopback."""
    pods = survey.services.pods
    for resource in survey.resources:
        for policy, _ in resource.spec.policies() if isinstance(resource.spec, DestinationRule) else ():
            key = policy.loadBalancer and policy.loadBalancer.consistentHash
            if not key or not key.useSourceIp:
                continue
            hops = [
                h for h in survey.hops if resource.rule_id(policy) in h.rules and len(pods[h.service]) > 1
            ]
            sources = {hop.source for hop in hops}
            if EDGE in sources or sum(len(pods[each]) for each in sources) > 1:
                text = (
                    "hashes on the caller's address. In a drill all callers have the same one, so all requests "
                    "go to one pod. Hash on a header or a cookie in a copy of the file."
                )
                yield Slip(resource, key.where("useSourceIp"), text, hops)
