"""JSON Schemas of the two kinds of file, for editors."""

from typing import Any

from chaos.plan.experiment import Experiment
from chaos.spec.model import Model
from chaos.spec.target import Target

MODELS: dict[str, type[Model]] = {"experiment": Experiment, "target": Target}


def json_schema(kind: str) -> dict[str, Any]:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **MODELS[kind].model_json_schema()}
