"""Creates a run's folder, and saves what is needed to repeat the run."""

import itertools
import platform
import re
import time
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

import chaos
from chaos.capabilities import RUNTIMES
from chaos.envoy.binary import envoy_version
from chaos.plan.plan import Plan, needs_values
from chaos.recording.saved_run import CONTROL
from chaos.spec import yaml12
from chaos.spec.document import GUESS_MARK
from chaos.spec.errors import InputError
from chaos.spec.folders import EXPERIMENT, POLICIES
from chaos.spec.originals import locate


def new_folder(out: Path, name: str) -> Path:
    """Always creates a new folder, even when several runs start in the same second."""
    stem = f"{time.strftime('%Y%m%d-%H%M%S')}-{re.sub(r'[^A-Za-z0-9_]+', '-', name).strip('-')[:60] or 'run'}"
    try:
        out.mkdir(parents=True, exist_ok=True)
        folder, attempts = out / stem, itertools.count(2)
        while True:
            with suppress(FileExistsError):
                folder.mkdir()
                return folder
            folder = out / f"{stem}-{next(attempts)}"
    except OSError as error:
        raise InputError(
            f"{out}: cannot hold the run's folder: {error.strerror}. Name another with --out."
        ) from None


def inputs_of(plan: Plan) -> dict[str, str]:
    """Returns the text of each input file by name, with placeholders for the values that may be secret."""
    files = {POLICIES: plan.redaction.of_yaml(policies)} if (policies := plan.policies.as_yaml()) else {}
    guesses = "".join(f"{GUESS_MARK} {guess.text}\n" for guess in plan.manifest.guesses)
    return files | {EXPERIMENT: guesses + yaml12.dump(plan.redaction.of(plan.as_experiment(list(files))))}


def save_inputs(folder: Path, plan: Plan) -> None:
    """`meshdrill run FOLDER/experiment.yaml` runs the same drill again."""
    files = inputs_of(plan)
    if needs_values(plan):
        originals = locate(plan.redaction.hidden, (file for each in plan.pair for file in each.files))
        files[EXPERIMENT] += yaml12.dump({"redacted": originals.as_written()})
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")


def save_control(folder: Path, plan: Plan, control: Plan) -> None:
    """Adds the `control` block to the saved experiment. Call it after the control's own inputs are saved."""
    defended = plan.as_experiment([POLICIES])
    undefended = control.as_experiment([f"{CONTROL}/{POLICIES}"] if control.policies.as_yaml() else [])
    block: dict[str, Any] = {
        "set": {
            key: undefended.get(key)
            for key in defended | undefended
            if undefended.get(key) != defended.get(key)
        }
    }
    if control.manifest.must_fail:
        block["must_fail"] = control.manifest.must_fail
    with (folder / EXPERIMENT).open("a", encoding="utf-8") as file:
        file.write(yaml12.dump({"control": plan.redaction.of(block)}))


def versions(runtime: str) -> dict[str, str]:
    """The versions of the tools that a result depends on."""
    capabilities = RUNTIMES[runtime]
    uses_local_envoy = capabilities.owns_mesh and not capabilities.starts_containers
    return {
        "meshdrill": chaos.__version__,
        # The Envoy in a container is from the same release line, but is installed separately.
        **({"envoy": envoy_version()} if uses_local_envoy else {}),
        "locust": version("locust"),
        "python": platform.python_version(),
        "system": f"{platform.system()} {platform.machine()}",
    }
