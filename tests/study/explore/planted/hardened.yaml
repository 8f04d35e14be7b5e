apiVersion: networking.istio.io/v1
kind: VirtualService
metadata: {name: web}
spec:
  hosts: [web]
  http:
    - route:
        - destination: {host: web}
      timeout: 800ms
      retries:
        attempts: 2
        retryOn: connect-failure,reset
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata: {name: web}
spec:
  host: web
  trafficPolicy:
    outlierDetection:
      consecutive5xxErrors: 2
      maxEjectionPercent: 50
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata: {name: api}
spec:
  hosts: [api]
  http:
    - route:
        - destination: {host: api}
      timeout: 700ms
      retries:
        attempts: 2
        retryOn: connect-failure,reset
        perTryTimeout: 300ms
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata: {name: api}
spec:
  host: api
  trafficPolicy:
    outlierDetection:
      consecutive5xxErrors: 2
      maxEjectionPercent: 50
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata: {name: db}
spec:
  hosts: [db]
  http:
    - route:
        - destination: {host: db}
      timeout: 400ms
      retries:
        attempts: 2
        retryOn: 5xx
        perTryTimeout: 100ms
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata: {name: db}
spec:
  host: db
  trafficPolicy:
    outlierDetection:
      consecutive5xxErrors: 2
      maxEjectionPercent: 50
