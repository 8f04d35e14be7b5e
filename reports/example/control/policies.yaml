apiVersion: networking.istio.io/v1
kind: VirtualService
metadata: {name: frontend, namespace: default}
spec:
  hosts: [frontend]
  http:
  - route:
    - destination: {host: frontend}
    retries: {attempts: 1, perTryTimeout: 1s, retryOn: 5xx}
