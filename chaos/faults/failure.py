"""The error of a fault. Every command imports this, so it imports nothing."""


class FaultError(Exception):
    """A fault could not be applied, did not hold, or could not be undone."""
