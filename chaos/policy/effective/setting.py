"""An effective value, and where it came from."""

from typing import NamedTuple

from chaos.spec.errors import Location

Scalar = str | int | float | bool | None


class Setting(NamedTuple):
    # Durations are in seconds. None means no limit, or switched off.
    value: Scalar
    # The line of the field. For a default, it is the line of the block in which the field would be written.
    where: Location | None
    is_default: bool
    # If a defence of the target set the value, this is the key of that defence.
    defence: str | None = None
