"""The keys that make a service run a user's own code in place of the stand-in."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from chaos.spec.http import UrlPath, VariableName
from chaos.spec.model import Model, matching, shorthand
from chaos.spec.units import Duration, Positive


def _scalar_as_text(value: Any) -> Any:
    return str(value).lower() if type(value) in (int, bool) else value


Word = Annotated[
    str,
    matching(r"[^\x00]*", "text that a command can be given"),
    BeforeValidator(_scalar_as_text, json_schema_input_type=str | int | bool),
]


def _through_the_shell(value: Any) -> Any:
    return ["/bin/sh", "-c", value] if isinstance(value, str) else value


class Build(Model):
    context: str
    dockerfile: str = "Dockerfile"
    args: dict[VariableName, Word] = Field(default_factory=dict)


class OwnCode(Model):
    command: Annotated[
        Annotated[list[Word], Field(min_length=1)] | None,
        BeforeValidator(_through_the_shell, json_schema_input_type=str | list[str]),
    ] = None
    """On the local runtime: a shell command, or a list of words. It has to listen on $HOST:$PORT."""
    image: Annotated[str, matching(r"\w[-\w./:@]*", "the name of an image")] | None = None
    """On the Docker runtime: an image that listens on the service's port."""
    build: Annotated[Build, shorthand(str, "context", schema=str | Build)] | None = None
    """Instead of `image`: a folder with a Dockerfile."""
    args: list[Word] | None = None
    """Replaces the image's command."""
    directory: str = "."
    """Where `command` runs and `build` starts from, relative to this file."""
    env: dict[VariableName, Word] = Field(default_factory=dict)
    ready: UrlPath | None = None
    """A path that answers 200 once it is ready. Default: ready when it accepts a connection."""
    ready_timeout: Annotated[Duration, Positive] = 60.0

    @property
    def is_own(self) -> bool:
        return any((self.command, self.image, self.build))
