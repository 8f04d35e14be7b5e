"""Adds a target's hedging, success-rate ejection and gutter pools to the policy that Istio gives a caller."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from chaos.policy.defaults import TCP
from chaos.policy.effective.cluster import OUTLIER_DEFAULTS, Cluster
from chaos.policy.effective.matching import METHOD, FieldTest, TextTest
from chaos.policy.effective.outbound import Composite, Outbound
from chaos.policy.effective.route import Route
from chaos.policy.effective.setting import Scalar, Setting
from chaos.spec.errors import InputError
from chaos.spec.service import Service
from chaos.spec.sidecar import COMPOSITE_MARK, GUTTER_MARK, Hedge
from chaos.spec.target import Pod, Target

# These are the ways in which a pod refuses a request before it starts work on it.
REFUSALS = ("connect-failure", "refused-stream", "503", "429")
# The first retry goes to the gutter, and the second goes back to the main pool.
_GUTTER_RETRIES = 2
# A composite cluster has an entry for every try, so a huge `attempts` would use up all memory.
MAX_GUTTER_RETRIES = 10_000
# This applies if no DestinationRule sets a cap. Envoy's default of 10% would eject none of nine pods.
_EJECTION_CAP = 50
_BY_SUCCESS_RATE = "success_rate_ejection"


def with_defences(outbound: Outbound, target: Target) -> Outbound:
    clusters = {
        each.name: each
        for cluster in outbound.clusters
        for each in _pools(_with_success_rate(cluster, target.services[cluster.service]), target)
    }
    # For each cluster that has a gutter, the most retries of any route to it.
    most_retries: dict[str, int] = {}

    def defended(route: Route) -> Iterator[Route]:
        reached = [clusters[each.cluster] for each in route.backends if each.cluster in clusters]
        # A route has one retry policy, which must not reach a service that did not ask for it.
        if len({each.service for each in reached}) == 1:
            service = target.services[reached[0].service]
            if service.hedge or service.gutter:
                route = replace(route, defended=reached[0].service)
            if with_gutter := [each.name for each in reached if each.gutter]:
                route = _with_gutter(route)
                for name in with_gutter:
                    most_retries[name] = max(most_retries.get(name, 0), int(route.retries.value or 0))
            if service.hedge:
                yield _hedged(route, service.hedge)
        yield route

    tables = [
        table._replace(routes=[each for route in table.routes for each in defended(route)])
        for table in outbound.tables
    ]
    composites = {name: _composite(name, retries) for name, retries in most_retries.items()}
    return replace(outbound, tables=tables, clusters=list(clusters.values()), gutters=composites)


def _set_by(defence: str, value: Scalar) -> Setting:
    return Setting(value, None, is_default=False, defence=defence)


def _with_retries(route: Route, least: int, conditions: Sequence[str], defence: str) -> Route:
    """The route with at least this many retries, which are also made on these conditions."""

    def changed(setting: Setting, value: Scalar) -> Setting:
        return setting if setting.value == value else _set_by(defence, value)

    own = str(route.retry_on.value).split(",") if route.retries.value else []
    return replace(
        route,
        retries=changed(route.retries, max(least, int(route.retries.value or 0))),
        retry_on=changed(route.retry_on, ",".join(dict.fromkeys([*own, *conditions]))),
    )


def _with_gutter(route: Route) -> Route:
    if int(route.retries.value or 0) > MAX_GUTTER_RETRIES:
        raise InputError(
            f"{route.retries.where}: {route.defended} has a `gutter`, so a route to it can have at most "
            f"{MAX_GUTTER_RETRIES:,} retries. Lower `attempts`."
        )
    return replace(_with_retries(route, _GUTTER_RETRIES, REFUSALS, "gutter"), uses_gutter=True)


def _hedged(route: Route, hedge: Hedge) -> Route:
    """A copy of the route for the methods that may be sent twice."""
    # Envoy hedges only if the route retries something. A refused stream is safe to retry for any request.
    route = _with_retries(route, 1, [] if route.retries.value else ["refused-stream"], "hedge")
    methods = FieldTest(METHOD, TextTest("regex", "|".join(map(re.escape, hedge.methods))))
    return replace(
        route,
        name=f"{route.name}_hedged",
        match=route.match._replace(headers=(*route.match.headers, methods)),
        hedge=hedge,
        per_try_timeout=_set_by("hedge", None),
    )


def _with_success_rate(cluster: Cluster, service: Service) -> Cluster:
    wanted = service.success_rate_ejection
    if wanted is None:
        return cluster
    settings = dict(cluster.settings)
    if not cluster.traffic.outliers:
        values = OUTLIER_DEFAULTS | {"consecutive5xxErrors": 0, "maxEjectionPercent": _EJECTION_CAP}
        settings |= {key: _set_by(_BY_SUCCESS_RATE, value) for key, value in values.items()}
    if wanted.interval:
        settings["interval"] = _set_by(_BY_SUCCESS_RATE, wanted.interval)
    return replace(cluster, settings=settings, success_rate_ejection=wanted)


def main_pool(service: Service, pods: list[Pod]) -> list[Pod]:
    """The pods that get first tries. A subset that has only gutter pods is treated like any other."""
    return [pod for pod in pods if not service.is_gutter(pod.variant)] or pods


def _pools(cluster: Cluster, target: Target) -> list[Cluster]:
    """The cluster without its gutter pods, and then a cluster of those if it has a gutter."""
    service = target.services[cluster.service]
    if service.gutter is None:
        return [cluster]
    main = main_pool(service, cluster.pods)
    if cluster.protocol == TCP or any(service.is_gutter(pod.variant) for pod in main):
        return [replace(cluster, pods=main)]
    name = _marked(cluster.name, GUTTER_MARK)
    pods = [pod for pod in target.pods if pod.service == cluster.service and service.is_gutter(pod.variant)]
    return [replace(cluster, pods=main, gutter=name), replace(cluster, name=name, pods=pods)]


def _marked(cluster: str, mark: str) -> str:
    start, _, host = cluster.rpartition("|")
    return f"{start}{mark}|{host}"


def _composite(main: str, retries: int) -> Composite:
    order = [main, _marked(main, GUTTER_MARK), *[main] * (retries - 1)]
    return Composite(_marked(main, COMPOSITE_MARK), order)
