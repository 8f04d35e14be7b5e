# One pod in four is never ejected. With fewer than half left, Envoy enters panic mode and uses the ejected pods too.
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: api
spec:
  host: api
  trafficPolicy:
    outlierDetection:
      consecutive5xxErrors: 5
      baseEjectionTime: 30s
      maxEjectionPercent: 75
      minHealthPercent: 50
