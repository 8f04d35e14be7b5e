"""A sweep's runs as rows, for the terminal and the page alike."""

from dataclasses import dataclass
from urllib.parse import quote

from chaos.report.checks import CheckRow, check_rows
from chaos.report.files import PAGE
from chaos.study.sweep.state import Sweep, Trial


@dataclass(frozen=True)
class Row:
    trial: Trial
    value: str
    # In the order of `expect`. None are shown of a run that was not judged by them.
    checks: list[CheckRow]

    @property
    def link(self) -> str | None:
        """From the sweep's folder."""
        folder = self.trial.run.folder
        return f"{quote(folder.name)}/{PAGE}" if folder else None

    @property
    def why(self) -> str:
        """For a verdict that no failed check accounts for."""
        is_plain = any(check.status == "fail" for check in self.checks)
        return "" if is_plain else " ".join(self.trial.run.result.reasons)


def rows_of(sweep: Sweep) -> list[Row]:
    return [
        Row(
            trial,
            sweep.subject.axis.shown(trial.value),
            [check for check in check_rows(trial.run.result) if check.status != "unjudged"],
        )
        for trial in sorted(sweep.trials, key=lambda trial: trial.value)
    ]


def check_names(rows: list[Row]) -> list[str]:
    return next(([check.name for check in row.checks] for row in rows if row.checks), [])
