# One pod in four always stays. With fewer than half left, Envoy panics and uses the ejected ones too.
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
