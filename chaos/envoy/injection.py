"""The filters through which a server's sidecar injects latency and errors."""

import zlib
from collections.abc import Sequence
from dataclasses import asdict
from importlib.resources import files
from typing import Any

from chaos.envoy.proto import typed
from chaos.faults.injector import Injection

_LUA, _FAULT = "envoy.filters.http.lua", "envoy.filters.http.fault"
_SCRIPT = files(__package__).joinpath("injection.lua").read_text(encoding="utf-8")


def fault_filter(**fields: Any) -> dict[str, Any]:
    return {"name": _FAULT, "typed_config": typed("extensions.filters.http.fault.v3.HTTPFault", **fields)}


def injection_filters(pod: str, seed: int) -> list[dict[str, Any]]:
    """Both filters are disabled, and cost nothing, until a route enables them."""
    source = f"math.randomseed({zlib.crc32(f'{seed} {pod}'.encode())})\n{_SCRIPT}"
    lua = typed("extensions.filters.http.lua.v3.Lua", default_source_code={"inline_string": source})
    always = {"numerator": 100}
    fault = fault_filter(
        delay={"header_delay": {}, "percentage": always}, abort={"header_abort": {}, "percentage": always}
    )
    return [{"name": _LUA, "typed_config": lua, "disabled": True}, fault | {"disabled": True}]


def injection_route_config(injections: Sequence[Injection]) -> dict[str, Any]:
    """The `typed_per_filter_config` that makes these injections happen."""
    if not injections:
        return {}
    faults = [
        {key: value for key, value in asdict(each).items() if value is not None}
        | {"counter": f"fault_{each.fault}"}
        for each in injections
    ]
    return {
        _LUA: typed("extensions.filters.http.lua.v3.LuaPerRoute", filter_context={"faults": faults}),
        _FAULT: typed("config.route.v3.FilterConfig", config={}),
    }
