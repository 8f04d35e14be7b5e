"""Where a user's own code decides how many calls a service gets."""

from chaos.recording.manifest import Manifest


def services_on_the_way(manifest: Manifest, service: str | None, caller: str | None = None) -> set[str]:
    """Those whose calls can lead to `service`. With `caller`, only through that one."""
    target = manifest.target
    hops = {(name, callee) for name in target.services for callee in target.callees(name)}
    # A route can send a call to another service than the one that it names.
    hops |= {(hop.caller, hop.service) for hop in manifest.healthy_tries if hop.caller in target.services}
    found = {name for name, callee in hops if callee == service and caller in (None, name)}
    while more := {name for name, callee in hops if callee in found} - found:
        found |= more
    return found


def own_code_on_the_way(manifest: Manifest, service: str | None, caller: str | None = None) -> list[str]:
    names = services_on_the_way(manifest, service, caller)
    return sorted(name for name in names if manifest.target.services[name].is_own)
