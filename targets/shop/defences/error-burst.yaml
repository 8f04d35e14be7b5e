# Istio's default retries do not cover an error response from a pod.
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: catalog
spec:
  hosts: [catalog]
  http:
    - route:
        - destination: {host: catalog}
      retries:
        attempts: 3
        retryOn: 5xx
