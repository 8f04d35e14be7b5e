"""The xDS resources that the registry has to look into. The registry's process imports this, so it stays light."""

from collections.abc import Collection
from typing import Any

# Envoy asks for all its clusters at once, without a name. The registry keeps them under this one.
CLUSTERS = "clusters"
# The name of the outbound listener and of its routes.
OUTBOUND = "outbound"
FROM_REGISTRY = {
    "api_config_source": {
        "api_type": "REST",
        "cluster_names": ["registry"],
        # The registry holds a poll until something changes.
        "refresh_delay": "0.001s",
        "request_timeout": "604800s",
    },
    "initial_fetch_timeout": "0s",
}

# A ClusterLoadAssignment.
EndpointList = dict[str, Any]


def is_endpoint_list(resource: dict[str, Any]) -> bool:
    return str(resource.get("@type")).endswith(".ClusterLoadAssignment")


def pods_in(endpoints: EndpointList) -> list[str]:
    groups = endpoints.get("endpoints", ())
    return [each["endpoint"]["hostname"] for group in groups for each in group["lb_endpoints"]]


def without_pods(endpoints: EndpointList, pods: Collection[str]) -> EndpointList:
    groups = [
        group
        | {
            "lb_endpoints": [
                each for each in group["lb_endpoints"] if each["endpoint"]["hostname"] not in pods
            ]
        }
        for group in endpoints["endpoints"]
    ]
    return endpoints | {"endpoints": groups}


def emptied(endpoints: EndpointList) -> EndpointList:
    return endpoints | {"endpoints": []}
