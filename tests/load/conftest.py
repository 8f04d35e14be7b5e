from contextlib import ExitStack

import pytest

from tests.load.child import Child
from tests.load.servers import Authority, Server


def _closed_afterwards(kind):
    def make(*arguments, **keywords):
        made = kind(*arguments, **keywords)
        stack.callback(made.close)
        return made

    with ExitStack() as stack:
        yield make


@pytest.fixture
def serve():
    yield from _closed_afterwards(Server)


@pytest.fixture
def child():
    yield from _closed_afterwards(Child)


@pytest.fixture
def authority(tmp_path):
    return Authority(tmp_path)
