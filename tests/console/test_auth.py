import pytest

from chaos.console.auth import ConsoleAuth, listen, public_origin
from chaos.spec.errors import InputError


@pytest.fixture
def auth():
    with listen("127.0.0.1", 0) as listener:
        yield ConsoleAuth(listener, public_origin("https://Drill.example:443/"))


@pytest.mark.parametrize(
    ("host", "origin", "is_admitted"),
    [
        ("127.0.0.1:8000", None, True),
        ("[::1]:8000", "http://[::1]:8000", True),
        # The near end of `ssh -L`.
        ("localhost:9999", "http://localhost:9999", True),
        # A tunnel that passes the Host header on, and one that rewrites it.
        ("drill.example", "https://drill.example", True),
        ("127.0.0.1:8000", "https://drill.example", True),
        ("drill.example", "http://drill.example", False),
        ("127.0.0.1:8000", "https://other.example", False),
        ("127.0.0.1:8000", "http://127.0.0.1:8001", False),
        ("127.0.0.1:8000", "null", False),
        # A name that was rebound to this machine.
        ("other.example:8000", None, False),
        ("other.example:8000", "http://other.example:8000", False),
        ("localhost.other.example", None, False),
        ("[", None, False),
        ("", None, False),
    ],
)
def test_only_the_pages_own_origin_and_its_tunnels_are_admitted(auth, host, origin, is_admitted):
    assert auth.admits({"Host": host} | ({"Origin": origin} if origin else {})) == is_admitted


def test_each_role_has_a_token_of_its_own_for_one_drill(auth):
    for role in ("facilitator", "responder"):
        bearing = {"Authorization": f"Bearer {auth.link(role).partition('#')[2]}"}
        assert (auth.role_of(bearing), ConsoleAuth(auth.listener).role_of(bearing)) == (role, None)
    assert auth.role_of({}) is auth.role_of({"Authorization": "Bearer é"}) is None
    assert auth.link("responder").startswith("https://drill.example/#")


@pytest.mark.parametrize(
    "url", ["drill.example", "ftp://drill.example", "https://a.example/x", "https://a:b"]
)
def test_a_public_url_that_is_no_origin_is_refused(url):
    with pytest.raises(InputError, match="--public-url"):
        public_origin(url)


def test_a_port_that_is_taken_is_refused_with_what_to_change(auth):
    with pytest.raises(InputError, match="Change --bind or --port"):
        listen(*auth.listener.getsockname())
