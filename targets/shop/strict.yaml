# A strict policy that fails fast. Each timeout is long enough for all the tries below it. Only reads are retried if
# they may have arrived. Every pool has a limit, and up to half of a service's pods can be ejected.
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: frontend
spec:
  hosts: [frontend]
  http:
    - route:
        - destination: {host: frontend}
      timeout: 3s
      retries:
        attempts: 2
        retryOn: connect-failure,refused-stream,reset-before-request
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: frontend
spec:
  host: frontend
  trafficPolicy:
    connectionPool:
      http:
        http2MaxRequests: 256
    outlierDetection:
      consecutive5xxErrors: 5
      interval: 1s
      baseEjectionTime: 5s
      maxEjectionPercent: 50
---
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
        perTryTimeout: 250ms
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
    connectionPool:
      http:
        http2MaxRequests: 64
    retryBudget:
      percent: 20
      minRetryConcurrency: 20
    outlierDetection:
      consecutive5xxErrors: 5
      interval: 1s
      baseEjectionTime: 5s
      maxEjectionPercent: 50
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: checkout
spec:
  hosts: [checkout]
  http:
    - route:
        - destination: {host: checkout}
      timeout: 1s
      retries:
        attempts: 2
        retryOn: connect-failure,refused-stream,reset-before-request
        retryRemoteLocalities: true
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: checkout
spec:
  host: checkout
  trafficPolicy:
    connectionPool:
      http:
        http2MaxRequests: 16
    outlierDetection:
      consecutive5xxErrors: 5
      interval: 1s
      baseEjectionTime: 5s
      maxEjectionPercent: 50
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: inventory
spec:
  hosts: [inventory]
  http:
    - name: reads
      match:
        - method: {exact: GET}
      route:
        - destination: {host: inventory}
      timeout: 200ms
      retries:
        attempts: 1
        perTryTimeout: 80ms
        retryOn: 5xx
    - name: writes
      route:
        - destination: {host: inventory}
      timeout: 500ms
      retries:
        attempts: 2
        retryOn: connect-failure,refused-stream,reset-before-request
        retryRemoteLocalities: true
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: inventory
spec:
  host: inventory
  trafficPolicy:
    connectionPool:
      http:
        http2MaxRequests: 64
    outlierDetection:
      consecutive5xxErrors: 5
      interval: 1s
      baseEjectionTime: 5s
      maxEjectionPercent: 50
