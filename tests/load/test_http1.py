import pytest

from chaos import __version__
from chaos.load.http1 import message_of
from chaos.spec.load import Request


def wire(**keys):
    return message_of(Request.model_validate(keys), "shop.example").data


def test_the_default_request_names_its_host_and_its_sender():
    expected = f"GET / HTTP/1.1\r\nHost: shop.example\r\nUser-Agent: meshdrill/{__version__}\r\n\r\n"
    assert wire() == expected.encode()


def test_the_users_own_user_agent_replaces_ours_in_any_case():
    expected = b"GET / HTTP/1.1\r\nHost: shop.example\r\nuser-AGENT: me\r\n\r\n"
    assert wire(headers={"user-AGENT": "me"}) == expected


def test_content_length_counts_bytes_not_characters():
    assert wire(method="POST", body="é").endswith(b"Content-Length: 2\r\n\r\n\xc3\xa9")


def test_an_empty_post_says_that_it_is_empty():
    assert wire(method="POST").endswith(b"Content-Length: 0\r\n\r\n")


@pytest.mark.parametrize(
    ("path", "target"),
    [
        ("/café?q=é", b"/caf%C3%A9?q=%C3%A9"),
        ("/a%20b;c=d/@e?f[]=1&g=+,", b"/a%20b;c=d/@e?f[]=1&g=+,"),
        ('/"{x}"', b"/%22%7Bx%7D%22"),
    ],
)
def test_only_what_a_uri_cannot_hold_is_percent_encoded(path, target):
    assert wire(path=path).split()[1] == target
