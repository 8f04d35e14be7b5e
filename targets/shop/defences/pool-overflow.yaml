# The limit equals the number of workers in a checkout pod, so that no request waits in its queue. Despite its name,
# this limit also applies to HTTP/1.1.
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: checkout
spec:
  host: checkout
  trafficPolicy:
    connectionPool:
      http:
        http2MaxRequests: 8
