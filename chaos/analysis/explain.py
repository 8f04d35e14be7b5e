"""Each hop's timeout, tries, pool and ejection rule, as rows of text."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from chaos.analysis.ejection import CAP, ejection_cap, most_ejected
from chaos.analysis.model import MeshModel
from chaos.analysis.timeouts import seconds
from chaos.policy.defaults import (
    ERROR_CODES,
    ON_5XX,
    ON_GATEWAY_ERRORS,
    ON_NO_ANSWER,
    UNLIMITED,
    Config,
    status_without_backend,
)
from chaos.policy.effective.cluster import Cluster
from chaos.policy.effective.mesh import MeshPolicy
from chaos.policy.effective.outbound import Outbound
from chaos.policy.effective.route import Route
from chaos.policy.effective.setting import Setting
from chaos.policy.envoy.matching import destinations, mirrors
from chaos.spec.admission import GATES
from chaos.spec.target import EDGE, Pod, Target
from chaos.spec.units import RATE, SHARE, counted

# A label, a text and a key.
Told = tuple[str, str, str]


def of_a_route(route: Route) -> Iterator[Told]:
    if route.hedge:
        after = seconds(route.hedge.after)
        yield "hedge", f"a try that is unanswered after {after} goes on, and the next is sent", "hedge"
    if route.uses_gutter:
        yield "gutter", "gets the second try, and only that", "gutter"


def of_a_cluster(target: Target, cluster: Cluster) -> Iterator[Told]:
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
    if (bucket := service.token_bucket) and service.protocols[cluster.port] != "tcp":
        text = f"each pod lets in {RATE.spell(bucket.rate)}, and {bucket.size} at once; the rest gets 429"
        yield "limit", text, "token_bucket"


def of_the_registry(target: Target) -> Iterator[str]:
    registry = target.registry
    if registry.heartbeat:
        yield f"a pod goes once it misses {counted(registry.misses, 'heartbeat')} of {seconds(registry.heartbeat)}"
    if registry.floor:
        yield f"{SHARE.spell(registry.floor)} of them always stay"
    if registry.batch:
        yield f"changes are collected for {seconds(registry.batch)}"
    if registry.snapshot:
        yield "a caller that starts with no registry loads its snapshot"


DEFAULT = "Istio default"
_LIMITS = (
    *("maxConnections", "http1MaxPendingRequests", "http2MaxRequests", "maxRequestsPerConnection"),
    *("maxRetries", "retryBudget", "minRetryConcurrency"),
)


class Row(NamedTuple):
    label: str
    text: str
    # A file and line, or that it is a default.
    origin: str = ""
    is_heading: bool = False


def explain(model: MeshModel, policy: MeshPolicy) -> Iterator[tuple[str, tuple[Row, ...]]]:
    """A title and rows for each hop. A caller's pods are told apart only where their policy differs."""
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
    untold = {each.name: each for each in outbound.clusters}
    for host in outbound.route_config["virtual_hosts"]:
        routes = [(config, model.placed_route(outbound.routes[config["name"]])) for config in host["routes"]]
        rows = [
            *(_own_calls(model, pod, host["domains"]) if pod else ()),
            *_routes(model, routes, outbound),
        ]
        names = dict.fromkeys(name for _, route in routes for name in route.clusters)
        for cluster in (each for each in outbound.clusters if each.name in names):
            untold.pop(cluster.name, None)
            untold.pop(cluster.gutter or "", None)
            rows += _cluster(model, policy, cluster)
        rows += _admission(model, routes[0][1].service)
        if pod is None and policy.edge_is_gateway:
            yield f"{policy.edge_host}, through a Gateway", tuple(rows)
        else:
            yield f"{routes[0][1].service}:{host['name'].rpartition(':')[2]}", tuple(rows)
    for cluster in untold.values():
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
    if callee and (keys := [key for key in GATES if getattr(service, key, None)]):
        yield Row("callee", f"{callee} itself has {', '.join(keys)}", f"{model.where(callee, keys[0])}", True)


def _routes(model: MeshModel, routes: list[tuple[Config, Route]], outbound: Outbound) -> Iterator[Row]:
    by_rule: dict[tuple[str | None, bool], list[tuple[Config, Route]]] = {}
    for config, route in routes:
        by_rule.setdefault((route.rule, bool(route.hedge)), []).append((config, route))
    has_choice = len({name for _, route in routes for name in route.clusters}) > 1
    for index, alike in enumerate(by_rule.values()):
        config, route = alike[0]
        asked = " or ".join(filter(None, (_match(each["match"]) for each, _ in alike)))
        if not all(_match(each["match"]) for each, _ in alike):
            asked = "every other request" if index else "every request"
        yield Row("route", asked, "/".join(route.rule.split("/")[:3:2]) if route.rule else DEFAULT, True)
        yield from _action(config, route, outbound, has_choice)
        yield from _defences(model, route.defended or "", of_a_route(route))
    if all(_match(config["match"]) for config, _ in routes):
        yield Row("route", "every other request gets 404", is_heading=True)


def _defences(model: MeshModel, service: str, told: Iterable[Told]) -> Iterator[Row]:
    return (Row(label, text, f"{model.where(service, key)}") for label, text, key in told)


def _match(match: Config) -> str:
    path = _test({"exact": match["path"]} if "path" in match else match)
    parts = [] if match.get("prefix") in ("/", "") else [f"path {path}"]
    for each in (*match.get("headers", ()), *match.get("query_parameters", ())):
        test = _test(each["string_match"]) if "string_match" in each else "is present"
        parts.append(f"{'not ' * bool(each.get('invert_match'))}{each['name'].removeprefix(':')} {test}")
    return " and ".join(parts)


def _test(test: Config) -> str:
    if "safe_regex" in test:
        return f"matches {test['safe_regex']['regex']}"
    if "path_separated_prefix" in test:
        return f"is under {test['path_separated_prefix']}"
    return f"is {test['exact']}" if "exact" in test else f"starts with {test['prefix']}"


def _action(config: Config, route: Route, outbound: Outbound, has_choice: bool) -> Iterator[Row]:
    if "route" not in config:
        status = config.get("direct_response", {}).get("status")
        yield Row("answers", f"{status or 'a redirect'}, with no call", f"{route.timeout.where}")
        return
    action, clusters = config["route"], {each.name: each for each in outbound.clusters}
    sent = [("to", each["name"], share) for each, share in destinations(action)]
    sent += [("mirror", each["name"], share) for each, share in mirrors(action)]
    for label, name, share in sent:
        cluster, (_, port, subset, host) = clusters.get(name), f"|||{name}".split("|")[-4:]
        if not cluster:
            status = status_without_backend((route.rule or "").partition("/")[0])
            effect = "the copies are lost" if label == "mirror" else status
            yield Row(
                label, f"{share * 100:.3g}% {_named(host, port, subset)}: not in the target, so {effect}"
            )
        elif has_choice:
            yield Row(label, f"{share * 100:.3g}% {_named(cluster.service, port, subset)}")
    for fault in config.get("typed_per_filter_config", {}).values():
        for kind in (each for each in ("delay", "abort") if each in fault):
            value = next(value for key, value in fault[kind].items() if key != "percentage")
            yield Row("fault", f"{kind} {value} on {fault[kind]['percentage']['numerator'] / 1e4:g}%")
    yield _row("timeout", _duration(route.timeout), route.timeout)
    retries = int(route.retries.value or 0)
    yield _row("tries", f"{retries + 1} ({counted(retries, 'retry', 'retries')})", route.retries)
    if retries:
        yield _row("per try", _duration(route.per_try_timeout), route.per_try_timeout)
        yield _row("retry on", str(route.retry_on.value).replace(",", ", "), route.retry_on)


def _named(service: str, port: object, subset: str | None) -> str:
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
    yield from _defences(model, cluster.service, of_a_cluster(model.target, cluster))
    for index, text in enumerate(of_the_registry(model.target)):
        yield Row(
            "" if index else "registry",
            text,
            f"{model.document.where('registry')}" if model.document else "",
        )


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
        yield _row("", f"after no answer {local.value} times in a row, counted apart", local)
    yield _row("", f"for {_duration(settings['baseEjectionTime'])} at first", settings["baseEjectionTime"])
    yield _row("", f"returns checked every {_duration(settings['interval'])}", settings["interval"])
    cap = settings[CAP]
    most = most_ejected(ejection_cap(settings), pods)
    yield _row("", f"at most {cap.value}%: {most or 'none'} of {counted(pods, 'pod')}", cap)
    if (floor := settings["minHealthPercent"]).value:
        yield _row("", f"ignored below {floor.value}% healthy", floor)


def _duration(setting: Setting) -> str:
    return seconds(float(setting.value)) if setting.value else "none"


def _row(label: str, text: str, setting: Setting) -> Row:
    return Row(label, text, DEFAULT if setting.is_default else f"{setting.where}")
