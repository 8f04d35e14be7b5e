"""What an HTTP rule does with a request, as the fields of an Envoy Route."""

from collections.abc import Callable
from typing import NamedTuple

from chaos.policy.defaults import Config, IstioVersion, marks_mirrors
from chaos.policy.envoy.proto import duration, fraction, message, typed
from chaos.policy.envoy.retries import retry_policy
from chaos.policy.istio.balancer import ConsistentHash
from chaos.policy.istio.fault import GRPC_STATUSES, Fault
from chaos.policy.istio.headers import AUTHORITY, Headers
from chaos.policy.istio.virtual_service import Destination, DirectResponse, HttpRule, Redirect

FAULT_FILTER = "envoy.filters.http.fault"

_REDIRECT_CODES = {
    301: "MOVED_PERMANENTLY",
    302: "FOUND",
    303: "SEE_OTHER",
    307: "TEMPORARY_REDIRECT",
    308: "PERMANENT_REDIRECT",
}


class Upstream(NamedTuple):
    """A destination as one caller sees it."""

    cluster: str
    hash: ConsistentHash | None


def default_action(upstream: Upstream, version: IstioVersion) -> Config:
    """For a host with no VirtualService."""
    action = message(
        cluster=upstream.cluster,
        timeout="0s",
        retry_policy=retry_policy(None, version),
        hash_policy=_hash_policies([upstream]),
    )
    return {"route": action}


def rule_action(
    rule: HttpRule, resolve: Callable[[Destination], Upstream], port: int, version: IstioVersion
) -> Config:
    only_destination = rule.route[0].headers if len(rule.route) == 1 else None
    return message(
        route=_forward(rule, resolve, version) if rule.route else None,
        redirect=rule.redirect and _redirect(rule.redirect, port),
        direct_response=rule.directResponse and _direct_response(rule.directResponse),
        typed_per_filter_config=rule.fault and {FAULT_FILTER: _fault(rule.fault)},
        **_header_operations(rule.headers, only_destination),
    )


def _forward(rule: HttpRule, resolve: Callable[[Destination], Upstream], version: IstioVersion) -> Config:
    upstreams = [resolve(each.destination) for each in rule.destinations]
    rewrite, is_single = rule.rewrite, len(rule.route) == 1
    authority = (rewrite and rewrite.authority) or (rule.headers and rule.headers.authority)
    if is_single:
        clusters: Config = {"cluster": upstreams[0].cluster}
        authority = authority or (rule.route[0].headers and rule.route[0].headers.authority)
    else:
        weighted = [
            message(
                name=upstream.cluster,
                weight=each.weight,
                host_rewrite_literal=(each.headers and each.headers.authority) or None,
                **_header_operations(each.headers),
            )
            for each, upstream in zip(rule.destinations, upstreams, strict=True)
        ]
        clusters = {"weighted_clusters": {"clusters": weighted}}
    regex = rewrite and rewrite.uriRegexRewrite
    return message(
        **clusters,
        timeout=duration(rule.timeout or 0),
        retry_policy=retry_policy(rule.retries, version, is_sticky=is_single and bool(upstreams[0].hash)),
        hash_policy=_hash_policies(upstreams),
        prefix_rewrite=(rewrite and rewrite.uri) or None,
        regex_rewrite=regex and {"pattern": {"regex": regex.match}, "substitution": regex.rewrite},
        host_rewrite_literal=authority or None,
        request_mirror_policies=[
            {
                "cluster": resolve(destination).cluster,
                "runtime_fraction": {"default_value": fraction(percent)},
                "trace_sampled": False,
                "disable_shadow_host_suffix_append": not marks_mirrors(version),
            }
            for destination, percent in rule.mirrored
        ],
    )


def _hash_policies(upstreams: list[Upstream]) -> list[Config]:
    policies: list[Config] = []
    for key in (upstream.hash for upstream in upstreams if upstream.hash):
        if key.httpHeaderName:
            policies.append({"header": {"header_name": key.httpHeaderName}})
        elif cookie := key.httpCookie:
            attributes = [{"name": each.name, "value": each.value} for each in cookie.attributes]
            fields = message(
                name=cookie.name, path=cookie.path, ttl=duration(cookie.ttl), attributes=attributes
            )
            policies.append({"cookie": fields})
        elif key.useSourceIp:
            policies.append({"connection_properties": {"source_ip": True}})
        elif key.httpQueryParameterName:
            policies.append({"query_parameter": {"name": key.httpQueryParameterName}})
    return policies


def _header_operations(*blocks: Headers | None) -> Config:
    fields: Config = {}
    for side in ("request", "response"):
        operations = [getattr(block, side) for block in blocks if block and getattr(block, side)]
        fields[f"{side}_headers_to_add"] = [
            {"header": {"key": name, "value": value}, "append_action": f"{action}_IF_EXISTS_OR_ADD"}
            for each in operations
            for action, values in (("OVERWRITE", each.set), ("APPEND", each.add))
            for name, value in sorted(values.items())
            if name.lower() not in AUTHORITY
        ]
        fields[f"{side}_headers_to_remove"] = [name for each in operations for name in each.remove]
    return fields


def status_answered(route: Config) -> int | None:
    """That of a route which answers by itself, with a redirect or a direct response."""
    if "redirect" in route:
        return next(
            code for code, name in _REDIRECT_CODES.items() if name == route["redirect"]["response_code"]
        )
    status: int | None = route.get("direct_response", {}).get("status")
    return status


def _redirect(redirect: Redirect, listener_port: int) -> Config:
    port = listener_port if redirect.derivePort == "FROM_REQUEST_PORT" else redirect.port
    return message(
        path_redirect=redirect.uri or None,
        prefix_rewrite=redirect.prefixRewrite or redirect.prefix_rewrite or None,
        host_redirect=redirect.authority or None,
        scheme_redirect=redirect.scheme,
        port_redirect=None if port == (443 if redirect.scheme == "https" else 80) else port,
        response_code=_REDIRECT_CODES[redirect.redirectCode],
    )


def _direct_response(response: DirectResponse) -> Config:
    body = response.body and message(inline_string=response.body.string, inline_bytes=response.body.bytes)
    return message(status=response.status, body=body or None)


def _fault(fault: Fault) -> Config:
    fields: Config = {}
    if delay := fault.delay:
        fields["delay"] = {"fixed_delay": duration(delay.fixedDelay), "percentage": fraction(delay.share)}
    if (abort := fault.abort) and (abort.httpStatus or abort.grpcStatus):
        fields["abort"] = message(
            http_status=abort.httpStatus,
            grpc_status=GRPC_STATUSES.index(abort.grpcStatus) if abort.grpcStatus else None,
            percentage=fraction(abort.percentage.value if abort.percentage else 0),
        )
    return typed("extensions.filters.http.fault.v3.HTTPFault", **fields)
