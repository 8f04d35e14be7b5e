"""Translates an HTTPRoute into a VirtualService, as Istio does. Errors still name the HTTPRoute's lines."""

import re
from dataclasses import dataclass, field
from typing import Any, Self

from chaos.policy.gateway_api.kinds import GATEWAY, SERVICE, TranslatedHttpRoute
from chaos.policy.gateway_api.route import (
    BackendObjectRef,
    FieldMatch,
    Filter,
    Header,
    HttpRoute,
    HttpRouteMatch,
    RequestRedirect,
    RouteRule,
    UrlRewrite,
)
from chaos.policy.istio.base import Block, Note
from chaos.policy.istio.rule_options import STATUSES
from chaos.policy.istio.virtual_service import MESH
from chaos.policy.read.fields import read_duration
from chaos.spec.document import Document
from chaos.spec.errors import InputError, KeyPath, Location


@dataclass(frozen=True)
class Sourced:
    """A translated value, with the block and keys that it comes from. Values inside it come from there too."""

    value: Any
    block: Block
    keys: KeyPath = ()


@dataclass(frozen=True)
class Translation(Document):
    """A spec in Istio's terms, whose lines are those of the resource that it was made from."""

    origins: dict[KeyPath, Sourced] = field(default_factory=dict)

    @classmethod
    def of(cls, spec: Sourced) -> Self:
        origins: dict[KeyPath, Sourced] = {}

        def plain(value: Any, path: KeyPath) -> Any:
            if isinstance(value, Sourced):
                origins[path] = value
                return plain(value.value, path)
            if isinstance(value, dict):
                data = {key: plain(each, (*path, key)) for key, each in value.items()}
                return {key: each for key, each in data.items() if each is not None}
            if isinstance(value, list):
                return [plain(each, (*path, index)) for index, each in enumerate(value)]
            return value

        return cls(plain(spec, ()), spec.block.where().file, origins=origins)

    def _origin(self, path: KeyPath) -> Sourced:
        path = self.prefix + path
        return next(self.origins[path[:n]] for n in range(len(path), -1, -1) if path[:n] in self.origins)

    def where(self, *path: str | int) -> Location:
        origin = self._origin(path)
        return origin.block.where(*origin.keys)

    def error(self, message: str, *path: str | int) -> InputError:
        origin = self._origin(path)
        return origin.block.error(message, *origin.keys)

    @property
    def key_path(self) -> KeyPath:
        origin = self._origin(())
        return origin.block.key_path + origin.keys


_RETRY_ON = ("connect-failure", "refused-stream", "unavailable", "cancelled")
_KINDS = {"Exact": "exact", "PathPrefix": "prefix", "RegularExpression": "regex"}
_NO_BACKEND = {"directResponse": {"status": 500}}


def read_route(document: Document, namespace: str) -> tuple[TranslatedHttpRoute, list[Note]]:
    route, notes = HttpRoute.read(document)
    hosts = {each.host(namespace): Sourced(each.host(namespace), each) for each in route.parents(SERVICE)}
    gateways = [Sourced(MESH, each) for each in route.parents(SERVICE)[:1]]
    for parent in route.parents(GATEWAY):
        gateways.append(Sourced(parent.key(namespace), parent))
        hosts |= {
            name: Sourced(name, route, ("hostnames", n)) for n, name in enumerate(route.hostnames or ["*"])
        }
    rules = [Sourced(_rule(rule, namespace), rule) for rule in route.rules]
    spec = {
        "hosts": list(hosts.values()),
        "gateways": gateways,
        "http": rules or [Sourced(_NO_BACKEND, route, ("rules", 0))],
    }
    service, _ = TranslatedHttpRoute.read(Translation.of(Sourced(spec, route)))
    service._written = route
    return service, notes


def _rule(rule: RouteRule, namespace: str) -> dict[str, Any]:
    fields: dict[str, Any] = {
        "name": rule.name,
        "match": [Sourced(_match(match), match) for match in rule.matches],
        "headers": _headers(rule.filters),
    }
    for each in rule.filters:
        if each.requestRedirect:
            return fields | {"redirect": Sourced(_redirect(each.requestRedirect), each)}
    route = [
        Sourced(
            {
                "destination": _destination(each, namespace),
                "weight": each.weight,
                "headers": _headers(each.filters),
            },
            each,
        )
        for each in rule.backendRefs
        if each.weight
    ]
    if not route:
        return fields | _NO_BACKEND
    mirrors = [
        Sourced(
            {
                "destination": _destination(mirror.backendRef, namespace),
                "percentage": {"value": mirror.percentage},
            },
            mirror,
        )
        for each in rule.filters
        if (mirror := each.requestMirror)
    ]
    for each in rule.filters:
        if each.urlRewrite:
            fields["rewrite"] = Sourced(_rewrite(each.urlRewrite, rule) or None, each)
    return fields | {"route": route, "mirrors": mirrors} | _time_limits(rule)


def _path(match: HttpRouteMatch) -> str:
    value = match.path.value
    return (value.removesuffix("/") or "/") if match.path.type == "PathPrefix" else value


def _match(match: HttpRouteMatch) -> dict[str, Any]:
    def by_name(tests: list[FieldMatch]) -> dict[str, Sourced]:
        return {test.name: Sourced({_KINDS[test.type]: test.value}, test) for test in tests}

    return {
        "uri": Sourced({_KINDS[match.path.type]: _path(match)}, match, ("path",)),
        "method": match.method and {"exact": match.method},
        "headers": by_name(match.headers),
        "queryParams": by_name(match.queryParams),
    }


def _destination(backend: BackendObjectRef, namespace: str) -> Sourced:
    return Sourced({"host": backend.host(namespace), "port": {"number": backend.port}}, backend)


def _headers(filters: list[Filter]) -> dict[str, Sourced] | None:
    def first_of_each(headers: list[Header]) -> dict[str, Sourced]:
        return {each.name.lower(): Sourced(each.value, each, ("value",)) for each in reversed(headers)}

    return {
        side: Sourced(
            {"set": first_of_each(edits.set), "add": first_of_each(edits.add), "remove": edits.remove}, edits
        )
        for each in filters
        for side, edits in (
            ("request", each.requestHeaderModifier),
            ("response", each.responseHeaderModifier),
        )
        if edits
    } or None


def _redirect(redirect: RequestRedirect) -> dict[str, Any]:
    derived = "FROM_PROTOCOL_DEFAULT" if redirect.scheme else "FROM_REQUEST_PORT"
    return {
        "uri": redirect.path and redirect.path.replaceFullPath,
        "prefixRewrite": redirect.path and redirect.path.replacePrefixMatch,
        "authority": redirect.hostname,
        "scheme": redirect.scheme,
        "port": redirect.port,
        "derivePort": None if redirect.port else derived,
        "redirectCode": redirect.statusCode,
    }


def _rewrite(rewrite: UrlRewrite, rule: RouteRule) -> dict[str, Any]:
    fields: dict[str, Any] = {"authority": rewrite.hostname} if rewrite.hostname else {}
    if not (path := rewrite.path):
        return fields
    if path.replacePrefixMatch is None:
        return fields | {"uriRegexRewrite": {"match": "/.*", "rewrite": path.replaceFullPath}}
    if (prefix := path.replacePrefixMatch.removesuffix("/")) not in ("", "/"):
        return fields | {"uri": prefix}
    # A plain replacement of /a by / would turn /a/b into //b.
    matched = _path(rule.matches[0]).removesuffix("/") if rule.matches else ""
    return fields | {"uriRegexRewrite": {"match": f"^{re.escape(matched)}/?", "rewrite": "/"}}


def _time_limits(rule: RouteRule) -> dict[str, Any]:
    timeouts, retry = rule.timeouts, rule.retry
    whole, each_try = (
        Sourced(
            getattr(timeouts, key) if timeouts and timeouts.seconds(key) else None, rule, ("timeouts", key)
        )
        for key in ("request", "backendRequest")
    )
    if retry is None:
        return {"timeout": each_try if each_try.value else whole}
    retries = {"attempts": Sourced(retry.attempts, retry, ("attempts",))}
    if retry.attempts:
        conditions = [*_RETRY_ON, *(str(code) for code in retry.codes if str(code) in STATUSES)]
        backoff = retry.backoff if read_duration(retry.backoff or "0s") else None
        retries |= {
            "retryOn": Sourced(",".join(conditions), retry, ("codes",)),
            "backoff": Sourced(backoff, retry, ("backoff",)),
            "perTryTimeout": each_try,
        }
    return {"timeout": whole, "retries": Sourced(retries, retry)}
