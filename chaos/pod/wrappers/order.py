"""The order in which defences are wrapped around a call, and which calls share one."""

import json
from collections.abc import Callable
from functools import partial

from chaos.pod.config import CallConfig
from chaos.pod.surroundings import Surroundings
from chaos.pod.wrappers.bulkhead import Bulkhead
from chaos.pod.wrappers.cache import Cache
from chaos.pod.wrappers.circuit_breaker import CircuitBreaker
from chaos.pod.wrappers.fallback import Fallback
from chaos.pod.wrappers.numbering import Numbering
from chaos.pod.wrappers.retries import NoRetryAbove, Retries
from chaos.pod.wrappers.throttle import Throttle
from chaos.pod.wrappers.time_limit import PassDeadline, TimeLimit
from chaos.pod.wrappers.wrapper import Sender, Wrapper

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
