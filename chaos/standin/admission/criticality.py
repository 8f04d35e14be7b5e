"""The less critical a request, the less of a limit may be in use when it is let in."""

from chaos.standin.admission.gate import Gate, Handler
from chaos.standin.request import Reply, Request
from chaos.standin.surroundings import Surroundings


class Criticality(Gate):
    def __init__(self, pod: Surroundings, **shares: float) -> None:
        self._shares = shares

    async def admit(self, request: Request, proceed: Handler) -> Reply:
        request.share = self._shares.get(request.whose.criticality, 1)
        request.precedence = request.share / self._shares["sheddable"]
        return await proceed(request)
