"""Whether a locustfile did what its author wrote: its code ran, and its requests reached the target."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from chaos.judge.check import Criteria
from chaos.judge.evaluate import evaluate
from chaos.recording.locustfile import LocustfileReport, RaisedException, SuspectReason
from chaos.recording.recording import Recording, Results
from chaos.recording.requests import Outcome
from chaos.recording.result import CheckResult, Evidence
from chaos.spec.target import EDGE
from chaos.spec.units import counted, listed

_MOST_KINDS_SHOWN = 10
_MOST_NAMES_SHOWN = 3
_USE_RELATIVE_URLS = (
    'Give its client only a path, as in self.client.get("/cart"), or build its URLs from self.host.'
)
_CHECK_THE_PAGE = (
    "If the redirect can be correct, send the request with catch_response=True, check response.url or "
    "response.text, and call response.failure() for a wrong page."
)


def exit_code_failure(recording: Recording) -> str | None:
    report = recording.locustfile_report
    if report and report.exit_code and not recording.happened("aborted"):
        return f"The locustfile set process_exit_code to {report.exit_code}."
    return None


def locustfile_evidence(
    recording: Recording, criteria: Criteria, checks: list[CheckResult]
) -> list[Evidence]:
    """The problems come first, starting with the exceptions."""
    if not (report := recording.locustfile_report):
        return []
    unexplained = [each for each in report.exceptions if each.unexplained]
    explained = [each for each in report.exceptions if not each.unexplained]
    problems = _described(unexplained)
    if problems:
        problems[-1] += (
            " The code after that line did not run. Fix the locustfile or the target's response, "
            "or report the response with response.failure()."
        )
    if len(recording.results):
        problems += _unreached(recording, report) or _only_redirected(recording, report)
    elif not problems and recording.happened("finished"):
        problems.append(
            "The locustfile made no request that Locust saw. Send requests with self.client, "
            "or report them with events.request."
        )
    has_failed = report.exit_code or any(check.status == "fail" for check in checks)
    if not (problems or has_failed) and recording.happened("finished"):
        problems += _why_a_pass_is_unreliable(recording, report, criteria, checks)
    return [
        Evidence(about="locustfile", holds=holds, text=text)
        for holds, texts in ((False, problems), (True, _described(explained)))
        for text in texts
    ]


def _described(exceptions: list[RaisedException]) -> list[str]:
    def described(raised: RaisedException) -> str:
        times = counted(raised.count, "time")
        if not raised.unexplained:
            times += " after a failed request"
        elif raised.after_failed_request:
            times += f", {raised.unexplained:,} of them not after a failed request"
        if raised.users_ended:
            times += f", which ended {counted(raised.users_ended, 'user')}"
        return f"The locustfile raised an exception {times}: {str(raised).rstrip('.')}."

    texts = [described(each) for each in exceptions[:_MOST_KINDS_SHOWN]]
    if more := len(exceptions) - len(texts):
        texts[-1] += f" result.json lists {counted(more, 'more kind')}."
    return texts


def _having(reason: SuspectReason, recording: Recording, report: LocustfileReport) -> NDArray[np.bool_]:
    indexes = [index for each in report.doubted if each.doubt == reason for index in each.requests]
    return np.isin(recording.results["request"], indexes)


def _places(reason: SuspectReason, report: LocustfileReport) -> str:
    return listed(
        [each.place for each in report.doubted if each.doubt == reason and each.place], _MOST_NAMES_SHOWN
    )


def _off_target(recording: Recording, report: LocustfileReport) -> tuple[NDArray[np.bool_], str]:
    """Which requests did not go to the target, and a description of where they went."""
    elsewhere, custom = (_having(reason, recording, report) for reason in ("other_server", "custom_client"))
    is_direct = ~(elsewhere | custom)
    if not recording.manifest.capabilities.owns_mesh:
        # An attached target has no edge that counts only the load's requests.
        custom_reached = report.connected
    else:
        at_edge = recording.counters.increase(recording.counters.find("responses", source=EDGE))
        custom_reached = at_edge > int(is_direct.sum()) or (report.connected and not is_direct.any())
    custom &= not custom_reached
    ways = [
        f"{count:,} {way}"
        for which, way in (
            (elsewhere, f"went to {_places('other_server', report) or 'other servers'}"),
            (custom, "came from a custom client that was not seen to connect to the target"),
        )
        if (count := np.count_nonzero(which))
    ]
    return elsewhere | custom, ", and ".join(ways)


def _unreached(recording: Recording, report: LocustfileReport) -> list[str]:
    off_target, ways = _off_target(recording, report)
    if not off_target.all():
        return []
    return [f"None of the locustfile's requests reached the target: {ways}. {_USE_RELATIVE_URLS}"]


def _only_redirected(recording: Recording, report: LocustfileReport) -> list[str]:
    results, redirected = recording.results, _having("redirected", recording, report)

    def names(which: NDArray[np.bool_]) -> set[str]:
        indexes = set(np.unique(results["request"][which]).tolist())
        return {name for n, name in enumerate(recording.names) if n in indexes}

    if not (never_served := names(redirected) - names(~redirected & (results["outcome"] == Outcome.GOOD))):
        return []
    return [
        f"The locustfile's requests for {listed(sorted(never_served), _MOST_NAMES_SHOWN)} were always redirected to "
        f"{_places('redirected', report) or 'other pages'}. "
        f"Make its users log in, or request the right path. {_CHECK_THE_PAGE}"
    ]


def _why_a_pass_is_unreliable(
    recording: Recording, report: LocustfileReport, criteria: Criteria, checks: list[CheckResult]
) -> Iterator[str]:
    def would_fail(results: Results) -> str | None:
        changed = replace(recording, results=results)
        for check, outcome in zip(criteria.expect, checks, strict=True):
            again = evaluate(check, check.view_of(changed, criteria.slo))
            # A check that names a request to another server is about that server.
            is_lost = again.status == "no_data" and check.request is None
            if outcome.status == "pass" and (again.status == "fail" or is_lost):
                return again.summary
        return None

    if ended := sum(each.users_ended for each in report.exceptions):
        yield (
            f"Exceptions ended {counted(ended, 'user')} of the locustfile, so the checks passed under less load "
            "than you asked for. Make on_start try again after a failed request."
        )
    off_target, ways = _off_target(recording, report)
    if off_target.any() and (summary := would_fail(recording.results[~off_target])):
        yield (
            f"A check passes only because of requests that did not reach the target: {ways}. "
            f"Without them, {summary}. {_USE_RELATIVE_URLS} Or limit the check to one `request`."
        )
    expected = [n for n, name in enumerate(recording.names) if name in report.expected_logins]
    redirected = _having("redirected", recording, report) & ~np.isin(recording.results["request"], expected)
    if redirected.any():
        results = recording.results.copy()
        results["outcome"][redirected] = Outcome.BAD_STATUS
        if summary := would_fail(results):
            yield (
                f"A check passes only because {counted(int(redirected.sum()), 'request')} that led to "
                f"{_places('redirected', report) or 'other pages'} counted as good. "
                f"If they count as failed, {summary}. {_CHECK_THE_PAGE}"
            )
    if report.quitting_is_pending:
        yield (
            "The locustfile's `quitting` listener, which may set process_exit_code, did not finish. "
            "Shorten on_stop and the listeners, and give their requests a timeout."
        )
    if report.worker_exit_code:
        yield (
            f"The locustfile's `quitting` listener set process_exit_code to {report.worker_exit_code} on a worker, "
            "but only the master has the run's statistics. Set it on the master."
        )
