"""What a defence may use of the pod that it is in."""

import random
from dataclasses import dataclass, field

from chaos.standin.stats import Stats, Tally
from chaos.standin.store import Store
from chaos.standin.usage import Usage


@dataclass
class Surroundings:
    service: str
    stats: Stats
    random: random.Random
    store: Store
    # Of its cores or, if those are unlimited, of its workers.
    usage: Usage | None = None
    # The services whose fallbacks an operator has switched on.
    switched: set[str] = field(default_factory=set)

    def tally(self, defence: str, callee: str | None = None) -> Tally:
        tally = Tally(self.stats, defence, (self.service, callee) if callee else None)
        # This shows that the defence is on, even if no request ever comes to it.
        tally.count("offered", by=0)
        return tally
