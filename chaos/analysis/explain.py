"""The policy in force on each hop and where it comes from, as rows of text for `meshdrill explain`."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from chaos.analysis.ejection import CAP, ejection_cap, most_ejected
from chaos.analysis.model import MeshModel
from chaos.analysis.timeouts import seconds
from chaos.policy.defaults import (
    ERROR_CODES,
    ON_5XX,
    ON_GATEWAY_ERRORS,
    ON_NO_ANSWER,
    TCP,
    UNLIMITED,
)
from chaos.policy.effective.cluster import Cluster
from chaos.policy.effective.matching import RouteMatch, TextTest
from chaos.policy.effective.mesh import MeshPolicy
from chaos.policy.effective.outbound import Outbound
from chaos.policy.effective.route import Route
from chaos.policy.effective.setting import Setting
from chaos.spec.admission import ADMISSION_KEYS
from chaos.spec.target import EDGE, Pod, Target
from chaos.spec.units import RATE, SHARE, counted

DEFAULT = "Istio default"
_LIMITS = (
    *("maxConnections", "http1MaxPendingRequests", "http2MaxRequests", "maxRequestsPerConnection"),
    *("maxRetries", "retryBudget", "minRetryConcurrency"),
)
_TESTS = {"exact": "is", "prefix": "starts with", "segments": "is under", "regex": "matches"}


class Row(NamedTuple):
    label: str
    text: str
    # A file and line, or DEFAULT.
    origin: str = ""
    is_heading: bool = False


def explain(model: MeshModel, policy: MeshPolicy) -> Iterator[tuple[str, tuple[Row, ...]]]:
    """A title and rows for each hop. A caller's pods are listed apart only if their policy differs."""
    callers: dict[str, list[Pod | None]] = {EDGE: [None]}
    for pod in model.target.pods:
        callers.setdefault(pod.service, []).append(pod)
    for caller, pods in callers.items():
        variants: dict[str, dict[tuple[Row, ...], list[Pod | None]]] = {}
        for each in {each and each.variant: each for each in pods}.values():
            for callee, rows in _hops(model, policy, each):
                variants.setdefault(callee, {}).setdefault(rows, []).append(each)
        for callee, by_rows in variants.items():
            for rows, alike in by_rows.items():
                versions = ", ".join(f"{each.variant}" for each in alike if each)
                yield f"{caller}{f' ({versions})' if len(by_rows) > 1 else ''} -> {callee}", rows


def _hops(model: MeshModel, policy: MeshPolicy, pod: Pod | None) -> Iterator[tuple[str, tuple[Row, ...]]]:
    outbound = policy.outbound(pod)
    unlisted = {each.name: each for each in outbound.clusters}
    for table in outbound.tables:
        routes = [model.placed_route(route) for route in table.routes]
        rows = [*(_own_calls(model, pod, table.domains) if pod else ()), *_routes(model, routes, outbound)]
        names = {name for route in routes for name in route.clusters}
        for cluster in (each for each in outbound.clusters if each.name in names):
            unlisted.pop(cluster.name, None)
            unlisted.pop(cluster.gutter or "", None)
            rows += _cluster(model, policy, cluster)
        rows += _admission(model, routes[0].service)
        if pod is None and policy.edge_is_gateway:
            yield f"{policy.edge_host}, through a Gateway", tuple(rows)
        else:
            yield f"{routes[0].service}:{table.port}", tuple(rows)
    for cluster in unlisted.values():
        yield f"{cluster.service}:{cluster.port}, over TCP", tuple(_cluster(model, policy, cluster))


def _own_calls(model: MeshModel, pod: Pod, domains: list[str]) -> Iterator[Row]:
    """What the application does on top of its sidecar's policy."""
    target = model.target
    service = target.services[pod.service]
    made = {id(call) for _, each in service.behaviours(pod.variant) for call, _ in each.each_call()}
    for call, keys in service.every_call():
        is_here = id(call) in made and target.authority(call.service, call.port, pod.namespace) in domains
        if is_here and (call.timeout or call.retries or call.defences):
            tries = counted(call.tries, "try", "tries")
            limit = f" of up to {seconds(call.timeout)}" if call.timeout else ""
            text = f"{call.method} {call.path}: {pod.service} itself makes {tries}{limit}"
            text += f", with {', '.join(call.defences)}" if call.defences else ""
            yield Row("call", text, f"{model.where(pod.service, *keys)}", is_heading=True)


def _admission(model: MeshModel, callee: str | None) -> Iterator[Row]:
    """What the callee's application may refuse or drop, whatever the policy."""
    service = model.target.services.get(callee or "")
    if callee and (keys := [key for key in ADMISSION_KEYS if getattr(service, key, None)]):
        yield Row("callee", f"{callee} itself has {', '.join(keys)}", f"{model.where(callee, keys[0])}", True)


def _routes(model: MeshModel, routes: list[Route], outbound: Outbound) -> Iterator[Row]:
    by_rule: dict[tuple[str | None, bool], list[Route]] = {}
    for route in routes:
        by_rule.setdefault((route.rule, bool(route.hedge)), []).append(route)
    has_choice = len({name for route in routes for name in route.clusters}) > 1
    for index, alike in enumerate(by_rule.values()):
        route, matches = alike[0], [_match(each.match) for each in alike]
        asked = " or ".join(matches) if all(matches) else "every other request" if index else "every request"
        yield Row("route", asked, "/".join(route.rule.split("/")[:3:2]) if route.rule else DEFAULT, True)
        yield from _action(route, outbound, has_choice)
        if route.hedge:
            text = (
                f"if a try is unanswered after {seconds(route.hedge.after)}, send another and keep both open"
            )
            yield Row("hedge", text, f"{model.where(route.defended or '', 'hedge')}")
        if route.uses_gutter:
            where = model.where(route.defended or "", "gutter")
            yield Row("gutter", "gets the second try, and only that", f"{where}")
    if all(_match(route.match) for route in routes):
        yield Row("route", "every other request gets 404", is_heading=True)


def _match(match: RouteMatch) -> str:
    """It is empty for a match that takes every request."""
    is_any_path = match.path.kind == "prefix" and match.path.value in ("/", "")
    parts = [] if is_any_path else [f"path {_test(match.path)}"]
    for each in (*match.headers, *match.query):
        parts.append(f"{'not ' * each.is_inverted}{each.name.removeprefix(':')} {_test(each.test)}")
    return " and ".join(parts)


def _test(test: TextTest) -> str:
    return f"{_TESTS[test.kind]} {test.value}" if test.kind in _TESTS else "is present"


def _action(route: Route, outbound: Outbound, has_choice: bool) -> Iterator[Row]:
    if route.status:
        answer = "a redirect" if route.is_redirect else route.status
        yield Row("answers", f"{answer}, with no call", f"{route.timeout.where}")
        return
    for label, backends in (("to", route.backends), ("mirror", route.mirrors)):
        for each in backends:
            cluster = outbound.cluster(each.cluster)
            name = _named(cluster.service if cluster else each.host, each.port, each.subset)
            text = f"{each.share * 100:.3g}% {name}"
            if not cluster:
                effect = "the copies are lost" if label == "mirror" else route.status_without_backend
                yield Row(label, f"{text}: not in the target, so {effect}")
            elif has_choice:
                yield Row(label, text)
    for fault in route.faults:
        value = seconds(float(fault.value)) if fault.kind == "delay" else fault.value
        yield Row("fault", f"{fault.kind} {value} on {fault.percent:g}%")
    yield _row("timeout", _duration(route.timeout), route.timeout)
    retries = int(route.retries.value or 0)
    yield _row("tries", f"{retries + 1} ({counted(retries, 'retry', 'retries')})", route.retries)
    if retries:
        yield _row("per try", _duration(route.per_try_timeout), route.per_try_timeout)
        yield _row("retry on", str(route.retry_on.value).replace(",", ", "), route.retry_on)


def _named(service: str, port: int, subset: str | None) -> str:
    return f"{service}:{port}{f' subset {subset}' if subset else ''}"


def _cluster(model: MeshModel, policy: MeshPolicy, cluster: Cluster) -> Iterator[Row]:
    settings, pods = model.placed(cluster.service, cluster.settings), len(cluster.pods)
    yield Row("pods", f"{pods} of {_named(cluster.service, cluster.port, cluster.subset)}", is_heading=True)
    yield _row("balancer", f"{settings['loadBalancer'].value}", settings["loadBalancer"])
    yield from _pool("pool", settings)
    yield _row("", f"connectTimeout {_duration(settings['connectTimeout'])}", settings["connectTimeout"])
    if pods:
        own, servers = (
            _pool("server", settings),
            _pool("server", policy.inbound(cluster.pods[0], cluster.port).settings),
        )
        if own != servers:
            yield from servers
        elif own[0].origin != DEFAULT:
            yield Row("server", "the same limits, in each pod")
    yield from _ejection(settings, pods)
    for label, text, key in _defences(model.target, cluster):
        yield Row(label, text, f"{model.where(cluster.service, key)}")
    origin = f"{model.document.where('registry')}" if model.document else ""
    for index, text in enumerate(_registry(model.target)):
        yield Row("" if index else "registry", text, origin)


def _defences(target: Target, cluster: Cluster) -> Iterator[tuple[str, str, str]]:
    """The label and text of each of the service's own defences, and the key that turns it on."""
    service = target.services[cluster.service]
    if wanted := service.success_rate_ejection:
        key = "success_rate_ejection"
        yield "", f"also when its success rate is {wanted.deviations:g} deviations below the mean", key
        yield "", f"of {wanted.min_pods} or more pods with {wanted.min_requests} tries in that interval", key
    if cluster.gutter:
        pods = sum(pod.service == cluster.service and service.is_gutter(pod.variant) for pod in target.pods)
        yield "gutter", f"{counted(pods, 'more pod')}, under the same policy", "gutter"
        if "retryBudget" in cluster.settings:
            yield "", "of the retryBudget, only minRetryConcurrency counts", "gutter"
    if (bucket := service.token_bucket) and cluster.protocol != TCP:
        text = f"each pod lets in {RATE.spell(bucket.rate)}, and {bucket.size} at once; the rest gets 429"
        yield "limit", text, "token_bucket"


def _registry(target: Target) -> Iterator[str]:
    registry = target.registry
    if registry.heartbeat:
        misses = counted(registry.misses, "heartbeat")
        yield f"a pod is removed once it misses {misses} of {seconds(registry.heartbeat)}"
    if registry.floor:
        yield f"{SHARE.spell(registry.floor)} of the pods always stay"
    if registry.batch:
        yield f"changes are collected for {seconds(registry.batch)}"
    if registry.snapshot:
        yield "a caller that starts with no registry loads its snapshot"


def _pool(label: str, settings: Mapping[str, Setting]) -> list[Row]:
    limits = {key: settings[key] for key in _LIMITS if key in settings}
    if "retryBudget" in limits:
        del limits["maxRetries"]
    rows = [
        _row("", f"{key} {each.value:g}%" if key == "retryBudget" else f"{key} {each.value}", each)
        for key, each in limits.items()
        if each.value not in (None, UNLIMITED)
    ]
    first, *rest = rows or [Row("", "no limits", DEFAULT)]
    return [Row(label, first.text, first.origin), *rest]


def _ejection(settings: Mapping[str, Setting], pods: int) -> Iterator[Row]:
    if CAP not in settings:
        yield Row("ejection", "off", DEFAULT)
        return
    streak, gateway = settings[ON_5XX], settings[ON_GATEWAY_ERRORS]
    yield _row(
        "ejection", f"after 5xx {streak.value} times in a row" if streak.value else "not on 5xx", streak
    )
    if gateway.value:
        yield _row("", f"after 502-504 {gateway.value} times in a row", gateway)
    if codes := settings.get(ERROR_CODES):
        yield _row("", f"an answer counts only if it is {codes.value}", codes)
    if local := settings.get(ON_NO_ANSWER):
        yield _row("", f"after no answer {local.value} times in a row, counted separately from 5xx", local)
    yield _row("", f"for {_duration(settings['baseEjectionTime'])} at first", settings["baseEjectionTime"])
    yield _row("", f"check every {_duration(settings['interval'])} if a pod can return", settings["interval"])
    cap = settings[CAP]
    most = most_ejected(ejection_cap(settings), pods)
    yield _row("", f"at most {cap.value}%: {most or 'none'} of {counted(pods, 'pod')}", cap)
    if (floor := settings["minHealthPercent"]).value:
        yield _row("", f"ignored below {floor.value}% healthy", floor)


def _duration(setting: Setting) -> str:
    return seconds(float(setting.value)) if setting.value else "none"


def _row(label: str, text: str, setting: Setting) -> Row:
    return Row(label, text, DEFAULT if setting.is_default else f"{setting.where}")
