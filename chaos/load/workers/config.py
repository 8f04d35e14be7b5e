"""A worker's configuration, and the checks that it makes before it accepts a job from its master."""

import socket
from contextlib import ExitStack
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

from pydantic import Field

from chaos import __version__
from chaos.load.job import Job, JsonLine, MasterAddress
from chaos.recording.locustfile_digest import digest_of
from chaos.spec.errors import InputError
from chaos.spec.hosts import is_allowed

_CONNECT_SECONDS = 5


class WorkerLimits(JsonLine):
    """What a worker that was started with `meshdrill worker` may do. No master can widen these limits."""

    hosts: list[str] = Field(default_factory=list)
    variables: list[str] = Field(default_factory=list)
    locustfile: str | None = None


class WorkerConfig(JsonLine):
    master: MasterAddress
    limits: WorkerLimits | None = None
    """It is None if the run itself started the worker."""


def offer(job: Job) -> dict[str, Any]:
    """The job as a master sends it to a worker. It holds no code, and only the variable's name for each secret."""
    return {
        "version": __version__,
        "job": job.model_copy(update={"listen": None, "names_file": None, "report_file": None}).to_line(),
        "authorities": job.ca_file and Path(job.ca_file).read_bytes(),
        "locustfile": job.load.locustfile and digest_of(job.load.locustfile),
    }


def accept(offered: dict[str, Any], config: WorkerConfig, files: ExitStack) -> Job:
    """Returns the job, adapted to this machine. It connects to no host before it has checked that it may."""
    if offered["version"] != __version__:
        raise InputError(f"the master has meshdrill {offered['version']} and the worker has {__version__}.")
    job, limits = Job.from_line(offered["job"]), config.limits
    if limits is None:
        return job
    host = job.attached_host or job.address
    _require_allowed(host, config.master.address, limits)
    for variable in job.load.variables:
        if variable not in limits.variables:
            raise InputError(f"the load sends the variable {variable}. `--allow-env {variable}` permits it.")
    _require_same_locustfile(job, offered["locustfile"], limits.locustfile)
    ca_file = None
    if offered["authorities"]:
        copy = files.enter_context(NamedTemporaryFile(buffering=0))  # noqa: SIM115
        copy.write(offered["authorities"])
        ca_file = copy.name
    return job.model_copy(
        update={
            "load": job.load.model_copy(update={"locustfile": limits.locustfile}),
            "address": _reachable_address(host, job.port),
            "allowed_hosts": limits.hosts,
            "ca_file": ca_file,
            "names_file": None,
        }
    )


def _require_allowed(host: str, master: str, limits: WorkerLimits) -> None:
    if not is_allowed(host, limits.hosts):
        raise InputError(
            f"{host} is not the worker's machine. If you may send load to it, give the worker --allow-host {host}."
        )
    if is_allowed(host) and not is_allowed(master) and host not in limits.hosts:
        raise InputError(
            f"the target is at {host}, but on the worker that address means its own machine and not the master's. "
            f"Attach by an address that both can reach, or give the worker --allow-host {host}."
        )


def _require_same_locustfile(job: Job, digest: str | None, own: str | None) -> None:
    if not job.load.locustfile:
        if own:
            raise InputError("the load has no locustfile. Start the worker without --locustfile.")
        return
    name = Path(job.load.locustfile).name
    if not own:
        raise InputError(f"a worker takes no code from its master. Copy {name} to it, and add --locustfile.")
    if digest_of(own) != digest:
        raise InputError(
            f"{own} is not the same as the master's {name}, or a module that it imports is not. Copy them again."
        )


def _reachable_address(host: str, port: int) -> str:
    try:
        with socket.create_connection((host, port), _CONNECT_SECONDS) as connection:
            return str(connection.getpeername()[0])
    except OSError as error:
        raise InputError(f"{host}, port {port}, accepts no connection: {error.strerror or error}.") from None
