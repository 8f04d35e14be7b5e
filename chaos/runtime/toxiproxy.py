"""Toxiproxy's server, and the one place where its client is used.

That client keeps its address in class attributes, sets no timeout, and takes a 5xx for a success. So each
server gets a class of its own here, every call is bounded, and every change is read back.
"""

import os
import secrets
import shutil
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any
from urllib.parse import quote

import requests
from toxiproxy.api import APIConsumer
from toxiproxy.exceptions import InvalidToxic, NotFound, ProxyExists

from chaos.faults.injector import LONGEST_RESET_SECONDS, ToxicSpec
from chaos.runtime.http_client import Endless, read_whole
from chaos.runtime.journal import Journal
from chaos.runtime.layout import Address
from chaos.spec.errors import FaultError, InputError

SETTING = "MESHDRILL_TOXIPROXY"
_TIMEOUT = 5.0
_PREFIX = "meshdrill-"
_INSTALL = f"""Install it with one of:
  brew install toxiproxy
  go install github.com/Shopify/toxiproxy/v2/cmd/server@v2.11.0 && export {SETTING}="$(go env GOPATH)/bin/server"
Or run with --runtime docker."""


def server_path() -> str:
    named = os.environ.get(SETTING)
    if found := shutil.which(named or "toxiproxy-server"):
        return str(Path(found).absolute())
    where = f'{SETTING} is "{named}", which cannot be run' if named else "toxiproxy-server is not on PATH"
    raise InputError(f"`toxic` and `partition` need the Toxiproxy server, and {where}. {_INSTALL}")


class Toxiproxy:
    def __init__(self, address: Address, journal: Journal | None = None) -> None:
        """With a journal, the server is someone else's and outlives the run."""
        host = f"[{address[0]}]" if ":" in address[0] else address[0]
        self._api: Any = type("Api", (APIConsumer,), {"host": host, "port": address[1]})
        self._address, self._journal = address, journal
        # So that no toxic of ours has the name of someone else's.
        self._prefix = f"{_PREFIX}{secrets.token_hex(4)}-"

    def _call(self, method: str, path: str, timeout: float = _TIMEOUT, **body: Any) -> Any:
        where = "Toxiproxy at {}:{}".format(*self._address)
        try:
            response = getattr(self._api, method)(
                path,
                hooks={"response": read_whole},
                timeout=timeout,
                allow_redirects=False,
                proxies={"no_proxy": self._address[0]},
                **body,
            )
            response.raise_for_status()
            return response.json() if response.content else None
        except (requests.ConnectionError, requests.Timeout):
            raise FaultError(f"{where} does not answer.") from None
        except (requests.RequestException, Endless, InvalidToxic, NotFound, ProxyExists) as error:
            raise FaultError(f"{where} refused {method.upper()} {path}: {error}") from None

    def proxies(self, timeout: float = _TIMEOUT) -> dict[str, dict[str, Any]]:
        return dict(self._call("get", "/proxies", timeout))

    def require_no_other_run(self) -> None:
        """The journal of a run on another machine is out of reach, so its toxics are known only by name."""
        for proxy, settings in self.proxies().items():
            for name in (toxic["name"] for toxic in settings["toxics"] if toxic["name"].startswith(_PREFIX)):
                raise FaultError(
                    f"the proxy {proxy} has the toxic {name} of another meshdrill run, which would be part of "
                    "this run's baseline. Wait for that run to end. If it is dead, remove the toxic: "
                    f"curl -X DELETE http://{self._api.host}:{self._api.port}{_path(proxy, name)}"
                )

    def create(self, name: str, listen: Address, upstream: Address) -> None:
        addresses = {"listen": "{}:{}".format(*listen), "upstream": "{}:{}".format(*upstream)}
        self._call("post", "/proxies", json={"name": name, "enabled": True, **addresses})

    def enable(self, proxy: str, enabled: bool) -> None:
        self._call("post", f"/proxies/{proxy}", json={"enabled": enabled})

    def _present(self, toxics: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
        # Toxiproxy does not answer while it removes a reset_peer.
        proxies = self.proxies(_TIMEOUT + LONGEST_RESET_SECONDS)
        there = {(name, toxic["name"]) for name, proxy in proxies.items() for toxic in proxy["toxics"]}
        return [toxic for toxic in toxics if toxic in there]

    @contextmanager
    def with_toxics(self, proxies: Sequence[str], specs: Sequence[ToxicSpec]) -> Iterator[None]:
        toxics = {(proxy, self._prefix + spec.name): spec for spec in specs for proxy in proxies}

        def add(proxy: str, name: str) -> None:
            self._call(
                "post", f"/proxies/{quote(proxy)}/toxics", json=asdict(toxics[proxy, name]) | {"name": name}
            )

        promise = self._journal and self._journal.promise(
            "toxics", address=self._address, toxics=list(toxics)
        )
        try:
            _each(add, list(toxics))
            yield
            if len(self._present(list(toxics))) < len(toxics):
                raise FaultError("it did not hold: something else removed its toxic.")
        finally:
            self.remove(list(toxics))
            if promise:
                promise.kept()

    def remove(self, toxics: Sequence[tuple[str, str]]) -> None:
        """By proxy and name, and no others."""

        def delete(proxy: str, name: str) -> None:
            # Under load the call can hang though it has worked. What counts is whether the toxic is gone.
            with suppress(FaultError):
                self._call("delete", _path(proxy, name))

        _each(delete, toxics)
        for proxy, name in self._present(toxics):
            raise FaultError(f"the toxic {name} is still on the proxy {proxy}.")


def _path(proxy: str, toxic: str) -> str:
    return f"/proxies/{quote(proxy)}/toxics/{quote(toxic)}"


def _each(act: Callable[[str, str], None], toxics: Sequence[tuple[str, str]]) -> None:
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(lambda toxic: act(*toxic), toxics))
