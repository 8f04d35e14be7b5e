"""Writes remedies into a copy of the user's policy files, and turns that copy into a diff.

The copy is only in memory. The diff never quotes a line that may hold a secret.
"""

import difflib
import os
import shlex
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import yaml

from chaos.analysis.call_graph import Link
from chaos.analysis.hop import Hop
from chaos.analysis.remedies import Remedy, Values
from chaos.init.target_file import unique
from chaos.policy.declared.policy import DeclaredPolicy
from chaos.policy.read.documents import each_resource, parse_manifests
from chaos.policy.read.kinds import is_modelled
from chaos.policy.read.manifests import Policies, policies_from
from chaos.policy.resource import Resource
from chaos.spec import yaml12
from chaos.spec.document import parse_documents, read_bytes, shown_path
from chaos.spec.secrets import changed_nodes
from chaos.study.explore.target import ExploredTarget
from chaos.study.explore.yaml_edit import Unpatchable, is_json, lines_of, with_document, with_value

_NEW_FILE = "istio"
_USUAL_CONTEXT = 3


def _read(file: str) -> str:
    """A file that is not UTF-8 can be read here. It is refused only if it has to change."""
    return read_bytes(Path(file)).decode(errors="surrogateescape")


@dataclass(frozen=True)
class PolicyPatch:
    explored: ExploredTarget
    # The text of each file that holds resources, in the order in which the files are read.
    files: Mapping[str, str]
    # The original text of each changed file, or None for a new file.
    before: Mapping[str, str | None] = field(default_factory=dict)
    # The new text of the target file, if it has to list a new policy file.
    target: str | None = None
    # Each change, described for the user.
    changes: tuple[str, ...] = ()

    @classmethod
    def of(cls, explored: ExploredTarget) -> Self:
        return cls(
            explored, {each.document.file: _read(each.document.file) for each in explored.policies.resources}
        )

    @cached_property
    def policies(self) -> Policies:
        """They are parsed from the changed text, so a rerun tests exactly the patch that is offered."""
        documents = [
            document
            for file, text in self.files.items()
            for document in parse_manifests(text.encode(errors="surrogateescape"), file)
        ]
        return replace(
            policies_from(documents, self.explored.target.namespace), gaps=self.explored.policies.gaps
        )

    def with_remedy(self, place: Hop | Link, remedy: Remedy) -> Self:
        """Writes a remedy into the resource that is in force for a route or a cluster, or into a new one.

        `place` has to come from this patch's own policies.
        """
        declared, values = DeclaredPolicy(self.explored.target, self.policies), remedy.values
        service = place.callee if isinstance(place, Hop) else place.cluster.service
        if isinstance(place, Hop):
            rule = declared.rules[place.route.rule] if place.route.rule else None
            in_force = (rule.resource, rule.key_path) if rule else None
        else:
            (block,) = {str(path[0]) for path in values}
            in_force = declared.place_of(place.cluster, block)
        if in_force:
            resource, keys = in_force
            patch = self._with_values(resource, {keys + path: value for path, value in values.items()})
            change = f"In {resource.kind} {resource.name}, {remedy.settings}"
        else:
            host, settings = self.explored.target.services[service].host or service, _nested(values)
            spec: dict[str, Any]
            if isinstance(place, Hop):
                route = {"route": [{"destination": {"host": host}}], **settings}
                kind, spec = "VirtualService", {"hosts": [host], "http": [route]}
            else:
                kind, spec = "DestinationRule", {"host": host, "trafficPolicy": settings}
            patch = self._with_resource(kind, service, spec)
            change = f"A new {kind} for {service}, with {remedy.settings}"
        return replace(patch, changes=(*self.changes, change))

    def _with_values(self, resource: Resource[Any], values: Values) -> Self:
        """The paths start at the resource's `spec`."""
        document = resource.document
        text = _patchable(self.files[document.file], document.file)
        starts = [each.where() for each in parse_documents(text.encode(), document.file)]
        index = starts.index(replace(document, prefix=()).where())
        for path, value in values.items():
            text = with_value(text, document.file, index, (*document.prefix, "spec", *path), value)
        return self._with_file(document.file, text)

    def _with_resource(self, kind: str, service: str, spec: dict[str, Any]) -> Self:
        """Adds it to a YAML file, preferably one with the service's other resources, or else to a new file."""
        resources, namespace = self.policies.resources, self.explored.target.namespace_of(service)
        taken = Counter(each.name for each in resources if (each.kind, each.namespace) == (kind, namespace))
        metadata = {"name": unique(service, taken)}
        if {namespace, self.explored.target.namespace} != {"default"}:
            metadata["namespace"] = namespace
        # The version of the user's other resources is known to work in their cluster.
        versions = (each.manifest["apiVersion"] for each in resources)
        version = next((each for each in versions if each.startswith("networking.istio.io/")), None)
        manifest = {"apiVersion": version or "networking.istio.io/v1", "kind": kind, "metadata": metadata}
        files = [each.document.file for each in sorted(resources, key=lambda each: each.name == service)]
        file = next((each for each in reversed(files) if not is_json(self.files[each])), None)
        patch = self
        if file is None:
            file, patch = self._with_new_file()
        text = _patchable(patch.files[file], file)
        return patch._with_file(file, with_document(text, manifest | {"spec": spec}))

    def _with_new_file(self) -> tuple[str, Self]:
        explored, taken = self.explored, Counter[str]()
        while (path := explored.source.folder / f"{unique(_NEW_FILE, taken)}.yaml").exists():
            pass
        file, name = shown_path(path), explored.source.file
        written = _patchable(_read(name), name)
        return file, replace(
            self,
            files={**self.files, file: ""},
            before={**self.before, file: None, name: written},
            target=with_value(written, name, 0, ("policies",), [*explored.target.policies, path.name]),
        )

    def _with_file(self, file: str, text: str) -> Self:
        return replace(self, files={**self.files, file: text}, before={file: self.files[file], **self.before})

    @cached_property
    def _base(self) -> Path:
        """The folder that the patch is applied in. Neither `git apply` nor `patch` follows `..` or a link."""
        folders = [Path(file).resolve().parent for file in self.before]
        is_below = all(each.is_relative_to(Path.cwd()) for each in folders)
        return Path.cwd() if is_below else Path(os.path.commonpath(folders))

    def _after(self, file: str) -> str:
        return self.files.get(file, self.target or "")

    def contexts(self) -> dict[str, int]:
        """For each changed file, how many lines of context the diff can safely have. Raises Unpatchable."""
        not_secret = self.explored.target.not_secret
        return {
            file: _context(file, before or "", self._after(file), not_secret)
            for file, before in self.before.items()
        }

    @property
    def diff(self) -> str:
        return "".join(
            line
            for file, context in sorted(self.contexts().items())
            for line in _diff(
                str(Path(file).resolve().relative_to(self._base)),
                self.before[file],
                self._after(file),
                context,
            )
        )

    def how_to_apply(self, patch: Path) -> str:
        apply = "apply" if all(self.contexts().values()) else "apply --unidiff-zero"
        if self._base == Path.cwd():
            return f"git {apply} {shlex.quote(shown_path(patch))}"
        return f"git -C {shlex.quote(str(self._base))} {apply} {shlex.quote(str(patch.absolute()))}"


def _nested(values: Values) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for (*parents, key), value in values.items():
        inner = data
        for parent in parents:
            inner = inner.setdefault(str(parent), {})
        inner[str(key)] = value
    return data


def _patchable(text: str, file: str) -> str:
    if "\0" in text or any("\udc80" <= each <= "\udcff" for each in text):
        raise Unpatchable(
            f"{file}: a patch cannot change this file, because it is not UTF-8. Save it as UTF-8."
        )
    return text


def _unread_parts(text: str, file: str) -> Iterator[yaml.Node | None]:
    """The parts of the manifests that a drill does not read. Any of them could be secret."""
    for document in parse_documents(text.encode(), file):
        for resource in (each for each in each_resource(document) if "kind" in each.data):
            parts = yaml12.children(yaml12.node_at(resource.node, resource.prefix))
            known = ("apiVersion", "kind", "metadata", *(["spec"] if is_modelled(resource) else []))
            yield from (node for key, node in parts.items() if key not in known)
            yield yaml12.children(parts.get("metadata")).get("annotations")


def _lines(node: yaml.Node) -> Iterator[int]:
    if isinstance(node, yaml.ScalarNode):
        # A block scalar ends at the start of the next line.
        yield from range(node.start_mark.line, node.end_mark.line + bool(node.end_mark.column))
    for child in yaml12.children(node).values():
        yield from _lines(child)


def _secret_lines(text: str, file: str, not_secret: Collection[str]) -> set[int]:
    """The numbers of the lines that may hold a secret, counted from 0."""
    hidden = (node for node, _ in changed_nodes(text, lambda field: field.masked(not_secret)))
    return {line for node in (*hidden, *_unread_parts(text, file)) if node for line in _lines(node)}


def _context(file: str, before: str, after: str, not_secret: list[str]) -> int:
    old, new = (_secret_lines(text, file, not_secret) for text in (before, after))
    for context in range(_USUAL_CONTEXT, -1, -1):
        hunks = difflib.SequenceMatcher(None, lines_of(before), lines_of(after)).get_grouped_opcodes(context)
        quoted = [
            line
            for hunk in hunks
            for _, start, end, new_start, new_end in hunk
            for line in (*old.intersection(range(start, end)), *new.intersection(range(new_start, new_end)))
        ]
        if not quoted:
            return context
    raise Unpatchable(
        f"{file}:{quoted[0] + 1}: the patch would have to quote this line, which has a value that may be secret. "
        "Put that value on a line of its own."
    )


def _diff(name: str, before: str | None, after: str, context: int) -> Iterator[str]:
    # A tab tells `git apply` and `patch` where a name with spaces ends.
    end = "\t" * (" " in name)
    old = "/dev/null" if before is None else f"a/{name}{end}"
    for line in difflib.unified_diff(
        lines_of(before or ""), lines_of(after), old, f"b/{name}{end}", n=context
    ):
        yield line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n"
