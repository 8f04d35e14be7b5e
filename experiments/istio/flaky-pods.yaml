# Istio's usual ejection needs five errors in a row. Round robin gives each pod the same number of tries.
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: api
spec:
  host: api
  trafficPolicy:
    loadBalancer:
      simple: ROUND_ROBIN
    outlierDetection:
      consecutive5xxErrors: 5
      interval: 2s
      baseEjectionTime: 30s
