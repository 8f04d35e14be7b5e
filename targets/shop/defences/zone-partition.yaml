# Calls are spread over both datacenters. A try that goes unanswered is cut short and sent elsewhere, and
# pods that cannot be reached are ejected. Each timeout leaves room for the tries below it.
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
