"""`--set` on a manifest, which is named by its kind and name."""

from chaos.policy.gateway_api.support import API_VERSIONS
from chaos.policy.read.kinds import SPECS
from chaos.spec.document import Document
from chaos.spec.errors import InputError, suggest
from chaos.spec.override import Override


def overridden(documents: list[Document], override: Override, namespace: str) -> list[Document]:
    kind, *rest = override.keys
    if kind not in (kinds := dict.fromkeys([*SPECS, *API_VERSIONS])):
        raise InputError(f'{override.origin}: "{kind}" is no kind that can be set. {suggest(kind, kinds)}')
    # By name and by namespace/name, then by namespace: the positions of the documents.
    named: dict[str, dict[str, list[int]]] = {}
    for index, document in enumerate(documents):
        if document.data["kind"] == kind and isinstance(metadata := document.data.get("metadata"), dict):
            home = metadata.get("namespace") or namespace
            for name in (f"{metadata.get('name')}", f"{home}/{metadata.get('name')}"):
                named.setdefault(name, {}).setdefault(str(home), []).append(index)
    length = next((n for n in range(len(rest), 0, -1) if ".".join(rest[:n]) in named), 0)
    name = ".".join(rest[: length or (rest.index("spec") if "spec" in rest else 1)])
    if not length:
        advice = suggest(name, [each for each in named if ("/" in each) == ("/" in name)])
        raise InputError(f'{override.origin}: no {kind} "{name}" among the policies. {advice}')
    if len(named[name]) > 1:
        choices = " or ".join(f"{home}/{name}" for home in named[name])
        raise InputError(f'{override.origin}: several namespaces have a {kind} "{name}". Write {choices}.')
    [positions] = named[name].values()
    if length == len(rest) and override.value is None:
        return [document for index, document in enumerate(documents) if index not in positions]
    if rest[length : length + 1] not in (["spec"], ["metadata"]):
        raise InputError(f"{override.origin}: write {kind}.{name}.spec and then the keys below it.")
    changed = override.below(1 + length).apply(documents[positions[-1]])
    return [changed if index == positions[-1] else document for index, document in enumerate(documents)]
