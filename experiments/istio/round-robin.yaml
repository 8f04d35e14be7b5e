# Each pod gets the same share of the requests, so that no pod is overloaded by chance.
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: api
spec:
  host: api
  trafficPolicy:
    loadBalancer:
      simple: ROUND_ROBIN
