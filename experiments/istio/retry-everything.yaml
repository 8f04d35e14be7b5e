apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: orders
spec:
  hosts: [orders]
  http:
    - route:
        - destination: {host: orders}
      retries: {attempts: 1, perTryTimeout: 200ms, retryOn: 5xx}
