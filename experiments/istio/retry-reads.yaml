apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: orders
spec:
  hosts: [orders]
  http:
    - match: [{method: {exact: GET}}]
      route:
        - destination: {host: orders}
      retries: {attempts: 1, perTryTimeout: 200ms, retryOn: 5xx}
    - route:
        - destination: {host: orders}
      retries: {attempts: 0}
