"""Tells a retry of a call from another call that the same user request makes."""

from chaos.spec.headers import CALL_HEADER
from chaos.standin.call_defences.wrapper import Answer, Call, Sender, Wrapper
from chaos.standin.surroundings import Surroundings


class Numbering(Wrapper):
    def __init__(self, pod: Surroundings, callee: str, *, number: int) -> None:
        self._number = number

    async def wrap(self, call: Call, proceed: Sender) -> Answer:
        return await proceed(
            call.with_header(CALL_HEADER, f"{call.headers.get(CALL_HEADER, '')}/{self._number}")
        )
