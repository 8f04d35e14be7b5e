# What a front proxy commonly does: if a node has not answered in a second, send the request to the next.
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: frontend
spec:
  hosts: [frontend]
  http:
    - route:
        - destination: {host: frontend}
      retries:
        attempts: 1
        perTryTimeout: 1s
        retryOn: 5xx
