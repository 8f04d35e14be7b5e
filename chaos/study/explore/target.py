"""Reads the target to explore, and settles which load and which SLO it is tested with."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from chaos import bundle
from chaos.capabilities import DEFAULT_RUNTIME, Capabilities, capabilities_of
from chaos.judge.signals.users import DEFAULT_SLO
from chaos.plan.requirements import require_runnable
from chaos.plan.sources import existing_path, locate_target, target_with_policies
from chaos.plan.user_code import is_identified
from chaos.policy.matched_values import has_references
from chaos.policy.read.manifests import Policies
from chaos.spec.document import Document
from chaos.spec.errors import InputError, Location
from chaos.spec.load import Load
from chaos.spec.override import Override
from chaos.spec.secrets import masked_url
from chaos.spec.target import Slo, Target
from chaos.spec.units import RATE, SHARE

_USUAL_RATE = "50/s"


@dataclass(frozen=True)
class ExploredTarget:
    # The file as it is written, before any default or --set.
    source: Document
    target: Target
    policies: Policies
    capabilities: Capabilities
    # It has a steady rate, unless it is a locustfile.
    load: Load
    slo: Slo
    # Sentences for the user about what the target leaves out, and what was assumed instead.
    assumed: list[str]
    # The load's requests as they are written. It is set only if they use `from-policy:` values.
    requests: list[dict[str, Any]] | None = None

    @property
    def file(self) -> Path:
        return Path(self.source.file).absolute()

    @property
    def written_load(self) -> dict[str, Any]:
        """The load for an experiment file. It keeps `from-policy:` references, and not the values behind them."""
        return self.load.as_written() | ({"requests": self.requests} if self.requests else {})

    @property
    def unseen_input(self) -> str | None:
        """Names an input of the runs that can change without any change to the target's files."""
        if own := [name for name, service in self.target.services.items() if service.is_own]:
            return f"the code of {own[0]}"
        if self.load.locustfile:
            return "the locustfile and what it imports"
        return "`headers_from_env`" if any(each.headers_from_env for each in self.load.requests) else None

    def why_not_reuse_runs(self, *, is_asked: bool) -> str | None:
        """`is_asked` means that the user gave --resume, and so vouches for libraries, data and variables."""
        for name, service in self.target.services.items():
            if service.is_own and not is_identified(
                service, in_containers=self.capabilities.starts_containers
            ):
                return (
                    f"meshdrill cannot tell whether the code of {name} has changed. "
                    "Set its `directory` to the folder of its code, or name its image with @sha256."
                )
        if self.unseen_input and not is_asked:
            return f"{self.unseen_input} may have changed. If it has not, add --resume."
        return None

    def as_seen_from(self, folder: Path) -> str:
        """The value of `target` for an experiment file in that folder."""
        file, folder = self.file.parent.resolve() / self.file.name, folder.resolve()
        for name, path in bundle.targets().items():
            if path.resolve() == file:
                return name
        are_together = all(each.is_relative_to(Path.cwd()) for each in (file, folder))
        return os.path.relpath(file, folder) if are_together else str(file)


def read_explored_target(
    name: str, settings: Sequence[str] = (), runtime: str = DEFAULT_RUNTIME
) -> ExploredTarget:
    source = locate_target(name)
    document, assumed = source, []
    written = document.validate(Target)
    capabilities = capabilities_of(written, runtime)
    if not capabilities.owns_mesh:
        raise document.error(
            "an attached target cannot be explored: the faults are sized from its policy, which meshdrill "
            "cannot read, and each run would inherit the ejections and queues of the one before. "
            "Make a target from its manifests with `meshdrill init`, or write experiments for `meshdrill run`.",
            "attach",
        )
    overrides = [Override.from_option(text) for text in settings]
    for override in overrides:
        if override.keys[0] not in ("load", "slo") or (len(override.keys) == 1 and override.value is None):
            raise InputError(
                f"{override.origin}: explore can set only keys of `load` and `slo`, such as load.rate."
            )
    for key, (value, words) in _defaults(written).items():
        if getattr(written, key) is None:
            document = Override((key,), value, Location(document.file)).apply(document)
            is_changed = any(each.keys[0] == key for each in overrides)
            assumed.append(f"The target has no `{key}`. Assumed{', before --set' * is_changed}: {words}.")
    for override in overrides:
        document = override.apply(document)
    target, policies = target_with_policies(document)
    load, slo = target.load, target.slo
    assert load and slo
    with document.blamed():
        require_runnable(target, runtime)
        if load.locustfile:
            path = existing_path(source.folder, load.locustfile, "load", "locustfile")
            load = load.model_copy(update={"locustfile": path})
    if load.stages:
        peak = RATE.spell(max(max(stage.rate or 0, stage.to or 0) for stage in load.stages))
        steady = {key: value for key, value in load.as_written().items() if key != "stages"}
        load = Load.model_validate(steady | {"rate": peak})
        assumed.append(f"The load has stages. Each cell is run at their peak, {peak}.")
    given = document.data["load"]
    requests = given["requests"] if has_references(given) else None
    return ExploredTarget(source, target, policies, capabilities, load, slo, assumed, requests)


def _defaults(target: Target) -> dict[str, tuple[dict[str, Any], str]]:
    paths = list(dict.fromkeys(["/", *target.services[target.entry_service].routes]))
    available = SHARE.spell(DEFAULT_SLO.availability)
    return {
        "load": (
            {"rate": _USUAL_RATE, "requests": [{"path": path} for path in paths]},
            f"{_USUAL_RATE} of GET {', '.join(map(masked_url, paths))}",
        ),
        "slo": ({"availability": available}, f"{available} of requests succeed, at any latency"),
    }
