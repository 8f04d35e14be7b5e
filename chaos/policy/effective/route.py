"""A caller's routes: which requests each one takes, where it sends them, and its timeouts and retries."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from chaos.policy.defaults import BASE_BACKOFF, status_without_backend
from chaos.policy.effective.matching import RouteMatch, SentRequest
from chaos.policy.effective.setting import Setting
from chaos.policy.istio.destination_rule import ConsistentHash
from chaos.policy.istio.rule_options import AUTHORITY, Headers
from chaos.policy.istio.virtual_service import HttpRule
from chaos.policy.regex import substitute
from chaos.spec.errors import Location
from chaos.spec.sidecar import Hedge


class HeaderEdits(NamedTuple):
    """Changes to the headers of a request or a response. Headers are removed before others are added."""

    removed: Sequence[str] = ()
    # Each has a name, a value in which %% is a percent sign, and whether it is appended to an earlier value.
    added: Sequence[tuple[str, str, bool]] = ()

    def applied_to(self, request: SentRequest) -> SentRequest:
        if not self.removed and not self.added:
            return request
        removed = {name.lower() for name in self.removed}
        headers = {name: value for name, value in request.headers.items() if name not in removed}
        for written_name, written_value, appends in self.added:
            name, value = written_name.lower(), written_value.replace("%%", "%")
            # Envoy does not add a header whose value is empty.
            if value:
                headers[name] = f"{headers[name]},{value}" if appends and name in headers else value
        return request._replace(headers=headers)


class HeaderChanges(NamedTuple):
    """What a route, or one of its backends, does to headers."""

    request: HeaderEdits = HeaderEdits()
    response: HeaderEdits = HeaderEdits()
    # The new Host header of the request.
    authority: str | None = None


_UNCHANGED = HeaderChanges()


def header_changes(*written: Headers | None, authority: str | None = None) -> HeaderChanges:
    """Combines the `headers` blocks of a rule. `authority` wins over any that they set."""
    blocks = [block for block in written if block]

    def edits(side: str) -> HeaderEdits:
        operations = [getattr(block, side) for block in blocks if getattr(block, side)]
        added = [
            (name, value, appends)
            for each in operations
            for appends, values in ((False, each.set), (True, each.add))
            for name, value in sorted(values.items())
            if name.lower() not in AUTHORITY
        ]
        return HeaderEdits([name for each in operations for name in each.remove], added)

    authorities = (authority, *(block.authority for block in blocks))
    return HeaderChanges(edits("request"), edits("response"), next(filter(None, authorities), None))


class Backend(NamedTuple):
    """A cluster to which a route sends requests, or copies of them. The caller may not have that cluster."""

    cluster: str
    # `host` is the full name of `written_host`.
    host: str
    written_host: str
    port: int
    # If this is false, the rule gives no port and `port` is derived.
    states_port: bool
    # It is empty for the whole service.
    subset: str
    # Gives the line of the destination, or of keys below it such as "host", "subset" and "port".
    where: Callable[..., Location]
    hash_key: ConsistentHash | None
    # The part of the route's requests that it gets, from 0 to 1.
    share: float = 1.0
    # These two are set only where the rule lists several destinations.
    weight: int | None = None
    headers: HeaderChanges = _UNCHANGED


class InjectedFault(NamedTuple):
    """A delay or an abort that the policy itself injects, in the caller's proxy."""

    kind: Literal["delay", "abort"]
    # The seconds of a delay, an HTTP status, or the name of a gRPC status.
    value: float | int | str
    percent: float
    where: Location


@dataclass(frozen=True)
class Route:
    name: str
    # The service whose host was called. On a gateway, it is the service of the first backend.
    service: str | None
    # The id of its rule. It is None for the default route of a service that has no rules.
    rule: str | None
    match: RouteMatch
    timeout: Setting
    retries: Setting
    per_try_timeout: Setting
    retry_on: Setting
    backends: Sequence[Backend] = ()
    mirrors: Sequence[Backend] = ()
    headers: HeaderChanges = _UNCHANGED
    # The rule as Istio has it. Only chaos.policy and chaos.envoy may read this.
    source: HttpRule | None = None
    # The service whose `hedge` or `gutter` applies here. The settings above include what those change.
    defended: str | None = None
    hedge: Hedge | None = None
    uses_gutter: bool = False

    @property
    def clusters(self) -> list[str]:
        """The names of the clusters that get its requests or copies of them."""
        return [each.cluster for each in (*self.backends, *self.mirrors)]

    @property
    def kind(self) -> str:
        """The kind of resource that its rule is in. It is empty for a default route."""
        return (self.rule or "").partition("/")[0]

    @property
    def status_without_backend(self) -> int:
        """The status that requests get if the caller does not have a backend's cluster."""
        return status_without_backend(self.kind)

    @property
    def is_redirect(self) -> bool:
        return bool(self.source and self.source.redirect)

    @property
    def status(self) -> int | None:
        """The status with which the proxy itself answers, for a redirect or a direct response."""
        if self.source and self.source.redirect:
            return self.source.redirect.redirectCode
        return self.source.directResponse.status if self.source and self.source.directResponse else None

    @property
    def backoff(self) -> float:
        """The base interval between retries, in seconds."""
        return (self.source and self.source.retries and self.source.retries.backoff) or BASE_BACKOFF

    @property
    def faults(self) -> list[InjectedFault]:
        found: list[InjectedFault] = []
        if not self.source or not (fault := self.source.fault):
            return found
        if delay := fault.delay:
            found.append(InjectedFault("delay", delay.fixedDelay or 0, delay.share, delay.where()))
        if (abort := fault.abort) and (status := abort.httpStatus or abort.grpcStatus):
            percent = abort.percentage.value if abort.percentage else 0
            found.append(InjectedFault("abort", status, percent, abort.where()))
        return found

    def forward(
        self, request: SentRequest, *, with_mirrors: bool = True
    ) -> Iterator[tuple[Backend, SentRequest]]:
        """Each backend of the route, with the request as it arrives there."""
        request = request._replace(path=self._rewritten(request.path))
        for backend in (*self.backends, *(self.mirrors if with_mirrors else ())):
            yield backend, self.headers.request.applied_to(backend.headers.request.applied_to(request))

    def _rewritten(self, path: str) -> str:
        if not self.source or not (rewrite := self.source.rewrite):
            return path
        bare, mark, query = path.partition("?")
        if rewrite.uri:
            matched = self.match.path.value if self.match.path.kind in ("prefix", "segments") else bare
            return rewrite.uri + path[len(matched) :]
        if regex := rewrite.uriRegexRewrite:
            bare = substitute(regex.match, regex.rewrite, bare)
        return f"{bare}{mark}{query}"


class RouteTable(NamedTuple):
    """The routes for one host and port, in the order in which the proxy tries them."""

    host: str
    port: int
    # The Host headers that select this table.
    domains: list[str]
    routes: list[Route]

    def route_for(self, request: SentRequest) -> Route | None:
        return next((each for each in self.routes if each.match.accepts(request)), None)

    def possible_routes(self, request: SentRequest) -> Iterator[Route]:
        """The routes that the request could take, if it may also have any header that it does not list."""
        for route in self.routes:
            decided = tuple(each for each in route.match.headers if each.name.lower() in request.headers)
            if route.match._replace(headers=decided).accepts(request):
                yield route
                if decided == route.match.headers:
                    return
