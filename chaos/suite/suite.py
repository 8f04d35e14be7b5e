"""Carries out an agenda, and keeps account of every run on it."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from chaos.recording.result import Run, Suite
from chaos.run.clock import Interruption
from chaos.run.drill import Audience
from chaos.spec.errors import InputError
from chaos.suite.overview import write_overview
from chaos.suite.plan import SuitePlan
from chaos.suite.request import Ending, carry_out, not_run


class SuiteAudience(Audience, Protocol):
    def started(self, name: str, number: int, total: int) -> None:
        """A worker has taken a run on. No more is heard of it until it has ended."""

    def ended(self, run: Run) -> None:
        """Also for a run that recorded nothing, and so was never concluded."""


class _Account:
    """A run counts as inconclusive until it has ended, also on disk, where a killed suite leaves it so."""

    def __init__(self, agenda: SuitePlan, audience: SuiteAudience) -> None:
        self._agenda, self._audience = agenda, audience
        why = "It has no verdict: the suite was stopped first, or is still going."
        self._endings = [Ending(not_run(order.manifest, why)) for order in agenda.orders]
        self._publish()

    def _publish(self) -> None:
        runs = [ending.run for ending in self._endings]
        self._suite = (
            write_overview(Path(self._agenda.options.out), runs) if self._agenda.is_suite else Suite(runs)
        )

    def enter(self, number: int, ending: Ending) -> None:
        self._endings[number] = ending
        self._publish()
        if not self._is_all_refused:
            self._audience.ended(ending.run)

    @property
    def _is_all_refused(self) -> bool:
        return all(ending.was_refused for ending in self._endings)

    def closed(self) -> Suite:
        if self._is_all_refused:
            raise InputError("\n".join(dict.fromkeys(run.result.reasons[0] for run in self._suite.runs)))
        return self._suite


def run_here(agenda: SuitePlan, audience: SuiteAudience, interruption: Interruption) -> Suite:
    """One after the other, in this process, which must have nothing else to do. The audience hears it live."""
    account = _Account(agenda, audience)
    for number, order in enumerate(agenda.orders):
        if not interruption.by:
            account.enter(number, carry_out(order, agenda.options, audience, interruption))
    return account.closed()


def run_in_workers(
    agenda: SuitePlan, audience: SuiteAudience, interrupted_by: Callable[[], str | None]
) -> Suite:
    """The audience hears of each run in one piece, once it has ended."""
    from chaos.suite.messages import Done
    from chaos.suite.pool import Pool

    account, orders = _Account(agenda, audience), agenda.orders

    def started(number: int) -> None:
        audience.started(orders[number].manifest.name, number + 1, len(orders))

    def ended(number: int, done: Done) -> None:
        done.transcript.tell(audience)
        account.enter(number, done.ending)

    Pool(orders, agenda.options, started, ended).run(interrupted_by)
    return account.closed()
