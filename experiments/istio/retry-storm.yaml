# A request may be retried three times. But retries may be only a tenth of the tries in flight, with a minimum of one.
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
