"""Reads the spec of each of the Gateway API's kinds that is modelled."""

from chaos.policy.gateway_api.budget import read_backend_policy
from chaos.policy.gateway_api.gateway import KubernetesGateway, ReferenceGrant
from chaos.policy.gateway_api.routing import read_route
from chaos.policy.istio.block import Block, Note
from chaos.spec.document import Document


def read_spec(kind: str, spec: Document, namespace: str) -> tuple[Block, list[Note]]:
    if kind == "HTTPRoute":
        return read_route(spec, namespace)
    if kind == "XBackendTrafficPolicy":
        return read_backend_policy(spec, namespace)
    return KubernetesGateway.read(spec) if kind == "Gateway" else ReferenceGrant.read(spec)
