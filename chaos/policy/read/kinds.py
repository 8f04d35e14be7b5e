"""Decides whether a document is a policy resource, and refuses one whose kind or apiVersion is misspelt."""

import difflib
from functools import cache

from chaos.policy.gateway_api.kinds import API_VERSIONS, GROUPS, unmodelled_parts
from chaos.policy.istio.base import Block
from chaos.policy.istio.destination_rule import DestinationRule
from chaos.policy.istio.gateway import Gateway
from chaos.policy.istio.virtual_service import VirtualService
from chaos.spec.document import Document
from chaos.spec.errors import suggest

NETWORKING = "networking.istio.io"
SPECS: dict[str, type[Block]] = {
    "VirtualService": VirtualService,
    "DestinationRule": DestinationRule,
    "Gateway": Gateway,
}
_API_VERSIONS = [f"{NETWORKING}/{version}" for version in ("v1", "v1beta1", "v1alpha3")]
_OTHER_KINDS = ("EnvoyFilter", "Sidecar", "ServiceEntry", "WorkloadEntry", "WorkloadGroup", "ProxyConfig")


def group_of(document: Document) -> str:
    return str(document.data.get("apiVersion") or "").rpartition("/")[0]


@cache
def _resembles(word: str, *valid: str) -> bool:
    return bool(difflib.get_close_matches(word.lower(), [each.lower() for each in valid], cutoff=0.88))


def is_modelled(document: Document) -> bool:
    """Whether the document is read as policy. Raises InputError if it would be skipped for a misspelling."""
    data, group = document.data, group_of(document)
    kind, version, spec = str(data.get("kind") or ""), str(data.get("apiVersion") or ""), data.get("spec")
    has_policy_fields = isinstance(spec, dict) and not {"http", "trafficPolicy", "subsets"}.isdisjoint(spec)
    if not kind and (has_policy_fields or "istio.io" in version):
        raise document.error('the key "kind" is required, such as `kind: VirtualService`.')
    if group == NETWORKING and kind not in (*SPECS, *_OTHER_KINDS):
        raise document.error(f'Istio has no kind "{kind}". {suggest(kind, (*SPECS, *_OTHER_KINDS))}', "kind")
    if group in GROUPS or (kind == "HTTPRoute" and _is_near_gateway_api(group)):
        return _is_modelled_gateway_api(document, kind, version)
    if not _resembles(kind, *SPECS):
        return False
    # Gloo, App Mesh and the Gateway API have kinds of the same names.
    is_foreign = "." in group and "istio" not in group and not _resembles(group, NETWORKING)
    if is_foreign and not (kind == "DestinationRule" or group == "networking.k8s.io"):
        return False
    if version not in _API_VERSIONS:
        advice = f"Write {_API_VERSIONS[0]}; v1beta1 and v1alpha3 work too."
        raise document.error(f'"{version}" is not the apiVersion of an Istio {kind}. {advice}', "apiVersion")
    return True


def _is_near_gateway_api(group: str) -> bool:
    return "." not in group or group == "networking.k8s.io" or _resembles(group, *GROUPS)


def _is_modelled_gateway_api(document: Document, kind: str, version: str) -> bool:
    if kind not in API_VERSIONS:
        if kind.lower() in map(str.lower, API_VERSIONS) or _resembles(kind, "HTTPRoute"):
            raise document.error(
                f'the Gateway API has no kind "{kind}". {suggest(kind, API_VERSIONS)}', "kind"
            )
        return False
    if version not in API_VERSIONS[kind]:
        advice = f"Write {API_VERSIONS[kind][0]}."
        raise document.error(f'"{version}" is not an apiVersion of {kind}. {advice}', "apiVersion")
    return kind != "HTTPRoute" or not unmodelled_parts(document.data.get("spec"))
