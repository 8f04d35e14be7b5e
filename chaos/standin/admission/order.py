"""The order in which a request meets the gates."""

from collections.abc import Callable
from functools import partial

from chaos.standin.admission.adaptive_shedding import AdaptiveShedding
from chaos.standin.admission.concurrency_limit import ConcurrencyLimit
from chaos.standin.admission.criticality import Criticality
from chaos.standin.admission.deadline import DropExpired, StartDeadline
from chaos.standin.admission.fair_quota import FairQuota
from chaos.standin.admission.gate import Gate, Handler
from chaos.standin.admission.leaky_bucket import LeakyBucket
from chaos.standin.admission.workers import Workers
from chaos.standin.admission.writes import Writes
from chaos.standin.config import Defences
from chaos.standin.surroundings import Surroundings

# Rates come before the limits on requests in flight, so that one that waits for its turn holds no place.
_ORDER: list[tuple[str, Callable[..., Gate]]] = [
    ("deadline", StartDeadline),
    ("criticality", Criticality),
    ("fair_quota", FairQuota),
    ("leaky_bucket", LeakyBucket),
    ("adaptive_shedding", AdaptiveShedding),
    ("concurrency_limit", ConcurrencyLimit),
    ("workers", Workers),
    ("deadline", DropExpired),
    ("writes", Writes),
]


def behind_gates(work: Handler, defences: Defences, pod: Surroundings) -> Handler:
    """A defence that is off has no part in the result."""
    for key, gate in reversed(_ORDER):
        if key in defences:
            work = partial(gate(pod, **defences[key]).admit, proceed=work)
    return work
