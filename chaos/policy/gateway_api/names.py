"""The Gateway API's groups and kinds."""

GROUP = "gateway.networking.k8s.io"
EXPERIMENTAL_GROUP = "gateway.networking.x-k8s.io"
# On the pods of the proxy that Istio deploys for a Gateway.
GATEWAY_LABEL = f"{GROUP}/gateway-name"
# By group and kind.
SERVICE, GATEWAY = ("", "Service"), (GROUP, "Gateway")
HOSTNAME, SERVICE_IMPORT = ("networking.istio.io", "Hostname"), ("multicluster.x-k8s.io", "ServiceImport")
