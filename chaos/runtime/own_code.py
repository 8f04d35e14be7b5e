"""What a user's own application is told."""

import re
from collections.abc import Callable

from chaos.runtime.layout import Layout
from chaos.spec.service import Service
from chaos.spec.target import Pod, Target


def variables(target: Target, layout: Layout, pod: Pod, host_of: Callable[[str], str]) -> dict[str, str]:
    """Where to listen, and where its sidecar takes calls for each service. `host_of` names the latter."""
    ports = layout.ports[pod.name]
    found = {"HOST": layout.listen, "PORT": str(next(iter(ports.application.values())))}
    found |= {f"PORT_{port}": str(listening) for port, listening in ports.application.items()}
    for (name, port), door in ports.callee_ports.items():
        prefix, service = name.upper().replace("-", "_"), target.services[name]
        found[f"{prefix}_PORT_{port}"] = str(door)
        if port == service.first_port:
            scheme = "tcp" if service.protocols[port] == "tcp" else "http"
            found |= {
                f"{prefix}_HOST": host_of(name),
                f"{prefix}_PORT": str(door),
                f"{prefix}_URL": f"{scheme}://{host_of(name)}:{door}",
            }
    return found


def expand(text: str, known: dict[str, str]) -> str:
    """Only ${NAME}, and only for these names. All else stays as it was written."""
    return re.sub(r"\$\{(\w+)\}", lambda found: known.get(found[1], found[0]), text)


def environment(service: Service, known: dict[str, str]) -> dict[str, str]:
    return known | {name: expand(value, known) for name, value in service.env.items()}
