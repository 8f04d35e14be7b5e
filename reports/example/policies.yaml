apiVersion: networking.istio.io/v1
kind: VirtualService
metadata: {name: frontend, namespace: default}
spec:
  hosts: [frontend]
  http:
  - route:
    - destination: {host: frontend}
    retries: {attempts: 1, perTryTimeout: 1s, retryOn: 5xx}
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata: {name: catalog, namespace: default}
spec:
  hosts: [catalog]
  http:
  - route:
    - destination: {host: catalog}
    timeout: 1s
    retries: {attempts: 2, perTryTimeout: 100ms, retryOn: 5xx, retryRemoteLocalities: true}
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata: {name: catalog, namespace: default}
spec:
  host: catalog
  trafficPolicy:
    outlierDetection: {consecutive5xxErrors: 5, baseEjectionTime: 10s, maxEjectionPercent: 50}
