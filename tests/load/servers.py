"""Loopback servers for the load or a stand-in to call."""

import socket
import ssl
import struct
import threading
import time
from contextlib import suppress
from dataclasses import dataclass

import trustme


@dataclass(eq=False)
class Call:
    """A request as the server read it. Its body is read only on demand."""

    socket: socket.socket
    stream: object
    line: str
    headers: dict

    @property
    def path(self):
        return self.line.split()[1]

    def body(self):
        return self.stream.read(int(self.headers.get("content-length", 0)))

    def send(self, data):
        self.socket.sendall(data)

    def reply(self, status=200, fields=""):
        self.send(f"HTTP/1.1 {status} X\r\nContent-Length: 2\r\n{fields}\r\nhi".encode())

    def close(self):
        self.socket.shutdown(socket.SHUT_RDWR)

    def reset(self):
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        raise ConnectionAbortedError

    def ignore(self):
        """Returns when the client closes."""
        self.stream.read()


class Server:
    def __init__(self, answer, tls=None):
        self.answer = answer
        self.tls = tls
        self.calls = []
        self.connections = 0
        self.listener = socket.create_server(("127.0.0.1", 0), backlog=1024)
        self.port = self.listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def wait_for_calls(self, number):
        deadline = time.monotonic() + 30
        while len(self.calls) < number:
            assert time.monotonic() < deadline
            time.sleep(0.005)

    def close(self):
        with suppress(OSError):
            self.listener.shutdown(socket.SHUT_RDWR)
        self.listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                connection, _ = self.listener.accept()
                self.connections += 1
                threading.Thread(target=self._serve, args=[connection], daemon=True).start()

    def _serve(self, connection):
        with suppress(OSError):
            self._answer_all(self.tls.wrap_socket(connection, server_side=True) if self.tls else connection)

    def _answer_all(self, connection):
        with connection, connection.makefile("rb") as stream:
            while line := stream.readline():
                fields = iter(lambda: stream.readline().decode(errors="surrogateescape").strip(), "")
                headers = {name.lower(): value for name, value in (field.split(": ", 1) for field in fields)}
                call = Call(connection, stream, line.decode().strip(), headers)
                self.calls.append(call)
                self.answer(call)


class Authority:
    """`job` has what a job needs to trust its certificates for shop.example."""

    def __init__(self, folder):
        self._ca = trustme.CA()
        self._ca.cert_pem.write_to_path(folder / "ca.pem")
        self.job = {"tls_name": "shop.example", "ca_file": str(folder / "ca.pem")}
        self.names_asked_for = []

    def context(self, name="shop.example"):
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.sni_callback = lambda _, asked, __: self.names_asked_for.append(asked)
        self._ca.issue_cert(name).configure_cert(context)
        return context
