"""Reads the files that `init` and `lint` are given, and works out how a target refers to the policies in them."""

import os
import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from chaos.init.draft import in_cluster
from chaos.policy.declared.mentions import Mentions
from chaos.policy.defaults import ROOT_NAMESPACE
from chaos.policy.read.documents import each_resource, parse_manifests
from chaos.policy.read.fields import text
from chaos.policy.read.manifests import Policies, policies_from
from chaos.policy.read.sources import SUFFIXES, FoundManifests, find_manifests
from chaos.spec.document import MAX_FILE_BYTES, Document, shown_path
from chaos.spec.errors import InputError
from chaos.spec.redaction import Redaction
from chaos.spec.units import listed
from chaos.spec.yaml12 import AliasBudget

STANDARD_INPUT = "standard input"
SAVED_INPUT = "policies.yaml"


class GivenFiles(NamedTuple):
    shown: str
    # It is None for input that cannot be read a second time, such as a pipe.
    path: Path | None
    resources: list[Document]
    # Which of a folder's files were skipped, and why.
    notes: list[str]


def read_input(argument: str, budget: AliasBudget) -> GivenFiles:
    path: Path | None = None
    if argument == "-":
        shown = STANDARD_INPUT
        found = FoundManifests(parse_manifests(sys.stdin.buffer.read(MAX_FILE_BYTES + 1), shown, budget))
    else:
        given = Path(argument)
        shown, found = shown_path(given), find_manifests(given, budget)
        if (given.is_dir() or given.is_file()) and not argument.startswith(("/dev/fd/", "/dev/std")):
            path = given
    resources = [each for document in found.documents for each in each_resource(document)]
    if not resources:
        looked_at = f" in files that end in {', '.join(SUFFIXES)}" if path and path.is_dir() else ""
        advice = [*_skipped_notes(found.skipped), "Give Istio, Kubernetes or Compose files."]
        raise InputError(f"{shown}: holds no manifest{looked_at}. {' '.join(advice)}")
    return GivenFiles(shown, path, resources, _skipped_notes(found.skipped))


def _skipped_notes(skipped: Mapping[str, str]) -> list[str]:
    return [
        f"Skipped {listed([file for file in skipped if skipped[file] == why])}: {why}."
        for why in dict.fromkeys(skipped.values())
    ]


def placed_policies(resources: Sequence[Document], given: str | None) -> tuple[Policies, str, str | None]:
    """The policies, the namespace for resources that state none, and the reason if that namespace is a guess."""
    policies = policies_from(resources, given or "default")
    namespace, why = (given, None) if given else _likely_namespace(resources, policies)
    # If the namespace is not a guess, every policy states its own, so none has to be read again.
    if why or (policies.gaps and namespace != (given or "default")):
        policies = policies_from(resources, namespace)
    return policies, namespace, why


def _likely_namespace(resources: Sequence[Document], policies: Policies) -> tuple[str, str | None]:
    kinds = ("Service", "Deployment", "StatefulSet", "Rollout", *(each.kind for each in policies.resources))
    placed = [each.data for each in resources if each.data.get("kind") in kinds]
    stated = Counter(text(each, "metadata", "namespace") for each in placed)
    if "" not in stated:
        return stated.most_common(1)[0][0] if stated else "default", None
    # `helm template` leaves the namespace out of resources, yet writes it into hosts.
    unplaced = {
        text(each, "metadata", "name")
        for each in placed
        if each["kind"] == "Service" and not text(each, "metadata", "namespace")
    }
    named = [each for each in map(in_cluster, Mentions(policies, resources, "default").by_host) if each]
    homes = {home for name, home in named if name in unplaced or not unplaced} - {ROOT_NAMESPACE}
    if len(homes) == 1 and homes != {"default"}:
        return homes.pop(), "for resources that state none; the policies name it"
    return "default", None


def policy_references(
    inputs: Sequence[GivenFiles], policies: Policies, namespace: str, out: Path
) -> tuple[list[str], str]:
    """The target's `policies`, and the text to save for those that came from no file."""
    holding = {each.where.file for each in policies.resources} | {where.file for _, where in policies.gaps}
    references, unsaved = [], []
    for each in inputs:
        files = [
            file for file in dict.fromkeys(document.file for document in each.resources) if file in holding
        ]
        if files and each.path is None:
            references.append(SAVED_INPUT)
            unsaved += each.resources
        elif files and each.path:
            # The folder itself is listed, so that files added later count, unless drills will write into it.
            is_written_to = any(
                place.resolve().is_relative_to(each.path.resolve()) for place in (out, Path())
            )
            paths = map(Path, files) if is_written_to else [each.path]
            references += [
                os.path.relpath(path.parent.resolve() / path.name, out.resolve()) for path in paths
            ]
    in_order = list(reversed(dict.fromkeys(reversed(references))))
    if not unsaved:
        return in_order, ""
    piped = policies_from(unsaved, namespace)
    return in_order, Redaction([each.manifest for each in piped.resources]).of_yaml(piped.as_yaml())
