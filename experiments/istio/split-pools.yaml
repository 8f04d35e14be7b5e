# Writes go to their own pods. All other requests go to the other pods.
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: api
spec:
  hosts: [api]
  http:
    - match:
        - method: {exact: POST}
      route:
        - destination: {host: api, subset: writes}
    - route:
        - destination: {host: api, subset: reads}
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: api
spec:
  host: api
  subsets:
    - {name: reads, labels: {version: reads}}
    - {name: writes, labels: {version: writes}}
