"""Manifests are applied to the running mesh, as by `kubectl apply`, or the last ones are rolled back."""

from typing import Literal, Self

from chaos.actions.action import Action, MeshOperator
from chaos.policy.effective.mesh import MeshPolicy
from chaos.policy.read.documents import parse_manifests
from chaos.policy.read.manifests import Policies, policies_from
from chaos.spec.errors import InputError, Refused
from chaos.spec.target import Target, Title


class Apply(Action):
    type: Literal["apply"]
    file: str | None = None
    """A file of manifests, relative to this file."""
    manifests: str | None = None
    """Instead of `file`: its text."""
    name: Title = "policy.yaml"
    """What errors and the timeline call `manifests`."""

    def check(self) -> None:
        if (self.file is None) == (self.manifests is None):
            raise ValueError("give either `file` or `manifests`.")

    def take(self, mesh: MeshOperator, target: Target) -> str:
        # A plan has read its files already. Someone who acts on a running drill must not be able to read one.
        if self.manifests is None:
            raise Refused("a running drill reads no file. Send its text as `manifests`.", "file")
        mesh.apply(self.name, self.manifests)
        return f"applied {self.name}"

    def policies(self, namespace: str) -> Policies:
        return policies_from(parse_manifests((self.manifests or "").encode(), self.name), namespace)

    def stripped(self, namespace: str) -> Self:
        """Keeps only the policies, for saving. The file may also hold Secrets."""
        return self.model_copy(update={"manifests": self.policies(namespace).as_yaml()})


class Rollback(Action):
    type: Literal["rollback"]

    def has_to_wait(self, mesh: MeshOperator) -> bool:
        return not mesh.can_roll_back

    def take(self, mesh: MeshOperator, target: Target) -> str:
        return f"rolled back {mesh.roll_back()}"


def applied_over(
    policies: Policies, compiled: MeshPolicy, name: str, manifests: str, target: Target, host: str | None
) -> tuple[Policies, MeshPolicy]:
    """A resource replaces the one of its kind and name, and the others stay. Raises InputError."""
    added = parse_manifests(manifests.encode(errors="replace"), name)
    if not policies_from(added, target.namespace).resources:
        raise InputError(f"{name}: holds no VirtualService or DestinationRule.")
    # This is parsed again from text, so that no error names a file. A file's name could reveal a blind drill's fault.
    kept = parse_manifests(policies.as_yaml().encode(), "the policy in force")
    merged = policies_from([*kept, *added], target.namespace)
    policy = MeshPolicy(target, merged, host, target.istio_release)
    excused = {*target.ignore, *(f"{each.kind}/{each.name}" for each in compiled.unmodelled)}
    for each in policy.unmodelled:
        if each.applies and not {each.kind, f"{each.kind}/{each.name}"} & excused:
            raise InputError(
                f"{each.where}: {each.kind} {each.name} is not modelled: {each.why}. Take it out."
            )
    if _listeners(policy, target) != _listeners(compiled, target):
        raise InputError(
            f"{name}: changes the Gateway that load enters by, or the timeouts or hashing of a TCP port. "
            "Only routes and clusters can change in a running mesh. List it under `policies` instead."
        )
    return merged, policy


def _listeners(policy: MeshPolicy, target: Target) -> object:
    of_tcp = {
        (pod.name, cluster.name): cluster.tcp_options
        for pod in target.pods
        for cluster in policy.outbound(pod).clusters
        if cluster.tcp_options
    }
    return policy.edge_is_gateway, policy.edge_host, of_tcp
