"""The HTTP/1.1 wire format (RFC 9112): encodes a request, and finds where each response ends."""

from collections.abc import Mapping
from typing import NamedTuple

from httptools import HttpParserCallbackError, HttpParserError, HttpParserUpgrade, HttpResponseParser

_METHODS_WITH_CONTENT = ("POST", "PUT", "PATCH")
# The parser has no size limit of its own. This one covers headers, trailers and a series of 1xx responses.
_MOST_BYTES_WITHOUT_BODY = 256 * 1024
_SWITCHING_PROTOCOLS = 101


class EncodedRequest(NamedTuple):
    data: bytes
    is_head: bool
    closes: bool
    """Whether the request has `Connection: close`. If so, its connection must not be used again."""

    def with_header(self, name: bytes, value: bytes) -> "EncodedRequest":
        line, _, rest = self.data.partition(b"\r\n")
        return EncodedRequest(b"%b\r\n%b: %b\r\n%b" % (line, name, value, rest), self.is_head, self.closes)


def encode(method: str, target: str, headers: Mapping[str, str], body: bytes = b"") -> EncodedRequest:
    """Checks and quotes nothing. If a received header is not valid UTF-8, its bytes are sent unchanged."""
    head, closes = f"{method} {target} HTTP/1.1\r\n", False
    for name, value in headers.items():
        head += f"{name}: {value}\r\n"
        if name.lower() == "connection":
            closes |= "close" in map(str.strip, value.lower().split(","))
    if body or method in _METHODS_WITH_CONTENT:
        head += f"Content-Length: {len(body)}\r\n"
    return EncodedRequest(f"{head}\r\n".encode(errors="surrogateescape") + body, method == "HEAD", closes)


class MalformedResponse(Exception):
    """The server's bytes are not an HTTP response."""


class Response:
    __slots__ = ("headers", "status")

    def __init__(self) -> None:
        self.status = 0
        self.headers: dict[bytes, bytes] = {}


class ResponseReader:
    """Call `expect` for each request, then `feed` until it returns the response. The body is not kept."""

    def __init__(self) -> None:
        self.keep_alive = False
        self._parser = HttpResponseParser(self)
        self._is_head = False
        self.expect(is_head=False)

    def expect(self, is_head: bool) -> None:
        if self._is_head:
            # httptools cannot be told that a response has no body, so it is still waiting for the last one's.
            self._parser = HttpResponseParser(self)
        self._is_head = is_head
        self._response = Response()
        self._complete = False
        self._without_body = 0

    def feed(self, data: bytes) -> Response | None:
        """Takes the next bytes of the stream. Empty `data` means that the stream has ended."""
        if not data:
            return self._end_of_stream()
        self._without_body += len(data)
        try:
            self._parser.feed_data(data)
        except HttpParserCallbackError as wrapper:
            raise wrapper.__context__ or wrapper from None
        except (HttpParserError, HttpParserUpgrade) as error:
            self.keep_alive = False
            if not self._complete:
                raise MalformedResponse(str(error)) from error
        if self._complete:
            return self._response
        if self._without_body > _MOST_BYTES_WITHOUT_BODY:
            raise MalformedResponse("the header fields do not end")
        return None

    def close(self) -> None:
        """Frees the parser, which forms a reference cycle with this reader."""
        del self._parser

    def _end_of_stream(self) -> Response:
        self.keep_alive = False
        headers = self._response.headers
        last_coding = headers.get(b"transfer-encoding", b"").rpartition(b",")[2].strip().lower()
        if not self._response.status or b"content-length" in headers or last_coding == b"chunked":
            raise MalformedResponse("closed before the response was complete")
        return self._response

    # These are the parser's callbacks. If any bytes follow a complete response, the connection cannot be reused.

    def on_message_begin(self) -> None:
        self.keep_alive = False

    def on_header(self, name: bytes, value: bytes) -> None:
        if not self._response.status:
            self._response.headers[name.lower()] = value

    def on_headers_complete(self) -> None:
        if self._complete:
            return
        status = self._parser.get_status_code()
        if status < 100:
            raise MalformedResponse(f"{status} is not a status")
        if status < 200 and status != _SWITCHING_PROTOCOLS:
            self._response.headers.clear()
        else:
            self._response.status = status
            self.keep_alive = status != _SWITCHING_PROTOCOLS and self._parser.should_keep_alive()
            self._complete = self._is_head

    def on_body(self, body: bytes) -> None:
        if self._complete:
            self.keep_alive = False
        else:
            self._without_body = 0

    def on_message_complete(self) -> None:
        self._complete = self._response.status != 0
