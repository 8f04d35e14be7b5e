# As many requests as a checkout pod has workers, so that none waits in its queue. Despite its name, the limit
# holds for HTTP/1.1 too.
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
