"""How a path that a user wrote is spelt on the wire."""

from string import punctuation
from urllib.parse import quote

# What RFC 3986 lets a path and query hold, and the brackets that browsers leave alone too.
_KEPT_AS_WRITTEN = "!$%&'()*+,/:;=?@[]"


def encoded(path: str) -> str:
    """As the load sends it, and as it is compared with the prefixes of `routes`."""
    return quote(path, safe=_KEPT_AS_WRITTEN, errors="surrogateescape")


def as_called(path: str) -> str:
    """As a stand-in sends it. Envoy would encode the path anyway, but matches a query such as a|b as it comes."""
    before, mark, query = path.partition("?")
    return encoded(before) + mark + quote(query, safe=punctuation)
