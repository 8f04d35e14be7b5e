# Istio's default, written out: of two pods picked at random, use the one with fewer requests in flight.
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: catalog
spec:
  host: catalog
  trafficPolicy:
    loadBalancer:
      simple: LEAST_REQUEST
