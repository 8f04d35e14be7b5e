"""Writes the Compose project of a mesh, and the build context of its image.

A pod is built as Kubernetes builds it: an idle container holds its address, and the sidecar and the
application join that. So a killed pod refuses connections, as it does on the local runtime.
"""

import hashlib
import json
import os
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

import chaos
from chaos import bundle
from chaos.runtime.docker.leftovers import LABEL
from chaos.runtime.docker.mesh_file import MESH_FILE_PATH, MeshFile
from chaos.runtime.layout import (
    EDGE_PART,
    REGISTRY,
    REGISTRY_PART,
    TOXIPROXY,
    TOXIPROXY_PART,
    Layout,
    Part,
    own_code_host,
)
from chaos.runtime.mesh.config import expand_variables, own_code_environment, own_code_variables
from chaos.spec import yaml12
from chaos.spec.errors import InputError
from chaos.spec.service import Service
from chaos.spec.target import EDGE, Pod, Target

_Yaml = dict[str, Any]

# The folder of the build context, inside the project's folder.
CONTEXT = "image"
WHEELS = "MESHDRILL_WHEELS"
BASE_IMAGE = "python:3.12-slim"
TOXIPROXY_IMAGE = "ghcr.io/shopify/toxiproxy:2.11.0"
_HEADER = """\
# Made by `meshdrill compose`. Change the target and make it again, rather than editing this.
# `docker compose up` serves the edge at http://127.0.0.1:8080, or on the port in MESHDRILL_PORT.
"""
_LABELS = {LABEL: "${MESHDRILL_RUN:-}"}
_CONFINED = {"cap_drop": ["ALL"], "security_opt": ["no-new-privileges:true"], "labels": _LABELS}
_UNPRIVILEGED = _CONFINED | {"user": "65534:65534", "stop_signal": "SIGKILL"}
_OUR_IMAGE = {"image": "${MESHDRILL_IMAGE:-meshdrill:local}", "pull_policy": "never", **_UNPRIVILEGED}
# What the official images of databases need in order to set up their files and then give up root.
_TO_DROP_ROOT = ["CHOWN", "DAC_OVERRIDE", "FOWNER", "SETGID", "SETPCAP", "SETUID"]


def compose_service_of(part: Part) -> str:
    """The Compose service that runs a part."""
    return part.owner if part in (EDGE_PART, REGISTRY_PART, TOXIPROXY_PART) else f"{part.owner}-{part.role}"


def built_image(name: str, service: Service) -> str:
    """The name is the same for the same folder, so that a later run rebuilds only what has changed."""
    source = json.dumps([service.directory, service.build and service.build.as_written()])
    return f"meshdrill-{name}:{hashlib.sha256(source.encode()).hexdigest()[:12]}"


def _each_text(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {key: _each_text(each, change) for key, each in value.items()}
    if isinstance(value, list):
        return [_each_text(each, change) for each in value]
    return change(value) if isinstance(value, str) else value


def _escaped(value: Any) -> Any:
    """Compose would take a user's $ for the start of a variable."""
    return _each_text(value, lambda text: text.replace("$", "$$"))


def _boot_service(*arguments: str) -> _Yaml:
    return _OUR_IMAGE | {"command": ["python3", "-m", "chaos.runtime.docker.boot", *arguments]}


def _sidecar(name: str) -> _Yaml:
    """A sidecar logs every request, so the size of its log is limited."""
    return _boot_service("sidecar", name) | {
        "logging": {"driver": "json-file", "options": {"max-size": "50m", "max-file": "2"}}
    }


def _published(*ports: int) -> _Yaml:
    return {"ports": [f"127.0.0.1::{port}" for port in ports]}


def _idle(*ports: int) -> _Yaml:
    return _OUR_IMAGE | {"command": ["sleep", "infinity"]} | _published(*ports)


def compose_file(mesh_file: MeshFile) -> str:
    target = mesh_file.target
    layout = Layout.in_containers(target, str, mesh_file.links)
    edge = layout.ports[EDGE]
    services: _Yaml = {
        REGISTRY: _boot_service(REGISTRY)
        | _published(layout.registry[1])
        | {
            "build": {
                "context": "${MESHDRILL_SOURCE:-../..}",
                "dockerfile": "targets/Dockerfile",
                "args": {"BASE_IMAGE": f"${{MESHDRILL_BASE_IMAGE:-{BASE_IMAGE}}}"},
            },
            "configs": [{"source": "mesh", "target": MESH_FILE_PATH}],
        },
        EDGE: _sidecar(EDGE)
        | {
            "ports": [f"127.0.0.1:${{MESHDRILL_PORT-8080}}:{edge.outbound}", *_published(edge.admin)["ports"]]
        },
    }
    if layout.toxiproxy_ports:
        services[TOXIPROXY] = (
            _UNPRIVILEGED
            | _published(layout.toxiproxy[1])
            | {
                "image": f"${{MESHDRILL_TOXIPROXY_IMAGE:-{TOXIPROXY_IMAGE}}}",
                "command": [f"-host={layout.listen}", f"-seed={mesh_file.seed}"],
                "environment": {"LOG_LEVEL": "error"},
            }
        )
    for pod in target.pods:
        services |= _pod_services(target, layout, pod)
    if mesh_file.variables:
        references = {
            _escaped(text): f"${{{name}:?it may be secret and was not written here}}"
            for text, name in mesh_file.variables.items()
        }
        services[REGISTRY]["environment"] = dict(
            zip(mesh_file.variables.values(), references.values(), strict=True)
        )
        services = _each_text(services, lambda text: references.get(text, text))
    configs = {"mesh": {"content": _escaped(mesh_file.as_yaml())}}
    return _HEADER + yaml12.dump(
        {"services": services, "networks": {"default": {"labels": _LABELS}}, "configs": configs}
    )


def _pod_services(target: Target, layout: Layout, pod: Pod) -> _Yaml:
    service, ports = target.services[pod.service], layout.ports[pod.name]
    sidecar, application = (compose_service_of(Part(pod.name, role)) for role in ("sidecar", "application"))
    joining = {"network_mode": f"service:{pod.name}"}
    if not service.is_own:
        return {
            pod.name: _idle(ports.admin, ports.application_admin),
            sidecar: _sidecar(pod.name) | joining,
            application: _boot_service("application", pod.name) | joining,
        }
    callees = target.callees(pod.service)
    # For this container alone, the name of each service that it calls leads to its own sidecar.
    names = [
        name for each in callees for name in (each, f"{each}.{target.namespace_of(each)}", target.fqdn(each))
    ]
    return {
        pod.name: _idle(ports.admin),
        sidecar: _sidecar(pod.name) | joining,
        own_code_host(pod.name): _idle(service.first_port)
        | {"links": [f"{pod.name}:{name}" for name in names]},
        application: _own_code_service(pod.service, service, own_code_variables(target, layout, pod, str))
        | {"network_mode": f"service:{own_code_host(pod.name)}", "depends_on": [sidecar]},
    }


def _own_code_service(name: str, service: Service, known: dict[str, str]) -> _Yaml:
    described: _Yaml = {
        "image": service.image or built_image(name, service),
        "environment": own_code_environment(service, known),
    }
    if service.build:
        described["build"] = service.build.model_dump() | {
            "context": str(Path(service.directory, service.build.context))
        }
    if service.args is not None:
        described["command"] = [expand_variables(word, known) for word in service.args]
    return {**_escaped(described), **_CONFINED, "cap_add": _TO_DROP_ROOT}


def write_project(folder: Path, mesh_file: MeshFile) -> None:
    """Does not write the build context, which is needed only if the image has not been built."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "compose.yaml").write_text(compose_file(mesh_file), encoding="utf-8")
    (folder / ".env").write_text(f"MESHDRILL_SOURCE=./{CONTEXT}\nMESHDRILL_IMAGE={image_name()}\n")


def _image_files() -> dict[str, Path]:
    """The files of our image's build context, by their path in it. It is laid out like the repository."""
    package = Path(chaos.__file__).parent
    sources = sorted(path for path in package.rglob("*") if path.suffix in (".py", ".lua"))
    files = {
        str(path.relative_to(package.parent)): path
        for path in sources
        if "bundled" not in path.relative_to(package).parts
    }
    files |= {
        f"targets/{name}": bundle.ROOT / "targets" / name for name in ("Dockerfile", "requirements.txt")
    }
    if folder := os.environ.get(WHEELS):
        if not (wheels := sorted(Path(folder).glob("*.whl"))):
            raise InputError(f'{WHEELS} is "{folder}", which holds no wheel.')
        files |= {f"wheels/{path.name}": path for path in wheels}
    return files


def image_name() -> str:
    """The name changes with anything that goes into the image, so that a stale one is never used."""
    digest = hashlib.sha256((os.environ.get("MESHDRILL_BASE_IMAGE") or BASE_IMAGE).encode())
    for name, path in _image_files().items():
        digest.update(name.encode() + (b"" if path.suffix == ".whl" else path.read_bytes()))
    return f"meshdrill:{chaos.__version__}-{digest.hexdigest()[:12]}"


def write_context(folder: Path) -> None:
    for name, path in _image_files().items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / name)
