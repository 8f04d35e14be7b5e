"""The files that `init` writes, worked out in full before any is written."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from chaos import bundle
from chaos.analysis.lint.linter import broken_routes
from chaos.analysis.model import MeshModel
from chaos.init import marked_yaml
from chaos.init.draft import Draft, slug, some
from chaos.init.experiments import first_experiments
from chaos.init.graph import connect, cut
from chaos.init.guess import Guess, marked
from chaos.init.inputs import SAVED_INPUT, Input, placed_policies, refer
from chaos.init.loads import Loads
from chaos.init.measured import measure
from chaos.init.prometheus import is_query_result, read_series
from chaos.init.scaling import scale_to_fit
from chaos.init.spelling import service_names, target_data
from chaos.init.survey import read_mesh
from chaos.init.traffic import Traffic, exercise
from chaos.policy.matched_values import MatchedValues
from chaos.policy.read.manifests import Policies
from chaos.policy.read.unmodelled import Unmodelled
from chaos.spec.errors import InputError, Refused, suggest
from chaos.spec.safe_values import PLACEHOLDER
from chaos.spec.target import Target

EXPERIMENTS = "experiments"
_MOST_DEAD_ENDS = 10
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
    inputs: Sequence[Input],
    out: Path,
    namespace: str | None = None,
    service: str | None = None,
    depth: int = 1,
) -> Scaffold:
    """Raises InputError."""
    resources = [each for given in inputs for each in given.resources]
    shown = ", ".join(each.shown for each in inputs[:3]) + (", ..." if len(inputs) > 3 else "")
    policies, namespace, why = placed_policies(resources, namespace)
    draft, mentions = read_mesh(resources, policies, namespace)
    draft.notes += [note for given in inputs for note in given.notes]
    if series := [each for result in filter(is_query_result, resources) for each in read_series(result)]:
        measure(draft, series)
    # HTTP rules for these do nothing in Istio either, which a verdict has to go on saying.
    mistaken = {host for host, member in draft.members.items() if member.is_opaque and member.routes_to}
    _narrow(draft, shown, service, depth)
    draft.ignored = [host for host in mentions.by_host if host in draft.left_out and host not in mistaken]
    connect(draft)
    scale_to_fit(draft, policies, mentions.gateway_hosts)
    try:
        loads = Loads(draft, exercise(draft, policies, mentions.gateway_hosts), MatchedValues(policies))
        experiments = first_experiments(loads)
    except Refused as refusal:
        raise InputError(f"{shown}: {refusal} Or leave a service out with --service and --depth.") from None

    references, saved = refer(inputs, policies, namespace, out)
    if PLACEHOLDER.search(saved):
        draft.notes.append(
            f"{SAVED_INPUT} has placeholders for values that may be secret. They will do for stand-ins. "
            "For a service of your own or a locustfile, list the real manifests under `policies`."
        )
    for link in (link for member in draft.members.values() for link in member.links.values()):
        link.calls = [loads.matched.referred_to(call) for call in link.calls]
    data = target_data(draft)
    target: dict[str, Any] = {
        "name": slug(
            service or (namespace if namespace != "default" else loads.traffic.target.entry_service)
        ),
        **{key: data[key] for key in data if key not in ("services", "ignore")},
        "namespace": marked(namespace, why),
        "policies": references,
        "services": data["services"],
        "load": loads.default,
    }
    if ignored := [*_stood_in_for(loads.traffic), *data.get("ignore", ())]:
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


def _narrow(draft: Draft, shown: str, service: str | None, depth: int) -> None:
    if not draft.members:
        raise InputError(
            f"{shown}: names no service. Give the VirtualServices, DestinationRules or HTTPRoutes that route "
            "to yours, its Services and Deployments, or a Compose file."
            + "".join(f"\n{note}" for note in draft.notes)
        )
    if service is not None:
        hosts = {name: host for host, name in service_names(draft).items()}
        member = draft.members.get(hosts.get(service, "")) or draft.resolve(service, draft.namespace)
        if member is None:
            raise InputError(f'--service: no service "{service}" in {shown}. {suggest(service, hosts)}')
        found = len(draft.members)
        cut(draft, member.host, depth)
        draft.notes.append(f"Kept {len(draft.members):,} of {found:,} services: {service} and those near it.")
    unfit: dict[str, list[str]] = defaultdict(list)
    for member in draft.members.values():
        if member.unfit:
            unfit[member.unfit].append(member.name)
    reasons = [f"{some(names)}: {why}" for why, names in unfit.items()]
    draft.keep({host for host, member in draft.members.items() if not member.unfit})
    if not draft.members:
        raise InputError(
            f"{shown}: no service to send HTTP load to ({'; '.join(reasons)}). "
            "Give the manifests of an HTTP service too." + "".join(f"\n{note}" for note in draft.notes)
        )
    draft.notes += [f"Left out {reason}." for reason in reasons]


def _applying(traffic: Traffic) -> list[Unmodelled]:
    return [each for each in traffic.entrances[0].policy.unmodelled if each.applies]


def _stood_in_for(traffic: Traffic) -> list[Guess]:
    """Only ServiceEntries, whose hosts have stand-ins. To overlook anything else is the user's decision."""
    names = dict.fromkeys(each.name for each in _applying(traffic) if each.kind == "ServiceEntry")
    return [Guess(f"ServiceEntry/{name}", "that a local stand-in will do for its hosts") for name in names]


def _note_limits(draft: Draft, policies: Policies, loads: Loads) -> None:
    if not policies.resources:
        draft.notes.append("No Istio policy was given, so the experiments drill Istio's defaults.")
    if replaced := list(dict.fromkeys(str(each) for each in policies.resources if each.replaced_at)):
        draft.notes.append(f"Defined more than once, and only the last counts: {some(replaced)}.")
    unmodelled: dict[str, dict[str, None]] = defaultdict(dict)
    for each in _applying(loads.traffic):
        if each.kind != "ServiceEntry":
            unmodelled[each.why][f"{each.kind}/{each.name}"] = None
    if unmodelled:
        draft.notes.append(
            "Not modelled, so every verdict is inconclusive until the target lists them under `ignore`:"
        )
        draft.notes += [f"  {some(list(names))}: {why}." for why, names in unmodelled.items()]
    subject = MeshModel(loads.traffic.target, policies, loads.traffic.entrances[0].policy)
    if broken := broken_routes(subject):
        draft.notes += [f"{each.where}: {each.message} {each.fix}" for each in broken[:_MOST_DEAD_ENDS]]
        draft.notes.append("If what is missing is in another file, give that too.")
    elif loads.unreached:
        draft.notes.append(
            f"No request reaches {some(loads.unreached)}. The first run shows which rules are idle."
        )
