apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: web
spec:
  hosts: [web]
  http:
    - route:
        - destination: {host: web}
      retries: {attempts: 2, retryOn: 5xx, backoff: 5ms}
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: api
spec:
  hosts: [api]
  http:
    - route:
        - destination: {host: api}
      retries: {attempts: 2, retryOn: 5xx, backoff: 5ms}
---
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: db
spec:
  hosts: [db]
  http:
    - route:
        - destination: {host: db}
      retries: {attempts: 2, retryOn: 5xx, backoff: 5ms}
