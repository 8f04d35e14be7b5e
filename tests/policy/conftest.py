"""A small mesh, and ways to put policy on it."""

import pytest
import yaml

from chaos.envoy.routes import route_configuration
from chaos.policy.effective.mesh import MeshPolicy
from chaos.policy.read.documents import parse_manifests
from chaos.policy.read.manifests import policies_from
from chaos.spec.target import Target
from tests.policy.lab import lab_for

SERVICES = {"web": {"calls": ["catalog"]}, "catalog": {"versions": {"v1": 3, "v2": 1}, "port": 8080}}


class PolicyMaker:
    """Specs are given as YAML text, as users write them."""

    def resource(self, kind, spec, name="catalog", api="networking.istio.io/v1", **metadata):
        head = yaml.safe_dump({"apiVersion": api, "kind": kind, "metadata": {"name": name, **metadata}})
        return f"{head}spec: {{{spec}}}\n"

    def virtual_service(self, *rules, hosts="catalog", more="", **metadata):
        """A rule with no action of its own goes to catalog."""
        route = "route: [{destination: {host: catalog}}], "
        acts = ("route:", "redirect:", "directResponse:")
        http = ", ".join(f"{{{'' if any(a in rule for a in acts) else route}{rule}}}" for rule in rules)
        return self.resource("VirtualService", f"hosts: [{hosts}], http: [{http}], {more}", **metadata)

    def destination_rule(self, policy=None, host="catalog", more="", **metadata):
        written = "" if policy is None else f"trafficPolicy: {{{policy}}}, "
        return self.resource("DestinationRule", f"host: {host}, {written}{more}", **metadata)

    def http_route(self, *rules, parent="group: '', kind: Service, name: catalog", more="", **metadata):
        """A rule with no backends of its own goes to catalog."""
        backend = "backendRefs: [{name: catalog, port: 8080}], "
        written = ", ".join(f"{{{'' if 'backendRefs:' in rule else backend}{rule}}}" for rule in rules)
        spec = f"parentRefs: [{{{parent}}}], rules: [{written}], {more}"
        return self.resource("HTTPRoute", spec, api="gateway.networking.k8s.io/v1", **metadata)

    def versions(self, **metadata):
        subsets = "subsets: [{name: v1, labels: {version: v1}}, {name: v2, labels: {version: v2}}]"
        return self.destination_rule(more=subsets, **metadata)

    def policies(self, *manifests):
        return policies_from(parse_manifests("---\n".join(manifests).encode(), "p.yaml"), "default")

    def mesh(self, *manifests, host=None, version=None, services=SERVICES, **target):
        self.target = Target.model_validate({"entry": "web", "services": services, **target})
        return MeshPolicy(self.target, self.policies(*manifests), host, version)

    def pod(self, name):
        return next(pod for pod in self.target.pods if pod.name == name)

    def outbound(self, *manifests, caller="web-1", **options):
        return self.mesh(*manifests, **options).outbound(self.pod(caller))

    def routes(self, *manifests, **options):
        return route_configuration(self.outbound(*manifests, **options))["virtual_hosts"][0]["routes"]

    def cluster(self, *manifests, **options):
        [cluster] = self.outbound(*manifests, **options).clusters
        return cluster

    def dig(self, data, path):
        """The value at a dotted path, or None."""
        for key in path.split("."):
            data = None if data is None else data[int(key)] if isinstance(data, list) else data.get(key)
        return data


@pytest.fixture
def make():
    return PolicyMaker()


@pytest.fixture(scope="module")
def lab(request):
    with lab_for(request) as running:
        yield running
