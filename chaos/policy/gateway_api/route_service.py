"""A VirtualService that was made of an HTTPRoute."""

from typing import TYPE_CHECKING, Self

from pydantic import PrivateAttr, model_validator

from chaos.policy.istio.virtual_service import VirtualService

if TYPE_CHECKING:
    from chaos.policy.gateway_api.route import HttpRoute


class RouteService(VirtualService):
    """`hosts` and `gateways` sum up its parents. Which host goes with which parent is in `written`."""

    _written: "HttpRoute" = PrivateAttr()

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        """An HTTPRoute's hosts may overlap."""
        return self

    @property
    def written(self) -> "HttpRoute":
        return self._written
