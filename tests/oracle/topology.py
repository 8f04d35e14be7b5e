"""The services, pods and gateway of a case.

They are worked out here and not by meshdrill, so that what Istio is asked does not depend on the code under test.
"""

from dataclasses import dataclass

from tests.oracle.cases import ISTIO_API, Case

DEFAULT_NAMESPACE = "default"
ROOT_NAMESPACE = "istio-system"
GATEWAY_POD = "edge"
GATEWAY_PORT = 80
GATEWAY_NAME_LABEL = "gateway.networking.k8s.io/gateway-name"


@dataclass(frozen=True)
class Pod:
    name: str
    namespace: str
    labels: dict[str, str]
    address: str
    # As a target spells it. The gateway has none.
    zone: str = ""

    @property
    def locality(self) -> tuple[str, str, str]:
        """Region, zone and subzone. A zone that is written alone has no region."""
        parts = self.zone.split("/") if "/" in self.zone else ["", self.zone]
        region, zone, subzone = [*parts, ""][:3]
        return region, zone, subzone


@dataclass(frozen=True)
class Service:
    name: str
    namespace: str
    ports: list[int]
    protocol: str
    pods: list[Pod]
    calls: list[str]
    # Set for a service outside the mesh, whose pods have no sidecar.
    external_host: str | None

    @property
    def host(self) -> str:
        return self.external_host or f"{self.name}.{self.namespace}.svc.cluster.local"

    def authority(self, port: int, caller: Pod) -> str:
        """The Host header with which an application calls it."""
        is_near = caller.namespace == self.namespace and not self.external_host
        host = self.name if is_near else self.host
        return host if port == 80 else f"{host}:{port}"


class Topology:
    def __init__(self, case: Case) -> None:
        self.zones = case.target.get("zones", ["local"])
        self.services = {
            name: self._service(number, name, settings)
            for number, (name, settings) in enumerate(case.target["services"].items())
        }
        self.pods = [pod for service in self.services.values() for pod in service.pods]
        self.gateway = _gateway(case)

    def sidecars(self) -> list[tuple[Service, Pod]]:
        """The pods whose config is compared: of those with the same labels and zone, only the first."""
        found = {}
        for service in self.services.values():
            if not service.external_host:
                for pod in service.pods:
                    found.setdefault((pod.zone, *pod.labels.items()), (service, pod))
        return list(found.values())

    def calls(self, caller: Service) -> list[tuple[Service, int]]:
        callees = [self.services[name] for name in caller.calls]
        return [(callee, port) for callee in callees for port in callee.ports]

    def _service(self, number: int, name: str, settings: dict) -> Service:
        namespace = settings.get("namespace", DEFAULT_NAMESPACE)
        versions = settings.get("versions", {None: settings.get("replicas", 1)})
        pods = []
        for version, replicas in versions.items():
            labels = {"app": name, **settings.get("labels", {})}
            if version:
                labels["version"] = version
            for _ in range(replicas):
                zone = self.zones[len(pods) % len(self.zones)]
                ordinal = len(pods) + 1
                pods.append(Pod(f"{name}-{ordinal}", namespace, labels, f"127.1.{number}.{ordinal}", zone))
        return Service(
            name,
            namespace,
            ports=settings.get("ports", [settings.get("port", 80)]),
            protocol=settings.get("protocol", "http"),
            pods=pods,
            calls=settings.get("calls", []),
            external_host=settings.get("host"),
        )


def _gateway(case: Case) -> Pod | None:
    """The proxy of the case's first Gateway."""
    gateway = next((each for each in case.manifests if each["kind"] == "Gateway"), None)
    if gateway is None:
        return None
    if gateway["apiVersion"] == ISTIO_API:
        namespace, labels = ROOT_NAMESPACE, gateway["spec"]["selector"]
    else:
        # Istio deploys a proxy for each Gateway of the Gateway API, in the Gateway's namespace.
        namespace = gateway["metadata"].get("namespace", DEFAULT_NAMESPACE)
        labels = {GATEWAY_NAME_LABEL: gateway["metadata"]["name"]}
    return Pod(GATEWAY_POD, namespace, labels, "127.3.0.1")
