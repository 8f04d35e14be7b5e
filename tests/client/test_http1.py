import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chaos.client.http1 import MalformedResponse, ResponseReader

OK = b"HTTP/1.1 200 OK\r\n"
SIZED = OK + b"Content-Length: 2\r\n\r\nhi"
CHUNKED = OK + b"Transfer-Encoding: chunked\r\n\r\n"
CLOSE = b""


def read(*pieces, is_head=False, reader=None):
    """The status, which must come with the last piece and no sooner, and the keep-alive."""
    reader = reader or ResponseReader()
    reader.expect(is_head)
    *early, response = [reader.feed(piece) for piece in pieces]
    assert not any(early)
    return response.status, reader.keep_alive


def bytewise(data):
    return [bytes([byte]) for byte in data]


@pytest.mark.parametrize("split", [lambda data: [data], bytewise], ids=["whole", "bytewise"])
@pytest.mark.parametrize(
    ("data", "is_head", "expected"),
    [
        (SIZED, False, (200, True)),
        (CHUNKED + b"2;x=y\r\nhi\r\n1\r\n!\r\n0\r\nTrailer: 1\r\nEmpty:\r\n\r\n", False, (200, True)),
        (OK + b"Content-Length: 9\r\n\r\n", True, (200, True)),
        (CHUNKED, True, (200, True)),
        (b"HTTP/1.1 204 No Content\r\n\r\n", False, (204, True)),
        (b"HTTP/1.1 304 Not Modified\r\nContent-Length: 9\r\n\r\n", False, (304, True)),
        (b"HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 103 \r\nLink: a\r\n\r\n" + SIZED, False, (200, True)),
        (b"HTTP/1.1 199 New\r\n\r\n" + OK + b"Content-Length: 9\r\n\r\n", True, (200, True)),
        (OK + b"Upgrade: h2\r\nConnection: Upgrade\r\nContent-Length: 1\r\n\r\n!", False, (200, True)),
        (b"HTTP/1.1 101 Go\r\nUpgrade: ws\r\nConnection: Upgrade\r\n\r\n", False, (101, False)),
        (OK + b"Connection: close\r\nContent-Length: 0\r\n\r\n", False, (200, False)),
        (b"HTTP/1.0 200 OK\r\nContent-Length: 0\r\n\r\n", False, (200, False)),
    ],
)
def test_a_response_ends_where_rfc_9112_says(data, is_head, expected, split):
    reader = ResponseReader()
    assert read(*split(data), is_head=is_head, reader=reader) == expected
    if reader.keep_alive:
        assert read(SIZED, reader=reader) == (200, True)


@pytest.mark.parametrize(
    "head", [OK, OK + b"Transfer-Encoding: gzip\r\n", b"HTTP/1.1 103 \r\nContent-Length: 0\r\n\r\n" + OK]
)
def test_a_body_with_no_length_ends_when_the_server_closes(head):
    assert read(head + b"\r\nhello", CLOSE) == (200, False)


@pytest.mark.parametrize("data", [SIZED, CHUNKED + b"2\r\nhi\r\n0\r\n\r\n"])
def test_a_response_cut_short_anywhere_is_malformed(data):
    for length in range(len(data)):
        with pytest.raises(MalformedResponse):
            read(*bytewise(data[:length]), CLOSE)


@pytest.mark.parametrize(
    "data",
    [
        b"SSH-2.0-OpenSSH\r\n",
        b"HTTP/1.1 20 OK\r\n\r\n",
        b"HTTP/1.1 000 OK\r\nContent-Length: 0\r\n\r\n",
        OK + b"Content-Length: -1\r\n\r\n",
        OK + b"Content-Length: 1\r\nContent-Length: 2\r\n\r\n",
        OK + b"Content-Length: 1\r\nTransfer-Encoding: chunked\r\n\r\n",
        CHUNKED + b"xyz\r\n",
    ],
)
def test_what_is_not_http_is_malformed(data):
    with pytest.raises(MalformedResponse):
        read(data)


@pytest.mark.parametrize("surplus", [b"junk", b"HTTP/1.1 500 Oops\r\nContent-Length: 1\r\n\r\n!", b"HT"])
@pytest.mark.parametrize("is_head", [False, True])
def test_bytes_after_a_response_spoil_the_connection_but_not_the_response(surplus, is_head):
    data = SIZED.removesuffix(b"hi") if is_head else SIZED
    assert read(data + surplus, is_head=is_head) == (200, False)


@pytest.mark.parametrize(
    ("start", "repeated"),
    [
        (OK + b"Name: ", b"x"),
        (OK, b"Name: x\r\n"),
        (b"HTTP/1.1 ", b"100 Continue\r\n\r\nHTTP/1.1 "),
        (CHUNKED + b"1\r\n!\r\n0\r\nTrailer: ", b"x"),
    ],
)
def test_endless_fields_are_refused_within_a_megabyte(start, repeated):
    with pytest.raises(MalformedResponse, match="do not end"):
        read(start, *[repeated * (10_000 // len(repeated))] * 100)


def test_a_large_body_is_not_mistaken_for_endless_fields():
    assert read(OK + b"Content-Length: 5000000\r\n\r\n", *[b"x" * 50_000] * 100) == (200, True)


FRAGMENTS = [OK, SIZED, CHUNKED, b"HTTP/1.1 100 \r\n", b"HTTP/1.1 101 \r\n", b"0\r\n", b"\r\n", b"a:", b" "]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(FRAGMENTS) | st.binary(min_size=1, max_size=3)), st.booleans())
def test_any_bytes_give_a_response_or_are_malformed(pieces, is_head):
    reader = ResponseReader()
    reader.expect(is_head)
    try:
        response = next(filter(None, map(reader.feed, [*pieces, CLOSE])))
    except MalformedResponse:
        return
    assert response.status >= 101
