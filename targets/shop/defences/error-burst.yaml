# Istio's default retries do not cover an error that a pod answers with.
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
