"""A load's process is alone, a master or a worker, as its argument says."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from chaos.load.job import Job
from chaos.load.parent import Parent

if TYPE_CHECKING:
    from chaos.load.workers.master import Master


def serve(send: Callable[[Parent, Job], str | None], direct: Callable[["Master", Job], str | None]) -> int:
    """Returns the exit code. A master directs, and the other two send."""
    if sys.argv[1:] == ["master"]:
        from chaos.load.workers.master import Master

        return Master().serve(direct)
    if sys.argv[1:] == ["worker"]:
        from chaos.load.workers.worker import Worker

        return Worker().serve(send)
    return Parent().serve(send)
