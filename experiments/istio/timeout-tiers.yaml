# Each route has a timeout a little above its own slowest healthy answer.
apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: api
spec:
  hosts: [api]
  http:
    - match:
        - uri: {prefix: /export}
      route:
        - destination: {host: api}
      timeout: 2s
    - route:
        - destination: {host: api}
      timeout: 250ms
