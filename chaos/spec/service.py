"""One service of a target: its pods, its ports, and what its stand-in or the user's own code does."""

from collections.abc import Iterator
from types import NoneType
from typing import Annotated, Any, Literal

from pydantic import Discriminator, Field, Tag

from chaos.spec.admission import SERVICE_ALTERNATIVES, Admission
from chaos.spec.call import CALL_ALTERNATIVES, Call, CallDefences, Parallel, Step
from chaos.spec.errors import KeyPath, Refused
from chaos.spec.http import PortNumber, UrlPath, VariableName
from chaos.spec.model import Model, Name, converting, matching, shorthand
from chaos.spec.sidecar import SidecarDefences
from chaos.spec.units import Duration, Positive
from chaos.spec.url_paths import encoded, prefix_of

Word = Annotated[
    str,
    matching(r"[^\x00]*", "text that a command can be given"),
    converting((int, bool), lambda value: str(value).lower(), schema=str | int | bool),
]


class Build(Model):
    context: str
    dockerfile: str = "Dockerfile"
    args: dict[VariableName, Word] = Field(default_factory=dict)


class OwnCode(Model):
    command: Annotated[
        Annotated[list[Word], Field(min_length=1)] | None,
        converting((str,), lambda script: ["/bin/sh", "-c", script], schema=str | list[str]),
    ] = None
    """On the local runtime: a shell command, or a list of words. It has to listen on $HOST:$PORT."""
    image: Annotated[str, matching(r"\w[-\w./:@]*", "the name of an image")] | None = None
    """On the Docker runtime: an image that listens on the service's port."""
    build: Annotated[Build, shorthand(Build, "context")] | None = None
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

    def check(self) -> None:
        if self.p99 < self.p50:
            raise Refused("cannot be less than p50.", "p99")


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

    def each_call(self) -> Iterator[tuple[Call, KeyPath]]:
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
            dict[VersionName, Annotated[Version, shorthand(Version, "replicas", int)]],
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
    ports: Annotated[list[Annotated[Port, shorthand(Port, "port", int)]], Field(min_length=1)] | None = None
    protocol: Protocol = "http"

    def check(self) -> None:
        self.at_most_one("replicas", "versions")
        self.at_most_one("port", "ports")
        self.at_most_one("image", "build")
        if self.ports and len(self.protocols) < len(self.ports):
            raise Refused("a port is listed twice.", "ports")
        spellings: dict[str, str] = {}
        for prefix in self.routes:
            if (first := spellings.setdefault(encoded(prefix), prefix)) != prefix:
                raise Refused(f"this is the same prefix as {first}. Keep one of them.", "routes", prefix)
        self._require_keys_for_its_kind()
        Admission.check(self)

    def _require_keys_for_its_kind(self) -> None:
        if self.is_own:
            message = "describes the stand-in, and this service runs code of your own."
            self.refuse_keys(("latency", "workers", "queue"), message)
            misplaced: list[tuple[str, KeyPath]] = [
                (instead, (key,)) for key, instead in SERVICE_ALTERNATIVES.items() if getattr(self, key)
            ]
            for call, keys in self.every_call():
                misplaced += [(CALL_ALTERNATIVES[key], (*keys, key)) for key in call.defences]
            for instead, keys in misplaced:
                message = "is done by the stand-in, and this service runs code of your own."
                raise Refused(f"{message} Do it in that code, or use {instead}.", *keys)
        else:
            message = "applies only to a service with a `command`, an `image` or a `build`."
            self.refuse_keys(sorted(OwnCode.model_fields.keys() - {"command", "image", "build"}), message)

    @property
    def pod_counts(self) -> dict[str | None, int]:
        """The pods of each version, without those that `gutter` adds."""
        if not self.versions:
            return {None: self.replicas or 1}
        return {name: each.replicas for name, each in self.versions.items()}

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

    def every_call(self) -> Iterator[tuple[Call, KeyPath]]:
        """The calls of every route and version, with the keys that lead to each."""
        yield from self.each_call()
        overrides: dict[str, Any] = {"routes": self.routes, "versions": self.versions or {}}
        for section, behaviours in overrides.items():
            for name, behaviour in behaviours.items():
                yield from ((call, (section, name, *keys)) for call, keys in behaviour.each_call())


# `catalog:` with nothing after it is a service with every default.
AnyService = Annotated[Service, converting((NoneType,), lambda _: {}, schema=Service | None)]


def refuse_keys_of_a_call(services: Any) -> Any:
    """It gets all the services as they are written, because the advice needs a service's name."""
    for name, service in services.items() if isinstance(services, dict) else ():
        for key in service if isinstance(service, dict) else ():
            if key in (*CallDefences.model_fields, "timeout", "retries"):
                raise Refused(
                    f"goes on a call, and not on a service. To guard calls to {name}, write "
                    f"`{{service: {name}, {key}: ...}}` in the `calls` of a service that calls it.",
                    name,
                    key,
                )
    return services
