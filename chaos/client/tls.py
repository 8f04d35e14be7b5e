"""TLS to a server. The server's certificate is always verified."""

import socket
import ssl
from typing import Any

from chaos.spec.errors import InputError

_CHECK_SECONDS = 10


class Tls:
    def __init__(self, name: str, ca_file: str | None) -> None:
        self._name = name
        try:
            self._context = ssl.create_default_context(cafile=ca_file)
        except OSError as error:
            raise InputError(f"cannot read certificate authorities from {ca_file}: {error}") from None
        self._context.set_alpn_protocols(["http/1.1"])
        # A body that ends with its connection is complete only after TLS's own close (RFC 9112 section 9.8).
        self._context.options &= ~getattr(ssl, "OP_IGNORE_UNEXPECTED_EOF", 0)

    def wrap(self, plain: Any) -> ssl.SSLSocket:
        """The handshake happens later, during the first sends and receives."""
        return self._context.wrap_socket(
            plain, server_hostname=self._name, do_handshake_on_connect=False, suppress_ragged_eofs=False
        )


def checked_tls(name: str | None, ca_file: str | None, address: tuple[str, int]) -> Tls | None:
    """Tries one handshake, so that a bad certificate is not mistaken for an outage. With no name there is no TLS."""
    if name is None:
        return None
    tls = Tls(name, ca_file)
    server = f"{name} ({address[0]}, port {address[1]})"
    try:
        with tls.wrap(socket.create_connection(address, _CHECK_SECONDS)) as connection:
            connection.do_handshake()
    except ssl.SSLCertVerificationError as error:
        authorities = ca_file or "the system's authorities"
        raise InputError(
            f"the certificate of {server} cannot be verified against {authorities}: {error.verify_message}"
        ) from None
    except (OSError, ValueError) as error:
        raise InputError(f"the TLS handshake with {server} failed: {error}") from None
    return tls
