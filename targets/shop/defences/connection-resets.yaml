# Istio's default retries do not cover a connection that is reset after the request was sent. It is safe to send a
# read again, so reads are also retried on `reset`.
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: catalog
spec:
  hosts: [catalog]
  http:
    - match:
        - method: {exact: GET}
      route:
        - destination: {host: catalog}
      retries:
        attempts: 2
        retryOn: reset,connect-failure
