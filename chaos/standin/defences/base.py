"""What every defence is, and what it may use of its pod."""

import random
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from chaos.standin.capacity import Utilisation
from chaos.standin.messages import CallOutcome, CallResult, IncomingRequest, OutgoingCall, Reply
from chaos.standin.stats import CounterGroup, Stats
from chaos.standin.store import StoreClient

In = TypeVar("In", bound=IncomingRequest | OutgoingCall)
Out = TypeVar("Out", bound=Reply | CallResult)

NOT_SENT = CallResult(CallOutcome.NOT_SENT)


@dataclass
class PodContext:
    service: str
    stats: Stats
    random: random.Random
    store: StoreClient
    # The utilisation of the pod's cores or, if those are unlimited, of its workers.
    utilisation: Utilisation | None = None
    # The services whose fallbacks an operator has switched on.
    switched: set[str] = field(default_factory=set)

    def counters(self, defence: str, callee: str | None = None) -> CounterGroup:
        counters = CounterGroup(self.stats, defence, (self.service, callee) if callee else None)
        # This shows that the defence is on, even if no request ever reaches it.
        counters.count("offered", by=0)
        return counters


class Defence(ABC, Generic[In, Out]):
    """One step on the way of an incoming request, or of an outgoing call.

    Its constructor gets the pod, then the callee's name if it defends a call, and then its settings as keywords.
    """

    _counters: CounterGroup

    @abstractmethod
    async def handle(self, message: In, /, proceed: Callable[[In], Awaitable[Out]]) -> Out:
        """Passes the message to the next step, now or later and as often as needed, or answers it itself."""

    def _reject(self, message: In, answer: Out) -> Out:
        self._counters.count("rejected", message.labels)
        return answer


AdmissionDefence = Defence[IncomingRequest, Reply]
CallDefence = Defence[OutgoingCall, CallResult]
