"""What a verdict does not cover."""

import math
from collections.abc import Iterator
from itertools import zip_longest

from chaos.judge.actions import untaken_actions
from chaos.judge.slips import policy_slips, route_slips
from chaos.recording.manifest import Manifest, Remark
from chaos.recording.recording import Recording
from chaos.recording.result import Coverage, Evidence
from chaos.recording.series import TRIES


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
    """Known before a run, and sure to make it inconclusive."""
    return [
        f"{each.where}: {each.kind} {each.name} applies to the target but is not modelled. "
        f'To drill without it, list "{each.kind}/{each.name}" under `ignore` in the target.'
        for each in manifest.unmodelled
        if each.blocks
    ]


def _skipped_on_a_game_day(manifest: Manifest) -> list[str]:
    missed = [f"faults[{n}]" for n, index in enumerate(manifest.offered_as_started()) if index is None]
    # If none was started, the run is not valid, and says so already.
    if missed and len(missed) == len(manifest.offered):
        return []
    text = (
        f"The drill did not start {', '.join(missed)}, and the checks are about all of the experiment's faults. "
        "Start each of them, or leave out of `faults` those that are not to be played."
    )
    return ([text] if missed else []) + [f"{each.where}: {each.text}" for each in manifest.unplaced_checks]


def gaps(recording: Recording, covered: Coverage, *, has_failed: bool) -> list[Evidence]:
    """The parts of the coverage that make a run inconclusive."""
    texts = unmodelled_gaps(recording.manifest) + route_slips(recording)
    texts += policy_slips(recording, _exercised(recording), has_failed=has_failed)
    texts += [] if has_failed else untaken_actions(recording) + _skipped_on_a_game_day(recording.manifest)
    if recording.manifest.require_coverage:
        texts += [
            f"{rule.where}: no request exercised {rule.text}. Add a request that does."
            for rule in covered.unexercised
        ]
    return [Evidence(about="coverage", holds=False, text=text) for text in texts]
