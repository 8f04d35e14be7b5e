"""Finds Toxiproxy's server, and calls its API. This is the only module that uses toxiproxy-python.

That library's `Toxiproxy` and `Proxy` classes are not safe here. They share one address in the whole process, take no
timeout, send through HTTP_PROXY, do not quote names, and take a 5xx for a success. So all calls go through its
`APIConsumer`, with a subclass for each server. After a toxic is removed, the proxy is read again to confirm that.
"""

import os
import secrets
import shutil
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any
from urllib.parse import quote

import requests
from toxiproxy.api import APIConsumer
from toxiproxy.exceptions import InvalidToxic, NotFound, ProxyExists

from chaos.faults.injector import LONGEST_RESET_SECONDS, Applied, PodLink, ToxicSpec
from chaos.runtime.http_client import Endless, read_whole
from chaos.runtime.journal import Journal
from chaos.runtime.layout import Layout, Part
from chaos.spec.errors import FaultError, InputError
from chaos.spec.hosts import Address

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
        self.address, self._journal = address, journal
        # The random part keeps our toxics from having the name of someone else's.
        self._prefix = f"{_PREFIX}{secrets.token_hex(4)}-"

    def _call(self, method: str, path: str, timeout: float = _TIMEOUT, **body: Any) -> Any:
        where = "Toxiproxy at {}:{}".format(*self.address)
        try:
            response = getattr(self._api, method)(
                path,
                hooks={"response": read_whole},
                timeout=timeout,
                allow_redirects=False,
                proxies={"no_proxy": self.address[0]},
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
        """The journal of a run on another machine cannot be read, so its toxics are recognised by their names."""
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

        journal = self._journal
        mark_done = journal and journal.add_undo("toxics", address=self.address, toxics=list(toxics))
        try:
            _each(add, list(toxics))
            yield
            if len(self._present(list(toxics))) < len(toxics):
                raise FaultError("it did not last until its end: something else removed its toxic.")
        finally:
            self.remove(list(toxics))
            if mark_done:
                mark_done()

    def remove(self, toxics: Sequence[tuple[str, str]]) -> None:
        """Removes only these toxics. Each is given as its proxy and its name."""

        def delete(proxy: str, name: str) -> None:
            # Under load the call can hang though it has worked. What counts is whether the toxic is gone.
            with suppress(FaultError):
                self._call("delete", _path(proxy, name))

        _each(delete, toxics)
        for proxy, name in self._present(toxics):
            raise FaultError(f"the toxic {name} is still on the proxy {proxy}.")


class ToxiproxyLinks:
    """The links of our own mesh that go through Toxiproxy. Each port of each link has a proxy."""

    def __init__(self, api: Address, layout: Layout) -> None:
        self._toxiproxy, self._layout = Toxiproxy(api), layout
        self._links = {f"link{listening}": link for (link, _), listening in layout.toxiproxy_ports.items()}

    def create(self) -> None:
        layout = self._layout
        for (link, port), listening in layout.toxiproxy_ports.items():
            self._toxiproxy.create(
                f"link{listening}", (layout.listen, listening), layout.sidecar(link.pod, port)
            )

    def follow_sidecars(self, parts: Sequence[Part], *, enabled: bool) -> None:
        """Toxiproxy would accept connections for a dead pod, and callers retry that differently from a refusal."""
        for proxy, link in self._links.items():
            if Part(link.pod, "sidecar") in parts:
                self._toxiproxy.enable(proxy, enabled)

    def with_toxics(self, links: Sequence[PodLink], specs: Sequence[ToxicSpec]) -> Applied:
        proxies = [proxy for proxy, link in self._links.items() if link in links]
        # If there is no proxy, nobody calls through these links. The fault's dose will show that.
        return self._toxiproxy.with_toxics(proxies, specs) if proxies else nullcontext()


def _path(proxy: str, toxic: str) -> str:
    return f"/proxies/{quote(proxy)}/toxics/{quote(toxic)}"


def _each(act: Callable[[str, str], None], toxics: Sequence[tuple[str, str]]) -> None:
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(lambda toxic: act(*toxic), toxics))
