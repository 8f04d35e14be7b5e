# Give up on a try after 100ms, and try another pod. The default retryOn does not retry after a per-try timeout, but
# 5xx does.
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: catalog
spec:
  hosts: [catalog]
  http:
    - route:
        - destination: {host: catalog}
      timeout: 2s
      retries:
        attempts: 3
        perTryTimeout: 100ms
        retryOn: 5xx
