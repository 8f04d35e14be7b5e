"""The order in which defences are wrapped around a call, and which calls share one."""

import json
from collections.abc import Callable
from functools import partial

from chaos.standin.call_defences.bulkhead import Bulkhead
from chaos.standin.call_defences.cache import Cache
from chaos.standin.call_defences.circuit_breaker import CircuitBreaker
from chaos.standin.call_defences.fallback import Fallback
from chaos.standin.call_defences.numbering import Numbering
from chaos.standin.call_defences.retries import NoRetryAbove, Retries
from chaos.standin.call_defences.throttle import Throttle
from chaos.standin.call_defences.time_limit import PassDeadline, TimeLimit
from chaos.standin.call_defences.wrapper import Sender, Wrapper
from chaos.standin.config import CallConfig
from chaos.standin.surroundings import Surroundings

# From the outside in. A breaker sees each try and its timeout; the timeout covers the wait in a bulkhead.
_ORDER: dict[str, Callable[..., Wrapper]] = {
    "numbering": Numbering,
    "no_retry_above": NoRetryAbove,
    "fallback": Fallback,
    "cache": Cache,
    "retries": Retries,
    "circuit_breaker": CircuitBreaker,
    "throttle": Throttle,
    "timeout": TimeLimit,
    "bulkhead": Bulkhead,
    "deadline": PassDeadline,
}
# Calls to one service share these if their settings are equal. They share the others only if they are equal too.
_OF_A_DEPENDENCY = ("circuit_breaker", "throttle", "bulkhead")


class Wrappers:
    def __init__(self, pod: Surroundings) -> None:
        self._pod = pod
        self._made: dict[str, Wrapper] = {}

    def around(self, send: Sender, call: CallConfig) -> Sender:
        """A defence that is off has no part in the result."""
        for key in reversed(_ORDER):
            if (settings := call["defences"].get(key)) is not None:
                subject = call["service"] if key in _OF_A_DEPENDENCY else call | {"defences": {}}
                if (identity := json.dumps([key, settings, subject])) not in self._made:
                    self._made[identity] = _ORDER[key](self._pod, call["service"], **settings)
                send = partial(self._made[identity].wrap, proceed=send)
        return send
