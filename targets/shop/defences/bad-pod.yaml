# With the default maxEjectionPercent of 10, no pod would be ejected from a service with fewer than ten pods.
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: catalog
spec:
  host: catalog
  trafficPolicy:
    outlierDetection:
      consecutive5xxErrors: 5
      interval: 500ms
      baseEjectionTime: 5s
      maxEjectionPercent: 50
