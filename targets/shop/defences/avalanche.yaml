# A call to catalog occupies a frontend worker for at most a fraction of a second, and hung pods are ejected. The
# second retry goes to the other zone.
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: catalog
spec:
  hosts: [catalog]
  http:
    - route:
        - destination: {host: catalog}
      timeout: 1s
      retries:
        attempts: 2
        perTryTimeout: 100ms
        retryOn: 5xx
        retryRemoteLocalities: true
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: catalog
spec:
  host: catalog
  trafficPolicy:
    outlierDetection:
      consecutive5xxErrors: 5
      baseEjectionTime: 10s
      maxEjectionPercent: 50
