"""A plain poll loop that sends evenly, with no parsing, timeout or record.

Run it with the URL, the rate and the seconds.
"""

import select
import socket
import sys
from time import monotonic
from urllib.parse import urlsplit

_REQUEST = b"GET / HTTP/1.1\r\nHost: bench\r\n\r\n"


def main(url: str, rate: float, seconds: float) -> None:
    server, poll = urlsplit(url), select.poll()
    connections: dict[int, socket.socket] = {}
    idle: list[socket.socket] = []
    due = monotonic()
    end = due + seconds
    while due < end:
        # It waits in whole milliseconds.
        for number, _ in poll.poll(max(due - monotonic(), 0) * 1000):
            connections[number].recv(65536)
            idle.append(connections[number])
        while due <= monotonic():
            if not idle:
                new = socket.create_connection((server.hostname, server.port))
                connections[new.fileno()] = new
                poll.register(new, select.POLLIN)
                idle.append(new)
            idle.pop().send(_REQUEST)
            due += 1 / rate


if __name__ == "__main__":
    main(sys.argv[1], *map(float, sys.argv[2:]))
