"""One service of a target: its pods, its ports, and what its stand-in or the user's own code does."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Discriminator, Field, Tag, model_validator

from chaos.spec.admission import SERVICE_ALTERNATIVES, Admission
from chaos.spec.call import CALL_ALTERNATIVES, Call, CallDefences, Parallel, Step
from chaos.spec.errors import KeyPath, Refused
from chaos.spec.http import PortNumber, UrlPath, VariableName
from chaos.spec.model import Model, Name, matching, shorthand
from chaos.spec.sidecar import SidecarDefences
from chaos.spec.units import Duration, Positive
from chaos.spec.url_paths import encoded, prefix_of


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


MAX_PODS = 1000

Protocol = Literal["http", "http2", "grpc", "tcp"]
FullHost = Annotated[str, matching(r"[-a-z0-9]+(\.[-a-z0-9]+)+", "a full host name, such as api.example.com")]
Replicas = Annotated[int, Field(ge=0, le=MAX_PODS)]
VersionName = Annotated[
    str,
    matching(
        r"[A-Za-z0-9]([-\w.]{0,61}[A-Za-z0-9])?", "a valid label value: use letters, digits, -, _ and ."
    ),
]


class Spread(Model):
    """A log-normal service time through two percentiles."""

    p50: Annotated[Duration, Positive]
    p99: Duration

    @model_validator(mode="after")
    def _is_ordered(self) -> Self:
        if self.p99 < self.p50:
            raise Refused("cannot be less than p50.", "p99")
        return self


ServiceTime = Annotated[
    Annotated[Duration, Tag("<fixed>")] | Annotated[Spread, Tag("<spread>")],
    Discriminator(lambda value: "<spread>" if isinstance(value, dict | Spread) else "<fixed>"),
]


class Behaviour(Model):
    """What the stand-in does with a request. A key left out is inherited."""

    latency: ServiceTime | None = None
    """The service time, spent while holding a worker and before any call."""
    calls: list[Step] | None = None
    """The calls are made one after the other. Those in a `parallel` group are made at the same time."""

    def over(self, inherited: "Behaviour") -> "Behaviour":
        return Behaviour.model_construct(
            latency=inherited.latency if self.latency is None else self.latency,
            calls=inherited.calls if self.calls is None else self.calls,
        )

    def each_call(self) -> Iterator[tuple[Call, tuple[str | int, ...]]]:
        """Every call, with the keys that lead to it."""
        for index, step in enumerate(self.calls or []):
            if isinstance(step, Parallel):
                yield from ((call, ("calls", index, "parallel", n)) for n, call in enumerate(step.parallel))
            else:
                yield step, ("calls", index)


class Version(Behaviour):
    replicas: Replicas = 1
    labels: dict[str, str] = Field(default_factory=dict)


class Port(Model):
    port: PortNumber
    protocol: Protocol | None = None
    """Default: the service's."""


class Service(Behaviour, OwnCode, Admission, SidecarDefences):
    replicas: Annotated[Replicas, Field(ge=1)] | None = None
    versions: (
        Annotated[
            dict[VersionName, Annotated[Version, shorthand(int, "replicas", schema=int | Version)]],
            Field(min_length=1),
        ]
        | None
    ) = None
    """Instead of `replicas`: pods per version. Sets the label `version`."""
    routes: dict[UrlPath, Behaviour] = Field(default_factory=dict)
    """Overrides for paths that start with a prefix, which may hold * or {name}. The longest prefix wins."""
    namespace: Name | None = None
    host: FullHost | None = None
    """The name that manifests know it by. Default: NAME.NAMESPACE.svc.cluster.local."""
    labels: dict[str, str] = Field(default_factory=dict)
    port: PortNumber | None = None
    """The port that manifests name. Default: 80."""
    ports: (
        Annotated[list[Annotated[Port, shorthand(int, "port", schema=int | Port)]], Field(min_length=1)]
        | None
    ) = None
    protocol: Protocol = "http"

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        for one, other in (("replicas", "versions"), ("port", "ports"), ("image", "build")):
            if getattr(self, one) is not None and getattr(self, other) is not None:
                raise Refused(f"give either `{one}` or `{other}`, not both.", other)
        if self.ports and len(self.protocols) < len(self.ports):
            raise Refused("a port is listed twice.", "ports")
        spellings: dict[str, str] = {}
        for prefix in self.routes:
            if (first := spellings.setdefault(encoded(prefix), prefix)) != prefix:
                raise Refused(f"this is the same prefix as {first}. Keep one of them.", "routes", prefix)
        self._require_keys_for_its_kind()
        self.require_coherent_admission()
        return self

    def _require_keys_for_its_kind(self) -> None:
        if self.is_own:
            for key in self.model_fields_set & {"latency", "workers", "queue"}:
                raise Refused("describes the stand-in, and this service runs code of your own.", key)
            misplaced: list[tuple[str, KeyPath]] = [
                (instead, (key,)) for key, instead in SERVICE_ALTERNATIVES.items() if getattr(self, key)
            ]
            for call, keys in self.every_call():
                misplaced += [(CALL_ALTERNATIVES[key], (*keys, key)) for key in call.defences]
            for instead, keys in misplaced:
                message = "is done by the stand-in, and this service runs code of your own."
                raise Refused(f"{message} Do it in that code, or use {instead}.", *keys)
        else:
            for key in self.model_fields_set & OwnCode.model_fields.keys() - {"command", "image", "build"}:
                raise Refused("applies only to a service with a `command`, an `image` or a `build`.", key)

    @property
    def protocols(self) -> dict[int, Protocol]:
        """Each port's protocol. The first port is the default one."""
        if self.ports is None:
            return {self.port or 80: self.protocol}
        return {each.port: each.protocol or self.protocol for each in self.ports}

    @property
    def speaks_only_tcp(self) -> bool:
        return set(self.protocols.values()) == {"tcp"}

    @property
    def first_port(self) -> int:
        return next(iter(self.protocols))

    def behaviours(self, variant: str | None) -> list[tuple[str, Behaviour]]:
        """What a pod does for each path prefix, percent-encoded and longest first. The last prefix is empty."""
        default = (self.versions or {}).get(variant or "", self).over(self)
        routes = [(encoded(prefix), behaviour.over(default)) for prefix, behaviour in self.routes.items()]
        return [*sorted(routes, key=lambda route: prefix_of(route[0]).rank, reverse=True), ("", default)]

    def behaviour(self, variant: str | None, path: str) -> Behaviour:
        sent = encoded(path)
        return next(
            behaviour for prefix, behaviour in self.behaviours(variant) if prefix_of(prefix).match(sent)
        )

    def every_call(self) -> Iterator[tuple[Call, tuple[str | int, ...]]]:
        """The calls of every route and version, with the keys that lead to each."""
        yield from self.each_call()
        overrides: dict[str, Any] = {"routes": self.routes, "versions": self.versions or {}}
        for section, behaviours in overrides.items():
            for name, behaviour in behaviours.items():
                yield from ((call, (section, name, *keys)) for call, keys in behaviour.each_call())


# `catalog:` with nothing after it is a service with every default.
AnyService = Annotated[
    Service,
    BeforeValidator(lambda value: {} if value is None else value, json_schema_input_type=Service | None),
]


_OF_A_CALL = {*CallDefences.model_fields, "timeout", "retries"}
_OF_A_SERVICE = {*Admission.model_fields, *SidecarDefences.model_fields}


def refuse_misplaced_defences(services: Any) -> Any:
    """Says where a defence belongs, if it is on a service but goes on a call, or the other way round.

    It gets the services as they are written. The models report whatever else is wrong with them.
    """
    for name, service in _entries(services):
        for key, _ in _entries(service):
            if key in _OF_A_CALL:
                raise Refused(
                    f"goes on a call, and not on a service. To guard calls to {name}, write "
                    f"`{{service: {name}, {key}: ...}}` in the `calls` of a service that calls it.",
                    name,
                    key,
                )
        for keys, call in _calls(service):
            for key, _ in _entries(call):
                if key in _OF_A_SERVICE:
                    advice = "Write it beside that service's `replicas` or `latency`."
                    raise Refused(f"goes on a service, and not on a call. {advice}", name, *keys, key)
    return services


def _entries(data: Any) -> list[tuple[Any, Any]]:
    return list(data.items()) if isinstance(data, dict) else []


def _steps(data: Any, key: str) -> list[tuple[KeyPath, Any]]:
    steps = data.get(key) if isinstance(data, dict) else None
    return [((key, n), step) for n, step in enumerate(steps)] if isinstance(steps, list) else []


def _calls(service: Any) -> Iterator[tuple[KeyPath, Any]]:
    behaviours: list[tuple[KeyPath, Any]] = [((), service)]
    for section, named in _entries(service):
        if section in ("routes", "versions"):
            behaviours += [((section, name), behaviour) for name, behaviour in _entries(named)]
    for above, behaviour in behaviours:
        for keys, step in _steps(behaviour, "calls"):
            yield above + keys, step
            yield from ((above + keys + below, call) for below, call in _steps(step, "parallel"))
