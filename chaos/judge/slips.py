"""What the user wrote for this run, and that took no part in it by mistake."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cache
from itertools import product

from chaos.judge.window import first_fault_start
from chaos.recording.manifest import Manifest
from chaos.recording.recording import Recording
from chaos.recording.requests import Outcome
from chaos.recording.series import TRIES
from chaos.spec.defence_names import ROUTE_MATCHED, ROUTE_NEARLY_MATCHED, ROUTE_RELATED, URI_NEARLY_MATCHED
from chaos.spec.prefix import missed_uris, prefix_of
from chaos.spec.target import EDGE
from chaos.spec.uri import encoded

# What a caller counts when it uses a hop. A TCP connection that was opened earlier shows only in its bytes.
_USES = ("responses", *TRIES, "upstream_cx_tx_bytes_total")
# The flags of a call that was routed to no service, or to no pod.
_NOWHERE = {"NC", "UH"}


def policy_slips(recording: Recording, exercised: Collection[str | None], *, has_failed: bool) -> list[str]:
    """`has_failed` means that a check failed."""
    counters = recording.counters
    # Errors are the true result of a route that leads nowhere. It is a slip where nothing shows them.
    flags = {check.get("flag") for check in recording.manifest.criteria.get("expect", ())}
    shows_errors = has_failed or bool(flags & _NOWHERE) or _users_saw_dead_ends(recording)

    @cache
    def was_used(caller: str, service: str) -> bool:
        return bool(counters.increase(counters.find(*_USES, side="caller", caller=caller, service=service)))

    missed_on = cache(lambda *hops: _paths_that_missed(recording, list(hops)))
    texts = (
        f"{slip.where}: {slip.text}" + (f" The request was for {path}." if slip.uri else "")
        for slip in recording.manifest.slips
        if not (slip.is_dead_end and shows_errors)
        and not (slip.unless_rule and slip.unless_rule in exercised)
        and (not slip.if_rule or slip.if_rule in exercised)
        and any(was_used(*hop) for hop in slip.hops)
        for path in (missed_on(*slip.hops).get(slip.uri, [])[:1] if slip.uri else [""])
    )
    return list(dict.fromkeys(texts))


def _paths_that_missed(recording: Recording, hops: list[tuple[str, str]]) -> dict[str, list[str]]:
    """By each `uri` on these hops: as stand-ins received them, or as a locustfile's requests are named."""
    found, callees = defaultdict[str, list[str]](list), {service for _, service in hops}
    for service, uri, path in _routes(recording, URI_NEARLY_MATCHED):
        if service in callees:
            found[uri].append(path)
    if any(caller == EDGE for caller, _ in hops):
        named = [encoded(name) for name in recording.names if name.startswith("/")]
        uris = [prefix_of(each.uri) for each in recording.manifest.slips if each.uri and each.hops == hops]
        for prefix, path in (each for name in named for each in missed_uris(uris, name)):
            if not any(name.startswith(prefix.text) for name in named):
                found[prefix.text].append(path)
    return found


def _users_saw_dead_ends(recording: Recording) -> bool:
    """Whether, before any fault, users got an error for each call that was routed nowhere."""
    results, counters, first = recording.results, recording.counters, first_fault_start(recording)
    found = counters.find("responses", side="caller", where=lambda each: bool(_NOWHERE & set(each.flags)))
    errors = int(((results["outcome"] == Outcome.BAD_STATUS) & (results["due"] < first.t)).sum())
    return 0 < counters.increase(found, until=first.sampled) <= errors


def route_slips(recording: Recording) -> list[str]:
    """One for each prefix in `routes` that nearly matched a request."""
    matched = {(service, prefix) for service, prefix, _ in _routes(recording, ROUTE_MATCHED)}
    related = [each for each in _routes(recording, ROUTE_RELATED) if each[:2] not in matched]
    paths = {each[:2]: each[2] for each in (*related, *_routes(recording, ROUTE_NEARLY_MATCHED))}
    paths |= _of_own_services(recording.manifest)
    return [
        f"{recording.manifest.route_lines.get(service, {}).get(prefix, 'The target')}: the prefix {prefix} in "
        f"the `routes` of {service} does not match {path}, which was sent to it. Correct the prefix or the "
        f'request. If both are meant, add "{path}: {{}}" to those `routes`.'
        for (service, prefix), path in sorted(paths.items())
    ]


def _of_own_services(manifest: Manifest) -> dict[tuple[str, str], str]:
    """They count no paths. Their `routes` only say how many calls `amplification` takes as healthy."""
    target, found = manifest.target, dict[tuple[str, str], str]()
    if all(check["signal"] != "amplification" for check in manifest.criteria.get("expect", ())):
        return found
    calls = [call for service in target.services.values() for call, _ in service.every_call()]
    for name, service in target.services.items():
        sent = [each.path for each in calls if each.service == name]
        sent += [each.path for each in manifest.load.requests if name == target.entry_service]
        prefixes = [prefix_of(text) for text, _ in service.behaviours(None)] if service.is_own else []
        taken = {path: next(p for p in prefixes if p.match(path)) for path in map(encoded, sent) if prefixes}
        for prefix, (path, instead) in product(prefixes, taken.items()):
            near = prefix.nearly_matches(path, instead)
            if near and not (near.is_related and prefix in taken.values()):
                found[name, prefix.text] = near.path
    return found


def _routes(recording: Recording, name: str) -> Iterator[tuple[str, str, str]]:
    """The service, prefix and path of each such counter."""
    for index in recording.counters.find(name):
        series = recording.counters.series[index]
        prefix, _, path = (series.kind or "").replace("#", ";").partition(" ")
        yield series.service or "", prefix, path
