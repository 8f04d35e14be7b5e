"""Writes the routes of the effective policy as Envoy config."""

from functools import lru_cache

from chaos.envoy.proto import Config, duration, fraction, message, typed
from chaos.policy.defaults import MAX_DIRECT_BODY
from chaos.policy.effective.cluster import Inbound
from chaos.policy.effective.matching import FieldTest, RouteMatch, TextTest
from chaos.policy.effective.outbound import Outbound
from chaos.policy.effective.route import Backend, HeaderChanges, Route
from chaos.policy.istio.destination_rule import ConsistentHash
from chaos.policy.istio.rule_options import Retries
from chaos.policy.istio.virtual_service import DirectResponse, Redirect
from chaos.spec.http import GRPC_STATUSES

FAULT_FILTER = "envoy.filters.http.fault"

_BY_STATUS = "retriable-status-codes"
_PATH_FIELDS = {"exact": "path", "prefix": "prefix", "segments": "path_separated_prefix"}
_REDIRECT_CODES = {
    301: "MOVED_PERMANENTLY",
    302: "FOUND",
    303: "SEE_OTHER",
    307: "TEMPORARY_REDIRECT",
    308: "PERMANENT_REDIRECT",
}
_PREVIOUS_HOSTS = {
    "name": "envoy.retry_host_predicates.previous_hosts",
    "typed_config": typed("extensions.retry.host.previous_hosts.v3.PreviousHostsPredicate"),
}
_PREVIOUS_PRIORITIES = {
    "name": "envoy.retry_priorities.previous_priorities",
    "typed_config": typed(
        "extensions.retry.priority.previous_priorities.v3.PreviousPrioritiesConfig", update_frequency=2
    ),
}


@lru_cache(maxsize=16)
def route_configuration(outbound: Outbound) -> Config:
    """A RouteConfiguration without "name". Pods that are alike share it, so do not change it."""
    hosts = [
        message(
            name=f"{table.host}:{table.port}",
            domains=table.domains,
            routes=[_route(route, table.port, outbound) for route in table.routes],
            include_request_attempt_count=True,
            # Envoy does not count hedged tries, and only this header tells one from a retry.
            include_is_timeout_retry_header=any(route.hedge for route in table.routes) or None,
        )
        for table in outbound.tables
    ]
    return {
        "virtual_hosts": hosts,
        "validate_clusters": False,
        "ignore_port_in_host_matching": outbound.is_gateway,
        "max_direct_response_body_size_bytes": MAX_DIRECT_BODY,
    }


def inbound_route(inbound: Inbound) -> Config:
    retry_policy = {"num_retries": inbound.retries, "retry_on": "reset-before-request"}
    action = message(
        cluster=inbound.name, timeout="0s", retry_policy=retry_policy if inbound.retries else None
    )
    return {"name": "default", "match": {"prefix": "/"}, "route": action}


def _route(route: Route, port: int, outbound: Outbound) -> Config:
    rule = route.source
    return message(
        name=route.name,
        match=_match(route.match),
        route=_action(route, outbound) if route.backends else None,
        redirect=rule and rule.redirect and _redirect(rule.redirect, port),
        direct_response=rule and rule.directResponse and _direct_response(rule.directResponse),
        typed_per_filter_config=rule and rule.fault and {FAULT_FILTER: _faults(route)},
        **_header_operations(route.headers),
    )


def _match(match: RouteMatch) -> Config:
    path = match.path
    return message(
        **(_string_match(path) if path.kind == "regex" else {_PATH_FIELDS[path.kind]: path.value}),
        case_sensitive=False if match.ignores_case else None,
        headers=[_field_match(each) for each in match.headers],
        query_parameters=[_field_match(each) for each in match.query],
    )


def _string_match(test: TextTest) -> Config:
    return {"safe_regex": {"regex": test.value}} if test.kind == "regex" else {test.kind: test.value}


def _field_match(field: FieldTest) -> Config:
    inverted = field.is_inverted or None
    if field.test.kind == "present":
        return message(name=field.name, present_match=True, invert_match=inverted)
    return message(
        name=field.name,
        string_match=_string_match(field.test),
        invert_match=inverted,
        treat_missing_header_as_empty=inverted,
    )


def _action(route: Route, outbound: Outbound) -> Config:
    def cluster(backend: Backend) -> str:
        composite = outbound.gutters.get(backend.cluster) if route.uses_gutter else None
        return composite.name if composite else backend.cluster

    weighted = [
        message(
            name=cluster(each),
            weight=each.weight,
            host_rewrite_literal=each.headers.authority,
            **_header_operations(each.headers),
        )
        for each in route.backends
        if each.weight
    ]
    rewrite = route.source.rewrite if route.source else None
    regex = rewrite and rewrite.uriRegexRewrite
    return message(
        cluster=None if weighted else cluster(route.backends[0]),
        weighted_clusters={"clusters": weighted} if weighted else None,
        timeout=duration(float(route.timeout.value or 0)),
        retry_policy=_retry_policy(route) if route.retries.value else None,
        hedge_policy=route.hedge and {"hedge_on_per_try_timeout": True},
        hash_policy=[policy for each in route.backends if (policy := _hash_policy(each.hash_key))],
        prefix_rewrite=(rewrite and rewrite.uri) or None,
        regex_rewrite=regex and {"pattern": {"regex": regex.match}, "substitution": regex.rewrite},
        host_rewrite_literal=route.headers.authority,
        request_mirror_policies=_mirror_policies(route, outbound),
        cluster_not_found_response_code="INTERNAL_SERVER_ERROR"
        if route.status_without_backend == 500
        else None,
    )


def _mirror_policies(route: Route, outbound: Outbound) -> list[Config]:
    written = route.source.mirrored if route.source else []
    return [
        {
            "cluster": mirror.cluster,
            "runtime_fraction": {"default_value": fraction(percent)},
            "trace_sampled": False,
            "disable_shadow_host_suffix_append": not outbound.marks_mirrors,
        }
        for mirror, (_, percent) in zip(route.mirrors, written, strict=True)
    ]


def _retry_policy(route: Route) -> Config:
    rule, first = route.source, route.backends[0]
    # If the rule turns retries off, these come from a defence, and none of the rule's options applies.
    is_own = rule is not None and (rule.retries is None or rule.retries.attempts > 0)
    options = (is_own and rule and rule.retries) or Retries.unwritten()
    avoids_tried_pods = options.retryIgnorePreviousHosts
    if avoids_tried_pods is None:
        avoids_tried_pods = not (is_own and first.hash_key and first.weight is None)
    tokens = str(route.retry_on.value).split(",")
    statuses = [int(token) for token in tokens if token.isdecimal()]
    conditions = [token for token in tokens if not token.isdecimal()]
    if statuses and _BY_STATUS not in conditions:
        conditions.append(_BY_STATUS)
    return message(
        num_retries=route.retries.value,
        retry_on=",".join(conditions),
        retriable_status_codes=statuses,
        per_try_timeout=duration(route.hedge.after if route.hedge else options.perTryTimeout),
        retry_back_off=options.backoff and {"base_interval": duration(options.backoff)},
        retry_host_predicate=[_PREVIOUS_HOSTS] if avoids_tried_pods else None,
        host_selection_retry_max_attempts=5,
        retry_priority=_PREVIOUS_PRIORITIES if options.retryRemoteLocalities else None,
    )


def _hash_policy(key: ConsistentHash | None) -> Config | None:
    if key is None:
        return None
    if key.httpHeaderName:
        return {"header": {"header_name": key.httpHeaderName}}
    if cookie := key.httpCookie:
        attributes = [{"name": each.name, "value": each.value} for each in cookie.attributes]
        ttl = duration(cookie.ttl)
        return {"cookie": message(name=cookie.name, path=cookie.path, ttl=ttl, attributes=attributes)}
    if key.useSourceIp:
        return {"connection_properties": {"source_ip": True}}
    return {"query_parameter": {"name": key.httpQueryParameterName}} if key.httpQueryParameterName else None


def _header_operations(changes: HeaderChanges) -> Config:
    fields: Config = {}
    for side, edits in (("request", changes.request), ("response", changes.response)):
        fields[f"{side}_headers_to_add"] = [
            {
                "header": {"key": name, "value": value},
                "append_action": "APPEND_IF_EXISTS_OR_ADD" if appends else "OVERWRITE_IF_EXISTS_OR_ADD",
            }
            for name, value, appends in edits.added
        ]
        fields[f"{side}_headers_to_remove"] = list(edits.removed)
    return fields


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


def _faults(route: Route) -> Config:
    fields: Config = {}
    for kind, value, percent, _ in route.faults:
        if isinstance(value, str):
            effect: Config = {"grpc_status": GRPC_STATUSES.index(value)}
        else:
            effect = {"fixed_delay": duration(value)} if kind == "delay" else {"http_status": value}
        fields[kind] = effect | {"percentage": fraction(percent)}
    return typed("extensions.filters.http.fault.v3.HTTPFault", **fields)
