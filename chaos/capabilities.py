"""The table of runtimes, and what each one can do.

Code outside a runtime asks these questions and never compares a runtime's name. To add a runtime, add it to `RUNTIMES`
and write `chaos/runtime/NAME/runtime.py`. Every command imports this module, so it imports nothing heavy.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from chaos.spec.target import Target


@dataclass(frozen=True)
class ContainerService:
    """What limits the faults that a service of an attached Compose project can take."""

    # The lowest CPU limit that one of its containers has.
    cpus: float | None = None
    # The names of the containers that share one of its namespaces, and so go down with it.
    dependents: tuple[str, ...] = ()
    why_not_to_kill: str | None = None


@dataclass(frozen=True)
class Capabilities:
    name: str
    # The address of a system that already runs, for display.
    url: str | None = None
    # meshdrill starts the edge, the sidecars, the stand-ins and the registry, and stops them after the run. So it
    # knows the policy, the zones and the calls, and can change them. Otherwise it drills a system as it runs.
    owns_mesh: bool = True
    # There are Envoy stats to read.
    has_envoy_stats: bool = True
    # The sidecars hide no counter, so one that is missing is 0. They also count responses by caller, flag and try.
    has_all_counters: bool = True
    # Other clients may use the system during the run, and its counters include their requests.
    has_other_clients: bool = False
    # The pods run on this machine. They use its CPU and memory, and only its processes can reach them.
    runs_on_this_machine: bool = True
    # The pods are containers: they start from images, find each other by DNS, and their CPU can be limited.
    has_containers: bool = False
    # meshdrill builds and starts those containers with Docker Compose.
    starts_containers: bool = False
    # `scale` can start more pods than the target has.
    can_add_pods: bool = False

    # These three are found by asking a system that already runs. A saved run does not have them.
    containers: Mapping[str, ContainerService] = field(default_factory=dict, hash=False)
    # The names of its enabled Toxiproxy proxies.
    proxies: frozenset[str] = frozenset()
    # The number of pods of every service that was found.
    replicas: Mapping[str, int] = field(default_factory=dict, hash=False)

    @property
    def option(self) -> list[str]:
        """The words of a command line that choose this runtime. The default and an attached target need none."""
        return ["--runtime", self.name] if self.owns_mesh and self.name != DEFAULT_RUNTIME else []


LOCAL = Capabilities("local", can_add_pods=True)
DOCKER = Capabilities("docker", has_containers=True, starts_containers=True)
ATTACHED = Capabilities(
    "attached",
    owns_mesh=False,
    has_all_counters=False,
    has_other_clients=True,
    runs_on_this_machine=False,
    has_containers=True,
)
RUNTIMES = {each.name: each for each in (LOCAL, DOCKER, ATTACHED)}

DEFAULT_RUNTIME = LOCAL.name
# The values of `--runtime`. The other runtimes are chosen by the target.
RUNTIME_CHOICES = tuple(name for name, each in RUNTIMES.items() if each.owns_mesh)


def capabilities_of(target: "Target", runtime: str = DEFAULT_RUNTIME) -> Capabilities:
    """`runtime` is the value of `--runtime`, or the name in a saved run. A target's `attach` takes precedence."""
    if target.attach:
        return replace(ATTACHED, url=target.attach.url, has_envoy_stats=bool(target.attach.envoy_admin))
    return RUNTIMES[runtime if runtime in RUNTIME_CHOICES else DEFAULT_RUNTIME]
