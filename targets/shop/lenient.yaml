# A lenient policy. Timeouts are long, pools are large, and retries are Istio's defaults, which cover only connection
# failures. A pod is ejected only after many errors in a row.
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: frontend
spec:
  hosts: [frontend]
  http:
    - route:
        - destination: {host: frontend}
      timeout: 15s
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
        http2MaxRequests: 1024
    outlierDetection:
      consecutive5xxErrors: 20
      baseEjectionTime: 10s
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
      timeout: 10s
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
        http2MaxRequests: 1024
    outlierDetection:
      consecutive5xxErrors: 20
      baseEjectionTime: 10s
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
      timeout: 10s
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
        http2MaxRequests: 1024
    outlierDetection:
      consecutive5xxErrors: 20
      baseEjectionTime: 10s
      maxEjectionPercent: 50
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
      timeout: 5s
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
        http2MaxRequests: 1024
    outlierDetection:
      consecutive5xxErrors: 20
      baseEjectionTime: 10s
      maxEjectionPercent: 50
