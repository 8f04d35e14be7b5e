"""What a verdict does not cover, and what the user wrote for this run that had no effect on it."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cache
from itertools import product, zip_longest

from chaos.judge.window import first_fault_start
from chaos.recording.events import ACTION_KINDS
from chaos.recording.manifest import Manifest, Remark
from chaos.recording.recording import Recording
from chaos.recording.requests import Outcome
from chaos.recording.result import Coverage, Evidence
from chaos.recording.series import CONNECTION_BYTES, TRIES
from chaos.spec.defence_names import ROUTE_MATCHED, ROUTE_NEARLY_MATCHED, ROUTE_RELATED, URI_NEARLY_MATCHED
from chaos.spec.target import EDGE
from chaos.spec.url_paths import encoded, missed_uris, prefix_of

# The counters that rise when a caller uses a hop. A TCP connection that was opened earlier shows only in its bytes.
_USES = ("responses", *TRIES, CONNECTION_BYTES)
# The flags of a call that was routed to no service, or to no pod.
_NOWHERE = {"NC", "UH"}


def _exercised(recording: Recording) -> set[str | None]:
    """The ids of the rules that a request took."""
    manifest, counters = recording.manifest, recording.counters
    used = [
        counters.series[index]
        for index in counters.find("responses", *TRIES, side="caller")
        if counters.increase([index])
    ]
    clusters = {(series.caller, series.cluster) for series in used}
    exercised = {series.rule for series in used}
    exercised.update(
        rule for hop in manifest.hops if (hop.caller, hop.cluster) in clusters for rule in hop.rules
    )
    for service, rules in manifest.inbound_rules.items():
        if counters.increase(counters.find("responses", side="server", service=service)):
            exercised.update(rules)
    return exercised | set(_applied_and_exercised(recording, exercised))


def _applied_and_exercised(recording: Recording, routes: set[str | None]) -> Iterator[str]:
    """A cluster keeps its counters when its policy changes, so only the time under each rule counts."""
    counters, revisions = recording.counters, recording.manifest.revisions
    for revision, following in zip_longest(revisions, revisions[1:]):
        until = following.began if following else math.inf
        for rule in revision.rules:
            series = [
                *(counters.find(*TRIES, side="caller", caller=c, cluster=name) for c, name in rule.clusters),
                *(counters.find("responses", side="server", service=each) for each in rule.servers),
            ]
            if rule.route in routes or any(counters.increase(each, revision.since, until) for each in series):
                yield rule.id


def coverage(recording: Recording) -> Coverage:
    manifest, exercised = recording.manifest, _exercised(recording)
    return Coverage(
        unexercised=[
            Remark(where=rule.where, text=rule.description)
            for rule in manifest.rules
            if rule.id not in exercised
        ],
        not_modelled=[
            Remark(where=each.where, text=f"{each.kind} {each.name}: {each.why}")
            for each in manifest.unmodelled
        ],
        guessed=manifest.guesses,
        not_applied=manifest.not_applied,
    )


def unmodelled_gaps(manifest: Manifest) -> list[str]:
    """These are known before a run starts, and they always make it inconclusive."""
    return [
        f"{each.where}: {each.kind} {each.name} applies to the target but is not modelled. "
        f'To drill without it, list "{each.kind}/{each.name}" under `ignore` in the target.'
        for each in manifest.unmodelled
        if each.blocks
    ]


def _untaken_actions(recording: Recording) -> list[str]:
    """The actions that were never taken, although the checks are about their effect."""
    manifest = recording.manifest
    if not recording.happened("finished"):
        return []
    if manifest.is_game_day:
        done = {event.deed for event in recording.happened("action")}
        return [
            f"The experiment has the action {each}, but nobody took it. "
            "If it is not required, give it `optional: true`."
            for each in manifest.awaited_actions
            if each not in done
        ]
    taken = {event.action for event in recording.happened(*ACTION_KINDS, "action_failed")}
    # If a check counts an action, as `restarts` does, that check decides whether the action is required.
    counted = {check["signal"].removesuffix("s") for check in manifest.criteria.get("expect", ())}
    return [
        f"Action {index} ({settings['type']}) was never taken, so the checks say nothing about it. Change its "
        "`when` or the fault so that it is taken. If it is not required, give it `optional: true`."
        for index, settings in enumerate(manifest.actions)
        if settings.get("when")
        and not settings.get("optional")
        and index not in taken
        and settings["type"] not in (*ACTION_KINDS, *counted)
    ]


def _skipped_on_a_game_day(manifest: Manifest) -> list[str]:
    missed = [f"faults[{n}]" for n, index in enumerate(manifest.offered_as_started()) if index is None]
    # If none was started, the run is not valid, and `validity` already reports that.
    if missed and len(missed) == len(manifest.offered):
        return []
    text = (
        f"The drill did not start {', '.join(missed)}, but the checks are about all of the experiment's faults. "
        "Start each of them, or remove the unused ones from `faults`."
    )
    return ([text] if missed else []) + [f"{each.where}: {each.text}" for each in manifest.unplaced_checks]


def gaps(recording: Recording, covered: Coverage, *, has_failed: bool) -> list[Evidence]:
    """The parts of the coverage that make a run inconclusive."""
    texts = unmodelled_gaps(recording.manifest) + _route_near_misses(recording)
    texts += policy_near_misses(recording, _exercised(recording), has_failed=has_failed)
    texts += [] if has_failed else _untaken_actions(recording) + _skipped_on_a_game_day(recording.manifest)
    if recording.manifest.require_coverage:
        texts += [
            f"{rule.where}: no request exercised {rule.text}. Add a request that does."
            for rule in covered.unexercised
        ]
    return [Evidence.invalid("coverage", text) for text in texts]


def policy_near_misses(
    recording: Recording, exercised: Collection[str | None], *, has_failed: bool
) -> list[str]:
    """Policy that missed a hop in use because of a wrong name, port or label."""
    counters = recording.counters
    # Errors are the correct result of a route that leads nowhere. It is reported only if nothing shows those errors.
    flags = {check.get("flag") for check in recording.manifest.criteria.get("expect", ())}
    shows_errors = has_failed or bool(flags & _NOWHERE) or _users_saw_dead_ends(recording)

    @cache
    def was_used(caller: str, service: str) -> bool:
        return bool(counters.increase(counters.find(*_USES, side="caller", caller=caller, service=service)))

    missed_on = cache(lambda *hops: _paths_that_missed(recording, list(hops)))
    texts = (
        f"{miss.where}: {miss.text}" + (f" The request was for {path}." if miss.uri else "")
        for miss in recording.manifest.slips
        if not (miss.is_dead_end and shows_errors)
        and not (miss.unless_rule and miss.unless_rule in exercised)
        and (not miss.if_rule or miss.if_rule in exercised)
        and any(was_used(*hop) for hop in miss.hops)
        for path in (missed_on(*miss.hops).get(miss.uri, [])[:1] if miss.uri else [""])
    )
    return list(dict.fromkeys(texts))


def _paths_that_missed(recording: Recording, hops: list[tuple[str, str]]) -> dict[str, list[str]]:
    """For each `uri` on these hops, the paths that nearly matched it: those that stand-ins got or a locustfile sent."""
    found, callees = defaultdict[str, list[str]](list), {service for _, service in hops}
    for service, uri, path in _path_counters(recording, URI_NEARLY_MATCHED):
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


def _route_near_misses(recording: Recording) -> list[str]:
    """A message for each prefix in a service's `routes` that nearly matched a request."""
    matched = {(service, prefix) for service, prefix, _ in _path_counters(recording, ROUTE_MATCHED)}
    related = [each for each in _path_counters(recording, ROUTE_RELATED) if each[:2] not in matched]
    paths = {each[:2]: each[2] for each in (*related, *_path_counters(recording, ROUTE_NEARLY_MATCHED))}
    paths |= _near_misses_in_own_services(recording.manifest)
    return [
        f"{recording.manifest.route_lines.get(service, {}).get(prefix, 'The target')}: the prefix {prefix} in "
        f"the `routes` of {service} does not match {path}, which was sent to it. Correct the prefix or the "
        f'request. If both are right, add "{path}: {{}}" to those `routes`.'
        for (service, prefix), path in sorted(paths.items())
    ]


def _near_misses_in_own_services(manifest: Manifest) -> dict[tuple[str, str], str]:
    """A user's own services count no paths. Their `routes` matter only for what `amplification` treats as healthy."""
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


def _path_counters(recording: Recording, name: str) -> Iterator[tuple[str, str, str]]:
    """The service, prefix and path of each counter with this name."""
    for index in recording.counters.find(name):
        series = recording.counters.series[index]
        prefix, _, path = (series.kind or "").replace("#", ";").partition(" ")
        yield series.service or "", prefix, path
