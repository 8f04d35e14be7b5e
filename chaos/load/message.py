"""What the load sends for one of its requests."""

from urllib.parse import quote

from chaos import __version__
from chaos.client.message import Message, encode
from chaos.spec.load import Request

# What RFC 3986 lets a path and query hold, and the brackets that browsers leave alone too.
_KEPT_AS_WRITTEN = "!$%&'()*+,/:;=?@[]"


def message_of(request: Request, host: str) -> Message:
    headers = {"Host": host, **request.headers}
    if "user-agent" not in map(str.lower, headers):
        headers["User-Agent"] = f"meshdrill/{__version__}"
    return encode(request.method, quote(request.path, safe=_KEPT_AS_WRITTEN), headers, request.body.encode())
