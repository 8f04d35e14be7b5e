"""What the load sends for one of its requests."""

from chaos import __version__
from chaos.client.http1 import EncodedRequest, encode
from chaos.spec.load import Request
from chaos.spec.url_paths import encoded


def message_of(request: Request, host: str) -> EncodedRequest:
    headers = {"Host": host, **request.headers}
    if "user-agent" not in map(str.lower, headers):
        headers["User-Agent"] = f"meshdrill/{__version__}"
    return encode(request.method, encoded(request.path), headers, request.body.encode())
