"""An effective value, and where it came from."""

from typing import NamedTuple

from chaos.spec.errors import Location

Scalar = str | int | float | bool | None


class Setting(NamedTuple):
    # Durations are in seconds. None means no limit, or switched off.
    value: Scalar
    # The field's line. For a default, the line of the block in which it would be written, if any.
    where: Location | None
    is_default: bool
    # If one of the target's own defences set it: that key of the service.
    defence: str | None = None
