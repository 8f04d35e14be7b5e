from contextlib import ExitStack

import pytest

from tests.drilling import (
    Running,
)
from tests.load.workers.sharing import KEYED


@pytest.fixture
def server(serve):
    return serve(lambda call: call.reply())


@pytest.fixture
def start(tmp_path):
    with ExitStack() as stack:
        yield lambda *words, **keys: stack.enter_context(Running(tmp_path, *words, **{"env": KEYED, **keys}))
