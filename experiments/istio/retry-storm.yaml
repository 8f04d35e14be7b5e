# Three retries, of which only a tenth of the tries in flight may be under way at once, or else one.
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: api
spec:
  hosts: [api]
  http:
    - route:
        - destination: {host: api}
      retries: {attempts: 3, retryOn: 5xx, backoff: 50ms}
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: api
spec:
  host: api
  trafficPolicy:
    retryBudget: {percent: 10, minRetryConcurrency: 1}
