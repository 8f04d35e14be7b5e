"""A target's hedging, success-rate ejection and gutter pools, laid over what Istio gives one caller."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from chaos.policy.defaults import TCP, Config
from chaos.policy.effective.cluster import OUTLIER_DEFAULTS, Cluster
from chaos.policy.effective.outbound import Outbound, Route
from chaos.policy.effective.setting import Scalar, Setting
from chaos.policy.envoy.matching import destinations
from chaos.policy.envoy.proto import duration, typed
from chaos.policy.envoy.retries import retrying_also
from chaos.spec.service import Service
from chaos.spec.sidecar import COMPOSITE_MARK, GUTTER_MARK, Hedge
from chaos.spec.target import Pod, Target

# How a pod says that it did not take a request on.
REFUSALS = ("connect-failure", "refused-stream", "503", "429")
# To the gutter, and back.
_GUTTER_RETRIES = 2
# Where no DestinationRule gives one. Envoy's own 10% would eject none of fewer than ten pods.
_EJECTION_CAP = 50
_BY_SUCCESS_RATE = "success_rate_ejection"


def defended(outbound: Outbound, target: Target) -> Outbound:
    clusters = {
        each.name: each
        for cluster in outbound.clusters
        for each in _pools(_ejecting(cluster, target.services[cluster.service]), target)
    }
    described: dict[str, Route] = {}
    composites: dict[str, int] = {}

    def routes(config: Config) -> Iterator[Config]:
        route = outbound.routes[config["name"]]
        names = (each["name"] for each, _ in destinations(config.get("route", {})))
        to = [clusters[name] for name in names if name in clusters]
        # A route has one retry policy, which must not reach a service that did not ask for it.
        service = target.services[to[0].service] if len({each.service for each in to}) == 1 else None
        if service and (service.hedge or service.gutter):
            route = replace(route, defended=to[0].service)
        if with_gutter := [each.name for each in to if service and each.gutter]:
            config, route = _retrying(config, route, _GUTTER_RETRIES, REFUSALS, "gutter")
            route = replace(route, uses_gutter=True)
            for name in with_gutter:
                composites[name] = max(composites.get(name, 0), int(route.retries.value or 0))
        variants = [_hedged(config, route, service.hedge)] if service and service.hedge else []
        for each, description in (*variants, (config, route)):
            described[each["name"]] = description
            yield each

    hosts = [
        host | {"routes": [each for config in host["routes"] for each in routes(config)]}
        for host in outbound.route_config["virtual_hosts"]
    ]
    for host in hosts:
        if any("hedge_policy" in each.get("route", ()) for each in host["routes"]):
            # Envoy has no counter of backups, and only this tells one from a retry.
            host["include_is_timeout_retry_header"] = True
    return Outbound(
        outbound.route_config | {"virtual_hosts": hosts},
        described,
        list(clusters.values()),
        {name: _composite(clusters[name], retries) for name, retries in composites.items()},
    )


def _set_by(defence: str, value: Scalar) -> Setting:
    return Setting(value, None, is_default=False, defence=defence)


def _retrying(
    config: Config, route: Route, retries: int, conditions: Sequence[str], defence: str
) -> tuple[Config, Route]:
    """With at least so many retries, and on these conditions too."""

    def raised(setting: Setting, value: Scalar) -> Setting:
        return setting if setting.value == value else _set_by(defence, value)

    own = str(route.retry_on.value).split(",") if route.retries.value else []
    policy = retrying_also(config["route"].get("retry_policy"), retries, conditions)
    return config | {"route": config["route"] | {"retry_policy": policy}}, replace(
        route,
        retries=raised(route.retries, policy["num_retries"]),
        retry_on=raised(route.retry_on, ",".join(dict.fromkeys([*own, *conditions]))),
    )


def _hedged(config: Config, route: Route, hedge: Hedge) -> tuple[Config, Route]:
    """A copy for the methods that may be sent twice. The others keep the route as it is."""
    # Envoy hedges only under a policy that retries something. This one is safe for any request.
    config, route = _retrying(config, route, 1, [] if route.retries.value else ["refused-stream"], "hedge")
    policy = config["route"]["retry_policy"] | {"per_try_timeout": duration(hedge.after)}
    methods = {"safe_regex": {"regex": "|".join(map(re.escape, hedge.methods))}}
    headers = [*config["match"].get("headers", ()), {"name": ":method", "string_match": methods}]
    return config | {
        "name": f"{config['name']}_hedged",
        "match": config["match"] | {"headers": headers},
        "route": config["route"]
        | {"retry_policy": policy, "hedge_policy": {"hedge_on_per_try_timeout": True}},
    }, replace(route, hedge=hedge, per_try_timeout=_set_by("hedge", None))


def _ejecting(cluster: Cluster, service: Service) -> Cluster:
    wanted = service.success_rate_ejection
    if wanted is None:
        return cluster
    detection, settings = cluster.config.get("outlier_detection"), dict(cluster.settings)
    if detection is None:
        detection = {"enforcing_consecutive_5xx": 0, "max_ejection_percent": _EJECTION_CAP}
        values = OUTLIER_DEFAULTS | {"consecutive5xxErrors": 0, "maxEjectionPercent": _EJECTION_CAP}
        settings |= {key: _set_by(_BY_SUCCESS_RATE, value) for key, value in values.items()}
    detection = detection | {
        "enforcing_success_rate": 100,
        "success_rate_request_volume": wanted.min_requests,
        "success_rate_minimum_hosts": wanted.min_pods,
        "success_rate_stdev_factor": round(wanted.deviations * 1000),
    }
    if wanted.interval:
        detection["interval"] = duration(wanted.interval)
        settings["interval"] = _set_by(_BY_SUCCESS_RATE, wanted.interval)
    return replace(cluster, config=cluster.config | {"outlier_detection": detection}, settings=settings)


def main_pool(service: Service, pods: list[Pod]) -> list[Pod]:
    """Those that get first tries. A subset of nothing but the gutter's pods is routed to as any other."""
    return [pod for pod in pods if not service.is_gutter(pod.variant)] or pods


def _pools(cluster: Cluster, target: Target) -> list[Cluster]:
    service = target.services[cluster.service]
    if service.gutter is None:
        return [cluster]
    main = main_pool(service, cluster.pods)
    if service.protocols[cluster.port] == TCP or any(service.is_gutter(pod.variant) for pod in main):
        return [replace(cluster, pods=main)]
    name = _marked(cluster.name, GUTTER_MARK)
    pods = [pod for pod in target.pods if pod.service == cluster.service and service.is_gutter(pod.variant)]
    return [
        replace(cluster, pods=main, gutter=name),
        replace(cluster, name=name, pods=pods, config=cluster.config | {"name": name}),
    ]


def _marked(cluster: str, mark: str) -> str:
    start, _, host = cluster.rpartition("|")
    return f"{start}{mark}|{host}"


def _composite(main: Cluster, retries: int) -> Config:
    """Envoy sends each try to the next cluster of the list, and holds retries to the composite's own limits."""
    order = [main.name, main.gutter, *[main.name] * (retries - 1)]
    shared = ("connect_timeout", "circuit_breakers", "typed_extension_protocol_options")
    return {key: main.config[key] for key in shared} | {
        "name": _marked(main.name, COMPOSITE_MARK),
        "lb_policy": "CLUSTER_PROVIDED",
        "cluster_type": {
            "name": "envoy.clusters.composite",
            "typed_config": typed(
                "extensions.clusters.composite.v3.ClusterConfig", clusters=[{"name": each} for each in order]
            ),
        },
    }


def as_envoy_takes_it(route: Config, outbound: Outbound) -> Config:
    """Through its composite, if it uses a gutter. Lint and the counting of tries follow the main pool."""
    if not outbound.routes[route["name"]].uses_gutter:
        return route
    names, action = {main: each["name"] for main, each in outbound.composites.items()}, route["route"]
    if "cluster" in action:
        return route | {"route": action | {"cluster": names[action["cluster"]]}}
    weighted = [
        each | {"name": names.get(each["name"], each["name"])}
        for each in action["weighted_clusters"]["clusters"]
    ]
    return route | {"route": action | {"weighted_clusters": {"clusters": weighted}}}
