"""TLS to a server, whose certificate is always verified."""

import ssl
from typing import Any

from chaos.spec.errors import InputError


class Tls:
    def __init__(self, name: str, ca_file: str | None) -> None:
        self._name = name
        try:
            self._context = ssl.create_default_context(cafile=ca_file)
        except OSError as error:
            raise InputError(f"cannot read certificate authorities from {ca_file}: {error}") from None
        self._context.set_alpn_protocols(["http/1.1"])
        # A body that ends with its connection is whole only after TLS's own close (RFC 9112 section 9.8).
        self._context.options &= ~getattr(ssl, "OP_IGNORE_UNEXPECTED_EOF", 0)

    def wrap(self, plain: Any) -> ssl.SSLSocket:
        """The handshake is made by the first sends and receives."""
        return self._context.wrap_socket(
            plain, server_hostname=self._name, do_handshake_on_connect=False, suppress_ragged_eofs=False
        )
