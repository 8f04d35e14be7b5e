"""Figures as findings and explanations spell them."""

from chaos.spec.units import DURATION


def seconds(value: float) -> str:
    """As a manifest can have it: whole milliseconds, and no days."""
    return f"{value:.0f}s" if value >= 86400 else DURATION.spell(round(value, 3))
