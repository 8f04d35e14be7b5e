"""JSON Schemas of the two kinds of file, for editors."""

import ast
import inspect
from itertools import pairwise
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core.core_schema import ModelSchema, PlainValidatorFunctionSchema

from chaos.plan.experiment import Experiment
from chaos.spec.model import Model
from chaos.spec.target import Target

MODELS: dict[str, type[Model]] = {"experiment": Experiment, "target": Target}


def json_schema(kind: str) -> dict[str, Any]:
    schema = MODELS[kind].model_json_schema(schema_generator=_Described)
    return {"$schema": _Described.schema_dialect, **schema}


class _Described(GenerateJsonSchema):
    """Describes each key by the docstring under its field.

    pydantic's `use_attribute_docstrings` would read the source at the start of every process instead.
    """

    def function_plain_schema(self, schema: PlainValidatorFunctionSchema) -> JsonSchemaValue:
        """A `Model` inside another one is validated by a plain function."""
        return self.generate_inner(TypeAdapter(schema["metadata"]["model"]).core_schema)

    def model_schema(self, schema: ModelSchema) -> JsonSchemaValue:
        described, model = super().model_schema(schema), schema["cls"]
        for owner in reversed([each for each in model.__mro__ if issubclass(each, Model)]):
            for name, text in _docstrings(owner).items():
                if field := model.model_fields.get(name):
                    described["properties"][field.alias or name]["description"] = text
        return described


def _docstrings(model: type[Model]) -> dict[str, str]:
    [definition] = ast.parse(inspect.getsource(model)).body
    assert isinstance(definition, ast.ClassDef)
    found = {}
    for pair in pairwise(definition.body):
        match pair:
            case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                found[name] = inspect.cleandoc(text)
    return found
