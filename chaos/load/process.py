"""Runs one open-loop job on a Locust runner."""

import gc
import logging
from typing import TYPE_CHECKING, Any

import gevent
from gevent.event import AsyncResult
from gevent.monkey import get_original
from locust.env import Environment
from locust.runners import LocalRunner

from chaos.client.http1 import EncodedRequest
from chaos.client.pool import Client
from chaos.client.tls import checked_tls
from chaos.load.job import Job
from chaos.load.loop import GeventLoop
from chaos.load.message import message_of
from chaos.load.parent import Parent
from chaos.load.user import OpenLoopUser
from chaos.spec.errors import InputError, Refused, spell_path

if TYPE_CHECKING:
    from chaos.load.workers.master import Master

_NEVER = 2**31 - 1


def lead_workers(master: "Master", job: Job) -> str | None:
    master.create_runner(Environment())
    return master.collect() if master.handshake() else None


def send_load(parent: Parent, job: Job) -> str | None:
    given = job

    class Users(OpenLoopUser):
        job = given
        messages = _messages(job)
        client = Client(
            GeventLoop(),
            (job.address, job.port),
            checked_tls(job.tls_name, job.ca_file, (job.address, job.port)),
            get_original("select", "poll"),
        )
        started = AsyncResult()
        on_change = parent.on_change
        end = parent.end

    environment = Environment(user_classes=[Users], catch_exceptions=False)
    runner = parent.create_runner(environment)
    if isinstance(runner, LocalRunner):
        # Its CPU monitor opens files, and would crash a load that has used up its descriptors.
        runner.greenlet.kill()
    runner.spawn_users({Users.__name__: 1})
    # A full collection would make sends late, most of all when a stalled server holds many connections.
    gc.freeze()
    gc.set_threshold(700, 10, _NEVER)
    gc.enable()

    started = parent.handshake()
    if started is None:
        return None
    _, output = started
    Users.started.set(started)

    reason = parent.ended.get()
    runner.quit()
    output.close()
    return reason


def _messages(job: Job) -> list[EncodedRequest]:
    try:
        return [message_of(request.with_secrets(), job.host) for request in job.load.requests]
    except Refused as refusal:
        raise InputError(f"{spell_path(refusal.at)}: {refusal}") from None


class _RaiseErrors(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        raise RuntimeError(record.getMessage())


def make_every_error_fatal() -> None:
    """Left alone, gevent prints an exception and Locust logs it, and both carry on with results missing."""
    hub: Any = gevent.get_hub()
    hub.SYSTEM_ERROR = (BaseException,)
    logging.getLogger().addHandler(_RaiseErrors(logging.ERROR))
