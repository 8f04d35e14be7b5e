# Calls are spread over both datacenters. A try that gets no answer times out and is sent to another pod, and pods
# that cannot be reached are ejected. Each timeout is long enough for all the tries of the calls below it.
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: catalog
spec:
  hosts: [catalog]
  http:
    - route:
        - destination: {host: catalog}
      retries: {attempts: 4, perTryTimeout: 400ms, retryOn: 5xx}
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: inventory
spec:
  hosts: [inventory]
  http:
    - route:
        - destination: {host: inventory}
      retries: {attempts: 2, perTryTimeout: 100ms, retryOn: 5xx}
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: eject-the-unreachable
spec:
  host: "*.default.svc.cluster.local"
  trafficPolicy:
    loadBalancer:
      localityLbSetting: {enabled: false}
    outlierDetection:
      consecutive5xxErrors: 0
      consecutiveGatewayErrors: 5
      baseEjectionTime: 30s
      maxEjectionPercent: 50
