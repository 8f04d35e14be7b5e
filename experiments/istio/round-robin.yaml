# Each pod gets the same share, so that none is full by chance.
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: api
spec:
  host: api
  trafficPolicy:
    loadBalancer:
      simple: ROUND_ROBIN
