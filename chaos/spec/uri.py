"""The one spelling in which a path is sent and compared."""

from urllib.parse import quote

# What RFC 3986 lets a path and query hold, and the brackets that browsers leave alone too.
_KEPT_AS_WRITTEN = "!$%&'()*+,/:;=?@[]"


def as_sent(path: str) -> str:
    """Percent-encoded, if it is not yet. Envoy encodes the same characters, but not in the query."""
    return quote(path, safe=_KEPT_AS_WRITTEN, errors="surrogateescape")
