import threading
from concurrent.futures import ThreadPoolExecutor, wait
from types import SimpleNamespace

from chaos.runtime.docker.containers import Containers
from chaos.runtime.layout import Part


def test_a_listing_that_began_before_a_start_is_not_used_after_it():
    part, listed = Part("api-1", "application"), {"Id": "a", "State": "exited"}
    has_read, may_answer = threading.Event(), threading.Event()

    def list_containers(**_):
        answer = [dict(listed)]
        has_read.set()
        may_answer.wait(5)
        return answer

    containers = Containers({}, {part: "a"})
    containers.api = SimpleNamespace(
        containers=list_containers, start=lambda _: listed.update(State="running")
    )
    with ThreadPoolExecutor(2) as threads:
        threads.submit(containers.state, part)
        assert has_read.wait(5)
        wait([threads.submit(containers.start, [part])], timeout=0.2)
        may_answer.set()
    assert containers.state(part) == "running"
