"""Tells a retry of a call from another call that the same user request makes."""

from chaos.pod.surroundings import Surroundings
from chaos.pod.wrappers.wrapper import Answer, Call, Sender, Wrapper
from chaos.spec.headers import CALL_HEADER


class Numbering(Wrapper):
    def __init__(self, pod: Surroundings, callee: str, *, number: int) -> None:
        self._number = number

    async def wrap(self, call: Call, proceed: Sender) -> Answer:
        return await proceed(
            call.with_header(CALL_HEADER, f"{call.headers.get(CALL_HEADER, '')}/{self._number}")
        )
