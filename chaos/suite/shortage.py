"""Words for an error that stopped meshdrill itself, with the remedy if the machine ran out of something."""

import errno
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from chaos.runtime.process.file_limit import file_limit_advice

# A write may fail with a little left: the rest of the file did not fit.
_FULL_BYTES = 2**20


def could_not_go_on(error: Exception, out: Path) -> str:
    number = error.errno if isinstance(error, OSError) else None
    if number == errno.EMFILE:
        why = f"it ran out of open files. {file_limit_advice()}"
    elif number in (errno.ENOSPC, errno.EDQUOT):
        why = _full_disks(out) or str(error)
    else:
        why = str(error)
    return f"meshdrill could not go on: {why}"


def _full_disks(out: Path) -> str:
    """A failed write does not say which file it was to."""
    said = []
    for folder, setting in ((out, "--out"), (tempfile.gettempdir(), "TMPDIR")):
        with suppress(OSError):
            if shutil.disk_usage(folder).free < _FULL_BYTES:
                said.append(f"{folder} is on a full disk. Make room, or name another folder with {setting}.")
    return " ".join(said)
