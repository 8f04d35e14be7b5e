# This is Istio's default. Envoy chooses two pods at random, and uses the one with fewer requests in flight.
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: catalog
spec:
  host: catalog
  trafficPolicy:
    loadBalancer:
      simple: LEAST_REQUEST
