"""The files that `init` writes. All of them are worked out before the first is written."""

import os
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from chaos import bundle
from chaos.analysis.lint.linter import broken_routes
from chaos.analysis.model import MeshModel
from chaos.init import marked_yaml
from chaos.init.calls import connect, keep_near
from chaos.init.discovery import read_mesh
from chaos.init.draft import MeshDraft, slug
from chaos.init.experiments import first_experiments
from chaos.init.inputs import SAVED_INPUT, GivenFiles, placed_policies, policy_references
from chaos.init.load import LoadChooser
from chaos.init.marked_yaml import Guess, marked
from chaos.init.prometheus import read_prometheus
from chaos.init.requests import SampleTraffic, sample_traffic
from chaos.init.scaling import scale_to_fit
from chaos.init.target_file import service_names, target_data
from chaos.policy.matched_values import MatchedValues
from chaos.policy.read.manifests import Policies
from chaos.policy.read.unmodelled import Unmodelled
from chaos.spec.document import shown_path
from chaos.spec.errors import InputError, Refused, suggest
from chaos.spec.safe_values import PLACEHOLDER
from chaos.spec.target import Target
from chaos.spec.units import listed

EXPERIMENTS = "experiments"
_MOST_BROKEN_ROUTES = 10
_HEADING = """\
# Written by `meshdrill init`. A value that it could not read anywhere has a comment beside it, which is
# printed with every verdict. Correct the value, or agree with it, and then delete the comment.
"""


@dataclass(frozen=True)
class Scaffold:
    # By path below the output folder.
    files: dict[str, str]
    target: Target
    # The hypothesis of each experiment, by name.
    experiments: dict[str, str]
    notes: list[str]


def scaffold(
    inputs: Sequence[GivenFiles],
    out: Path,
    namespace: str | None = None,
    centre: str | None = None,
    depth: int = 1,
) -> Scaffold:
    """Keeps only the services within `depth` calls of `centre`, if that is given. Raises InputError."""
    resources = [each for given in inputs for each in given.resources]
    shown = ", ".join(each.shown for each in inputs[:3]) + (", ..." if len(inputs) > 3 else "")
    policies, namespace, why = placed_policies(resources, namespace)
    draft, mentions = read_mesh(resources, policies, namespace)
    draft.notes += [note for given in inputs for note in given.notes]
    read_prometheus(draft, resources)
    # HTTP rules for these hosts do nothing in Istio either. They are not ignored, so that verdicts report them.
    mistaken = {host for host, service in draft.services.items() if service.is_opaque and service.routes_to}
    _narrow(draft, shown, centre, depth)
    draft.ignored = [host for host in mentions.by_host if host in draft.left_out and host not in mistaken]
    connect(draft)
    scale_to_fit(draft, policies, mentions.gateway_hosts)
    try:
        loads = LoadChooser(
            draft, sample_traffic(draft, policies, mentions.gateway_hosts), MatchedValues(policies)
        )
        experiments = first_experiments(loads)
    except Refused as refusal:
        raise InputError(f"{shown}: {refusal} Or leave a service out with --service and --depth.") from None

    references, saved = policy_references(inputs, policies, namespace, out)
    if PLACEHOLDER.search(saved):
        draft.notes.append(
            f"{SAVED_INPUT} has placeholders for values that may be secret. They are good enough for stand-ins. "
            "For a service of your own or a locustfile, list the real manifests under `policies`."
        )
    for link in (link for service in draft.services.values() for link in service.links.values()):
        link.calls = [loads.matched.referred_to(call) for call in link.calls]
    data = target_data(draft)
    target: dict[str, Any] = {
        "name": slug(centre or (namespace if namespace != "default" else loads.traffic.target.entry_service)),
        **{key: data[key] for key in data if key not in ("services", "ignore")},
        "namespace": marked(namespace, why),
        "policies": references,
        "services": data["services"],
        "load": loads.default,
    }
    if ignored := [*_ignored_entries(loads.traffic), *data.get("ignore", ())]:
        target["ignore"] = ignored
    files = {bundle.TARGET_FILE: _HEADING + marked_yaml.dump(target)} | (
        {SAVED_INPUT: saved} if saved else {}
    )
    for name, experiment in experiments.items():
        head = {"name": name, "hypothesis": experiment["hypothesis"], "target": f"../{bundle.TARGET_FILE}"}
        files[f"{EXPERIMENTS}/{name}.yaml"] = marked_yaml.dump(head | experiment)
    _note_limits(draft, policies, loads)
    hypotheses = {name: each["hypothesis"] for name, each in experiments.items()}
    return Scaffold(files, loads.traffic.target, hypotheses, list(dict.fromkeys(draft.notes)))


def write_new(out: Path, files: Mapping[str, str]) -> None:
    """Writes all of the files or, if one cannot be written, none."""
    for name in files:
        if os.path.lexists(out / name):
            raise InputError(
                f"{shown_path(out / name)}: this file exists, and init never overwrites one. Give another --out."
            )
    with ExitStack() as undo:
        try:
            for name, content in files.items():
                for folder in reversed((out / name).parents):
                    if not folder.is_dir():
                        folder.mkdir()
                        undo.callback(folder.rmdir)
                with (out / name).open("x", encoding="utf-8") as stream:
                    undo.callback((out / name).unlink)
                    stream.write(content)
        except OSError as error:
            where = shown_path(Path(error.filename or out))
            raise InputError(f"{where}: cannot be written: {error.strerror}. Give another --out.") from None
        undo.pop_all()


def _narrow(draft: MeshDraft, shown: str, centre: str | None, depth: int) -> None:
    if not draft.services:
        raise InputError(
            f"{shown}: names no service. Give the VirtualServices, DestinationRules or HTTPRoutes that route "
            "to yours, its Services and Deployments, or a Compose file."
            + "".join(f"\n{note}" for note in draft.notes)
        )
    if centre is not None:
        hosts = {name: host for host, name in service_names(draft).items()}
        service = draft.services.get(hosts.get(centre, "")) or draft.resolve(centre, draft.namespace)
        if service is None:
            raise InputError(f'--service: no service "{centre}" in {shown}. {suggest(centre, hosts)}')
        found = len(draft.services)
        keep_near(draft, service.host, depth)
        draft.notes.append(f"Kept {len(draft.services):,} of {found:,} services: {centre} and those near it.")
    why_left_out: dict[str, list[str]] = defaultdict(list)
    for service in draft.services.values():
        if service.why_left_out:
            why_left_out[service.why_left_out].append(service.name)
    reasons = [f"{listed(names)}: {why}" for why, names in why_left_out.items()]
    draft.keep({host for host, service in draft.services.items() if not service.why_left_out})
    if not draft.services:
        raise InputError(
            f"{shown}: no service to send HTTP load to ({'; '.join(reasons)}). "
            "Give the manifests of an HTTP service too." + "".join(f"\n{note}" for note in draft.notes)
        )
    draft.notes += [f"Left out {reason}." for reason in reasons]


def _unmodelled(traffic: SampleTraffic) -> list[Unmodelled]:
    return [each for each in traffic.entry_hosts[0].policy.unmodelled if each.applies]


def _ignored_entries(traffic: SampleTraffic) -> list[Guess]:
    """Only ServiceEntries are ignored, because their hosts get stand-ins. The rest is the user's decision."""
    names = dict.fromkeys(each.name for each in _unmodelled(traffic) if each.kind == "ServiceEntry")
    return [Guess(f"ServiceEntry/{name}", "that a local stand-in can replace its hosts") for name in names]


def _note_limits(draft: MeshDraft, policies: Policies, loads: LoadChooser) -> None:
    if not policies.resources:
        draft.notes.append("No Istio policy was given, so the experiments drill Istio's defaults.")
    if replaced := list(dict.fromkeys(str(each) for each in policies.resources if each.replaced_at)):
        draft.notes.append(f"These are defined more than once, and only the last counts: {listed(replaced)}.")
    unmodelled: dict[str, dict[str, None]] = defaultdict(dict)
    for each in _unmodelled(loads.traffic):
        if each.kind != "ServiceEntry":
            unmodelled[each.why][f"{each.kind}/{each.name}"] = None
    if unmodelled:
        draft.notes.append(
            "These are not modelled, so every verdict is inconclusive until the target lists them under `ignore`:"
        )
        draft.notes += [f"  {listed(list(names))}: {why}." for why, names in unmodelled.items()]
    model = MeshModel(loads.traffic.target, policies, loads.traffic.entry_hosts[0].policy)
    if broken := broken_routes(model):
        draft.notes += [f"{each.where}: {each.message} {each.fix}" for each in broken[:_MOST_BROKEN_ROUTES]]
        draft.notes.append("If what is missing is in another file, give that too.")
    elif loads.unreached:
        draft.notes.append(
            f"No request reaches {listed(loads.unreached)}. The first run shows which rules are idle."
        )
