"""The links of a mesh of our own that go through Toxiproxy, each with a proxy for each port."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import cached_property
from typing import TYPE_CHECKING

from chaos.faults.injector import Applied, PodLink, ToxicSpec
from chaos.runtime.driver import MeshDriver
from chaos.runtime.layout import TOXIPROXY_PART, Part

if TYPE_CHECKING:
    from chaos.runtime.toxiproxy import Toxiproxy


def _name(listening: int) -> str:
    return f"link{listening}"


class ToxiproxyLinks:
    def __init__(self, driver: MeshDriver) -> None:
        self._driver, self._layout = driver, driver.mesh_config.layout

    @cached_property
    def _toxiproxy(self) -> "Toxiproxy":
        from chaos.runtime.toxiproxy import Toxiproxy

        return Toxiproxy(self._driver.admin(TOXIPROXY_PART))

    def _proxies(self, is_wanted: Callable[[PodLink], bool]) -> list[str]:
        return [
            _name(listening)
            for (link, _), listening in self._layout.toxiproxy_ports.items()
            if is_wanted(link)
        ]

    def create(self) -> None:
        layout = self._layout
        for (link, port), listening in layout.toxiproxy_ports.items():
            self._toxiproxy.create(
                _name(listening), (layout.listen, listening), layout.sidecar(link.pod, port)
            )

    def follow_sidecars(self, parts: Sequence[Part], *, enabled: bool) -> None:
        """Toxiproxy would accept connections for a dead pod, which callers retry differently from a refusal."""
        for proxy in self._proxies(lambda link: Part(link.pod, "sidecar") in parts):
            self._toxiproxy.enable(proxy, enabled)

    def with_toxics(self, links: Sequence[PodLink], specs: Sequence[ToxicSpec]) -> Applied:
        proxies = self._proxies(lambda link: link in links)
        # With none, nobody calls through these links, which the fault's dose will show.
        return self._toxiproxy.with_toxics(proxies, specs) if proxies else nullcontext()
