"""What the progress of every command has."""

from rich.console import Console
from rich.progress import BarColumn, Progress, ProgressColumn, TextColumn
from rich.text import Text

from chaos.report.text import printable


def print_title(console: Console, name: str, about: str) -> None:
    title = Text.assemble((printable(name), "bold"), "  ", printable(about))
    console.print(title, soft_wrap=not console.is_terminal)


def live_bar(console: Console, lead: ProgressColumn, refreshes_a_second: int = 2) -> Progress:
    """In a log, it is disabled."""
    return Progress(
        lead,
        BarColumn(24),
        TextColumn("{task.description}", markup=False),
        console=console,
        transient=True,
        refresh_per_second=refreshes_a_second,
        disable=not (console.is_interactive and console.file.isatty()),
    )
