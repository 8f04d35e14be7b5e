"""The `load` block: what users send, and when."""

from typing import Annotated, Literal

from pydantic import Field

from chaos.spec.errors import Refused
from chaos.spec.http import Headers, HeadersFromEnv, Host, Method, Status, UrlPath, read_headers
from chaos.spec.model import Model, refuse_repeats
from chaos.spec.units import Duration, Positive, Rate


class Request(Model):
    name: str | None = None
    """The name by which checks refer to it. Default: its method and path."""
    method: Method = "GET"
    path: UrlPath = "/"
    headers: Headers = Field(default_factory=dict)
    headers_from_env: HeadersFromEnv = Field(default_factory=dict)
    """For each header, the environment variable that holds its value. The value is never saved."""
    body: str = ""
    weight: Annotated[float, Positive] = 1
    status: Status | Annotated[list[Status], Field(min_length=1)] | None = None
    """The statuses that count as good. Default: any 2xx or 3xx."""

    @property
    def label(self) -> str:
        return self.name or f"{self.method} {self.path}"

    def with_secrets(self) -> "Request":
        """A copy with the headers from the environment filled in. Never save or show it."""
        return self.model_copy(update={"headers": self.headers | read_headers(self.headers_from_env)})

    @property
    def good_statuses(self) -> frozenset[int]:
        return frozenset([self.status] if isinstance(self.status, int) else self.status or range(200, 400))


class Stage(Model):
    duration: Annotated[Duration, Positive]
    rate: Rate | None = None
    """The rate at the start of the stage. Default: where the stage before ended, or 0/s."""
    to: Rate | None = None
    """The rate to ramp to by the end of the stage. Default: no ramp."""

    def check(self) -> None:
        if self.rate is None and self.to is None:
            raise ValueError("a stage needs `rate` (to hold), `to` (to ramp), or both.")


class Load(Model):
    rate: Annotated[Rate, Positive] | None = None
    stages: Annotated[list[Stage], Field(min_length=1)] | None = None
    """Instead of `rate`. The last stage's final rate holds until the end of the experiment."""
    locustfile: str | None = None
    """Instead of `rate`: a locustfile of your own, relative to this file. It is closed-loop."""
    users: Annotated[int, Field(ge=1, le=100_000)] = 10
    """For a locustfile: how many users run at once."""
    spawn_rate: Annotated[Rate, Positive] | None = None
    """For a locustfile: how fast they are started. Default: all at once."""
    arrivals: Literal["even", "poisson"] = "even"
    timeout: Annotated[Duration, Positive] = 5.0
    """How long a user waits for each attempt."""
    retries: Annotated[int, Field(ge=0, le=100)] = 0
    """How many times a user presses reload after an attempt that was not good."""
    host: Host | None = None
    """The Host header. Default: the entry service's."""
    requests: Annotated[list[Request], Field(min_length=1, max_length=10_000)] = Field(
        default_factory=lambda: [Request()]
    )

    def check(self) -> None:
        if [self.rate, self.stages, self.locustfile].count(None) != 2:
            raise ValueError("give one of `rate` (such as 200/s), `stages` and `locustfile`.")
        if self.locustfile:
            message = "does not apply to a locustfile, which decides that itself."
            self.refuse_keys(("arrivals", "retries", "requests"), message)
        else:
            message = (
                "applies only to a `locustfile`. With a `rate`, there are as many users as that rate needs."
            )
            self.refuse_keys(("users", "spawn_rate"), message)
        if self.stages and not any(stage.rate or stage.to for stage in self.stages):
            raise Refused("every stage is at 0/s, so nothing would be sent.", "stages")
        names = (each.name for each in self.requests)
        refuse_repeats(names, 'a second request named "{}". Rename one.', "requests", None, "name")

    @property
    def variables(self) -> list[str]:
        """The environment variables whose values it sends."""
        return sorted({name for request in self.requests for name in request.headers_from_env.values()})

    def with_secrets(self) -> "Load":
        requests = []
        for index, request in enumerate(self.requests):
            with Refused.below("requests", index):
                requests.append(request.with_secrets())
        return self.model_copy(update={"requests": requests})
