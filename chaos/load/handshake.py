"""A first handshake with the job's server, which keeps a bad certificate from passing for an outage."""

import socket
import ssl

from chaos.client.tls import Tls
from chaos.load.job import Job
from chaos.spec.errors import InputError

_CHECK_SECONDS = 10


def checked_tls(job: Job) -> Tls | None:
    """None for plain HTTP."""
    if job.tls_name is None:
        return None
    tls = Tls(job.tls_name, job.ca_file)
    server = f"{job.tls_name} ({job.address}, port {job.port})"
    try:
        with tls.wrap(socket.create_connection((job.address, job.port), _CHECK_SECONDS)) as connection:
            connection.do_handshake()
    except ssl.SSLCertVerificationError as error:
        authorities = job.ca_file or "the system's authorities"
        raise InputError(
            f"the certificate of {server} cannot be verified against {authorities}: {error.verify_message}"
        ) from None
    except (OSError, ValueError) as error:
        raise InputError(f"no TLS handshake with {server}: {error}") from None
    return tls
