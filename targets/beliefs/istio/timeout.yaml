apiVersion: networking.istio.io/v1
kind: VirtualService
metadata: {name: api}
spec:
  hosts: [api]
  http:
    - route: [{destination: {host: api}}]
      timeout: 900ms
      retries: {attempts: 3, perTryTimeout: 600ms, retryOn: 5xx}
