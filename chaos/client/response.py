"""Finds where each response on a connection ends (RFC 9112 section 6.3). Bodies are not kept."""

from httptools import HttpParserCallbackError, HttpParserError, HttpParserUpgrade, HttpResponseParser

# The parser gathers a field without limit. This bounds heads, trailers and runs of 1xx alike.
_MOST_BYTES_WITHOUT_BODY = 256 * 1024
_SWITCHING_PROTOCOLS = 101


class Malformed(Exception):
    """The server's bytes are not an HTTP response."""


class Response:
    __slots__ = ("headers", "status")

    def __init__(self) -> None:
        self.status = 0
        self.headers: dict[bytes, bytes] = {}


class ResponseReader:
    """Call `expect` for each request, then `feed` until it returns the response."""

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
        """Takes the next bytes, or none at the end of the stream."""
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
                raise Malformed(str(error)) from error
        if self._complete:
            return self._response
        if self._without_body > _MOST_BYTES_WITHOUT_BODY:
            raise Malformed("the header fields do not end")
        return None

    def close(self) -> None:
        """Frees the parser, which holds this reader in a cycle."""
        del self._parser

    def _end_of_stream(self) -> Response:
        self.keep_alive = False
        headers = self._response.headers
        last_coding = headers.get(b"transfer-encoding", b"").rpartition(b",")[2].strip().lower()
        if not self._response.status or b"content-length" in headers or last_coding == b"chunked":
            raise Malformed("closed before the response was complete")
        return self._response

    # The parser's callbacks. What follows a complete response answers no request, and spoils the connection.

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
            raise Malformed(f"{status} is not a status")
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
